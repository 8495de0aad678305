"""Who does it, and to whom it is done."""

from assistant.games.plain.reading.sense.cues import Cue
from assistant.games.plain.reading.sense.pieces import Piece
from assistant.games.plain.reading.sense.stretch import Group, Stretch
from assistant.games.plain.reading.verbatim import Filled

_TOWARD = ("to", "on", "onto", "at", "against", "into", "for", "off", "in", "through", "over", "down", "vs", "versus")
_SPEAKER = ("i", "me", "my", "myself")
_OF_THEIRS = (Cue.HP, Cue.MOST, Cue.LEFT, Cue.TEMPORARY, Cue.STATE, Cue.AFFLICTION, Cue.HELD, Cue.CONDITIONS)
_UNDERGOES = (Cue.SUFFER, Cue.GET, Cue.LOWER, Cue.RAISE, Cue.BACK, Cue.GOES)
_BEING = ("is", "are", "am", "'s", "was", "were", "been", "be", "get", "gets", "got", "getting")
_ACTS = (Cue.STRIKE, Cue.DEAL, Cue.SWING, Cue.ATTACK, Cue.COLOUR, Cue.OWN_ROLL, Cue.KIND)

SURELY, LIKELY, UNMARKED, DOER = 3, 2, 1, 0


def _role(stretch: Stretch, group: Group) -> int:
    """How plainly the words round a group show that it is the one affected."""
    before, ahead = stretch.word_before(group.first), stretch.beside(group.last, 1)
    behind = stretch.beside(group.first, -1)
    ahead = stretch.beside(ahead, 1) if ahead.cues and ahead.any(Cue.EACH, Cue.WANT) else ahead
    owns_a_thing = stretch.owns(group) and ahead.any(*_ACTS) and not ahead.any(*_OF_THEIRS)
    if before == "by" or (group.pronoun == "it" and before not in _TOWARD and Cue.SUFFER not in ahead and behind.cues):
        return LIKELY if behind.any(Cue.STRIKE, Cue.AFFLICTION) and before != "by" else DOER
    if before in _TOWARD:
        return SURELY if not owns_a_thing else LIKELY if before != "for" else DOER
    if before in ("from", "of"):
        taken = any(each.any(Cue.LOWER, Cue.RID) for each in stretch.pieces if each.start < group.first.start)
        return SURELY if taken or ahead.any(*_OF_THEIRS) else DOER
    is_object = bool(behind.cues) and behind.end >= group.first.start - 3 and not behind.any(Cue.SPEAKER, Cue.SPAN)
    if is_object and not (owns_a_thing and group.pronoun) and not ahead.any(Cue.SUFFER, Cue.STRIKE, Cue.DEAL):
        return DOER if behind.any(Cue.ROLL) and not group.named else LIKELY
    if ahead.cues and Cue.SUFFER in ahead:
        return SURELY
    if _is_passive(stretch, ahead) or ahead.any(*_OF_THEIRS, Cue.SAVED, Cue.FAILED, Cue.RESISTS):
        return LIKELY
    listed = Cue.DAMAGE in ahead and len(stretch.groups) == 1 and not stretch.owns(group)
    return UNMARKED if listed or ahead.any(*_UNDERGOES, Cue.HEAL) or not ahead.any(*_ACTS) else DOER


def _is_passive(stretch: Stretch, verb: Piece) -> bool:
    """As "Pip's burned" is, and "Pip's arrow" is not."""
    if not verb.cues or (link := stretch.word_before(verb)) not in _BEING:
        return False
    word = stretch.line.words[verb.start]
    return word.endswith(("ed", "en", "hit", "shot", "struck")) if link == "'s" else not word.endswith("ing")


def affected(stretch: Stretch, *, subject: bool = False) -> Filled | None:
    """The slots for who is affected and by whom: empty if nobody is named, and None if that is unclear.

    With `subject`, it may be one who acts, as whoever drinks a potion does.
    """
    roles = [(_role(stretch, each), each) for each in stretch.groups]
    if not roles:
        return ()
    marked = [(role, each) for role, each in roles if role > DOER] or roles[:1] * subject
    named = [(role, each) for role, each in marked if each.named or each.pronoun in _SPEAKER]
    # A pronoun goes back to somebody named, unless all of those are doing the deed.
    best = max((role for role, _ in marked), default=DOER)
    ranked = named if any(role >= min(best, LIKELY) for role, _ in named) else marked
    best = max((role for role, _ in ranked), default=DOER)
    hurt = [each for role, each in ranked if role >= min(best, LIKELY)]
    if len({_identity(each) for each in hurt if each.named or each.pronoun in _SPEAKER}) > 1:
        return None
    others = [each for _, each in roles if each.named and each not in hurt]
    if len(others) > 1 or not all(_does_something(stretch, each) for each in others):
        return None
    if subject and others and hurt and hurt[0].pronoun in ("him", "her") and stretch.owns(others[0]):
        hurt, others = others, []  # "Thorin's second wind gives him seven."
    if hurt and _turns_back(stretch, hurt[0], others):
        return None
    doer = others or [each for _, each in roles if each.pronoun == "i" and each not in hurt]
    doer = [each for each in doer[:1] if not hurt or _identity(each) != _identity(hurt[0])]
    stretch.use(*(piece for each in (*hurt, *others) for piece in each.pieces))
    return (*(stretch.who(doer[0], "by") if doer else ()), *(stretch.who(hurt[0]) if hurt else ()))


def _does_something(stretch: Stretch, group: Group) -> bool:
    ahead = stretch.beside(group.last, 1)
    has_a_verb = bool(ahead.cues) and not ahead.any(Cue.SAME, Cue.EACH, Cue.NUMBER, Cue.DICE)
    return has_a_verb or stretch.word_before(group.first) in ("by", "from")


def _identity(group: Group) -> object:
    return "i" if group.pronoun in _SPEAKER else group.slots()


def _turns_back(stretch: Stretch, hurt: Group, others: list[Group]) -> bool:
    """In "Mira swings at the ogre and takes five", it is not the ogre who does."""
    later = [each for each in stretch.find(Cue.SUFFER, Cue.GET, Cue.HEAL) if each.start > hurt.last.start]
    subjectless = any(stretch.word_before(each) in ("and", "but", "then") for each in later)
    return subjectless and (bool(others) or hurt is not stretch.groups[0])


def one_of(stretch: Stretch) -> Filled | None:
    """For a request that is about one group, whatever its place. Pronouns give way to a name."""
    named = stretch.named
    if len({each.slots() for each in named}) > 1:
        return None
    stretch.use(*(piece for each in named for piece in each.pieces))
    pronouns = [each for each in stretch.groups if each.pronoun not in ("it", "you", "your", "me")]
    me = [each for each in stretch.groups if each.pronoun == "me" and stretch.word_before(each.first) == "for"]
    some = named or pronouns or me
    return stretch.who(some[0]) if some else ()
