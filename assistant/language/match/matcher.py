"""Aligns a line with the grammar's templates, and prices every slip, omission and stray word."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple, TypeVar

from assistant.language.grammar.graph import Graph, Place, SlotPairs, Value
from assistant.language.match.account import Role
from assistant.language.match.doubt import Reason
from assistant.language.match.line import PRONOUN, Line, Phrase
from assistant.language.match.skips import Skips
from assistant.language.match.tuning import TUNING
from assistant.language.words.lexicon import lexicon

_Where = TypeVar("_Where", Place, int)
Step = tuple[int, Role, str, Reason | None]
"""Where some words end, what they were taken for, and any doubt that this raises."""


class Path(NamedTuple):
    """One way through part of a line."""

    cost: float = 0.0
    evidence: float = 0.0
    """About one for each telling word, name and number that matched."""
    slots: SlotPairs = ()
    said: tuple[str, ...] = ()
    """The line as it was understood, for "Did you mean"."""
    steps: tuple[Step, ...] = ()
    noise: float = 0.0
    """The part of the cost that is for words passed over."""
    open: bool = False
    """Whether its template could take more words."""

    @property
    def rank(self) -> float:
        return self.cost - TUNING.evidence_worth * self.evidence


_SETTING_OUT = Path()
_worth = cache(lambda word: lexicon().worth(word))


class Pattern(NamedTuple):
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
        self._all_spotted: dict[tuple[tuple[str, ...], int], list[tuple[int, Path]]] = {}

    def align(self, pattern: Pattern, start: int, most: float) -> dict[int, Path]:
        """The best reading, if it costs at `most` so much, from `start` to each place where the sentence could end."""
        size = len(self.line.words)
        reached: list[dict[Place, Path]] = [{} for _ in range(size + 1)]
        reached[start][pattern.start] = _SETTING_OUT
        ends: dict[int, Path] = {}
        for at in range(start, size + 1):
            if not reached[at]:
                continue
            skips = self._skips[pattern.reads].at(at, pattern.own) if at < size else []
            # A "not" in a template belongs to the word after it, never to a part.
            denied = at > 0 and self.line.words[at - 1] == "not"
            parts = self._any_part(pattern.parts, at) if at < size and not denied else []
            for place, path in reached[at].items():
                if place is not pattern.start and (done := self._finish(self._sentences, place, path)):
                    _keep(ends, at, done)
                if at == size:
                    continue
                for end, then, longer in self._advance(self._sentences, place, path, at):
                    if longer.cost <= most:
                        _keep(reached[end], then, longer)
                cost, evidence, slots, said, steps, noise, _ = path
                dictating = bool(said) and type(said[-1]) is Phrase
                for end, price, role, reason in skips:
                    if dictating and price > TUNING.filler:
                        price += TUNING.cut_short
                    # Most ways lose, so they are weighed before they are built.
                    if cost + price <= most and _beats(reached[end].get(place), cost + price, evidence):
                        passed = (*steps, (end, role, "", reason))
                        reached[end][place] = Path(cost + price, evidence, slots, said, passed, noise + price)
                for end, part in parts:
                    if cost + part.cost <= most:
                        _keep(reached[end], place, _with(path, part))
        return ends

    def _any_part(self, names: tuple[str, ...], start: int) -> list[tuple[int, Path]]:
        if (names, start) not in self._all_spotted:
            found = [each for name in names for each in self._part(name, start)]
            if self.line.words[start] == "and" and start + 1 < len(self.line.words):
                joiner = Path(TUNING.and_part, steps=((start + 1, Role.JOINER, "", None),))
                found += ((end, _with(joiner, part)) for end, part in self._any_part(names, start + 1))
            self._all_spotted[names, start] = found
        return self._all_spotted[names, start]

    def _part(self, name: str, start: int) -> list[tuple[int, Path]]:
        if (name, start) not in self._spotted:
            self._spotted[name, start] = list(self._spot(name, start).items())
        return self._spotted[name, start]

    def _spot(self, name: str, start: int) -> dict[int, Path]:
        graph = self._parts
        if self.line.words[start] == "no" and start + 1 < len(self.line.words) and self.line.follows(",", start + 1):
            return {}  # "No, disadvantage" corrects, where "no disadvantage" denies.
        reached = {start: {graph.start(graph.grammar.rules[name]): _SETTING_OUT}}
        ends: dict[int, Path] = {}
        while reached:
            at = min(reached)
            for place, path in reached.pop(at).items():
                if at == len(self.line.words):
                    break
                for end, then, longer in self._advance(graph, place, path, at):
                    if longer.cost <= TUNING.most_part_cost:
                        _keep(reached.setdefault(end, {}), then, longer)
                        if done := self._finish(graph, then, longer):
                            _keep(ends, end, done._replace(cost=done.cost + TUNING.parted * self.line.parts_count(end)))
                for end, price, role, _ in self._skips[False].at(at, frozenset()) if at > start else ():
                    if price <= TUNING.most_skip_in_part:
                        longer = path._replace(
                            cost=path.cost + price + TUNING.skip_in_part, steps=(*path.steps, (end, role, "", None))
                        )
                        _keep(reached.setdefault(end, {}), place, longer)
        return ends

    def _advance(self, graph: Graph, place: Place, path: Path, at: int) -> Iterator[tuple[int, Place, Path]]:
        exits = place.exits or graph.exits(place)
        cost, evidence, slots, said, steps, noise, _ = path
        for word, end, slip in self.line.could_be[at]:
            for price, fixed, gap, then, stressed in exits.words.get(word, ()):
                if stressed and 0 < slip <= TUNING.inflected:
                    continue
                worth = _worth(word) * (1.0 if slip <= TUNING.close else TUNING.loose_word)
                shown, longer = (*said, *gap, word), (*steps, (end, Role.TEMPLATE, word, None))
                yield end, then, Path(cost + price + slip, evidence + worth, slots + fixed, shown, longer, noise)
        for slot, (price, fixed, gap, then) in exits.slots:
            for end, value, slip, worth, doubt in self.line.fillings(slot.kind, at, strangers=graph is self._sentences):
                filled = (*slots, *fixed, (slot.name, str(value) if type(value) is Phrase else value))
                shown, longer = (*said, *gap, _shown(value)), (*steps, (end, Role.SLOT, slot.name, doubt))
                yield end, then, Path(cost + price + slip, evidence + worth, filled, shown, longer, noise)
        for name, (price, fixed, gap, then) in exits.rules:
            for end, part in self._part(name, at):
                yield end, then, _with(path._replace(cost=cost + price, slots=slots + fixed, said=said + gap), part)

    @staticmethod
    def _finish(graph: Graph, place: Place, path: Path) -> Path | None:
        exits = place.exits or graph.exits(place)
        if exits.end is None:
            return None
        price, fixed, gap = exits.end
        more = bool(exits.words or exits.slots or exits.rules)
        return Path(path.cost + price, path.evidence, path.slots + fixed, path.said + gap, path.steps, path.noise, more)


def _with(path: Path, part: Path) -> Path:
    cost, evidence, slots, said, steps, noise, _ = path
    return Path(
        cost + part.cost, evidence + part.evidence, slots + part.slots, said + part.said, steps + part.steps, noise
    )


def _shown(value: Value) -> str:
    if type(value) is Phrase:
        return value
    return " or ".join(value) if isinstance(value, tuple) else str(value).removeprefix(PRONOUN)


def _beats(old: Path | None, cost: float, evidence: float) -> bool:
    return old is None or cost - old[0] < TUNING.evidence_worth * (evidence - old[1]) - 1e-9


def _keep(best: dict[_Where, Path], where: _Where, path: Path) -> None:
    if where not in best or _beats(best[where], path[0], path[1]):
        best[where] = path
