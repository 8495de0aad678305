"""Checks and attacks."""

from assistant.games.plain.reading.sense.cues import Cue
from assistant.games.plain.reading.sense.pieces import Piece
from assistant.games.plain.reading.sense.roles import one_of
from assistant.games.plain.reading.sense.stretch import Group, Sense, Stretch
from assistant.games.plain.reading.verbatim import Filled, Pointer

_D20, _BOON = 20, 4
LINKS = ("is", "'s", "are", "has", "have", "gets", "get", "adds", "add", "as", "to", "=", "be", "got")
_ADDING = ("add", "adds", "adding", "added")
_ABOUT_A_ROLL = (Cue.ROLL, Cue.CHECK, Cue.WRITE, Cue.DEAL, Cue.USE, Cue.RAISE, Cue.BONUS, Cue.GOES, Cue.ABLE, Cue.AGAIN)


def _is_the_d20(figure: Piece) -> bool:
    return Cue.DICE in figure and dict(figure.cues[Cue.DICE]) in ({"sides": _D20}, {"count": 1, "sides": _D20})


def _renamed(slots: Filled, prefix: str) -> Filled:
    return tuple((f"{prefix}_{slot}", value) for slot, value in slots)


def details(stretch: Stretch, figures: list[Piece] | None = None) -> Filled | None:
    """What is said of a d20 roll: its edge, its target, and what is added. None if a figure is none of these."""
    slots = stretch.slots(Cue.EDGE, Cue.TARGET, Cue.NATURAL)
    for figure in stretch.find(Cue.NUMBER, Cue.DICE) if figures is None else figures:
        sign, behind, ahead = stretch.sign(figure), stretch.beside(figure, -1), stretch.beside(figure, 1)
        added = (
            any(each.part == figure.part and each.start < figure.start for each in stretch.find(Cue.RAISE, Cue.MORE))
            or stretch.word_before(figure) in ("with", "and")
            or stretch.has(Cue.BOON)
        )
        stretch.use(figure)
        if _is_the_d20(figure):
            continue
        if Cue.DICE in figure and (sign or added or stretch.word_before(figure) == "subtract"):
            less = sign < 0 or stretch.word_before(figure) == "subtract"
            slots += _renamed(figure.cues[Cue.DICE], "less" if less else "extra")
            stretch.take(Cue.MORE, Cue.BOON, Cue.LOWER, *[Cue.POWER] * stretch.says("inspiration"))
        elif Cue.DICE in figure:
            return None
        elif sign or Cue.BONUS in behind or (Cue.RAISE in behind and stretch.word_before(figure) in _ADDING):
            slots += (("penalty" if sign < 0 else "bonus", figure.number),)
        elif Cue.ARMOUR in behind or Cue.ARMOUR in ahead:
            slots += (("target", figure.number),)
            stretch.take(Cue.ARMOUR)
        else:
            return None
    if stretch.has(Cue.BOON) and "extra_sides" not in dict(slots) and stretch.take(Cue.BOON):
        slots += (("extra_sides", _BOON),)
    return slots if sum(slot == "target" for slot, _ in slots) < 2 else None


def named_roll(stretch: Stretch) -> tuple[Piece, Filled] | None:
    """The one skill or saved roll that is named."""
    found = stretch.take(Cue.SKILL) or stretch.take(Cue.OWN_ROLL)
    every = [each.cues.get(Cue.SKILL) or each.cues[Cue.OWN_ROLL] for each in found]
    if len({dict(each)["what"] for each in every}) != 1:
        return None
    saves = "save" in dict(every[0]) or bool(stretch.take(Cue.SAVE))
    return found[0], (("what", dict(every[0])["what"]), *[("save", 1)] * saves)


def is_made(stretch: Stretch, roll: Piece) -> bool:
    """As in "they make a wisdom save", and not "make his wisdom save plus two"."""
    made = stretch.word_before(roll) in ("make", "makes", "making")
    return made and stretch.word_before(roll, bare=True) in ("a", "an")


