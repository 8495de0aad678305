"""Which words of the grammar a typed or heard word could stand for, and at what cost."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

import jellyfish
from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from assistant.language.words.lexicon import lexicon

_LISTED_SLIP = 0.15
_SYNONYM = 0.12
_SAME_SOUND = 0.4
# "Varik attacked" tells a story, so it gets a question at most.
_PAST_TENSE = 1.3
_DIGITS = dict(zip("0123456789", "zero one two three four five six seven eight nine".split(), strict=True))  # noqa: SIM905


@lru_cache(maxsize=8192)
def _word_sound(word: str) -> str:
    return jellyfish.metaphone(word.replace("'", "")) if word.isascii() else word


def sounds(words: Sequence[str]) -> set[str]:
    """Consonant outlines of some words, run together: "very ick" and "Varik" share one."""
    outlines = set()
    for raw in (_word_sound("".join(words)), "".join(map(_word_sound, words))):
        outline = re.sub("[AEIOUHWY]", "", raw).replace("TS", "S")
        outlines.add(("A" if raw[:1] in "AEIOU" else "") + re.sub(r"(.)\1+", r"\1", outline))
    return outlines


def forms(word: str) -> Iterator[tuple[str, float]]:
    """Other inflections of a word."""
    if len(word) >= 3:
        yield from ((word + "s", 0.1), (word + "es", 0.1))
    for ending, cost in (("s", 0.05), ("es", 0.05), ("ing", 0.2), ("ed", _PAST_TENSE)):
        stem = word.removesuffix(ending)
        if stem != word and len(stem) >= 2 + (ending != "ing"):
            yield stem, cost
            if ending in ("ing", "ed"):
                yield stem + "e", cost
                if stem[-1] == stem[-2]:
                    yield stem[:-1], cost
    if word.endswith("ies"):
        yield word[:-3] + "y", 0.05
    elif word.endswith("y"):
        yield word[:-1] + "ies", 0.1


class Vocabulary:
    def __init__(self, words: Iterable[str]) -> None:
        self.words = frozenset(words)
        self._mendable = sorted(word for word in self.words if len(word) >= 4 and word not in lexicon().numbers)
        self._by_sound: dict[str, list[str]] = {}
        for word in self._mendable:
            for outline in sounds([word]):
                self._by_sound.setdefault(outline, []).append(word)
        self.stands_for = lru_cache(maxsize=4096)(self._stands_for)

    def _stands_for(self, said: tuple[str, ...]) -> dict[str, float]:
        found = dict(self._one(said[0]) if len(said) == 1 else self._run_together(said))
        found |= {
            meant: _LISTED_SLIP for meant in lexicon().sounds_like.get(said, ()) if meant not in lexicon().numbers
        }
        for first, cost in ((said[0], 0.0), *forms(said[0])):
            for meant in lexicon().means_like.get((first, *said[1:]), ()):
                found[meant] = min(cost + _SYNONYM, found.get(meant, 9))
        if len(said) == 1:
            found[said[0]] = 0.0
        return {word: cost for word, cost in found.items() if word in self.words}

    def _one(self, word: str) -> Iterator[tuple[str, float]]:
        if word == "'s":
            yield from (("is", 0.0), ("has", 0.05))
        elif word in _DIGITS:
            yield _DIGITS[word], 0.0
        elif word.isalpha() and word not in lexicon().negations:
            inflected = [(form, cost) for form, cost in forms(word) if form in self.words]
            yield from inflected
            if not inflected and len(word) >= 3 and word not in self.words and word not in lexicon().known:
                yield from self._by_ear((word,))
                yield from self._typos(word)

    def _typos(self, word: str) -> Iterator[tuple[str, float]]:
        most = 2 if len(word) >= 10 else 1
        for meant, slips, _ in process.extract(word, self._mendable, scorer=OSA.distance, score_cutoff=most, limit=6):
            # One changed letter in a short word is usually another word: "lock" is not "luck".
            if sorted(word) == sorted(meant) or set(word) == set(meant):
                yield meant, 0.25
            elif word[0] == meant[0]:
                yield meant, 0.3 if slips == 1 and len(meant) >= 6 else 0.55

    def _run_together(self, said: tuple[str, ...]) -> Iterator[tuple[str, float]]:
        words = lexicon()
        if any(word in words.numbers or word in words.negations or not word.isalpha() for word in said):
            return
        if not all(word in self.words or word in words.known for word in said):
            yield from self._by_ear(said)
        yield "".join(said), _LISTED_SLIP

    def _by_ear(self, said: tuple[str, ...]) -> Iterator[tuple[str, float]]:
        spelt = "".join(said)
        for outline in sounds(said):
            for meant in self._by_sound.get(outline, ()) if len(outline) >= 3 else ():
                if meant not in said and fuzz.ratio(spelt, meant) >= (60 if len(outline) == 3 else 50):
                    yield meant, _SAME_SOUND + 0.15 * (len(outline) == 3)
