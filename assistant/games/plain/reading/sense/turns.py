"""Whose turn it is, and passing it on."""

from assistant.games.plain.reading.sense.cues import THE_FIGHT, Cue
from assistant.games.plain.reading.sense.pieces import Piece
from assistant.games.plain.reading.sense.stretch import Sense, Stretch

_OWNING = ("my", "his", "her", "their", "its", "your")


def _is_a_turn(stretch: Stretch, piece: Piece) -> bool:
    """The noun, and not the verb of "as you turn"."""
    owned = stretch.word_before(piece, bare=True) in (*_OWNING, "'s", "the", "this", "next", "end", "")
    return piece.end - piece.start > 1 or (owned and stretch.line.words[piece.start] == "turn")


def next_turn(stretch: Stretch) -> Sense | None:
    if stretch.asks or "fight:on" not in stretch.flags or len(stretch.named) > 1 or stretch.has(Cue.BACK, Cue.GROUP):
        return None
    stretch.use(*(turn := [each for each in stretch.find(Cue.TURN) if _is_a_turn(stretch, each)]))
    coming, onward = stretch.take(Cue.NEXT), stretch.take(Cue.ONWARD)
    ends = stretch.take(Cue.DONE, *(Cue.END, Cue.SUFFER) * bool(turn))
    of_the_order = turn or coming or stretch.has(Cue.ORDER, Cue.INITIATIVE)
    if len(coming) > 1 or not (turn or stretch.alone) or (stretch.says("over", "through") and not (turn or onward)):
        return None
    goes, speaks = stretch.take(Cue.GOES), stretch.says("i", "me")
    stretch.take(Cue.ORDER, Cue.INITIATIVE, Cue.DELAY, Cue.RAISE, *[Cue.AGAIN] * stretch.follows("next_turn"))
    for group in stretch.named:
        ends += turn * stretch.says("had")
        if ends and (not (coming or onward) or any(each.part == group.last.part for each in ends)):
            return stretch.sense("next_turn", (*stretch.who(group), ("ended", 1)), 0)
        takes_over = (coming and not stretch.says("to")) or (onward and stretch.word_before(group.first) == "to")
        takes_over = takes_over or (goes and stretch.says("now", "up")) or (turn and not stretch.says("on", "in"))
        return stretch.sense("next_turn", stretch.who(group, "next"), 0) if takes_over else None
    if ends:
        curt = set(stretch.line.words) <= {"and", "ok", "okay", "right", "all", "done", "finished"}
        return stretch.sense("next_turn", (("ended", 1),), 0) if of_the_order or speaks or curt else None
    # "I'll go next" and "I move forward" pass no turn on.
    moves = (coming or onward) and not speaks and (of_the_order or stretch.follows("next_turn"))
    return stretch.sense("next_turn", (), 0) if moves else None


def previous_turn(stretch: Stretch) -> Sense | None:
    back = stretch.take(Cue.BACK) and stretch.take(Cue.TURN, Cue.ORDER)
    by_one = all(each.number == 1 for each in stretch.take(Cue.NUMBER))
    if stretch.asks or not (back and by_one) or stretch.says("i", "you", "he", "she", "they", "we"):
        return None
    stretch.take(Cue.GOES, Cue.RAISE, Cue.DELAY, Cue.SUFFER, Cue.ROLL)
    sure = stretch.says("a", "one", "rewind") or stretch.has(Cue.ORDER)
    return stretch.sense("previous_turn", (), 0) if sure and "fight:on" in stretch.flags else None


def whose_turn(stretch: Stretch) -> Sense | None:
    if not (stretch.asks or stretch.has(Cue.TELL)) or stretch.named or stretch.says("how") > stretch.says("rounds"):
        return None
    coming = stretch.take(Cue.NEXT)
    if stretch.says("turns") > stretch.says("many"):
        return None
    now = stretch.take(Cue.TURN, Cue.ROUND) or (stretch.says("who", "which") and stretch.take(Cue.GOES))
    where = stretch.says("where") and stretch.says("we") and stretch.has(*THE_FIGHT)
    mine = stretch.line.words[stretch.words.stop - 3 : stretch.words.stop] == ("is", "it", "me")
    if not (now or where or ((mine or (coming and stretch.says("who"))) and "fight:on" in stretch.flags)):
        return None
    if stretch.says("can", "do", "should") and stretch.says("i"):
        return None
    stretch.take(Cue.ASK, Cue.TELL, Cue.AGAIN, Cue.DEAL, Cue.LEFT, Cue.GOES, Cue.ABLE, *THE_FIGHT)
    return stretch.sense("whose_turn", (("coming", 1),) * bool(coming), int(stretch.says("whose")))


def delay(stretch: Stretch) -> Sense | None:
    sides, waits = stretch.take(Cue.AFTER, Cue.BEFORE), stretch.take(Cue.DELAY)
    if stretch.asks or "fight:on" not in stretch.flags or not stretch.named:
        return None
    other = stretch.named[-1]
    if sides and stretch.beside(other.first, -1) is sides[-1]:
        # To "go after the ogre" is more often to chase it.
        sure = bool(waits) or stretch.has(Cue.TURN, Cue.ORDER, Cue.INITIATIVE) or stretch.says("act", "acts")
        if not (sure or stretch.has(Cue.GOES)) or stretch.says("behind") > stretch.has(*THE_FIGHT):
            return None
    elif not (waits and stretch.beside(other.last, 1).any(Cue.GOES, Cue.FLEE, Cue.DONE)):
        return None
    else:
        sure = True
    side = "before" if sides and Cue.BEFORE in sides[-1] else "after"
    who = tuple(pair for each in stretch.groups[:1] if each is not other for pair in stretch.who(each))
    stretch.use(*(each for each in stretch.pieces if stretch.line.words[each.start] in ("until", "till", "instead")))
    stretch.take(Cue.TURN, Cue.GOES, Cue.WRITE, Cue.DONE, Cue.FLEE, Cue.SUFFER, *THE_FIGHT)
    return stretch.sense("delay", who + stretch.who(other, side), 1, unsure=not sure)
