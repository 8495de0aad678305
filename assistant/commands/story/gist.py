"""The few lines that best stand for a stretch of the story. They are quoted, never summed up in other words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from assistant.campaign.index import Sought
from assistant.commands.story import lines
from assistant.commands.story.lines import Line
from assistant.engine.play import Play
from assistant.language.words.lexicon import lexicon
from assistant.language.words.tokens import words_of
from assistant.language.words.wording import MORE, first_page, sentences_in

DEEPER = "Say more for the detail"

_REACH = 120
_LONG_LINE, _LONG_HEADING, _A_REACTION = 28, 10, 3
"""In words."""
_TELLING = 6
"""So many telling words make a line that can stand alone."""
_WORTH = {"story": 1.0, "note": 1.2, "answer": 0.4}
_LEANING = ("he", "she", "it", "they", "his", "her", "its", "their", "that", "and", "but", "or", "so", "as", "no")
"""A line that opens so needs the one before it."""


def fits(*texts: str, at_length: bool = False) -> bool:
    """Whether they are said at once, with room to offer more."""
    return not first_page(" ".join((*texts, MORE)), at_length=at_length)[1]


def without_reframings(told: Sequence[Line]) -> list[Line]:
    """A scene that was framed a part at a time is told once, as is a line that was then noted."""
    return [
        line
        for line, following in pairwise((*told, Line("", "table")))
        if not (line.kind == following.kind == "scene" and line.scene == following.scene)
        and (line.text, "note") != (following.text, following.kind)
    ]


def window(play: Play, span: Sought) -> list[Line]:
    """The latest lines of a span."""
    return without_reframings(lines.unskipped(play, lines.search(play, span, _REACH)))


def shortened(line: Line, *, to_its_end: bool = False) -> Line:
    """Without the player's "Ouch." round it. A long passage keeps its first sentences, or else its last."""
    every = sentences_in(line.text)
    for end in (0, -1) if line.kind != "answer" else ():
        while len(every) > 1 and len(every[end].split()) <= _A_REACTION and '"' not in every[end]:
            every.pop(end)
    while len(every) > 1 and len(" ".join(every).split()) > _LONG_LINE:
        every.pop(0 if to_its_end or line.kind == "answer" else -1)
    return replace(line, text=" ".join(every))


def summary(play: Play, told: Sequence[Line], beside: Sequence[str] = ()) -> list[str]:
    """Scene by scene: the last line, the first scene's best, the others' from the latest back, and then what fits."""
    if fits(*beside, *(line.text for line in told), at_length=True):
        return [line.text for line in told]
    events = [line for line in told if line.kind != "scene"]
    short = [shortened(line, to_its_end=line is events[-1]) for line in events]
    headings = {number: _heading(play, number) for number in {line.scene for line in told} - {0}}
    kept: list[int] = []
    for at in _by_worth(short, " ".join(beside)):
        if not kept or fits(*beside, *_in_order(short, sorted((*kept, at)), headings), at_length=True):
            kept.append(at)
    return list(_in_order(short, sorted(kept), headings))


def _heading(play: Play, number: int) -> str:
    said = lines.heading(lines.scene_numbered(play, number))
    return said if len(said.split()) <= _LONG_HEADING else sentences_in(said)[0].split(", ")[0]


def _in_order(events: Sequence[Line], kept: Sequence[int], headings: dict[int, str]) -> Iterator[str]:
    """Each under its scene, and with a word where some are passed over. The scene that play is in is always named."""
    for scene, places in groupby(kept, lambda at: events[at].scene):
        yield from [f"{headings[scene].rstrip('.')}."] if scene else []
        own = list(places)
        for at in own:
            skips = at > own[0] and at - 1 not in own and ":" not in events[at].text
            yield "Later: " * skips + events[at].text
    if headings and (not kept or events[kept[-1]].scene < max(headings)):
        yield headings[max(headings)]


def _by_worth(events: Sequence[Line], standing: str) -> list[int]:
    """`standing` is what is still open on the table, which a line gains by leading to."""
    telling = [{word for word in words_of(line.text) if word not in lexicon().known} for line in events]
    # What the story keeps coming back to is what it is about.
    returns = Counter(word for words in (*telling, set(words_of(standing))) for word in words)

    def worth(at: int) -> float:
        said = events[at].text.split()
        shared = sum(min(returns[word] - 1, 3) for word in telling[at]) / (len(telling[at]) + 4)
        names = sum(word.istitle() and len(word) > 2 and before[-1].isalpha() for before, word in pairwise(said))
        whole = min(len(telling[at]), _TELLING) / _TELLING
        leans = words_of(events[at].text)[:1] in [(word,) for word in _LEANING]
        return _WORTH[events[at].kind] * whole * (1 + shared + min(names, 3) / 2) * (0.5 if leans else 1)

    # What was tried, or asked, is not yet what happened.
    happened = (at for at, line in enumerate(events) if len(telling[at]) > 1 and line.kind != "answer")
    places = sorted([*happened] or range(len(events)), key=lambda at: (-worth(at), -at))
    best = {events[at].scene: at for at in reversed(places)}
    scenes = sorted(best)
    opening = [scene for scene in scenes if scene][:1]
    return list(dict.fromkeys((*range(len(events))[-1:], *(best[each] for each in opening + scenes[::-1]), *places)))
