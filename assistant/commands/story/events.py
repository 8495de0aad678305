"""What happened in a stretch of the story, and how much each thing matters to somebody looking back.

Nothing here understands the story. It goes by what the table did round a line, by who is in it, and by its words.
"""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice, pairwise, takewhile

from assistant.campaign.index import LAST
from assistant.campaign.turn import Turn
from assistant.commands.story import lines, quoting
from assistant.commands.story.asked import words
from assistant.commands.story.lines import Line
from assistant.commands.table import framing
from assistant.commands.table.cast import CAST
from assistant.commands.table.threads import THREADS
from assistant.engine.offers import TurningPoints
from assistant.engine.play import Play
from assistant.engine.secrecy import shared
from assistant.language.search.terms import stems_of
from assistant.language.words.tokens import fold, words_of

_REACH = 600
_NEAR = 3
"""In turns."""
_WHOLE = 5
"""So many telling words make a line that can stand alone."""
_RECORDED = 2.6
_NEWS, _FATE, _NAMED, _NEWCOMER, _AT_ISSUE, _RETURNS = 1.0, 0.9, 0.35, 0.5, 0.3, 1.0
_WRITTEN_DOWN, _AT_A_TURN, _CLOSES_A_SCENE, _ANSWERS = 0.8, 0.9, 0.4, 0.3
_ONLY_TRIED, _OWN_DEED, _LEANS = 0.35, 0.7, 0.8
_OF_THE_SPEAKER = re.compile(r"(i|im|we)\b", re.I)
_A_SCRAP = re.compile(r"(since|because|as|where|while|when|if|which|though)\b[^,]*$", re.I)
"""What is left of a sentence whose other half was a request."""


@dataclass(frozen=True)
class Event:
    text: str
    turn: int
    scene: int
    worth: float
    in_full: str = ""
    """The narration that `text` is, or was cut from. None for what the table recorded."""


@cache
def _stems(name: str) -> frozenset[str]:
    return frozenset(stems_of(words().sets[name]).values())


def of(play: Play, told: Sequence[Line], until: int = LAST) -> list[Event]:
    """In the order of play, up to the turn `until`. An oracle's answer is none: what came of it is."""
    turns = _turns(play, told, until)
    points = _turning_points(play, told, turns)
    said = [line for line in told if line.kind in ("story", "note")]
    scales = _Scales(play, said, turns, [line.turn for line in points if not line.text])
    settled = (Event(line.text, line.turn, line.scene, _RECORDED) for line in points if line.text)
    return sorted((*(each for at in range(len(said)) for each in scales.events(at)), *settled), key=lambda e: e.turn)


def recorded(play: Play, told: Sequence[Line], until: int = LAST) -> list[Line]:
    """What the table settled among these lines, such as who won a fight."""
    return [line for line in _turning_points(play, told, _turns(play, told, until)) if line.text]


def _turns(play: Play, told: Sequence[Line], until: int) -> dict[int, Turn]:
    """Oldest first."""
    later = takewhile(lambda turn: told and turn.id >= told[0].turn, islice(play.store.journal(), _REACH))
    standing = [turn for turn in shared(later) if turn.id <= until and turn.id not in play.record.restood]
    return {turn.id: turn for turn in reversed(standing)}


def _turning_points(play: Play, told: Sequence[Line], turns: dict[int, Turn]) -> list[Line]:
    offers, points = play.game.each(TurningPoints), list[Line]()
    first = next(iter(turns), 0)
    scene = max((line.scene for line in told if line.turn <= first), default=0)
    for turn in turns.values():
        points += (Line(text, "table", turn.id, scene) for offer in offers for text in offer.of(turn, play.table))
        scene = framed.number if (framed := lines.left_by(turn)) else scene
    return lines.unskipped(play, points)


