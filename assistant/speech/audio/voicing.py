"""Tells talk from clatter, hum and hiss, by the pitch that a voice has."""

import numpy as np

from assistant.speech.audio.samples import RATE, Samples

_FRAME, _PADDED = RATE // 25, 1024
_WINDOW = np.hanning(_FRAME)
_HARMONICS = slice(5, 100)
"""80 to 1,500 Hz. Crockery rings higher."""
_PERIODS = slice(RATE // 400, RATE // 73)
_TAPER = np.fft.irfft(np.abs(np.fft.rfft(_WINDOW, _PADDED)) ** 2)
_PITCHED = 0.5
_ABOVE_HUM = 4.0
"""In power."""
_A_VOWEL = 3
"""Frames."""


def has_talk(sound: Samples) -> bool:
    if len(sound) < _FRAME:
        return False
    frames = np.lib.stride_tricks.sliding_window_view(sound, _FRAME)[:: _FRAME // 2]
    spectra = np.zeros((len(frames), _PADDED // 2 + 1))
    spectra[:, _HARMONICS] = np.abs(np.fft.rfft(frames * _WINDOW, _PADDED))[:, _HARMONICS]
    # Of sizes and not of powers, so that one ringing tone does not pass for a row of harmonics.
    likeness = np.fft.irfft(spectra)
    pitch = (likeness[:, _PERIODS] / _TAPER[_PERIODS]).max(axis=1) * _TAPER[0]
    power = (spectra**2).sum(axis=1)
    voiced = (pitch > _PITCHED * likeness[:, 0]) & (power > _ABOVE_HUM * np.sort(power)[len(power) // 10])
    return int(voiced.sum()) >= _A_VOWEL
