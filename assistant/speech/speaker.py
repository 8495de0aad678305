"""Speaks replies in order, without making the caller wait."""

import queue
import threading
import time
from collections import deque
from collections.abc import Callable
from typing import Any

import numpy as np

from assistant.speech.audio import SpeechError
from assistant.speech.devices import OPENING, portaudio
from assistant.speech.synthesis import Sound, Synthesizer

_ECHO_SECONDS = 0.25
"""How long a reply takes to die away in the room and pass through the microphone's buffers."""
_CHUNK_SECONDS = 0.04
_BUFFER_SECONDS = 0.08
_OVERRUN_SECONDS = 3.0


class Speaker:
    def __init__(self, report: Callable[[str], None]) -> None:
        """`report` is told, on another thread, why speech failed: once, until it has worked again."""
        self._sounddevice = portaudio()
        self._report = report
        self._trouble: str | None = None
        self._synthesizer = Synthesizer()
        self._waiting: queue.SimpleQueue[tuple[int, str] | None] = queue.SimpleQueue()
        self._asked = self._finished = self._dropped = 0
        self._spans: deque[tuple[float, float]] = deque(maxlen=32)
        self._playing = False
        self._spans_lock = threading.Lock()
        self._thread = threading.Thread(target=self._work, name="speaker", daemon=True)
        self._thread.start()

    def say(self, text: str) -> None:
        if any(character.isalnum() for character in text):
            self._asked += 1
            self._waiting.put((self._asked, text))

    def stop(self) -> None:
        """Cuts short what is being said, and drops what was waiting."""
        self._dropped = self._asked

    @property
    def busy(self) -> bool:
        """False too once playback has hung, so that nobody waits on it for ever."""
        with self._spans_lock:
            hung = bool(self._spans) and time.monotonic() > self._spans[-1][1] and self._playing
        return self._finished < self._asked and not hung

    def audible(self, start: float, end: float) -> bool:
        """Whether the microphone could have picked up this voice between two times on the monotonic clock."""
        with self._spans_lock:
            return any(start < until and since < end for since, until in self._spans)

    def close(self) -> None:
        self.stop()
        self._waiting.put(None)
        self._synthesizer.close()
        self._thread.join(timeout=1)

    def _work(self) -> None:
        while (next_up := self._waiting.get()) is not None:
            number, text = next_up
            try:
                if number > self._dropped:
                    self._play(self._synthesizer.render(text), number)
                    self._trouble = None
            except SpeechError as error:
                if str(error) != self._trouble and number > self._dropped:
                    self._trouble = str(error)
                    self._report(self._trouble)
            finally:
                self._finished = number

    def _play(self, sound: Sound, number: int) -> None:
        began = time.monotonic()
        with self._spans_lock:
            # Until it ends, the span is a deadline: a hung speaker must not leave the assistant deaf as well.
            self._spans.append((began, began + len(sound.samples) / sound.rate + _OVERRUN_SECONDS))
            self._playing = True
        ended = began
        try:
            stream = self._open()
            try:
                self._write(stream, sound, number)
            finally:
                with OPENING:
                    stream.close()
                ended = time.monotonic() + _ECHO_SECONDS
        except (self._sounddevice.PortAudioError, ValueError) as error:
            raise SpeechError("I found no speaker that works: connect one, then start Tableside again.") from error
        finally:
            with self._spans_lock:
                self._spans[-1] = (began, ended)
                self._playing = False

    def _open(self) -> Any:
        with OPENING:
            device = self._sounddevice.query_devices(kind="output")
            return self._sounddevice.OutputStream(
                samplerate=device["default_samplerate"],
                channels=min(2, device["max_output_channels"]),
                dtype="float32",
                latency=_BUFFER_SECONDS,
            )

    def _write(self, stream: Any, sound: Sound, number: int) -> None:
        import soxr

        samples = np.clip(soxr.resample(sound.samples, sound.rate, stream.samplerate), -1, 1)
        # Silence pushes the last word out of the device's buffer, which not every system drains.
        samples = np.pad(samples, (0, round(stream.latency * stream.samplerate)))
        frames = np.repeat(samples[:, np.newaxis], stream.channels, axis=1)
        chunk = round(_CHUNK_SECONDS * stream.samplerate)
        stream.start()
        for start in range(0, len(frames), chunk):
            if number <= self._dropped:
                stream.abort()
                return
            stream.write(frames[start : start + chunk])
        stream.stop()