class _Scales:
    def __init__(self, play: Play, said: Sequence[Line], turns: dict[int, Turn], points: Sequence[int]) -> None:
        self._said, self._turns = said, turns
        cast = play.table.all(CAST).values()
        aims = [*THREADS.texts(play.table), *(aim for each in cast for aim in each.tagged("goal", "nemesis"))]
        aims += [line.text for line in said if self._closes_a_thread(line)]
        self._stem = stems_of(word for text in (*aims, *(line.text for line in said)) for word in words_of(text))
        self._at_issue = {stem for aim in aims for stem in self._telling(aim)}
        # What the story keeps coming back to is what it is about.
        self._returns = Counter(stem for line in said for stem in self._telling(line.text))
        self._heroes = _calls(each.name for each in cast if each.kind == "pc")
        capitals = (name for line in said for name in _capitalised(line.text))
        self._names = {*_calls(each.name for each in cast), *capitals} - self._heroes - words().sets["empty"]
        self._met: set[str] = set()
        own = [line.turn for line in said if not self._closes_a_thread(line)]
        after = (
            own[at] for point in points if (at := bisect_right(own, point)) < len(own) and own[at] - point <= _NEAR
        )
        closings = (line.turn for line in said if self._closes_a_thread(line))
        before = (own[at - 1] for turn in closings if (at := bisect_right(own, turn)) and turn - own[at - 1] <= _NEAR)
        self._at_a_turn = {*after, *before}

    def _closes_a_thread(self, line: Line) -> bool:
        return line.text.startswith(THREADS.recalled_as)

    def _telling(self, text: str) -> set[str]:
        return {self._stem.get(word, word) for word in quoting.telling(text)}

    def events(self, at: int) -> Iterator[Event]:
        """Lines must be taken in order, since a name is new only once."""
        line = self._said[at]
        if self._closes_a_thread(line):
            yield Event(line.text, line.turn, line.scene, _RECORDED)
            return
        for piece in quoting.pieces(line.text):
            worths = {text: self._worth(at, text) for text in quoting.openings(piece)}
            # The shortest that loses little.
            text = [text for text, worth in worths.items() if worth >= 0.9 * max(worths.values())][-1]
            yield Event(text, line.turn, line.scene, worths[text], piece)
            self._met |= self._names.intersection(words_of(piece))

    def _worth(self, at: int, text: str) -> float:
        line, said, telling = self._said[at], words_of(text), self._telling(text)
        stems, names = {self._stem.get(word, word) for word in said}, self._names.intersection(said)
        turn, before = self._turns.get(line.turn), self._turns.get(line.turn - 1)
        following = self._said[at + 1 : at + 2]
        worth = (
            1
            + _NEWS * min(len(stems & _stems("news")), 1.5)
            + _FATE * min(len(stems & _stems("fates")), 1.5)
            + _NAMED * min(len(names), 2)
            + _NEWCOMER * bool(names - self._met)
            + _AT_ISSUE * min(len(telling & self._at_issue), 2)
            + _RETURNS * sum(min(self._returns[stem] - 1, 2) for stem in telling) / (len(telling) + 4)
            + _WRITTEN_DOWN * (line.kind == "note")
            + _AT_A_TURN * (line.turn in self._at_a_turn)
            + _CLOSES_A_SCENE * all(each.scene != line.scene for each in following)
            + _ANSWERS * bool(before and before.dice)
        )
        if line.kind == "story" and turn and turn.outcome:
            worth *= _ONLY_TRIED
        elif _OF_THE_SPEAKER.match(text) and stems.isdisjoint(_stems("news")):
            worth *= _OWN_DEED
        if turn and len(turn.steps) > 1 and _A_SCRAP.match(text):
            return 0
        return worth * min(len(telling) / _WHOLE, 1) * (_LEANS if quoting.leans(text) else 1)


def _calls(names: Iterator[str]) -> set[str]:
    return {fold(way) for name in names for way in framing.ways_to_call(name)}


def _capitalised(text: str) -> Iterator[str]:
    """Names that are on no sheet."""
    for before, word in pairwise(text.split()):
        if word[0].isupper() and before[-1] not in '.?!:"\u201d':
            yield from words_of(word)[:1]
