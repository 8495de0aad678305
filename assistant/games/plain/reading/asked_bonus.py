"""Any seat may answer "What is Mira's stealth bonus?", so it matters who says "mine" and "my"."""

import re

from assistant.commands.table import cast
from assistant.engine.play import Play
from assistant.language.learned.labels import Miss
from assistant.language.match.line import PRONOUN
from assistant.language.match.parser import Moment, Reading, Request
from assistant.language.match.reading import ANSWER
from assistant.language.words.numbers import in_digits
from assistant.language.words.tokens import words_of

_ASKED = re.compile(r"asking_for:.* bonus of (\d+)")
_FIGURE = r"(?: an?)?(?: (plus|minus|negative))? (\d+)"
_MINE = re.compile(rf"(?:mine(?: is| 's)?|my (?:bonus|modifier|mod) is|i (?:have|have got|am|am at)){_FIGURE}")
_THEY = "(?:they|both|all|each|of|them|are|have|has|got|get|at)"
_ALL = re.compile(rf"{_THEY}(?: {_THEY})*{_FIGURE}(?: each| for both| for all)?")
_EACH = re.compile(rf"{_FIGURE} (?:each|for (?:both|all)(?: of them)?)")
_OPENING = ("oh", "um", "uh", "ok", "okay", "and", "well", "so")


def slot_for(name: str, who: int | str) -> str:
    return f"{name} bonus of {who}"


def _bare(text: str) -> str:
    return " ".join(word for word in in_digits(words_of(text)) if word not in _OPENING)


def _for_all(text: str) -> re.Match[str] | None:
    return _ALL.fullmatch(_bare(text)) or _EACH.fullmatch(f" {_bare(text)}")


def is_for_all(text: str) -> bool:
    return bool(_for_all(text)) and not {"they", "both", "all", "each"}.isdisjoint(words_of(text))


def answer(text: str, moment: Moment, play: Play) -> Reading | Miss | None:
    asked = next((found for flag in moment.flags if (found := _ASKED.fullmatch(flag))), None)
    if asked is None:
        return None
    if found := _for_all(text):
        bonus = int(found[2]) * (1 if found[1] in (None, "plus") else -1)
        return Reading.exact(text, Request(ANSWER, ((ANSWER, bonus),)))
    me = cast.played_at(play.table, play.outside.source, play.outside.speaker)
    # The question stays open, and this seat's turn to be asked will come.
    return Miss() if me and me != int(asked[1]) and _MINE.search(_bare(text)) else None


def signed_by_the_seat(requests: list[Request], play: Play) -> list[Request]:
    """A roll is run again from the seat that gives its bonus, where "I" is somebody else."""
    me = cast.played_at(play.table, play.outside.source, play.outside.speaker)
    if not me or not any("dc_of" in dict(each.slots) for each in requests):
        return requests
    name, own = cast.name_of(play.table, me), (PRONOUN + "i", PRONOUN + "my")
    return [
        Request(each.intent, tuple((slot, name if value in own else value) for slot, value in each.slots))
        for each in requests
    ]
