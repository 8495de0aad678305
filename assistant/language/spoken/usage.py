"""How players talk when they follow no grammar: sentences for a recogniser to learn from, and the odds of any other."""

import lzma
import math
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import cycle
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from assistant.language.spoken.aloud import aloud
from assistant.language.spoken.tuning import TUNING
from assistant.language.words.tokens import UNHEARD

SAYINGS = Path(__file__).with_name("sayings.xz")
"""One to a line, with "@character" and the like for names. scripts/sayings.py writes it."""
_KINDS = ("character", "track", "tag")
_PLACE = re.compile(r"@(\w+)")
_EDGE, _NUMBER = "|", "#"
_NUMBERS = dict.fromkeys(aloud("2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20"), _NUMBER)
"""Taken as alike, so that no number is heard for being the usual one. "One" has too many other uses."""


def _sayings() -> list[str]:
    return lzma.decompress(SAYINGS.read_bytes()).decode().splitlines()


@cache
def _sample() -> str:
    """As one text, which takes half the memory of its lines."""
    every = _sayings()
    count = min(TUNING.most_sayings, len(every))
    return "\n".join(every[at * len(every) // count] for at in range(count))


class _Counts:
    """How often each word follows each history, all as numbers."""

    def __init__(self, runs: NDArray[np.int64], size: int) -> None:
        self.runs, counts = np.unique(runs, return_counts=True)
        self._before, self._size = np.concatenate(([0], np.cumsum(counts)), dtype=np.int32), size

    def chance(self, history: int, word: int, otherwise: float) -> float:
        run = history * self._size + word
        first, at, end = self.runs.searchsorted((run - word, run, run - word + self._size)).tolist()
        if first == end:
            return otherwise
        seen = at < end and self.runs[at] == run
        own = int(self._before[at + 1] - self._before[at]) - TUNING.discount if seen else 0
        return float((own + TUNING.discount * (end - first) * otherwise) / (self._before[end] - self._before[first]))


class _Trigrams:
    """With Kneser-Ney smoothing."""

    def __init__(self) -> None:
        self._ids: dict[str, int] = {}
        said = (word for line in _sayings() for word in (_EDGE, _EDGE, *line.replace("'s", " 's").split()))
        ids = np.fromiter((self._ids.setdefault(_NUMBERS.get(w, w), len(self._ids)) for w in said), np.int64)
        self._rarities = np.log(len(ids) / (np.bincount(ids, minlength=len(self._ids) + 1) + 0.5))
        self._size = size = len(self._ids) + 1
        three = _Counts(((ids[:-2] * size + ids[1:-1]) * size + ids[2:])[(ids[1:-1] > 0) | (ids[2:] > 0)], size)
        two = _Counts(three.runs % size**2, size)
        self._orders = (_Counts(two.runs % size, size), two, three)
        self._surprise = lru_cache(8192)(self._surprise_of)

    def surprises(self, words: Sequence[str]) -> Iterator[float]:
        """Of each word, and then of the end."""
        ids = [self._ids.get(_NUMBERS.get(word, word), self._size - 1) for word in (_EDGE, _EDGE, *words, _EDGE)]
        return map(self._surprise, ids, ids[1:], ids[2:])

    def rarity(self, word: str) -> float:
        return float(self._rarities[self._ids.get(word, -1)])

    def _surprise_of(self, first: int, second: int, word: int) -> float:
        chance = TUNING.new_word
        for counts, history in zip(self._orders, (0, second, first * self._size + second), strict=True):
            chance = counts.chance(history, word, chance)
        return -math.log(chance)


_trigrams = cache(_Trigrams)


class Usage:
    def __init__(self, names: Mapping[str, Sequence[str]]) -> None:
        self._names = {kind: [" ".join(aloud(name)) for name in names.get(kind, ()) if aloud(name)] for kind in _KINDS}
        self._kinds = {name: kind for kind in reversed(_KINDS) for name in self._names[kind]}
        self._named = re.compile(rf"\b({'|'.join(sorted(self._kinds, key=len, reverse=True)) or '(?!)'})\b")
        self._trigrams = _trigrams()

    def sayings(self) -> list[str]:
        """An even sample of them, with the table's own names, each in its turn."""
        turns = {kind: cycle(names or [UNHEARD]) for kind, names in self._names.items()}
        return [
            _PLACE.sub(lambda place: next(turns.get(place[1], iter([UNHEARD]))), line) if "@" in line else line
            for line in _sample().splitlines()
        ]

    def surprise(self, words: Sequence[str]) -> float:
        """Minus the natural logarithm of the chance that this is the whole sentence."""
        shape = self._shape(words)
        kinds = Counter(word[1:] for word in shape if word[0] == "@")
        which = sum(count * math.log(len(self._names[kind])) for kind, count in kinds.items())
        return sum(self._trigrams.surprises(shape)) + which + TUNING.which_number * sum(w in _NUMBERS for w in shape)

    def rarity(self, words: Sequence[str]) -> float:
        """The surprise in these words in any order, beyond that of as many usual ones. Names and numbers are usual."""
        plain = (word for word in self._shape(words) if word[0] != "@" and word not in _NUMBERS and word != UNHEARD)
        return sum(self._trigrams.rarity(word) - TUNING.usual_rarity for word in plain)

    def goes_on(self, words: Sequence[str]) -> float:
        """The chance that more words follow."""
        return 1 - math.exp(-list(self._trigrams.surprises(self._shape(words)))[-1])

    def _shape(self, words: Sequence[str]) -> list[str]:
        text = self._named.sub(lambda name: f"@{self._kinds[name[0]]}", " ".join(words))
        return text.replace("'s", " 's").split()
