"""The last half minute of sound, and how loud it was. It lives in memory only. Times are seconds of sound."""

import numpy as np
from numpy.typing import NDArray

from assistant.speech.audio.samples import RATE, Samples

FRAME_SECONDS = 0.025
FRAME = round(RATE * FRAME_SECONDS)
_KEPT_FRAMES = round(30 / FRAME_SECONDS)
_FAINTEST = 6.0  # Decibels. A lower floor means a microphone with no hiss.
_TOO_FAINT = 35.0  # Decibels, for a recogniser.
_BOOST = 8.0
_FLOOR_SECONDS = 3.0  # Long enough to hold a pause.
_SYLLABLE_FRAMES = 3

Levels = NDArray[np.float32]
"""In decibels over one step of a 16-bit sample, for each frame. Full scale is 90."""


def levels_of(sound: Samples | NDArray[np.float32]) -> Levels:
    """It must be of whole frames."""
    return np.asarray(20 * np.log10(np.maximum(sound.reshape(-1, FRAME).std(axis=1), 1)), np.float32)


def peak_of(levels: Levels) -> float:
    """The level of the loudest syllable. A click is too short to count."""
    return float(np.sort(levels)[-_SYLLABLE_FRAMES:][0]) if len(levels) else 0.0


class SoundBuffer:
    def __init__(self, start: float = 0.0) -> None:
        self._frames = np.zeros((2 * _KEPT_FRAMES, FRAME), np.int16)
        self._levels = np.zeros(2 * _KEPT_FRAMES, np.float32)
        self._first, self._count = round(start / FRAME_SECONDS), 0

    @property
    def now(self) -> float:
        return (self._first + self._count) * FRAME_SECONDS

    def add(self, samples: Samples) -> None:
        """Takes up to a few seconds. A last part of a frame is filled with silence."""
        if short := -len(samples) % FRAME:
            samples = np.pad(samples, (0, short))
        frames = samples.reshape(-1, FRAME)
        if self._count + len(frames) > len(self._frames):
            dropped = self._count - _KEPT_FRAMES
            self._frames[:_KEPT_FRAMES] = self._frames[dropped : self._count]
            self._levels[:_KEPT_FRAMES] = self._levels[dropped : self._count]
            self._first, self._count = self._first + dropped, _KEPT_FRAMES
        new = slice(self._count, self._count + len(frames))
        self._frames[new] = frames
        self._levels[new] = levels_of(samples)
        self._count += len(frames)

    def erase(self) -> None:
        self._first, self._count = self._first + self._count, 0

    def clamp(self, time: float) -> float:
        """The nearest time at which a frame in the buffer begins."""
        return (self._first + self._index(time)) * FRAME_SECONDS

    def sound(self, start: float, end: float) -> Samples:
        return self._frames[self._index(start) : self._index(end)].flatten()

    def audible(self, start: float, end: float, since: float) -> Samples:
        """The sound, turned up if the microphone has no hiss and all from `since` is too faint for a recogniser."""
        sound = self.sound(start, end)
        if self.levels(since, end).max(initial=0) >= _TOO_FAINT or self.floor() > _FAINTEST:
            return sound
        return np.asarray(np.clip(sound * _BOOST, -32768, 32767), np.int16)

    def levels(self, start: float, end: float) -> Levels:
        return self._levels[self._index(start) : self._index(end)]

    def peak(self, start: float, end: float) -> float:
        return peak_of(self.levels(start, end))

    def floor(self) -> float:
        """The level of the room when nobody speaks."""
        levels = self.levels(self.now - _FLOOR_SECONDS, self.now)
        return max(float(np.sort(levels)[len(levels) // 10]) if len(levels) else 0.0, _FAINTEST)

    def last_above(self, level: float, since: float) -> float:
        """When sound last stood above this level for two frames together; `since` if it has not."""
        above = self.levels(since, self.now) > level
        places = np.flatnonzero(above[1:] & above[:-1])
        return self.clamp(since) + float(places[-1] + 2) * FRAME_SECONDS if len(places) else since

    def _index(self, time: float) -> int:
        return min(max(round(time / FRAME_SECONDS) - self._first, 0), self._count)
