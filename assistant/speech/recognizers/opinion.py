"""What a second hearing needs of a recogniser with an open vocabulary."""

from collections.abc import Sequence
from typing import Protocol

from assistant.speech.audio.samples import Samples


class Opinion(Protocol):
    """Of one stretch of speech."""

    text: str
    """As the recogniser would write it, with any capitals and stops."""

    def costs(self, sentences: Sequence[Sequence[str]]) -> list[list[float]] | None:
        """How badly each word fits the sound, and then each ending, as minus the natural logarithm of its chance.

        None from a recogniser that can only write.
        """
        return None


class Written(Opinion):
    def __init__(self, text: str) -> None:
        self.text = text


class OpenRecognizer(Protocol):
    quick: bool = False
    """Whether it can be asked about every sentence, and not only for free text."""

    def hear(self, samples: Samples, names: Sequence[str]) -> Opinion:
        """`names` are likely to be said. Raises SpeechError."""
