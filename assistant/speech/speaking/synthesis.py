"""Text to sound: Piper if chosen, else pyttsx3, each in a child process; failing those, the espeak-ng program."""

import io
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from assistant.speech import SpeechError, cures
from assistant.speech.child import Worker
from assistant.speech.models import natural_voices
from assistant.speech.speaking import piper_child, pyttsx3_child
from assistant.speech.speaking.plain import plain
from assistant.speech.speaking.pyttsx3_child import LIST_VOICES, Sentence
from assistant.speech.speaking.tuning import SPEAKING


@dataclass(frozen=True)
class Sound:
    samples: NDArray[np.float32]
    rate: int


def _decode(sound_file: bytes) -> Sound | None:
    """None unless the file holds something to hear. Trailing silence is cut."""
    try:
        import soundfile
    except (ImportError, OSError) as error:
        raise SpeechError(f"I have no voice, since the soundfile library will not load: {cures.REINSTALL}.") from error
    try:
        frames, rate = soundfile.read(io.BytesIO(sound_file), dtype="float32", always_2d=True)
    except (OSError, RuntimeError):
        return None
    samples = frames.mean(axis=1)
    audible = np.flatnonzero(np.abs(samples) > SPEAKING.audible)
    return Sound(samples[: audible[-1] + 1], rate) if len(audible) else None


class _Engine(Worker):
    """After each failure in a row it is left alone for twice as long."""

    hung = False
    """Whether the last request ran out of time."""
    _rest, _rested_at = SPEAKING.first_rest, 0.0

    @property
    def resting(self) -> bool:
        return time.monotonic() < self._rested_at

    def attempt(self, request: Sentence | str, seconds: float) -> Any:
        """None if it failed."""
        try:
            answer = self.ask(request, seconds)
        except OSError as error:
            self.hung = isinstance(error, TimeoutError)
            self._rested_at, self._rest = time.monotonic() + self._rest, min(2 * self._rest, SPEAKING.longest_rest)
            return None
        self.hung, self._rested_at, self._rest = False, 0.0, SPEAKING.first_rest
        return answer


class Synthesizer:
    """One thread may render; any may close."""

    def __init__(self, report: Callable[[str], None] = lambda _: None, deadline: float = SPEAKING.deadline) -> None:
        """`report` is told when an engine stops answering or a voice cannot be had, and when that is over."""
        self.engine = ""
        """What rendered the last sound."""
        self._report, self._deadline = report, deadline
        self._folder = tempfile.TemporaryDirectory(prefix="tableside-", ignore_cleanup_errors=True)
        self._system = _Engine(pyttsx3_child.main, self._folder.name)
        self._piper: tuple[str, _Engine] | None = None
        self._system_voices: list[str] = []
        self._told: set[str] = set()
        self._closed = False

    def voices(self) -> list[str]:
        """Their spoken names, the default first."""
        if not (self._system_voices or self._system.resting or self._closed):
            self._system_voices = self._system.attempt(LIST_VOICES, self._system_deadline()) or []
        natural = list(natural_voices.installed()) if natural_voices.engine_present() else []
        return [*(self._system_voices or ["standard"]), *natural]

    def render(self, text: str, speed: int = 200, voice: str = "") -> Sound:
        request = Sentence(plain(text), speed, self._resolved(voice))
        engines: dict[str, Callable[[], bytes]] = {
            "Piper": lambda: self._by_piper(request),
            "pyttsx3": lambda: b"" if self._system.resting else self._by_pyttsx3(request),
            "espeak-ng": lambda: self._by_espeak(request.text, speed),
            # With nothing to stand in for it, an engine that hung gets a new start at once.
            "pyttsx3, started again": lambda: self._by_pyttsx3(request) if self._system.hung else b"",
        }
        for name, rendered in engines.items():
            if not self._closed and (sound := _decode(rendered())):
                self.engine = name
                return sound
        raise SpeechError(f"I have no voice: {cures.NO_VOICE}.")

    def close(self) -> None:
        self._closed = True
        self._system.close()
        if self._piper:
            self._piper[1].close()
        self._folder.cleanup()

    def _system_deadline(self) -> float:
        """A first start on Windows generates SAPI's bindings. With nothing to stand in, it is worth waiting for."""
        prompt = self._system.child or shutil.which("espeak-ng")
        return self._deadline if prompt else max(self._deadline, SPEAKING.loading)

    def _resolved(self, voice: str) -> str:
        """A voice may be set by its number, or by part of its name."""
        if not voice or voice in natural_voices.installed():
            return voice
        voices = self.voices()
        if voice.isdecimal():
            return voices[(int(voice) - 1) % len(voices)]
        fits = sorted((name for name in voices if voice.casefold() in name.casefold()), key=len)
        if not fits and self._system_voices:
            self._tell_once(f"I have no voice called {voice}, so I use my usual one.")
        return fits[0] if fits else ""

    def _tell_once(self, message: str) -> None:
        if message not in self._told and not self._closed:
            self._told.add(message)
            self._report(message)

    def _answered(self, sound: bytes, trouble: str, *, failed: bool) -> bytes:
        if failed:
            self._tell_once(trouble)
        elif sound and trouble in self._told:
            self._told.remove(trouble)
            self._report("My voice is back.")
        return sound

    def _by_piper(self, request: Sentence) -> bytes:
        voice, letters = request.voice, len(request.text)
        if self._piper and self._piper[0] != voice:
            self._piper[1].close()
            self._piper = None
        if (model := natural_voices.installed().get(voice) if voice else None) is None:
            return b""
        _, engine = self._piper = self._piper or (voice, _Engine(piper_child.main, str(model)))
        if engine.resting:
            return b""
        seconds = max(self._deadline, letters * SPEAKING.piper_letter) if engine.child else SPEAKING.loading
        sound = engine.attempt(request, seconds) or b""
        cure = "" if natural_voices.engine_present() else f" {natural_voices.INSTALL}"
        return self._answered(
            sound, f"The natural voice is not working, so I use my usual one.{cure}", failed=not sound
        )

    def _by_pyttsx3(self, request: Sentence) -> bytes:
        # One that never starts is no trouble while espeak-ng, the same voice, stands in for it.
        worked = self._system.child is not None
        sound = self._system.attempt(request, self._system_deadline()) or b""
        failed = not sound and (worked or self._system.hung)
        return self._answered(sound, "My speech engine stopped answering, so I am restarting it.", failed=failed)

    def _by_espeak(self, text: str, speed: int) -> bytes:
        try:
            command = ["espeak-ng", "-b", "1", "-s", str(speed), "--stdin", "--stdout"]
            spoken = text.encode()
            return subprocess.run(command, input=spoken, capture_output=True, timeout=self._deadline, check=True).stdout
        except (OSError, subprocess.SubprocessError):
            return b""
