"""The microphone: the system's default, or one chosen by name."""

import queue
import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from assistant.speech.audio import Converter, Samples, SpeechError
from assistant.speech.devices import OPENING, portaudio

_BLOCK_SECONDS = 0.05
_BACKLOG_SECONDS = 20
_DEAD_SECONDS = 4


@dataclass(frozen=True)
class Block:
    samples: Samples
    began: float
    """When its first sample was sounded, on the monotonic clock."""
    after_gap: bool
    """Whether sound was lost just before it, because nobody read it in time."""


def _named(sounddevice: Any, name: str) -> Any:
    """The microphone with this name, or else the only one whose name holds all these words."""
    inputs = [device for device in sounddevice.query_devices() if device["max_input_channels"] > 0]
    words = name.casefold().split()
    fits = [device for device in inputs if device["name"].casefold().split() == words] or [
        device for device in inputs if all(word in device["name"].casefold() for word in words)
    ]
    # Windows lists each microphone once for each of its sound systems.
    fits = [device for device in fits if device["hostapi"] == fits[0]["hostapi"]]
    if len(fits) == 1:
        return fits[0]
    if not inputs:
        raise ValueError("There is no microphone.")
    names = "; ".join(dict.fromkeys(device["name"] for device in fits or inputs))
    raise SpeechError(f'{"More than one" if fits else "No"} microphone is called "{name}". Choose from: {names}.')


class Microphone:
    def __init__(self, name: str | None = None) -> None:
        sounddevice = portaudio()
        self._backlog: queue.Queue[tuple[int, float, NDArray[np.float32]]] = queue.Queue(
            round(_BACKLOG_SECONDS / _BLOCK_SECONDS)
        )
        self._captured = self._taken = 0
        self._waited = 0.0
        with OPENING:
            try:
                device = _named(sounddevice, name) if name else sounddevice.query_devices(kind="input")
            except (sounddevice.PortAudioError, ValueError) as error:
                raise SpeechError("I found no microphone: plug one in, then start Tableside again.") from error
            # Many USB microphones refuse any rate but their own.
            rate = device["default_samplerate"]
            self._converter = Converter(rate)
            self._stream = self._start(sounddevice, device["index"], rate, device["max_input_channels"])

    def _start(self, sounddevice: Any, index: int, rate: float, most_channels: int) -> Any:
        # A sound server claims dozens of channels that it does not have; some arrays open only with all of theirs.
        for channels in dict.fromkeys((min(2, most_channels), 1, most_channels)):
            with suppress(sounddevice.PortAudioError):
                stream = sounddevice.InputStream(
                    device=index,
                    samplerate=rate,
                    channels=channels,
                    dtype="float32",
                    blocksize=round(rate * _BLOCK_SECONDS),
                    callback=self._capture,
                )
                try:
                    stream.start()
                except sounddevice.PortAudioError:
                    stream.close()
                    raise
                return stream
        raise SpeechError("The microphone will not open: close any program that holds it, then start Tableside again.")

    def _capture(self, frames: NDArray[np.float32], _count: int, _time: object, _status: object) -> None:
        """Runs on PortAudio's thread, so it must never wait."""
        self._captured += 1
        if self._backlog.full():
            with suppress(queue.Empty):
                self._backlog.get_nowait()
        self._backlog.put_nowait((self._captured, time.monotonic() - _BLOCK_SECONDS, frames.copy()))

    def read(self) -> Block | None:
        """The next sound, or None if a moment passes without any. Raises SpeechError once the device is gone."""
        try:
            number, began, frames = self._backlog.get(timeout=2 * _BLOCK_SECONDS)
        except queue.Empty:
            # Waits are counted, not clocked, so that a laptop's sleep is not taken for a dead microphone.
            self._waited += 2 * _BLOCK_SECONDS
            if self._waited >= _DEAD_SECONDS:
                raise SpeechError("The microphone has stopped: check its plug, then start Tableside again.") from None
            return None
        after_gap = number != self._taken + 1
        self._taken, self._waited = number, 0.0
        return Block(self._converter.convert(frames), began, after_gap)

    def close(self) -> None:
        with OPENING:
            self._stream.close()
