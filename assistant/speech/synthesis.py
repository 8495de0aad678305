"""Text to sound: pyttsx3 in a child process, or the espeak-ng program when that fails."""

import io
import json
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from assistant.speech.audio import SpeechError

_DEADLINE_SECONDS = 4.0
_FAILURES_BEFORE_GIVING_UP = 2
_AUDIBLE = 0.003
_CURE = "install the package espeak-ng" if sys.platform == "linux" else "add a voice in the system's speech settings"


@dataclass(frozen=True)
class Sound:
    samples: NDArray[np.float32]
    rate: int


def _decode(sound_file: bytes) -> Sound | None:
    """None unless the file holds something to hear. Trailing silence is cut, since it would delay listening."""
    try:
        import soundfile

        frames, rate = soundfile.read(io.BytesIO(sound_file), dtype="float32", always_2d=True)
    except (ImportError, OSError, RuntimeError):
        return None
    samples = frames.mean(axis=1)
    audible = np.flatnonzero(np.abs(samples) > _AUDIBLE)
    return Sound(samples[: audible[-1] + 1], rate) if len(audible) else None


class Synthesizer:
    """One thread may render; any may close."""

    def __init__(self, deadline: float = _DEADLINE_SECONDS) -> None:
        self._deadline = deadline
        self._folder = tempfile.TemporaryDirectory(prefix="tableside-", ignore_cleanup_errors=True)
        self._child: subprocess.Popen[bytes] | None = None
        self._failures = 0
        self._closed = False

    def render(self, text: str) -> Sound:
        sound = None
        if self._failures < _FAILURES_BEFORE_GIVING_UP and not self._closed:
            sound = _decode(self._by_pyttsx3(text))
            self._failures = 0 if sound else self._failures + 1
        if sound is None:
            self._end_child()
            sound = None if self._closed else _decode(self._by_espeak(text))
        if sound is None:
            raise SpeechError(f"I have no voice: {_CURE}.")
        return sound

    def close(self) -> None:
        self._closed = True
        self._end_child()
        self._folder.cleanup()

    def _by_pyttsx3(self, text: str) -> bytes:
        try:
            child = self._child = self._child or subprocess.Popen(
                # -P keeps this package's modules from shadowing the ones that pyttsx3 imports.
                [sys.executable, "-P", str(Path(__file__).with_name("pyttsx3_child.py")), self._folder.name],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
            )
        except OSError:
            return b""
        assert child.stdin and child.stdout
        # Killing the child closes its pipes, which is what ends a read on every system.
        watchdog = threading.Timer(self._deadline, child.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            child.stdin.write(json.dumps(text).encode() + b"\n")
            child.stdin.flush()
            length = int.from_bytes(child.stdout.read(4), "big")
            sound_file = child.stdout.read(length)
            return sound_file if len(sound_file) == length else b""
        except (OSError, ValueError):
            return b""
        finally:
            watchdog.cancel()

    def _by_espeak(self, text: str) -> bytes:
        try:
            command = ["espeak-ng", "-b", "1", "-s", "200", "--stdin", "--stdout"]  # UTF-8, at pyttsx3's speed.
            spoken = text.encode(errors="replace")
            return subprocess.run(command, input=spoken, capture_output=True, timeout=self._deadline, check=True).stdout
        except (OSError, subprocess.SubprocessError):
            return b""

    def _end_child(self) -> None:
        child, self._child = self._child, None
        if child is not None:
            with suppress(OSError), child:
                child.kill()
