"""Telling sound from the room's own background."""

from collections import deque

import numpy as np

from assistant.speech.audio import RATE, Samples

_FRAME = RATE // 50
_MEMORY_SECONDS = 3
_ABOVE_BACKGROUND = 3.0  # About 10 dB.
_BELOW_PEAK = 0.02  # Breath and reverberation trail this far under the voice.
_FAINTEST = 12.0


class Loudness:
    def __init__(self) -> None:
        self._levels: deque[float] = deque(maxlen=_MEMORY_SECONDS * RATE // _FRAME)
        self.quiet_for = 0.0
        """Seconds since anything stood out from the background."""

    def feed(self, samples: Samples) -> None:
        frames = samples[: len(samples) // _FRAME * _FRAME].reshape(-1, _FRAME).astype(np.float32)
        levels = frames.std(axis=1).tolist()
        if not levels:
            return
        self._levels.extend(levels)
        recent = sorted(self._levels)
        threshold = max(recent[len(recent) // 20] * _ABOVE_BACKGROUND, recent[-1] * _BELOW_PEAK, _FAINTEST)
        for level in levels:
            self.quiet_for = 0.0 if level > threshold else self.quiet_for + _FRAME / RATE
