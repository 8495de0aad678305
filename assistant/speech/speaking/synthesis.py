"""Text to sound: Piper if chosen, else pyttsx3, each in a child process; failing those, the espeak-ng program."""

import io
import json
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from assistant.speech import SpeechError, cures
from assistant.speech.child import Child, Gone
from assistant.speech.models import natural_voices
from assistant.speech.speaking.plain import plain
from assistant.speech.speaking.pyttsx3_child import LIST, SAY

_DEADLINE_SECONDS = 4.0
_LOADING_SECONDS = 20.0
_PIPER_SECONDS_A_LETTER = 0.03
_FIRST_REST, _LONGEST_REST = 10.0, 600.0
_AUDIBLE = 0.003


@dataclass(frozen=True)
class Sound:
    samples: NDArray[np.float32]
    rate: int


def _decode(sound_file: bytes) -> Sound | None:
    """None unless the file holds something to hear. Trailing silence is cut, since it would delay listening."""
    try:
        import soundfile
    except (ImportError, OSError) as error:
        raise SpeechError(f"I have no voice, since the soundfile library will not load: {cures.REINSTALL}.") from error
    try:
        frames, rate = soundfile.read(io.BytesIO(sound_file), dtype="float32", always_2d=True)
    except (OSError, RuntimeError):
        return None
    samples = frames.mean(axis=1)
    audible = np.flatnonzero(np.abs(samples) > _AUDIBLE)
    return Sound(samples[: audible[-1] + 1], rate) if len(audible) else None


class _Engine:
    """A child that is started when needed. After each failure in a row it is left alone for twice as long."""

    def __init__(self, module: str, argument: str) -> None:
        self._command = (module, argument)
        self._child: Child | None = None
        self._rest, self._rested_at = _FIRST_REST, 0.0
        self.hung = False
        """Whether the last request ran out of time."""

    @property
    def running(self) -> bool:
        return self._child is not None

    @property
    def resting(self) -> bool:
        return time.monotonic() < self._rested_at

    def ask(self, kind: bytes, body: bytes, seconds: float) -> bytes:
        """Empty if it failed."""
        try:
            child = self._child = self._child or Child(*self._command)
            child.send(kind, body)
            message = child.receive(seconds)
            self.hung = message is None
        except (OSError, Gone):
            message, self.hung = None, False
        if message is None:
            self.close()
            self._rested_at, self._rest = time.monotonic() + self._rest, min(2 * self._rest, _LONGEST_REST)
            return b""
        self._rested_at, self._rest = 0.0, _FIRST_REST
        return message[1]

    def close(self) -> None:
        child, self._child = self._child, None
        if child:
            child.close()


class Synthesizer:
    """One thread may render; any may close."""

    def __init__(self, report: Callable[[str], None] = lambda _: None, deadline: float = _DEADLINE_SECONDS) -> None:
        """`report` is told when an engine stops answering or a voice cannot be had, and when that is over."""
        self.engine = ""
        """What rendered the last sound."""
        self._report, self._deadline = report, deadline
        self._folder = tempfile.TemporaryDirectory(prefix="tableside-", ignore_cleanup_errors=True)
        self._system = _Engine("speaking.pyttsx3_child", self._folder.name)
        self._piper: tuple[str, _Engine] | None = None
        self._system_voices: list[str] = []
        self._told: set[str] = set()
        self._closed = False

    def voices(self) -> list[str]:
        """Their spoken names, the default first."""
        if not (self._system_voices or self._system.resting or self._closed):
            self._system_voices = json.loads(self._system.ask(LIST, b"", self._system_deadline()) or "[]")
        natural = list(natural_voices.installed()) if natural_voices.engine_present() else []
        return [*(self._system_voices or ["standard"]), *natural]

    def render(self, text: str, speed: int = 200, voice: str = "") -> Sound:
        text, voice = plain(text), self._resolved(voice)
        request = json.dumps([text, speed, voice]).encode()
        engines: dict[str, Callable[[], bytes]] = {
            "Piper": lambda: self._by_piper(voice, request, len(text)),
            "pyttsx3": lambda: b"" if self._system.resting else self._by_pyttsx3(request),
            "espeak-ng": lambda: self._by_espeak(text, speed),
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
        prompt = self._system.running or shutil.which("espeak-ng")
        return self._deadline if prompt else max(self._deadline, _LOADING_SECONDS)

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

    def _by_piper(self, voice: str, request: bytes, letters: int) -> bytes:
        if self._piper and self._piper[0] != voice:
            self._piper[1].close()
            self._piper = None
        if (model := natural_voices.installed().get(voice) if voice else None) is None:
            return b""
        _, engine = self._piper = self._piper or (voice, _Engine("speaking.piper_child", str(model)))
        if engine.resting:
            return b""
        seconds = max(self._deadline, letters * _PIPER_SECONDS_A_LETTER) if engine.running else _LOADING_SECONDS
        sound = engine.ask(SAY, request, seconds)
        cure = "" if natural_voices.engine_present() else f" {natural_voices.INSTALL}"
        return self._answered(
            sound, f"The natural voice is not working, so I use my usual one.{cure}", failed=not sound
        )

    def _by_pyttsx3(self, request: bytes) -> bytes:
        # One that never starts is no trouble while espeak-ng, the same voice, stands in for it.
        worked = self._system.running
        sound = self._system.ask(SAY, request, self._system_deadline())
        failed = not sound and (worked or self._system.hung)
        return self._answered(sound, "My speech engine stopped answering, so I am restarting it.", failed=failed)

    def _by_espeak(self, text: str, speed: int) -> bytes:
        try:
            command = ["espeak-ng", "-b", "1", "-s", str(speed), "--stdin", "--stdout"]
            spoken = text.encode()
            return subprocess.run(command, input=spoken, capture_output=True, timeout=self._deadline, check=True).stdout
        except (OSError, subprocess.SubprocessError):
            return b""
