"""Initiative, and who is in a fight from its start to its end."""

from assistant.games.plain.reading.sense.cues import THE_FIGHT, Cue
from assistant.games.plain.reading.sense.pieces import Piece
from assistant.games.plain.reading.sense.roles import one_of
from assistant.games.plain.reading.sense.rolls import details
from assistant.games.plain.reading.sense.stretch import Group, Sense, Stretch
from assistant.games.plain.reading.verbatim import Filled, Pointer

_CALLING = (Cue.ROLL, Cue.GET, Cue.WRITE, Cue.GOES, Cue.START, Cue.ARRIVE, Cue.LOWER, Cue.RAISE, Cue.LEFT, Cue.ONWARD)
_ME = ("i", "me", "my")


def _called_out(stretch: Stretch) -> list[Group | Piece]:
    """Names and numbers, in their order."""
    grouped = {piece for group in stretch.groups for piece in group.pieces}
    callers = [each for each in stretch.groups if each.named or each.pronoun in _ME]
    callers += (Group((each,)) for each in stretch.find(Cue.STRANGER) if each not in grouped)
    callers += (Group((each,)) for each in stretch.find(Cue.SPEAKER) if stretch.line.words[each.start] == "for")
    numbers = stretch.find(Cue.NUMBER)
    if len(callers) > len(numbers):
        # "I've got Mira on twelve."
        callers = [each for each in callers if each.named and Cue.SPEAKER not in each.first]
    callers = callers or [each for each in stretch.groups if each.pronoun not in ("you", "it")][:1]
    return sorted((*callers, *numbers), key=lambda each: (each.first if isinstance(each, Group) else each).start)


def scores(stretch: Stretch) -> Sense | None:
    numbers = stretch.take(Cue.NUMBER)
    called = stretch.follows("initiative") or "table:initiative" in stretch.flags
    goes_on = stretch.has(Cue.GOES) and all(stretch.word_before(each) == "on" for each in numbers)
    goes_on = goes_on and not stretch.has(Cue.LOWER, Cue.RAISE)
    about = stretch.has(Cue.INITIATIVE, Cue.ORDER) or (stretch.has(Cue.FIGHT) and len(numbers) > 1)
    if (
        stretch.asks
        or not numbers
        or not (about or called or goes_on)
        or any(stretch.sign(each) > 0 for each in numbers)
    ):
        return None
    if stretch.has(Cue.COUNTED) or (not about and stretch.has(Cue.LOWER, Cue.RAISE, Cue.LEFT, Cue.SUFFER)):
        return None
    said, slots = _called_out(stretch), Filled()
    if said == numbers[:1] and "table:uncalled" in stretch.flags and stretch.alone:
        return stretch.sense("set_initiative", (("character", Pointer("i")), ("score", numbers[0].number)), 0)
    if len(said) % 2:
        return None
    for pair in zip(said[::2], said[1::2], strict=True):
        who, number = sorted(pair, key=lambda each: isinstance(each, Piece))
        if not (isinstance(who, Group) and isinstance(number, Piece)):
            return None
        stretch.use(*who.pieces)
        slots += (*who.slots(), ("score", number.number * (stretch.sign(number) or 1)))
    stretch.take(*THE_FIGHT, *_CALLING, Cue.NEXT)
    return stretch.sense("set_initiative", slots, 2 if about or len(numbers) > 1 else 0)


