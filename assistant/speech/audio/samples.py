"""The one form of sound that the listening pipeline takes: 16 kHz, mono, 16 bits."""

import numpy as np
from numpy.typing import NDArray

RATE = 16_000
_CLIPPED, _CLIPPED_SHARE = 32_000, 0.01
_FAINT = 300

Samples = NDArray[np.int16]


def overloaded(sound: Samples) -> bool:
    return bool(np.count_nonzero(np.abs(sound.astype(int)) > _CLIPPED) > _CLIPPED_SHARE * len(sound))


def level_advice(speech: Samples) -> str | None:
    """What to do about a microphone that gave this speech, if its level is far out."""
    if overloaded(speech):
        return "The microphone is too loud: turn it down."
    faint = np.abs(speech.astype(int)).max(initial=0) < _FAINT
    return "The microphone is very quiet: turn it up, or come closer." if faint else None


class Converter:
    """Turns a stream of any rate and channel count into the pipeline's form."""

    def __init__(self, rate: float) -> None:
        import soxr

        self._resampler = None if rate == RATE else soxr.ResampleStream(rate, RATE, 1, dtype="float32")

    def convert(self, frames: NDArray[np.float32], last: bool = False) -> Samples:
        """`frames` has a column for each channel, and full scale is 1."""
        mono = np.clip(np.nan_to_num(frames), -1, 1).mean(axis=1, dtype=np.float32)
        if self._resampler is not None:
            mono = self._resampler.resample_chunk(mono, last=last)
        samples: Samples = np.clip(np.rint(mono * 32768), -32768, 32767).astype(np.int16)
        return samples
