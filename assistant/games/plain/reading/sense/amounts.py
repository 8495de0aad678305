"""Damage, healing and temporary hit points."""

from assistant.games.plain.reading.sense.cues import Cue
from assistant.games.plain.reading.sense.pieces import Piece
from assistant.games.plain.reading.sense.roles import affected, one_of
from assistant.games.plain.reading.sense.stretch import Sense, Stretch
from assistant.games.plain.reading.verbatim import AIMED_AT, IMPLIED, Filled, Pointer

_VERBS = (Cue.SUFFER, Cue.STRIKE, Cue.DEAL, Cue.LOWER, Cue.RAISE, Cue.GET, Cue.WRITE, Cue.GOES, Cue.ROLL, Cue.BACK)
_NO_BLOW_AFTER = ("to", "at", "on", "by", "of", "in", "has", "have", "with", "are")
_OWNING_UP = {"sorry", "wrong", "oops", "whoops", "actually", "mistake", "miscounted", "misread", "meant", "forgot"}
_UNITS = (Cue.DAMAGE, Cue.KIND, Cue.HP, Cue.POINTS)


def _amount(stretch: Stretch) -> Filled | None:
    """Figures that add up: "2d6 plus three", "four slashing and two fire"."""
    slots: Filled = ()
    for figure in stretch.take(Cue.NUMBER, Cue.DICE):
        sign = stretch.sign(figure)
        if slots and not sign and not (stretch.word_before(figure) == "and" and _has_a_unit(stretch, figure)):
            return None
        if Cue.DICE in figure and slots and sign < 0:
            return None
        name = "amount" if not slots else "minus" if sign < 0 else "plus"
        slots += figure.cues[Cue.DICE] if Cue.DICE in figure else ((name, figure.number),)
    return slots or None


def _has_a_unit(stretch: Stretch, figure: Piece, *units: Cue) -> bool:
    onward = (stretch.beside(figure, by) for by in (1, 2, 3))
    unit = next((each for each in onward if not each.any(Cue.MORE, Cue.EACH, Cue.COLOUR, Cue.POINTS)), None)
    return bool(unit and unit.any(*units or _UNITS)) or (not units and Cue.POINTS in stretch.beside(figure, 1))


def _leads_to(stretch: Stretch, figure: Piece, verb: Cue) -> bool:
    """As "takes" does in "takes a nasty twelve"."""
    behind = (stretch.beside(figure, -by) for by in (1, 2, 3))
    article = stretch.line.words[figure.start - 2 : figure.start - 1] in (("a",), ("an",))
    passed = (Cue.FULL, Cue.MORE, Cue.HALF, Cue.DOUBLE, Cue.EACH, *[Cue.COLOUR] * article)
    return verb in next((each for each in behind if not each.any(*passed)), figure)


def _harms(stretch: Stretch, figure: Piece) -> bool:
    last = stretch.find(Cue.NUMBER, Cue.DICE)[-1]
    worded = any(each.part <= last.part for each in stretch.find(Cue.DAMAGE))
    if worded or _has_a_unit(stretch, last, Cue.KIND) or stretch.sign(figure) < 0:
        return True
    counted = _has_a_unit(stretch, figure) or Cue.DICE in figure
    before = stretch.word_before(figure)
    strikes = any(
        each.start < figure.start and stretch.line.words[each.start][:2] not in ("ge", "go")
        for each in stretch.find(Cue.STRIKE)
    )
    return (
        (_leads_to(stretch, figure, Cue.SUFFER) and before not in ("at", "on", "by", "in"))
        or (strikes and (before in ("for", "'s", "is", "hit") or counted))
        or (_leads_to(stretch, figure, Cue.DEAL) and (counted or stretch.word_after(figure) == "to"))
        or (
            stretch.has(Cue.LOWER)
            and (counted or stretch.has(Cue.HP) or before in ("down", "by") or stretch.says("off"))
        )
    )


def _is_a_roll_to_hit(stretch: Stretch, figure: Piece) -> bool:
    """Or may be, as a number by itself is in "I hit him with the rock! Fifteen"."""
    if Cue.DICE in figure or _has_a_unit(stretch, figure) or stretch.beside(figure, -1).cues:
        return False
    stops = any(stretch.line.follows(mark, at) for at in stretch.words[1:] if at <= figure.start for mark in ".!?")
    return stops or stretch.word_before(figure, bare=True) in ("a", "an")


