"""Sound as loudness in bands of pitch, and back again. The isolator and its training must agree on this."""

import numpy as np
from numpy.typing import NDArray

HOP = 256
"""Samples from one spectrum to the next. Each spectrum covers two hops."""
AHEAD = 4
"""How many later spectra the isolator sees before it judges one."""
REFERENCE = 70.0
"""The followed voice is first scaled to this level, in the buffer's decibels."""
LEAST_GAIN = 0.04
"""A recogniser makes more of a faint murmur than of holes."""

WINDOW = np.sqrt(np.hanning(2 * HOP + 1)[:-1]).astype(np.float32)
# Below about 1 kHz a band is one bin, so that the harmonics of two voices can be told apart.
_EDGES = np.unique(np.round(np.geomspace(24, HOP + 25, 90) - 24)).astype(int)
WIDTHS = np.diff(_EDGES)
BANDS = len(WIDTHS)

Floats = NDArray[np.float32]
Spectra = NDArray[np.complex64]


def spectra(sound: Floats) -> Spectra:
    """One for each two hops running."""
    frames = np.lib.stride_tricks.sliding_window_view(sound, 2 * HOP)[::HOP]
    return np.fft.rfft(frames * WINDOW).astype(np.complex64)


def frames(spectrum: Spectra, gains: Floats) -> Floats:
    """With each band turned down by its gain. Laid a hop apart and added up, they are sound again."""
    return np.asarray(np.fft.irfft(spectrum * np.repeat(gains, WIDTHS, axis=-1)) * WINDOW, np.float32)


def power(spectrum: Spectra) -> Floats:
    """In each band, where 1 is about as loud as the reference level."""
    summed = np.add.reduceat(spectrum.real**2 + spectrum.imag**2, _EDGES[:-1], axis=-1)
    return np.asarray(summed / (HOP * 10 ** (REFERENCE / 10)), np.float32)


def loudness(powers: Floats) -> Floats:
    """On a scale of about -2 to 2."""
    return np.asarray(np.log10(powers + 1e-4) / 1.5 + 1, np.float32)
