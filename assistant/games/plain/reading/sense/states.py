"""Conditions, counters and rests."""

from assistant.games.plain.reading.sense.cues import Cue
from assistant.games.plain.reading.sense.roles import affected, one_of
from assistant.games.plain.reading.sense.stretch import Sense, Stretch
from assistant.games.plain.reading.verbatim import IMPLIED, Filled, Pointer

_BEING = ("is", "are", "am", "'s", "be", "been", "gets", "get", "got")
_LOSING = ("lose", "loses", "lost")
_GIVING = (Cue.WRITE, Cue.BECOMES, Cue.RAISE, Cue.CONDITIONS, Cue.LASTS, Cue.FAILED, Cue.SUFFER, Cue.STRIKE, Cue.LOWER)


def _lifts(stretch: Stretch) -> bool:
    """As "the poison is gone" does, and "she has gone unconscious" does not."""
    return any(Cue.BECOMES not in each or Cue.STATE not in stretch.beside(each, 1) for each in stretch.find(Cue.RID))


def give(stretch: Stretch) -> Sense | None:
    span = stretch.slots(Cue.SPAN)
    if stretch.asks or _lifts(stretch) or stretch.says(*_LOSING) or len(stretch.find(Cue.SPAN)) > 1:
        return None
    cast = stretch.says("cast", "casts", "casting") and stretch.says("on")
    tags = stretch.slots(Cue.STATE, *[Cue.AFFLICTION] * (bool(span) or cast))
    if not tags:
        # "It lasts a minute."
        lasts = span and (stretch.take(Cue.LASTS) or stretch.says("lasts")) and not stretch.named and stretch.alone
        return stretch.sense("set_condition", (*span, ("same", 1)), 0) if lasts else None
    who = affected(stretch, subject=True)
    if not who or "character" not in dict(who) or stretch.says("was", "were", "still") > stretch.says("now"):
        return None
    if not span and not (stretch.named or stretch.alone):
        return None
    linked = any(stretch.word_before(each) in _BEING for each in stretch.find(Cue.STATE))
    if not span and not (stretch.has(Cue.WRITE, Cue.BECOMES, Cue.CONDITIONS) or linked):
        return None
    # "The poisoned goblin falls" says what it was already.
    if any(
        Cue.NAME in stretch.beside(each, 1) and stretch.word_before(each, bare=True) == "the"
        for each in stretch.find(Cue.STATE)
    ):
        return None
    stretch.take(*_GIVING, Cue.SWING)
    return stretch.sense("set_condition", who + tags + span, 3 if span else 0)


def end(stretch: Stretch) -> Sense | None:
    denied = (
        stretch.says("not") and stretch.says("anymore", "more", "now", "longer") and stretch.take(Cue.NOT, Cue.MORE)
    )
    if stretch.asks or stretch.has(Cue.RID) > _lifts(stretch):
        return None
    if not (stretch.take(Cue.RID, Cue.END, Cue.HEAL, Cue.DONE) or denied or stretch.says(*_LOSING)):
        return None
    # A detail of the scene is held too, and by nobody.
    tags = stretch.slots(*[Cue.HELD] * bool(stretch.groups), Cue.STATE, Cue.AFFLICTION)
    # Neither "I step out of the burning barn" nor "I am so surprised that I fall off" ends anything.
    states = stretch.find(Cue.STATE)
    if any(Cue.COLOUR in stretch.beside(each, 1) and not denied for each in states):
        return None
    if not denied and any(
        stretch.word_before(each) in _BEING or stretch.line.words[each.start - 1] == "so" for each in states
    ):
        return None
    every = not tags and stretch.says("conditions", "effects")
    who = affected(stretch, subject=True) if len(stretch.named) > 1 else one_of(stretch)
    if not (tags or every) or who is None or (every and not who) or stretch.says("tries", "try", "to"):
        return None
    if stretch.has(Cue.DONE) and not stretch.says("is", "'s") and not stretch.has(Cue.RID, Cue.END, Cue.HEAL):
        return None
    stretch.take(Cue.CONDITIONS, Cue.SUFFER, Cue.SAVED, Cue.CURE, Cue.BECOMES)
    stretch.use(*(each for each in stretch.pieces if stretch.line.words[each.start] in ("anymore", "longer")))
    return stretch.sense("end_condition", who + tags + (("every", 1),) * every, 2)


