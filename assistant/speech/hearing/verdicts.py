"""What passes between the listener and whatever makes sense of words."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from assistant.speech.audio.samples import RATE, Samples
from assistant.speech.hearing.tuning import HEARING
from assistant.speech.recognizers.recognizer import Guess, Word

Answer = Literal["yes or no", "value", "words"]


@dataclass(frozen=True)
class Verdict:
    """What the grammar makes of some guesses."""

    sureness: Literal["sure", "unsure", "none"]
    text: str
    """The guess that it chose."""
    cost: float = 0.0
    """How much mending that took: 0 for an exact sentence, about 0.75 for one stray word."""
    goes_on: float = 1.0
    """The chance that more words follow."""
    dictating: bool = False
    """Whether it ends in the player's own words, which come with longer pauses."""
    intents: tuple[str, ...] = ()
    rivalled: bool = False
    """Whether another guess, nearly as good, means something else."""
    frail: bool = False
    """Whether noise could have made it, though it is good enough in a quiet room."""
    strained: bool = False
    """Whether it fits less well than most, so that one more sign of trouble makes it frail."""
    offhand: bool = False
    """Whether it is worded like everyday talk, of which the grammar is a poor judge."""
    answer: Answer | None = None
    """If it answers the assistant's question."""


@dataclass(frozen=True)
class Interpreter:
    """Whatever makes sense of words, as the listener sees it."""

    phrases: Callable[[], Sequence[str]]
    """What may be said now. It stays the same object until that changes."""
    judge: Callable[[Sequence[Guess]], Verdict]
    awaits_answer: Callable[[], bool]
    sayings: Callable[[], Sequence[str]] = tuple
    """Everyday sentences, from which a recogniser learns what else may be said."""


@dataclass(frozen=True)
class Heard:
    """Something said to the assistant. All times are seconds of sound since listening began."""

    words: tuple[Word, ...]
    """Without the wake phrase."""
    verdict: Verdict
    speech_end: float
    decided_at: float
    sound: Samples = field(repr=False, compare=False)
    sound_start: float
    called: bool
    """Whether the wake phrase came first."""
    noisy: bool
    """Whether other sound in the room is loud enough to be taken for words."""
    dictated: bool = False
    """A passage of a dictation, whose words are still to be heard."""
    unvouched: bool = False
    """The call was faint, or there was none. Only a sure command shows that these words were meant."""
    follows: bool = False
    """They came just after the last command, and as loudly, so they may be the rest of its sentence."""
    guesses: tuple[Guess, ...] = field(default=(), repr=False, compare=False)
    """All that the verdict was chosen from."""
    in_room: Samples = field(default_factory=lambda: np.empty(0, np.int16), repr=False, compare=False)
    """The same stretch as `sound`, with no voice isolated."""

    @property
    def text(self) -> str:
        return self.verdict.text

    def repeats(self, earlier: "Heard") -> bool:
        """Whether these are the same words in the same sound. An echo may have had them transcribed again."""
        alike = (self.verdict, self.noisy, self.unvouched) == (earlier.verdict, earlier.noisy, earlier.unvouched)
        moved = abs(self.sound_start - earlier.sound_start) + abs(len(self.sound) - len(earlier.sound)) / RATE
        return alike and moved <= HEARING.slack
