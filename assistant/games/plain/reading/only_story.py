"""Story that sounds like bookkeeping must not be kept as if it had been done."""

from dataclasses import replace
from itertools import groupby

from assistant.commands.table import cast
from assistant.engine.play import Play
from assistant.games.plain.commands.records import FIGHT
from assistant.games.plain.reading.heard import Heard
from assistant.games.plain.reading.restating import plainly
from assistant.games.plain.reading.sense.cues import Cue
from assistant.games.plain.reading.sense.pieces import Piece
from assistant.language.learned.labels import HANDLERS, UNSURE, WORDS, Miss, Talk
from assistant.language.match.doubt import Reason
from assistant.language.match.parser import Reading, Request

_NARRATE = HANDLERS[Talk.STORY]
_SHORTEST_TALE = 7
_SUBJECTS = ("i", "he", "she", "it", "they")
_DEEDS = (Cue.ATTACK, Cue.STRIKE, Cue.SWING, Cue.OWN_ROLL, Cue.DEAD, Cue.NUMBER, Cue.COUNTED, Cue.DICE, Cue.TOLD_HIT)


def owned_up(heard: Heard, found: Reading | Miss, play: Play) -> Reading | Miss:
    if "asking:words" in heard.moment.flags:
        return found
    if _is_story_after_all(heard, found):
        found = Reading.exact(heard.line.text, Request(_NARRATE, ((WORDS, heard.line.text.strip()),)))
    if isinstance(found, Miss) or found.requests[0].intent != _NARRATE:
        return found
    story, *rest = found.requests
    words = str(dict(story.slots).get(WORDS, "")).lower()
    parts = [list(run) for _, run in groupby(heard.pieces.all, lambda piece: piece.part)]
    told = [part for part in parts if _written(heard, part).lower() in words]
    gains = [_written(heard, part) for part in told if heard.match.has("a_gain", part[0].start, part[-1].end)]
    if rest and gains and found.sure:
        return replace(found, left_out=tuple(dict.fromkeys((*found.left_out, *gains))))
    # Beside a blow or a roll, the story is how that came about.
    if not all(each.intent == "next_turn" or heard.reads(each.intent) for each in rest):
        return found
    fighters = {cast.name_of(play.table, who) for who in play.table.get(FIGHT).fighters}
    if not rest and not found.left_out and (leaving := _leaving(heard, told, fighters)):
        return replace(found, requests=(story, leaving), said=plainly(leaving)).doubted(Reason.UNLIKELY)
    if UNSURE not in dict(story.slots) and (gains or _tells_a_deed(heard, told, fighters)):
        return replace(found, requests=(Request(_NARRATE, (*story.slots, (UNSURE, 1))), *rest))
    return found


def _written(heard: Heard, part: list[Piece]) -> str:
    return heard.line.as_written(part[0].start, part[-1].end)


def _is_story_after_all(heard: Heard, found: Reading | Miss) -> bool:
    """The common readers take a sum of gold for a name, and a figure of speech for a condition."""
    if (
        isinstance(found, Reading)
        and [each.intent for each in found.requests] == ["add_tag"]
        and heard.has("figurative")
    ):
        return True
    if isinstance(found, Reading) and found.requests == (Request("start_scene"),) and found.guessed:
        return "fight:on" in heard.moment.flags and "scene" not in heard.words  # "Next, we search the room."
    if "?" in heard.line.text or heard.has("an_order"):
        return False
    if isinstance(found, Miss):
        return found.talk is None and (heard.has("treasure") or _narrates(heard)) and not heard.has("telling")
    names = (value for each in found.requests for _, value in each.slots if isinstance(value, str))
    return not found.sure and any(map(str.isdecimal, (*names, *found.left_out))) and heard.has("treasure")


def _narrates(heard: Heard) -> bool:
    """Somebody is said to tell something, and there is no figure in it."""
    first = heard.pieces.all[0] if heard.pieces.all else None
    if first is None or heard.has_figures or len(heard.words) < _SHORTEST_TALE:
        return False
    return any(heard.match.opens("relates", at) for at in range(first.end, min(first.end + 3, len(heard.words))))


def _fighters_in(piece: Piece, fighters: set[str]) -> list[str]:
    said = (value for _, value in piece.cues.get(Cue.NAME, ()))
    return [name for each in said for name in (each if isinstance(each, tuple) else (each,)) if name in fighters]


def _tells_a_deed(heard: Heard, told: list[list[Piece]], fighters: set[str]) -> bool:
    """Somebody in the fight is followed by a verb of attack, or by a figure."""
    pieces = [piece for part in told for piece in part] * bool(fighters)
    doers = (each for each in pieces if _fighters_in(each, fighters) or heard.words[each.start] in _SUBJECTS)
    doer = next(doers, None)
    return doer is not None and any(each.any(*_DEEDS) and each.start > doer.start for each in pieces)


def _leaving(heard: Heard, told: list[list[Piece]], fighters: set[str]) -> Request | None:
    """As in "the goblin sees the worg drop, panics and runs away"."""
    subject: list[str] = []
    for part in told:
        first = next((each for each in part if not each.any(Cue.EACH, Cue.LEFT)), part[0])
        if Cue.NAME in first:
            subject = _fighters_in(first, fighters)
        verb = next((each for each in part if not each.any(Cue.NAME, Cue.PRONOUN, Cue.EACH, Cue.LEFT)), first)
        if subject and Cue.FLEE in verb and heard.words[first.start] != "i":
            return Request("leave_fight", tuple(("character", name) for name in subject))
    return None
