"""A child process that turns text into sound with pyttsx3, which can hang or crash, and so is kept at arm's length."""

import re
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from assistant.speech.child import Answer

LIST_VOICES = "voices"
_WINDOWS_ENGLISH, _WINDOWS_LANGUAGE_BITS = 0x09, 0x3FF


class Sentence(NamedTuple):
    text: str
    speed: int
    voice: str


class _Voice(NamedTuple):
    id: str
    name: str
    english: bool


def _sapi_voices() -> Iterator[_Voice]:
    """pyttsx3's own list fails whole if one voice has no age, or two languages, as many add-on voices do."""
    import comtypes.client

    for token in comtypes.client.CreateObject("SAPI.SpVoice").GetVoices():
        with suppress(comtypes.COMError, ValueError):
            language = int(token.GetAttribute("Language").partition(";")[0], 16)
            yield _Voice(token.Id, token.GetDescription(), language & _WINDOWS_LANGUAGE_BITS == _WINDOWS_ENGLISH)


def _listed_voices(engine: Any) -> Iterator[_Voice]:
    for voice in engine.getProperty("voices"):
        english = any(re.match(r"en([-_]|$)", language or "") for language in voice.languages)
        yield _Voice(voice.id, voice.name, english)


class _Engine:
    def __init__(self, folder: str) -> None:
        import pyttsx3

        self._engine = pyttsx3.init()
        self._driver: str = self._engine.driver_name
        self._own = self._chosen = self._engine.getProperty("voice")
        self._file = Path(folder, "reply.aiff" if self._driver == "nsss" else "reply.wav")
        self._finished = threading.Event()
        self._engine.connect("finished-utterance", lambda **_: self._finished.set())

    @cached_property
    def _every_voice(self) -> list[_Voice]:
        return list(_sapi_voices() if self._driver == "sapi5" else _listed_voices(self._engine))

    @cached_property
    def voices(self) -> dict[str, str]:
        """The English ones, by a name that can be said, with the system's own first."""
        english = sorted((voice for voice in self._every_voice if voice.english), key=lambda v: v.id != self._own)
        return {" ".join(re.findall(r"\w+", voice.name)): voice.id for voice in english}

    @cached_property
    def _usual(self) -> Any:
        """The system's own voice, unless that would read English by another language's rules."""
        foreign = any(voice.id == self._own and not voice.english for voice in self._every_voice)
        return next(iter(self.voices.values()), self._own) if foreign else self._own

    def render(self, text: str, speed: int, name: str) -> bytes:
        engine, voice = self._engine, self.voices.get(name, self._usual)
        if self._driver != "espeak":
            # A run leaves the engine idle, and an idle one obeys the next run's order to end before that run begins.
            engine.proxy.setBusy(True)
        if voice != self._chosen:
            engine.setProperty("voice", voice)
            self._chosen = voice
        engine.setProperty("rate", speed)
        _let_espeak_settle()
        self._finished.clear()
        engine.save_to_file(text, str(self._file))
        engine.runAndWait()
        # Only eSpeak's run can end before the file is whole. SAPI's never says that it has finished.
        if self._driver == "espeak" and not self._finished.wait(timeout=30):
            raise TimeoutError
        sound = self._file.read_bytes()
        self._file.unlink()
        return sound


def _let_espeak_settle() -> None:
    """eSpeak takes orders on a thread of its own, and pyttsx3 cancels whatever that is doing when it next speaks."""
    if espeak := sys.modules.get("pyttsx3.drivers._espeak"):
        while espeak.IsPlaying():
            time.sleep(0.001)


def main(requests: Iterator[Sentence | str], answer: Answer, folder: str) -> None:
    engine = _Engine(folder)
    for request in requests:
        answer(engine.render(*request) if isinstance(request, Sentence) else list(engine.voices))
    Path(folder).rmdir()  # Input ends only if the parent died before it could tidy up.
