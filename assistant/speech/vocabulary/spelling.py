"""Hears a name that is spelled aloud."""

from collections.abc import Sequence

from assistant.language.words.spelling import DOUBLE, LETTERS, name_of
from assistant.speech.audio.samples import Samples
from assistant.speech.recognizers.recognizer import Recognizer

_VOWELS = "aeiouy"
_COMMON = "aeiounrlstdmkhgb"
_CLUSTERS = "th ch sh ph st br dr gr kr tr bl cl fl rn rd rk rt rl nd ng nt ld ll ss nn ck mb ae ia ea ie ei ou"


def spelled(recognizer: Recognizer, sound: Samples, opening: Sequence[str]) -> str:
    """The name whose letters follow the `opening` words. Empty if there are none."""
    letters = [word for word in LETTERS if recognizer.knows(word)]
    start = " ".join(filter(recognizer.knows, opening))
    pairs = [f"{one} {two}" for one in letters for two in letters for _ in range(_weight(one, two))]
    phrases = [*(f"{start} {word}" for word in letters * 20), *pairs, *(f"{DOUBLE} {word}" for word in letters)]
    words = recognizer.decoder(phrases).hear(sound)[0].spelt
    if opening[-1] not in words:
        return ""
    return name_of(words[words.index(opening[-1]) + 1 :])


def _weight(one: str, two: str) -> int:
    """Letters that sound alike, such as B, D and E, are told apart by what names are like."""
    if len(one) > 1 or len(two) > 1:
        return 2 if len(one) > 1 and len(two) > 1 else 1
    return (8 if (one in _VOWELS) != (two in _VOWELS) or one + two in _CLUSTERS.split() else 1) * (
        2 if two in _COMMON else 1
    )