def stand(stretch: Stretch) -> Sense | None:
    rises, who = stretch.take(Cue.STAND), one_of(stretch)
    if (
        stretch.asks
        or not (rises and who)
        or stretch.word_after(rises[0])
        or stretch.says("tries", "try", "help", "helps")
    ):
        return None
    stretch.take(Cue.HALF, Cue.USE)
    return stretch.sense("end_condition", (*who, ("tag", "Prone"), ("if_any", 1)), 2)


def read(stretch: Stretch) -> Sense | None:
    if not (stretch.asks or stretch.has(Cue.TELL) or "?" in stretch.line.text) or (who := one_of(stretch)) is None:
        return None
    how_long = stretch.says("how") and stretch.says("long", "longer", "rounds", "turns")
    if not (
        stretch.take(Cue.CONDITIONS)
        or stretch.says("suffering")
        or (how_long and stretch.take(Cue.HELD, Cue.STATE, Cue.AFFLICTION))
    ):
        return None
    if not who and not (how_long or stretch.says("who", "anyone", "anybody", "everyone", "active", "current", "still")):
        return None
    stretch.take(Cue.ASK, Cue.TELL, Cue.DEAL, Cue.LEFT, Cue.SUFFER, Cue.LASTS, Cue.TURN, Cue.ROUND, Cue.MORE, Cue.ABLE)
    return stretch.sense("read_conditions", who, 1)


def counter(stretch: Stretch) -> Sense | None:
    powers, numbers, who = stretch.find(Cue.POWER), stretch.take(Cue.NUMBER), one_of(stretch)
    if len(powers) != 1 or len(numbers) > 1 or who is None:
        return None
    slots = stretch.slots(Cue.POWER, Cue.LEVEL)
    if stretch.asks or stretch.has(Cue.TELL) > stretch.has(Cue.USE):
        counts = stretch.says("many", "any") or stretch.has(Cue.LEFT, Cue.TELL)
        stretch.take(Cue.ASK, Cue.TELL, Cue.LEFT, Cue.DEAL, Cue.ABLE)
        return stretch.sense("read_resource", who + slots, 0) if counts and not numbers else None
    back = stretch.has(Cue.BACK, Cue.HEAL)
    spent = stretch.has(Cue.USE, Cue.LOWER, Cue.SUFFER, Cue.RID) or stretch.line.words[stretch.words.start] == "that"
    spent = spent or (len(stretch.pieces) == 1 and stretch.says("slot") and "beside:request" in stretch.flags)
    if (
        not (back or spent)
        or stretch.has(Cue.LEFT) > stretch.says("last")
        or stretch.says("all", "to") > stretch.has(Cue.WANT)
    ):
        return None
    stretch.take(Cue.USE, Cue.RID, Cue.LOWER, Cue.SUFFER, Cue.BACK, Cue.HEAL, Cue.WRITE, Cue.MORE, Cue.LEFT, Cue.RAISE)
    boxes: Filled = tuple(("boxes", each.number) for each in numbers)
    who = who or (("character", Pointer(IMPLIED)),) * bool(stretch.words.start)
    return stretch.sense("use_resource", who + slots + boxes + (("back", 1),) * back, 1)


def rest(stretch: Stretch) -> Sense | None:
    kind = stretch.slots(Cue.REST)
    if (
        stretch.asks
        or len(kind) != 1
        or stretch.has(Cue.AFTER, Cue.BEFORE, Cue.BACK)
        or (who := one_of(stretch)) is None
    ):
        return None
    if stretch.says("could", "need", "needs", "want", "wants", "per", "on", "during", "since", "until", "was"):
        return None
    stretch.take(
        Cue.SPAN, Cue.SUFFER, Cue.DEAL, Cue.GOES, Cue.LOWER, Cue.WRITE, Cue.START, Cue.END, Cue.ABLE, Cue.RAISE
    )
    return stretch.sense("rest", (who if stretch.named else ()) + kind, 2)
