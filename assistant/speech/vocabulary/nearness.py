"""How alike two strings of words sound, however they are spelt or parted."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist

from assistant.language.words.dictionary import pronunciations
from assistant.language.words.tokens import UNHEARD
from assistant.speech.vocabulary.pronouncing import ways_to_say

# Bars part the broad kinds of sound, and commas the narrow ones.
_KINDS = (
    "IY IH Y, EH EY AE, AH ER, AA AO AW AY, OW OY UH UW | P B, T D, K G, F V TH DH, HH | S Z, SH ZH CH JH | "
    "M N NG, L W, R"
)
_MARKS = {
    sound: chr(0x100 + broad) + chr(0x200 + 16 * broad + narrow) + chr(0x300 + 256 * broad + 16 * narrow + own)
    for broad, kind in enumerate(_KINDS.split("|"))
    for narrow, alike in enumerate(kind.split(","))
    for own, sound in enumerate(alike.split())
}
"""Three for each sound, so that a plain edit distance is less between sounds of one kind."""
_MARKS_A_SOUND = 3


def _listed(word: str) -> Sequence[Sequence[str]]:
    try:
        return pronunciations(word)
    except OSError:
        return ()


def is_a_word(word: str) -> bool:
    return bool(_listed(word.removesuffix("'s")))


@lru_cache(8192)
def _marks(word: str) -> str:
    if word == UNHEARD:
        return "?" * 3 * _MARKS_A_SOUND
    ways = _listed(word)
    return "".join(
        _MARKS.get(sound, "") for way in (ways or [way for way, _ in ways_to_say(word)])[:1] for sound in way
    )


def sound_of(words: Sequence[str]) -> str:
    """Equal for words that sound the same."""
    return "".join(map(_marks, words))


def length(words: Sequence[str]) -> int:
    """In sounds."""
    return len(sound_of(words)) // _MARKS_A_SOUND


def distances(some: Sequence[Sequence[str]], others: Sequence[Sequence[str]]) -> NDArray[np.float32]:
    """In sounds, with a row for each of `some`."""
    rows, columns = (list(map(sound_of, each)) for each in (some, others))
    return np.asarray(cdist(rows, columns, scorer=Levenshtein.distance, dtype=np.float32) / _MARKS_A_SOUND, np.float32)