def roll(stretch: Stretch) -> Sense | None:
    about = stretch.take(Cue.INITIATIVE)
    opens = stretch.has(Cue.START) and bool(stretch.take(Cue.FIGHT))
    at_rest = "fight:on" not in stretch.flags
    wanted = stretch.has(Cue.ROLL, Cue.START, Cue.DICE) or (stretch.has(Cue.WANT) and at_rest)
    cried = at_rest and len(stretch.pieces) == 1 + stretch.has(Cue.GROUP)
    done = stretch.says("rolled", "started") and not stretch.has(Cue.WANT)
    if stretch.asks or not (opens or (about and (wanted or cried))) or done:
        return None
    groups = [each for each in stretch.groups if each.named or each.pronoun == "my"]
    groups = groups or [each for each in stretch.groups if each.pronoun == "i" and stretch.has(Cue.ROLL)]
    who = tuple(pair for each in groups for pair in stretch.who(each))
    more = details(stretch)
    if more is None or not {slot for slot, _ in more} <= {"bonus", "penalty", "edge"}:
        return None
    stretch.take(Cue.ROLL, Cue.CHECK, Cue.START, Cue.FIGHT, Cue.GOES, Cue.BONUS, Cue.ABLE, Cue.DEAL, Cue.WRITE)
    everyone = ("character", "@everyone") in who and "spared" not in dict(who)
    return stretch.sense(
        "roll_initiative",
        (() if everyone else who) + more,
        int(stretch.says("means")),
        unsure=cried and not (everyone or "!" in stretch.line.text),
    )


def read_order(stretch: Stretch) -> Sense | None:
    wanted = stretch.has(Cue.TELL, Cue.AGAIN) or stretch.says("what", "where") or stretch.has(Cue.WANT)
    wanted = wanted or (len(stretch.words) == 1 and "fight:on" in stretch.flags)
    about = stretch.take(Cue.ORDER, Cue.INITIATIVE, *[Cue.FIGHT] * (stretch.says("who") and stretch.says("in")))
    only_order = all(stretch.line.words[each.start : each.end] == ("order",) for each in about)
    if not (wanted and about) or (only_order and "fight:on" not in stretch.flags) or stretch.has(Cue.ROLL):
        return None
    if stretch.says("how") or (stretch.says("check") and stretch.word_after(about[0]) == "check"):
        return None
    stretch.take(Cue.ASK, Cue.TELL, Cue.AGAIN, Cue.DEAL, Cue.LEFT, Cue.FULL, Cue.ABLE, Cue.BACK, Cue.GOES)
    who = tuple(pair for each in stretch.named for pair in stretch.who(each))
    return stretch.sense("read_initiative", () if ("character", "@everyone") in who else who, 0)


def end_fight(stretch: Stretch) -> Sense | None:
    ends = stretch.take(Cue.END, Cue.DONE, Cue.RID)
    if (
        stretch.asks
        or not ends
        or not stretch.take(*THE_FIGHT)
        or stretch.says("for", "at", "by", "until") > stretch.has(Cue.DONE)
    ):
        return None
    if any(each.pronoun in ("i", "he", "she", "him", "her", "them", "me") for each in stretch.groups):
        return None
    if stretch.has(Cue.RID) and stretch.says("it"):
        return None
    stretch.use(
        *(piece for each in stretch.groups if ("character", "@everyone") in each.slots() for piece in each.pieces)
    )
    stretch.take(Cue.ABLE, Cue.WRITE, Cue.GOES, Cue.RAISE, Cue.SUFFER)
    return (
        stretch.sense("end_fight", (), 0, unsure=stretch.says("need", "must", "have", "try"))
        if "fight:on" in stretch.flags
        else None
    )


def leave(stretch: Stretch) -> Sense | None:
    if stretch.asks or "fight:on" not in stretch.flags or stretch.says("tries", "try", "to"):
        return None
    flees, rid = stretch.take(Cue.FLEE), stretch.take(Cue.RID)
    who = one_of(stretch) or tuple(
        pair for each in stretch.groups if each.pronoun == "it" for pair in stretch.who(each)
    )
    if not who or not (flees or rid) or stretch.colour_before((flees or rid)[0]):
        return None
    stretch.take(Cue.SUFFER, Cue.WRITE, Cue.ABLE)
    if rid and any(each.part == rid[-1].part for each in stretch.take(*THE_FIGHT)):
        return stretch.sense("leave_fight", who, 0)
    if not (flees and stretch.named and stretch.named[0].first is stretch.pieces[0]):
        return None
    # Whoever "escapes the net" or "retreats a step" is still fighting.
    away = stretch.says("flee", "flees", "fled", "away", "surrenders", "surrender", "gone")
    return stretch.sense("leave_fight", who, 3 * away, unsure=not away)
