"""What passes between the listener and whatever makes sense of words."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from assistant.speech.audio import Samples
from assistant.speech.recognizer import Guess


@dataclass(frozen=True)
class Verdict:
    """What the grammar makes of some guesses."""

    sureness: Literal["sure", "unsure", "none"]
    text: str = ""
    """The guess that it chose."""
    cost: float = 0.0
    """How much mending that took: 0 for an exact sentence, about 0.75 for one stray word."""
    may_go_on: bool = False
    dictating: bool = False
    """Whether it ends in the player's own words, which come with longer pauses."""
    intents: tuple[str, ...] = ()


@dataclass(frozen=True)
class Language:
    phrases: Callable[[], Sequence[str]]
    """What may be said now. It stays the same object until that changes."""
    judge: Callable[[Sequence[Guess]], Verdict]
    awaits_answer: Callable[[], bool]


@dataclass(frozen=True)
class Heard:
    """Something said to the assistant. All times are seconds of sound since listening began."""

    guesses: tuple[Guess, ...]
    """Best first, without the wake phrase."""
    verdict: Verdict
    speech_end: float
    decided_at: float
    sound: Samples = field(repr=False, compare=False)
    sound_start: float

    @property
    def text(self) -> str:
        return self.verdict.text or self.guesses[0].text
