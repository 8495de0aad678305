"""What the listener needs of a speech recogniser. An engine subclasses the two protocols; engines.py chooses it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from assistant.speech.audio.samples import Samples


@dataclass(frozen=True)
class Word:
    text: str
    start: float
    """In seconds."""
    end: float
    toll: float = 0.0
    """What the recogniser charged for it, going by word pairs. A better judge of wording gives that back."""


@dataclass(frozen=True)
class Guess:
    words: tuple[Word, ...] = ()
    behind: float = 0.0
    """How much less likely it is than the best guess, as a natural logarithm."""

    @property
    def spelt(self) -> list[str]:
        return [word.text for word in self.words]

    @property
    def text(self) -> str:
        return " ".join(self.spelt)


class Decoder(Protocol):
    """Hears one stretch of speech at a time. It never decides where a stretch ends: the listener does."""

    def feed(self, samples: Samples) -> str:
        """Takes more of the stretch, and returns the best guess at all of it so far."""

    def add(self, samples: Samples) -> None:
        """The same, when no running guess is wanted."""
        self.feed(samples)

    def finish(self) -> list[Guess]:
        """Ends the stretch. There is at least one guess, the best comes first, and times count from its start."""

    def hear(self, samples: Samples) -> list[Guess]:
        """Ends the stretch with this sound."""
        self.add(samples)
        return self.finish()

    def prepare(self) -> None:
        """Does now whatever would hold up the next `feed`."""
        return

    def drop(self) -> None:
        """Ends the stretch when no guesses are wanted."""
        self.finish()

    def lists(self, word: str) -> bool:
        """Whether a guess may have this word."""
        return True

    def toll(self, before: str, word: str) -> float:
        """Roughly what a guess falls behind by having this word after that one, whatever the sound."""
        return 0.0


class Recognizer(Protocol):
    def knows(self, word: str) -> bool:
        """Whether this word may be in a phrase. UNHEARD, for any unknown speech, always may."""

    def decoder(self, phrases: Sequence[str], strict: bool = False) -> Decoder:
        """Listens for these phrases of known words. Repeats add weight. `strict` holds it to their word order."""

    def transcribe(self, samples: Samples) -> list[Guess]:
        """Hears a whole stretch with every word that the model has: slower, and less sure of commands."""
