"""Written text as the words that are said for it, so that recognisers which write differently can be compared."""

import re

from assistant.language.words.tokens import fold
from assistant.language.words.wording import spelt

_PIECE = re.compile(r"\[unk\]|@\w+(?:'s)?|[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+|[a-z]+(?:'[a-z]+)*|[+%]|(?<=[0-9])-(?=[0-9])")
_SAID = {"+": "plus", "-": "minus", "%": "percent", "ok": "okay", "dee": "d"}
_LONGEST_NUMBER = 6


def aloud(text: str) -> tuple[str, ...]:
    """ "Roll 2d6+3." is "roll two d six plus three"."""
    words: list[str] = []
    for piece in _PIECE.findall(fold(text)):
        digits = piece.replace(",", "")
        counted = digits.isdecimal() and len(digits) <= _LONGEST_NUMBER
        words += re.findall("[a-z]+", spelt(int(digits))) if counted else [_SAID.get(piece, piece)]
    return tuple(words)
