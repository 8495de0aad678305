"""Small fitted networks that weigh named clues. scripts/learning fits them on lines that the large one never saw."""

import math
from collections.abc import Mapping, Sequence
from functools import cached_property

import msgspec
import numpy as np
from numpy.typing import NDArray

_LEAST = 0.003


class Scales(msgspec.Struct, dict=True):
    clues: list[str] = []
    direct: list[float] = []
    """Each clue's own weight."""
    inward: list[list[float]] = []
    """For each clue, and then for none, its weight in each hidden unit."""
    outward: list[float] = []

    @cached_property
    def _places(self) -> dict[str, int]:
        return {name: at for at, name in enumerate(self.clues)}

    @cached_property
    def _arrays(self) -> list[NDArray[np.float32]]:
        return [np.array(each, np.float32) for each in (self.direct, self.inward, self.outward)]

    def weigh(self, clues: Sequence[Mapping[str, float]]) -> list[float]:
        """A score for each set of clues. Scores add up, as the logarithms of odds do."""
        (direct, inward, outward), table = self._arrays, np.zeros((len(clues), len(self.clues)), np.float32)
        for row, each in zip(table, clues, strict=True):
            known = [name for name in each if name in self._places]
            row[[self._places[name] for name in known]] = [each[name] for name in known]
        return list(map(float, table @ direct + np.tanh(table @ inward[:-1] + inward[-1]) @ outward))

    def chance(self, clues: Mapping[str, float]) -> float:
        return 0.5 + 0.5 * math.tanh(self.weigh([clues])[0] / 2)


def log_odds(chance: float) -> float:
    """As a clue, this tells 0.9 from 0.99, which the chance itself hardly does."""
    return math.log((chance + _LEAST) / (max(1 - chance, 0) + _LEAST))
