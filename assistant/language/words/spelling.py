"""Names given letter by letter, plainly or in the radio alphabet."""

import re
from collections.abc import Sequence
from itertools import pairwise
from string import ascii_lowercase

SPELLED = ("spelled", "spelt")
"""Letters follow these words."""
DOUBLE = "double"

_ALPHABET = """alpha bravo charlie delta echo foxtrot golf hotel india juliet kilo lima mike november oscar papa quebec
romeo sierra tango uniform victor whiskey x-ray yankee zulu"""
RADIO = {word[0]: word for word in _ALPHABET.split()}
LETTERS = {word: word[0] for word in (*ascii_lowercase, *RADIO.values(), "zed")} | {"space": " ", "apostrophe": "'"}

_LETTER = rf"(?:{'|'.join(sorted((*LETTERS, DOUBLE), key=len, reverse=True))})(?![\w'])"
_WRITTEN = re.compile(rf"(\b(?:{'|'.join(SPELLED)}):? )({_LETTER}(?:[ ,.-]+{_LETTER})+)[ .]*$", re.IGNORECASE)


def name_of(letters: Sequence[str]) -> str:
    name = "".join(LETTERS.get(word, "") * (2 if before == DOUBLE else 1) for before, word in pairwise(("", *letters)))
    return " ".join(part.capitalize() for part in name.split())


def joined_up(line: str) -> str:
    """With "spelled Varik" for "spelled V, A, R, I, K"."""
    return _WRITTEN.sub(lambda found: found[1] + name_of(re.findall(_LETTER, found[2].lower())), line)
