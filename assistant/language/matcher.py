"""Aligns a line with the grammar's templates, and prices every slip, omission and stray word."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from assistant.language.graph import Graph, Place, Slots, Value
from assistant.language.lexicon import lexicon
from assistant.language.line import PRONOUN, Line
from assistant.language.skips import Skips

_MOST_COST = 4.2
_MOST_PART_COST = 1.3
_MOST_SKIP_IN_PART = 0.1
_EVIDENCE_WORTH = 0.03
_INFLECTED = 0.1
_Where = TypeVar("_Where", Place, int)


class Path(NamedTuple):
    """One way through part of a line."""

    cost: float = 0.0
    evidence: float = 0.0
    """About one for each telling word, name and number that matched."""
    slots: Slots = ()
    said: tuple[str, ...] = ()
    """The line as it was understood, for "Did you mean"."""
    doubtful: bool = False
    open: bool = False
    """Whether its template could take more words."""

    @property
    def rank(self) -> float:
        return self.cost - _EVIDENCE_WORTH * self.evidence


@dataclass(frozen=True, eq=False)
class Pattern:
    """One of an intent's sentences, ready to match."""

    start: Place
    own: frozenset[str]
    parts: tuple[str, ...]
    reads: bool


class Matcher:
    def __init__(self, line: Line, sentences: Graph, parts: Graph) -> None:
        self.line = line
        self._sentences, self._parts = sentences, parts
        self._skips = {reads: Skips(line, reads=reads) for reads in (False, True)}
        self._spotted: dict[tuple[str, int], list[tuple[int, Path]]] = {}

    def align(self, pattern: Pattern, start: int) -> dict[int, Path]:
        """The best reading of the words from `start` up to each position where the sentence could end."""
        size = len(self.line.words)
        reached: list[dict[Place, Path]] = [{} for _ in range(size + 1)]
        reached[start][pattern.start] = Path()
        ends: dict[int, Path] = {}
        for at in range(start, size + 1):
            if not reached[at]:
                continue
            skips = self._skips[pattern.reads].at(at, pattern.own) if at < size else []
            parts = [found for name in pattern.parts for found in self._part(name, at)] if at < size else []
            for place, path in reached[at].items():
                if place is not pattern.start and (done := self._finish(self._sentences, place, path)):
                    _keep(ends, at, done)
                if at == size:
                    continue
                for end, then, longer in self._advance(self._sentences, place, path, at):
                    if longer.cost <= _MOST_COST:
                        _keep(reached[end], then, longer)
                cost, evidence, slots, said, doubtful, _ = path
                for end, price, doubt in skips:
                    if cost + price <= _MOST_COST:
                        _keep(reached[end], place, Path(cost + price, evidence, slots, said, doubtful or doubt))
                for end, part in parts:
                    _keep(reached[end], place, _with(path, part))
        return ends

    def _part(self, name: str, start: int) -> list[tuple[int, Path]]:
        if (name, start) not in self._spotted:
            self._spotted[name, start] = list(self._spot(name, start).items())
        return self._spotted[name, start]

    def _spot(self, name: str, start: int) -> dict[int, Path]:
        graph = self._parts
        reached = {start: {graph.start(graph.grammar.rules[name]): Path()}}
        ends: dict[int, Path] = {}
        while reached:
            at = min(reached)
            for place, path in reached.pop(at).items():
                if at == len(self.line.words):
                    break
                for end, then, longer in self._advance(graph, place, path, at):
                    if longer.cost <= _MOST_PART_COST:
                        _keep(reached.setdefault(end, {}), then, longer)
                        if done := self._finish(graph, then, longer):
                            _keep(ends, end, done)
                for end, price, _ in self._skips[False].at(at, frozenset()) if at > start else ():
                    if price <= _MOST_SKIP_IN_PART:
                        _keep(reached.setdefault(end, {}), place, path._replace(cost=path.cost + price + 0.03))
        return ends

    def _advance(self, graph: Graph, place: Place, path: Path, at: int) -> Iterator[tuple[int, Place, Path]]:
        exits = place.exits or graph.exits(place)
        cost, evidence, slots, said, doubtful, _ = path
        for word, end, slip in self.line.could_be[at]:
            for price, fixed, then, stressed in exits.words.get(word, ()):
                if stressed and 0 < slip <= _INFLECTED:
                    continue
                worth = 0.15 if word in lexicon().omissible else 1.0 if slip <= 0.2 else 0.5
                yield end, then, Path(cost + price + slip, evidence + worth, slots + fixed, (*said, word), doubtful)
        for slot, (price, fixed, then) in exits.slots:
            for end, value, slip, worth, doubt in self.line.fillings(slot.kind, at, strangers=graph is self._sentences):
                filled = (*slots, *fixed, (slot.name, value))
                longer = Path(cost + price + slip, evidence + worth, filled, (*said, _shown(value)), doubtful or doubt)
                yield end, then, longer
        for name, (price, fixed, then) in exits.rules:
            for end, part in self._part(name, at):
                yield end, then, _with(path._replace(cost=cost + price, slots=slots + fixed), part)

    @staticmethod
    def _finish(graph: Graph, place: Place, path: Path) -> Path | None:
        exits = place.exits or graph.exits(place)
        if exits.end is None:
            return None
        price, fixed = exits.end
        more = bool(exits.words or exits.slots or exits.rules)
        return Path(path.cost + price, path.evidence, path.slots + fixed, path.said, path.doubtful, more)


def _with(path: Path, part: Path) -> Path:
    cost, evidence, slots, said, doubtful, _ = path
    return Path(
        cost + part.cost, evidence + part.evidence, slots + part.slots, said + part.said, doubtful or part.doubtful
    )


def _shown(value: Value) -> str:
    return " or ".join(value) if isinstance(value, tuple) else str(value).removeprefix(PRONOUN)


def _keep(best: dict[_Where, Path], where: _Where, path: Path) -> None:
    old = best.get(where)
    if old is None or path[0] - _EVIDENCE_WORTH * path[1] < old[0] - _EVIDENCE_WORTH * old[1] - 1e-9:
        best[where] = path
