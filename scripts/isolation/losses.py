"""How far an isolated scene is from the one voice alone: in its spectrum, and to the recogniser."""

from typing import Any

import numpy as np
import torch

from assistant.speech.audio import bands
from assistant.speech.audio.bands import BANDS, HOP, LEAST_GAIN, Spectra

from .acoustics import Acoustics

_COMPRESSION = 0.15
_TILT = np.geomspace(0.3, 10, BANDS, dtype=np.float32)
"""High bands are faint, yet tell a recogniser as much as low ones."""
_FAINTEST = 1e-4
_KEPT = 0.003
"""The share of the rest's power that is left in, since a recogniser has never heard perfect silence."""
_HARM = 1.5
"""Taking from the voice counts this much more than leaving the rest."""
_HISS = 10.0
_SHARPER = 2.0
"""The recogniser's scores lie so close that, as odds, its thousands of also-rans would drown the few that matter."""


def in_spectrum(gains: Any, voice: Spectra, rest: Spectra) -> Any:
    whole, alone, others = (torch.from_numpy(bands.power(each) * _TILT) for each in (voice + rest, voice, rest))
    short = (alone + _KEPT * others + _FAINTEST) ** _COMPRESSION - (whole * gains**2 + _FAINTEST) ** _COMPRESSION
    return (torch.where(short > 0, _HARM * short, short) ** 2).mean()


def to_recogniser(acoustics: Acoustics, gains: Any, voice: Spectra, rest: Spectra) -> Any:
    """The divergence between what it makes of the two, in nats a frame."""
    by_bin = (LEAST_GAIN + (1 - LEAST_GAIN) * gains).repeat_interleave(torch.from_numpy(bands.WIDTHS), 2)
    alone, isolated = _sound(torch.from_numpy(voice)), _sound(torch.from_numpy(voice + rest) * by_bin)
    hiss, level = _HISS * torch.randn_like(alone), 10 ** (0.75 * torch.rand(len(alone), 1) - 0.4)
    wanted, found = ((acoustics.phones((each + hiss) * level) * _SHARPER).log_softmax(2) for each in (alone, isolated))
    return (wanted.exp() * (wanted - found)).sum(2).mean()


def _sound(spectra: Any) -> Any:
    frames = torch.fft.irfft(spectra) * torch.from_numpy(bands.WINDOW)
    return (frames[:, 1:, :HOP] + frames[:, :-1, HOP:]).flatten(1)
