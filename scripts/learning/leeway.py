"""Readings that differ from their label in nothing that a player would mind, or that a later reader does not mend.

To count these as wrong would teach the scales to ask where there is no doubt.
"""

from collections.abc import Sequence

from assistant.language.learned.told_rolls import DICE, ROLLS, SIDES
from assistant.language.learned.weighing import gist
from assistant.language.match.reading import QUESTION, Request
from assistant.language.words.names import key

_ADDED_LATER = (*SIDES, "supporter", "likelihood", "_")
_PROSE = ("where", "what", "text", "setting", "premise")
_IDEAS = ("make_name", "inspire")


def will_do(found: Sequence[Request], meant: Sequence[Request]) -> bool:
    return len(found) == len(meant) and all(map(_will_do, found, meant))


def _will_do(found: Request, meant: Request) -> bool:
    if found.intent in ROLLS and meant.intent in ROLLS:
        return _is_that_roll(found, meant)
    if found.intent != meant.intent:
        return False
    if found.intent in _IDEAS or gist(found) == gist(meant):
        return True
    rest = [Request(each.intent, tuple(p for p in each.slots if p[0] not in _PROSE)) for each in (found, meant)]
    said, wanted = (key(" ".join(str(v) for s, v in each.slots if s in _PROSE)) for each in (found, meant))
    return gist(rest[0]) == gist(rest[1]) and bool(wanted) and wanted in said


def _is_that_roll(found: Request, meant: Request) -> bool:
    """The tags and helpers beside a roll, and whether a question is a blow, have readers of their own."""
    own, theirs = ({pair for pair in each.slots if pair[0] != QUESTION} for each in (found, meant))
    if QUESTION in dict(found.slots) and (QUESTION in dict(meant.slots) or meant.intent != found.intent):
        named = {value for _, value in theirs}
        other_side = any(slot in SIDES and value in named for slot, value in own - theirs)
        return {p for p in own if p[0] in DICE} == {p for p in theirs if p[0] in DICE} and not other_side
    return found.intent == meant.intent and own <= theirs and all(slot in _ADDED_LATER for slot, _ in theirs - own)
