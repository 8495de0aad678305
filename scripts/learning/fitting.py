"""Fits the weight of each clue, and the chances at which to act and to ask, on lines that the network has not seen."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from assistant.language.learned.choosing import Choosing
from assistant.language.learned.labels import Miss
from assistant.language.learned.network import network
from assistant.language.learned.weighing import Candidate
from assistant.language.match.doubt import Doubt
from assistant.language.match.reading import Reading

from .examples import Example, Stage, Unclear, staged

_SHRINK = 1.0
_WORTH = {"right": 1.0, "asked": 0.45, "missed": 0.0, "wrong": -3.0}
"""What each ending is worth to a player. A question that a yes would settle is half a success."""
_LEAST_ASKED = 0.3


def held_out(paths: Iterable[Path], tables: Container[str] | None) -> Iterator[tuple[Stage, Example, Reading | None]]:
    for path in paths:
        for stage, example in staged(path, tables):
            try:
                wanted = stage.wanted(example)
            except Unclear:
                continue
            if wanted is None or stage.tried(wanted).status == "done":
                yield stage, example, wanted


def _is_right(stage: Stage, example: Example, candidate: Candidate, choosing: Choosing) -> bool:
    """Whether it does what the clauses that it mostly covers mean."""
    tokens, (first, last), start = choosing.parted.tokens, candidate.over, 0
    covered = []
    for clause, meaning in zip(example.clauses, example.meanings, strict=True):
        inside = [first <= at < last for at, token in enumerate(tokens) if 0 <= token.start - start < len(clause)]
        covered += [(clause, meaning)] * (2 * sum(inside) > len(inside))
        start += len(clause) + 1
    clauses, meanings = zip(*covered, strict=True) if covered else ((), ())
    wanted = stage.wanted(replace(example, clauses=clauses, meanings=meanings))
    return wanted is not None and stage.alike(wanted, replace(candidate.reading, doubt=Doubt()))


def clue_weights(paths: list[Path], tables: Container[str]) -> dict[str, float]:
    """A logistic regression, by Newton's method."""
    clues, right = [], []
    for stage, example, _ in held_out(paths, tables):
        parser, moment = stage._parser(), stage.moment
        choosing = Choosing(parser, example.text, moment, partial(parser.read, [example.text], moment))
        whole = (
            [choosing.whole] if choosing.whole and (len(choosing.parted.clauses) > 1 or not choosing.by_clause) else []
        )
        for candidate in (*whole, *(each for some in choosing.by_clause.values() for each in some)):
            if candidate.names_a_stranger:
                continue
            clues.append(candidate.clues)
            right.append(_is_right(stage, example, candidate, choosing))
    names = sorted({name for each in clues for name in each})
    table, weights = np.array([[each.get(name, 0) for name in names] for each in clues]), np.zeros(len(names))
    for _ in range(25):
        chances = 1 / (1 + np.exp(-table @ weights))
        curve = (table.T * (chances * (1 - chances))) @ table + _SHRINK * np.eye(len(names))
        weights += np.linalg.solve(curve, table.T @ (np.array(right) - chances) - _SHRINK * weights)
    return dict(zip(names, weights.round(3).tolist(), strict=True))


def thresholds(paths: list[Path], tables: Container[str]) -> tuple[float, float]:
    """The least chance at which acting is worth more than asking; and a floor for asking."""
    legend, endings = network().legend, []
    legend.act, legend.ask = 1.0, _LEAST_ASKED
    for stage, example, wanted in held_out(paths, tables):
        found = stage.understood(example.text)
        if not isinstance(found, Miss) and found.doubt.limit and not found.doubt.reasons:
            ending = stage.verdict(wanted, replace(found, doubt=Doubt()))
            endings.append((1 - found.doubt.cost, ending if wanted or ending == "wrong" else "asked"))

    def worth(least: float) -> float:
        acted = Counter(ending for chance, ending in endings if chance >= least)
        asked = sum(ending == "right" for chance, ending in endings if chance < least)
        return acted["right"] + _WORTH["wrong"] * acted["wrong"] + _WORTH["asked"] * asked

    return max((step / 50 for step in range(20, 50)), key=worth), _LEAST_ASKED
