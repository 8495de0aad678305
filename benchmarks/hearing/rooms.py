"""Simulated rooms: what a microphone on the table gets of a speaker, and of talk from another seat."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyroomacoustics
from numpy.typing import NDArray
from scipy.signal import fftconvolve

from assistant.speech.audio.samples import RATE, Samples
from benchmarks.hearing import sounds

_TABLE, _MOUTH = 0.8, 1.2  # Metres above the floor.
_TALKER_METRES = 1.5
_PEAK = 12_000


@dataclass(frozen=True)
class Room:
    size: tuple[float, float, float]
    echo: float
    """RT60, in seconds."""
    metres: float
    """From the speaker to the microphone."""

    @cached_property
    def _responses(self) -> list[NDArray[np.float64]]:
        absorption, order = pyroomacoustics.inverse_sabine(self.echo, self.size)
        room = pyroomacoustics.ShoeBox(
            self.size, fs=RATE, materials=pyroomacoustics.Material(absorption), max_order=order
        )
        # Off the middle, where the echoes of opposite walls would coincide.
        x, y = 0.47 * self.size[0], 0.54 * self.size[1]
        room.add_microphone([x, y, _TABLE])
        for metres, angle in ((self.metres, 0.4), (_TALKER_METRES, 3.7)):
            across = math.sqrt(metres**2 - (_MOUTH - _TABLE) ** 2)
            room.add_source([x + across * math.cos(angle), y + across * math.sin(angle), _MOUTH])
        room.compute_rir()
        return list(room.rir[0])

    def _from(self, seat: int, sound: Samples) -> Samples:
        heard = fftconvolve(sound.astype(float), self._responses[seat])[: len(sound)]
        return np.asarray(heard * _PEAK / np.abs(heard).max(), np.int16)

    def heard(self, sound: Samples) -> Samples:
        """As long as it was, so it should end in silence."""
        return self._from(0, sound)

    def alone(self, speech: Samples, before: float, after: float) -> Samples:
        return sounds.padded(self.heard(np.pad(speech, (0, round(after * RATE)))), before, 0)

    def amid(self, speech: Samples, before: float, after: float, talk: Samples, decibels: float, seed: int) -> Samples:
        """The ratio is of mean powers at the microphone, and the talk runs on at both sides."""
        sound = self.alone(speech, before, after)
        others = self._from(1, sounds.stretch(talk, len(sound), seed))
        said = sound[round(before * RATE) :][: len(speech)]
        return sounds.mixed(sound, others, (sounds.power(said) / sounds.power(others) / 10 ** (decibels / 10)) ** 0.5)


ROOMS = {
    "tune": (Room((4.2, 3.4, 2.5), 0.4, 0.9), Room((5.6, 4.4, 2.7), 0.5, 1.3), Room((7, 5, 3), 0.55, 1.1)),
    "report": (Room((3.6, 3.2, 2.4), 0.35, 0.8), Room((5, 4, 2.6), 0.45, 1.15), Room((6.5, 5, 2.8), 0.55, 1.5)),
}
