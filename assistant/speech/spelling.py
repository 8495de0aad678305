"""Names that are spelled aloud, in letters or in the radio alphabet."""

from collections.abc import Sequence
from string import ascii_lowercase

from assistant.speech.audio import Samples
from assistant.speech.recognizer import Recognizer

_RADIO = """alpha bravo charlie delta echo foxtrot golf hotel india juliet kilo lima mike november oscar papa quebec
romeo sierra tango uniform victor whiskey x-ray yankee zulu"""
_LETTERS = {word: word[0] for word in (*ascii_lowercase, *_RADIO.split(), "zed")} | {"space": " ", "apostrophe": "'"}
_VOWELS = "aeiouy"
_COMMON = "aeiounrlstdmkhgb"
_CLUSTERS = "th ch sh ph st br dr gr kr tr bl cl fl rn rd rk rt rl nd ng nt ld ll ss nn ck mb ae ia ea ie ei ou"
_DOUBLE = "double"


def spelled(recognizer: Recognizer, sound: Samples, opening: Sequence[str]) -> str:
    """The name whose letters follow the `opening` words. Empty if there are none."""
    letters = [word for word in _LETTERS if recognizer.knows(word)]
    start = " ".join(filter(recognizer.knows, opening))
    pairs = [f"{one} {two}" for one in letters for two in letters for _ in range(_weight(one, two))]
    decoder = recognizer.decoder(
        [*(f"{start} {word}" for word in letters * 20), *pairs, *(f"{_DOUBLE} {w}" for w in letters)]
    )
    decoder.feed(sound)
    words = decoder.finish()[0].spelt
    if opening[-1] not in words:
        return ""
    words = words[words.index(opening[-1]) + 1 :]
    name = "".join(
        _LETTERS.get(word, "") * (2 if before == _DOUBLE else 1)
        for before, word in zip(["", *words], words, strict=False)
    )
    return " ".join(part.capitalize() for part in name.split())


def _weight(one: str, two: str) -> int:
    """Letters that sound alike, such as B, D and E, are told apart by what names are like."""
    if len(one) > 1 or len(two) > 1:
        return 2 if len(one) > 1 and len(two) > 1 else 1
    return (8 if (one in _VOWELS) != (two in _VOWELS) or one + two in _CLUSTERS.split() else 1) * (
        2 if two in _COMMON else 1
    )