def _helps(stretch: Stretch, figure: Piece) -> bool:
    points = stretch.has(Cue.HP, Cue.POINTS)
    rises = stretch.has(Cue.RAISE) or stretch.sign(figure) > 0
    back = stretch.has(Cue.BACK) and (points or stretch.has(Cue.GET))
    potion = stretch.has(Cue.CURE) and (
        stretch.says("healing", "cure") or points or Cue.DICE in figure or stretch.has(Cue.GET) or stretch.says("for")
    )
    goes_up = (
        stretch.says("up")
        and stretch.word_before(figure) in ("by", "up")
        and not stretch.has(Cue.WRITE, Cue.END, Cue.SUFFER)
        and not stretch.says("pick", "picks")
    )
    tops_up = stretch.has(Cue.TOP_UP) and stretch.says("up")
    return (
        stretch.has(Cue.HEAL)
        or tops_up
        or (not stretch.has(Cue.DAMAGE) and (back or potion or goes_up or (rises and points)))
    )


def _shares(stretch: Stretch, who: Filled) -> Filled | None:
    """Half or double. With several hurt, it must not be said of only one of them."""
    halves, doubles = stretch.take(Cue.HALF, Cue.RESISTS), stretch.take(Cue.DOUBLE)
    if halves:
        stretch.take(Cue.SAVED)
    several = sum(slot == "character" for slot, _ in who) > 1 or ("character", "@everyone") in who
    parts = {each.part for each in (*halves, *doubles)}
    singled = any(each.first.part in parts and each.pronoun not in ("", "they", "them") for each in stretch.groups)
    if several and (singled or stretch.has(Cue.SAVED)) and parts:
        return None
    return (("half", 1),) * bool(halves) + (("double", 1),) * bool(doubles)


def change(stretch: Stretch) -> Sense | None:
    figures = stretch.find(Cue.NUMBER, Cue.DICE)
    if not figures or stretch.asks or (amount := _amount(stretch)) is None:
        return None
    figure, temporary = figures[0], stretch.take(Cue.TEMPORARY)
    if (
        Cue.NUMBER in figure
        and stretch.word_before(figure) in ("to", "at")
        and not (temporary or stretch.has(Cue.DAMAGE))
    ):
        return None
    if _is_a_roll_to_hit(stretch, figure) or (Cue.NUMBER in figure and figure.number == 0):
        return None
    helps, harms = _helps(stretch, figure), _harms(stretch, figure)
    suffers = _leads_to(stretch, figure, Cue.SUFFER) and not _has_a_unit(stretch, figure, Cue.HEAL)
    hurts = any(each.start < figure.start for each in stretch.find(Cue.DAMAGE))
    if (helps or temporary) and (suffers or hurts or _has_a_unit(stretch, figure, Cue.KIND)):
        return None
    intent = "temporary_hit_points" if temporary else "heal" if helps else "damage"
    if (who := affected(stretch, subject=intent != "damage" or not harms)) is None:
        return None
    if "character" not in dict(who) and stretch.says("for") and (intent != "damage" or Cue.NUMBER in figure):
        who += stretch.slots(Cue.SPEAKER)[:1] * stretch.says("me")
    stretch.take(*_VERBS, *_UNITS, Cue.MORE, Cue.SAME, Cue.FULL, Cue.TOLD_HIT, Cue.CRITICAL, Cue.FAILED, Cue.WANT)
    stretch.use(*(each for each in stretch.find(Cue.POWER) if Cue.DAMAGE in stretch.beside(each, 1)))
    if intent == "heal":
        stretch.take(Cue.HEAL, Cue.CURE, Cue.TOP_UP)
    shares = _shares(stretch, who) if intent == "damage" else ()
    if shares is None or (
        (stretch.says("should") and not stretch.says("take"))
        or (stretch.says("need", "needs") and not suffers)
        or (stretch.has(Cue.CRITICAL) and Cue.DICE in figure)
    ):
        return None
    if not stretch.has(Cue.DICE):
        stretch.take(Cue.NATURAL)
    aimed, slots = "character" in dict(who), (*who, *amount, *shares)
    if intent == "damage" and not harms:
        return _bare(stretch, figure, slots, aimed=aimed)
    if stretch.word_before(figure) == "was" and not stretch.named:
        return None
    if aimed:
        # To "take 20 on the lock" is to take one's time.
        return stretch.sense(intent, slots, 7, unsure=suffers and stretch.word_after(figure) == "on")
    if intent == "damage" and stretch.has(Cue.MORE, Cue.RAISE) and not who and stretch.follows("damage"):
        return stretch.sense(intent, (*slots, ("character", "@them")), 4)
    if not who and stretch.says("hands"):
        return None  # A pool of points, which is not spent yet.
    unsaid = IMPLIED if suffers or temporary else AIMED_AT
    return stretch.sense(intent, (*slots, ("character", Pointer(unsaid))), 3 if who else 1)


