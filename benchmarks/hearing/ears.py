"""The two listeners that are compared. Neither carries anything out, so every clip meets the same table."""

import json
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from assistant.language.match.parser import Reading, Request
from assistant.speech.audio.samples import RATE, Samples
from assistant.speech.hearing.listener import Listener
from assistant.speech.hearing.verdicts import Heard
from assistant.speech.recognizers import vosk_library

_BLOCK = RATE // 20
_EXACT = 0.05


@dataclass(frozen=True)
class Outcome:
    """One reply."""

    text: str
    requests: tuple[Request, ...]
    """What would be carried out; nothing if it would ask, or say that it did not understand."""
    decided_at: float
    thinking: float = 0.0
    """CPU seconds from the last block of sound to the decision, with any that it was running behind a microphone."""


class Ear:
    name = ""
    cpu = seconds = 0.0

    def hear(self, sounds: Iterable[Samples]) -> list[Outcome]:
        """The sounds are heard as one recording."""
        self._found: list[Outcome] = []
        self._now = self._behind = 0.0
        for sound in sounds:
            began = time.process_time()
            for start in range(0, len(sound), _BLOCK):
                block = sound[start : start + _BLOCK]
                self._now += len(block) / RATE
                self._block_began = time.process_time()
                self._feed(block)
                self._behind = max(self._behind + time.process_time() - self._block_began - len(block) / RATE, 0)
            self.cpu += time.process_time() - began
        self._flush()
        self.seconds += self._now
        return self._found

    def _reply(self, text: str, requests: tuple[Request, ...]) -> None:
        thinking = self._behind + time.process_time() - self._block_began
        self._found.append(Outcome(text, requests, self._now, thinking))

    def _feed(self, block: Samples) -> None:
        raise NotImplementedError

    def _flush(self) -> None:
        raise NotImplementedError


class Ours(Ear):
    name = "Tableside"

    def __init__(self, listener: Listener, meaning: Callable[[Heard], Reading | None]) -> None:
        self.listener, self._meaning = listener, meaning

    def _act(self, heard: Heard) -> None:
        reading = self._meaning(heard)
        if heard.unvouched and not reading:
            return
        self._reply(reading.text if reading else heard.text, reading.requests if reading and reading.sure else ())
        self.listener.allow_answer()

    def _feed(self, block: Samples) -> None:
        self.listener.feed(block, self._act)

    def _flush(self) -> None:
        self.listener.flush(self._act)


@cache
def _model(folder: Path) -> Any:
    return vosk_library.load().Model(str(folder))


class Stock(Ear):
    """The same model and phrases, with Vosk's own settings and end points. It acts on an exact sentence only."""

    name = "stock Vosk"

    def __init__(self, model: Path, phrases: Sequence[str], wake: str, read: Callable[[str], Reading | None]) -> None:
        self._wake, self._read, self._listed = wake, read, frozenset(phrases)
        listed = [*(f"{wake} {phrase}".strip() for phrase in phrases), "[unk]"]
        self._kaldi = vosk_library.load().KaldiRecognizer(_model(model), RATE, json.dumps(listed))
        self._called = False

    def _feed(self, block: Samples) -> None:
        if self._kaldi.AcceptWaveform(block.tobytes()):
            self._take(self._kaldi.Result())

    def _flush(self) -> None:
        self._take(self._kaldi.FinalResult())
        self._called = False

    def _take(self, result: str) -> None:
        text = json.loads(result)["text"]
        if not text or not (self._called or self._wake in text):
            return
        text = text.rpartition(self._wake)[2].strip() if self._wake else text
        self._called = not text
        if text:
            reading = self._read(text)
            exact = reading and reading.sure and (reading.cost <= _EXACT or text in self._listed)
            self._reply(text, reading.requests if reading and exact else ())
