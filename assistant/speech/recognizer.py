"""What the listener needs of a speech recogniser."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from assistant.speech.audio import Samples

UNKNOWN = "[unk]"
"""Stands for a word outside the expected phrases."""
MOST_GUESSES = 5


@dataclass(frozen=True)
class Word:
    text: str
    start: float
    """Seconds into the stretch of speech."""
    end: float


@dataclass(frozen=True)
class Transcript:
    words: tuple[Word, ...] = ()
    """The best guess."""
    runners_up: tuple[str, ...] = ()


class Recognizer(Protocol):
    """Hears one stretch of speech at a time. It never decides where a stretch ends: the listener does."""

    def knows(self, word: str) -> bool:
        """Whether the model can hear this word at all."""

    def expect(self, phrases: Sequence[str]) -> None:
        """Starts afresh, listening for these phrases of known words; repeats add weight. Only between stretches."""

    def feed(self, samples: Samples) -> str:
        """Takes more of the stretch, and returns the best guess at all of it so far."""

    def finish(self) -> Transcript:
        """Ends the stretch."""
