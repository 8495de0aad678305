"""How surprising a string of words is, going by the phrases that are listened for.

A recogniser knows only word pairs. This looks three words back, and takes all numbers as alike, and all the names
of a kind.
"""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from assistant.language.spoken.tuning import TUNING
from assistant.language.words.lexicon import lexicon
from assistant.language.words.tokens import UNHEARD

_EDGE = "|"
_NUMBER = "#"


class Expectation:
    def __init__(self, phrases: Sequence[str], names: Mapping[str, Sequence[str]]) -> None:
        self._kinds = dict.fromkeys(lexicon().numbers, _NUMBER)
        for kind in ("character", "track"):
            for name in names.get(kind, ()):
                if (word := name.lower()).isalpha() and word not in lexicon().known:
                    self._kinds |= {word: f"@{kind}", f"{word}'s": f"@{kind}'s"}
        self._words: Counter[str] = Counter()
        shapes: Counter[tuple[str, ...]] = Counter()
        for phrase, copies in Counter(phrases).items():
            words = phrase.split()
            shapes[self._shape(words)] += copies
            for word in words:
                self._words[word] += copies
        self._after: dict[tuple[str, ...], dict[str, int]] = {}
        for shape, copies in shapes.items():
            for at in range(1, len(shape)):
                for since in range(max(at - TUNING.history, 0), at + 1):
                    following = self._after.setdefault(shape[since:at], {})
                    following[shape[at]] = following.get(shape[at], 0) + copies
        self._chance = lru_cache(8192)(self._chance_of)

    def surprise(self, words: Sequence[str]) -> float:
        """Minus the natural logarithm of the chance that this is the whole sentence."""
        return TUNING.article * words.count("the") - sum(map(math.log, self._chances(words)))

    def goes_on(self, words: Sequence[str]) -> float:
        """The chance that more words follow."""
        return 1 - self._chance(self._shape(words)[-TUNING.history - 1 : -1], _EDGE)

    def free_from(self, words: Sequence[str]) -> int | None:
        """The first place from which the player's own words are likely to follow."""
        return next(
            (
                at
                for at in range(1, min(len(words), TUNING.longest_opening))
                if self._chance(self._shape(words[:at])[-TUNING.history - 1 : -1], UNHEARD) > TUNING.free_text_likely
            ),
            None,
        )

    def _shape(self, words: Sequence[str]) -> tuple[str, ...]:
        return (_EDGE, *(self._kinds.get(word, word) for word in words if word != "the"), _EDGE)

    def _chances(self, words: Sequence[str]) -> Iterator[float]:
        shape = self._shape(words)
        for at in range(1, len(shape)):
            yield self._chance(shape[max(at - TUNING.history, 0) : at], shape[at])
        every = self._after.get((), {})
        for word in words:
            if kind := self._kinds.get(word):
                yield (self._words[word] + 1) / (every.get(kind, 0) + 1)

    def _chance_of(self, history: tuple[str, ...], word: str) -> float:
        shorter = self._chance(history[1:], word) if history else TUNING.unseen
        if (following := self._after.get(history)) is None:
            return shorter
        spare = TUNING.back_off * len(following)
        return (following.get(word, 0) + spare * shorter) / (sum(following.values()) + spare)