def check(stretch: Stretch) -> Sense | None:
    ordered = stretch.line.words[stretch.words.stop - 2 : stretch.words.stop] == ("roll", "it")
    stretch.take(*[Cue.ASK] * ordered)
    if stretch.asks > ordered or not (which := named_roll(stretch)) or stretch.has(Cue.FAILED, Cue.ATTACK, Cue.TO_HIT):
        return None
    piece, what = which
    if stretch.says("was", "were", "rolled", "made", "passed", "checked") or (who := one_of(stretch)) is None:
        return None
    if stretch.says("from") and stretch.says("now"):
        return None
    called = stretch.beside(piece, 1).any(Cue.CHECK) or "save" in dict(what)
    rolls = stretch.has(Cue.ROLL, Cue.DICE, Cue.EDGE, Cue.TARGET, Cue.BOON)
    wanted = stretch.has(Cue.WANT) and not stretch.has(Cue.COLOUR) and Cue.SKILL in piece
    stated = any(stretch.word_before(each) and stretch.sign(each) for each in stretch.find(Cue.NUMBER))
    for_whom = stated and stretch.says("for") and not stretch.says(*LINKS) and not stretch.has(Cue.WRITE, Cue.BONUS)
    damage = (("damage", 1),) * bool(Cue.SKILL not in piece and stretch.take(Cue.DAMAGE))
    if not (called or rolls or wanted or for_whom or damage) or (more := details(stretch)) is None:
        return None
    asked_for = stretch.has(Cue.ROLL, Cue.WANT, Cue.EDGE, Cue.TARGET) or for_whom or is_made(stretch, piece)
    if stated and not asked_for and stretch.says(*LINKS):
        return None
    if stretch.has(Cue.EDGE) and stretch.word_after(piece) in ("checks", "rolls", "saves"):
        return None  # "He has advantage on stealth checks" is always so.
    leads = stretch.colour_before(piece) or any(each.start for each in stretch.find(Cue.ABLE) if stretch.says("could"))
    if leads and not called:
        return None
    stretch.take(*_ABOUT_A_ROLL, Cue.SAVE)
    critical = (("critical", 1),) * bool(Cue.SKILL not in piece and stretch.take(Cue.CRITICAL))
    more += stretch.slots(Cue.STAKES)
    only_told = stretch.has(Cue.EDGE) and stretch.has(Cue.GET) and not (called or stretch.has(Cue.ROLL, Cue.TARGET))
    return stretch.sense("roll_check", who + what + more + damage + critical, 4, unsure=leads or only_told)


def bare_check(stretch: Stretch) -> Sense | None:
    """With its bonus and its target or edge said, it needs no name."""
    if stretch.asks or stretch.has(Cue.SKILL, Cue.OWN_ROLL, Cue.ATTACK, Cue.DICE) or not stretch.has(Cue.CHECK):
        return None
    more = details(stretch) or ()
    said = dict(more).keys()
    if (
        said.isdisjoint(("bonus", "penalty"))
        or stretch.says("was", "rolled", "saves")
        or (who := one_of(stretch)) is None
    ):
        return None
    if said.isdisjoint(("target", "edge")) and not (stretch.has(Cue.ROLL) and len(stretch.find(Cue.CHECK)) > 1):
        return None
    stretch.take(*_ABOUT_A_ROLL)
    return stretch.sense("roll_check", (who if stretch.named else ()) + more, 0)


def on_top(stretch: Stretch) -> Sense | None:
    """As in "and sneak attack on top", after a blow."""
    adds = stretch.has(Cue.MORE, Cue.RAISE, Cue.SAME) or stretch.says("plus")
    if stretch.asks or not (adds and stretch.follows("attack", "damage")) or stretch.has(Cue.SKILL) or stretch.named:
        return None
    which = named_roll(stretch)
    stretch.take(Cue.MORE, Cue.RAISE, Cue.SAME, Cue.DAMAGE, Cue.ROLL)
    return stretch.sense("roll_check", (*which[1], ("damage", 1), ("added", 1)), 0) if which else None


def _sides(stretch: Stretch, verb: Piece) -> tuple[Group | None, Group | None] | None:
    """Who attacks, and whom."""
    people = [each for each in stretch.groups if each.named or each.pronoun not in ("you", "your", "its")]
    aimed = [
        each
        for each in people
        if stretch.word_before(each.first) in ("on", "at", "against", "vs", "versus", "into")
        or (
            each.first.start > verb.start
            and all(Cue.LEFT in one for one in stretch.between(verb, each.first))
            and each.first.part == verb.part
            and not stretch.owns(each)
        )
        if stretch.word_before(each.first) != "for" or Cue.ATTACK not in verb
    ]
    aimed = [each for each in aimed if each.pronoun != "it" or len(aimed) == 1]
    doers = [each for each in people if each not in aimed and (each.named or each.first.start < verb.start)]
    doers = [each for each in doers if each.named] or [each for each in doers if each.pronoun != "it"][:1] or doers[:1]
    if len(aimed) > 1 or len(doers) > 1:
        return None
    return doers[0] if doers else None, aimed[0] if aimed else None


