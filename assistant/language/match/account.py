"""What each word of a line was taken for."""

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from assistant.language.words.tokens import Token


class Role(Enum):
    TEMPLATE = "part of the request"
    SLOT = "the slot"
    MEANT = "part of the request, going by its meaning"
    WHOLE = "taken as it stands"
    JOINER = "joins what was asked for"
    CORRECTION = "starts a correction"
    TAKEN_BACK = "taken back"
    FILLER = "passed over as filler"
    LITTLE = "passed over as a little word"
    REPEATED = "passed over as said twice"
    NARRATION = "passed over as narration"
    UNREAD = "not understood"
    STRAY = "passed over as a stray word"


class Word(NamedTuple):
    start: int
    end: int
    """Offsets into the reading's text."""
    role: Role
    meaning: str = ""
    """The template's word that it was taken for, or the name of the slot that it helped to fill."""


def taken(tokens: Iterable[Token], role: Role, meaning: str = "") -> tuple[Word, ...]:
    return tuple(Word(token.start, token.end, role, meaning) for token in tokens)
