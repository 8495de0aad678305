"""The note that says "done". It may sound while the microphone waits for more of a sentence."""

import numpy as np

from assistant.speech.audio.buffer import levels_of, peak_of
from assistant.speech.audio.samples import RATE, Samples

HERTZ = 1047
_SPREAD = 200  # So short a note is no pure tone.


def peak_without(sound: Samples) -> float:
    """The level of the loudest syllable, less that note. The sound must be of whole frames."""
    # Mirrored, since a note that is cut off at either end would spread to every pitch.
    spectrum = np.fft.rfft(np.concatenate((sound, sound[::-1])))
    spectrum[abs(np.fft.rfftfreq(2 * len(sound), 1 / RATE) - HERTZ) < _SPREAD] = 0
    return peak_of(levels_of(np.fft.irfft(spectrum)[: len(sound)].astype(np.float32)))