def _bare(stretch: Stretch, figure: Piece, slots: Filled, *, aimed: bool) -> Sense | None:
    """No word says that it is damage. It goes on from the last request, or else it is only offered."""
    if stretch.has(Cue.HP, Cue.ROLL) or stretch.word_before(figure) in _NO_BLOW_AFTER:
        return None
    if stretch.has(Cue.BOON) or stretch.says("inspiration"):
        return None  # Those dice are for the d20.
    adds = stretch.has(Cue.MORE) or stretch.sign(figure) > 0
    if not aimed:
        if not (adds and stretch.follows("damage", "attack") and len(stretch.words) > 1 + (stretch.sign(figure) > 0)):
            return None
        return stretch.sense("damage", slots + (("character", "@them"),) * stretch.follows("damage"), 3)
    for intent in ("damage", "heal", "temporary_hit_points"):
        if f"after:{intent}" in stretch.flags or (stretch.follows(intent) and adds):
            return stretch.sense(intent, slots, 0)
    before = stretch.word_before(figure)
    deed = before == "for" and "by" in dict(slots)
    mishap = stretch.has(Cue.COLOUR) and figure.part > stretch.pieces[0].part
    if (
        (Cue.DICE in figure and not (mishap or deed))
        or stretch.sign(figure)
        or before in ("is", "am", "are", "rolled", "got")
    ):
        return None
    return stretch.sense("damage", slots, 4 if deed or mishap else 1, unsure=True) if stretch.named else None


def correction(stretch: Stretch) -> Sense | None:
    """As in "sorry, I added it up wrong, the damage was four"."""
    numbers = stretch.take(Cue.NUMBER)
    owns_up = not _OWNING_UP.isdisjoint(stretch.line.words) and "beside:request" not in stretch.flags
    if (
        stretch.asks
        or len(numbers) != 1
        or not (owns_up and stretch.follows("damage", "heal"))
        or stretch.sign(numbers[0])
    ):
        return None
    if stretch.word_before(numbers[0]) not in ("was", "is", "'s", "be", "been") or stretch.has(Cue.MORE):
        return None
    stretch.take(Cue.DAMAGE, Cue.HEAL, Cue.POINTS, Cue.WRITE, Cue.ROLL, Cue.RAISE)
    return stretch.sense("correct_amount", (("amount", numbers[0].number),), 1)


def last_amount(stretch: Stretch) -> Sense | None:
    """Half of the damage before, or all of it for somebody else."""
    if stretch.asks or stretch.has(Cue.NUMBER, Cue.DICE) or (who := one_of(stretch)) is None:
        return None
    halves, recent = stretch.take(Cue.HALF), stretch.follows("damage") or "table:damage" in stretch.flags
    if halves or stretch.take(Cue.RESISTS):
        stretch.take(Cue.STATE, Cue.RESISTS, Cue.SAVED, Cue.DAMAGE, Cue.KIND, Cue.USE, Cue.ROUND, Cue.TOLD_HIT, *_VERBS)
        stretch.take(*[Cue.HEDGE] * all(stretch.line.words[each.start] == "should" for each in stretch.find(Cue.HEDGE)))
        return stretch.sense("damage", (*who, ("same", 1), ("half", 1)), 2 * bool(halves)) if recent else None
    if recent and stretch.named and stretch.alone and stretch.take(Cue.SAVED):
        return stretch.sense("damage", (*who, ("same", 1), ("half", 1)), 0, unsure=True)
    same = stretch.take(Cue.SAME) or stretch.says("that", "it", "those", "this")
    heals = stretch.take(Cue.HEAL) or (stretch.has(Cue.BACK) and stretch.has(Cue.GET))
    takes = any(stretch.word_after(each) in ("that", "it", "the", "those") for each in stretch.find(Cue.SUFFER))
    if not (same and who and (heals or stretch.has(Cue.DAMAGE) or (takes and stretch.has(Cue.SAME, Cue.LOWER)))):
        return None
    stretch.take(Cue.DAMAGE, Cue.HP, *_VERBS)
    return stretch.sense("heal" if heals else "damage", (*who, ("same", 1)), 0)