def attack(stretch: Stretch) -> Sense | None:
    weapons = [each for each in stretch.find(Cue.OWN_ROLL) if Cue.SKILL not in each]
    plainly = stretch.find(Cue.ATTACK, Cue.TO_HIT)
    aiming = [each for each in stretch.find(Cue.ATTACK, Cue.SWING, Cue.STRIKE) if Cue.NAME in stretch.beside(each, 1)]
    verbs = aiming or stretch.find(Cue.ATTACK) or stretch.find(Cue.SWING, Cue.STRIKE) or plainly or weapons
    if stretch.asks or not (plainly or weapons) or len(weapons) > 1 or not (sides := _sides(stretch, verbs[0])):
        return None
    if (
        stretch.has(Cue.TOLD_HIT, Cue.SAVE)
        or stretch.says("was", "attacked", "rolled")
        or stretch.says("'d") > stretch.has(Cue.WANT)
    ):
        return None
    doer, victim = sides
    figures = stretch.find(Cue.NUMBER, Cue.DICE)
    hurts = [each for each in figures if Cue.DICE in each and not _is_the_d20(each) and not stretch.sign(each)]
    hurts = [each for each in hurts if not stretch.beside(each, -1).any(Cue.RAISE, Cue.MORE)]
    damage = _damage(stretch, hurts[0], figures) if hurts else ()
    if (more := details(stretch, [each for each in figures if each not in damage])) is None:
        return None
    slots = more + tuple(pair for each in damage for pair in term(stretch, each))
    has_bonus = not {"bonus", "penalty"}.isdisjoint(dict(more))
    if not victim and (stretch.has(Cue.DICE) or not (has_bonus or stretch.has(Cue.ROLL, Cue.EDGE))):
        return None
    if not victim and not stretch.has(Cue.ROLL, Cue.EDGE) and (doer or not stretch.has(Cue.TO_HIT)):
        return None
    if (hurts or stretch.has(Cue.DAMAGE)) and not (has_bonus or stretch.has(Cue.TO_HIT, Cue.ROLL, Cue.ON_A_HIT)):
        return None
    spoken_of = any(stretch.word_before(each, bare=True) in ("the", "an", "each") for each in stretch.find(Cue.ATTACK))
    if spoken_of and not (has_bonus or weapons or stretch.has(Cue.ROLL, Cue.WRITE)):
        return None  # "They have disadvantage on the attack."
    stretch.use(*damage, *weapons)
    stretch.take(Cue.ATTACK, Cue.TO_HIT, Cue.SWING, Cue.STRIKE, Cue.ON_A_HIT, Cue.DAMAGE, Cue.KIND, *_ABOUT_A_ROLL)
    slots += weapons[0].cues[Cue.OWN_ROLL] if weapons else ()
    slots += (("asked", 1),) * stretch.has(Cue.ROLL) + (("same", 1),) * bool(stretch.take(Cue.SAME))
    speaker: Filled = (("character", Pointer("i")),) * stretch.says("my", "i")
    who = stretch.who(doer) if doer else speaker or (("nobody", 1),) * (has_bonus and not victim)
    return stretch.sense("attack", who + (stretch.who(victim, "victim") if victim else ()) + slots, 4)


def _damage(stretch: Stretch, first: Piece, figures: list[Piece]) -> tuple[Piece, ...]:
    """The dice of a hit, with what is added to them at once."""
    terms = [first]
    for figure in figures[figures.index(first) + 1 :]:
        near = all(each.any(Cue.KIND, Cue.DAMAGE) for each in stretch.between(terms[-1], figure))
        if not (near and stretch.sign(figure)) or Cue.TO_HIT in stretch.beside(figure, 1):
            break
        terms.append(figure)
    return tuple(terms)


def term(stretch: Stretch, figure: Piece) -> Filled:
    if Cue.DICE in figure:
        return figure.cues[Cue.DICE]
    return (("minus" if stretch.sign(figure) < 0 else "plus", figure.number),)
