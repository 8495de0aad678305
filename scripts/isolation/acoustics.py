"""Vosk's acoustic model, run in PyTorch, so that the isolator can learn what the recogniser minds."""

import re
import struct
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import torch

from assistant.speech.audio.samples import RATE

# Kaldi's cepstra, with the settings in the model's conf/mfcc.conf.
_FRAME, _SHIFT, _FFT = 400, 160, 512
_MELS, _LOWEST, _HIGHEST = 40, 20, 7600
_EMPHASIS, _LIFTER = 0.97, 22

_BYPASS = 0.75
_STRIDE = 3
_LAST_AT_FULL_RATE = 4
_NORM_EPSILON = 0.001


class Acoustics:
    """It knows only the layout of vosk-model-small-en-us-0.15, and hears every speaker as the average one."""

    def __init__(self, model: Path) -> None:
        named = re.split(rb"<ComponentName> (\S+) ", (model / "am/final.mdl").read_bytes())
        self._parts = {name.decode(): part for name, part in zip(named[1::2], named[2::2], strict=True)}
        self._window = torch.hann_window(_FRAME, periodic=False) ** 0.85
        self._mels, self._cosines = _mel_bank(), _liftered_cosines()

    def phones(self, sound: Any) -> Any:
        """Scores for each of its speech sounds, every 30 ms of each clip. Full scale is 32768."""
        cepstra = self._cepstra(sound)
        slope, bend = _at(cepstra, 1) - _at(cepstra, -1), _at(cepstra, -2) + _at(cepstra, 2) - 2 * cepstra
        heard = self._norm("delta", torch.cat((cepstra, slope, bend), 2))
        heard = self._norm("tdnn1.batchnorm", self._affine("tdnn1.affine", heard).relu())
        for layer in range(2, 13):
            heard = self._factored(layer, heard)
        heard = self._affine("prefinal-chain.affine", self._affine("prefinal-l", heard)).relu()
        heard = self._affine("prefinal-chain.linear", self._norm("prefinal-chain.batchnorm1", heard))
        return self._affine("output.affine", self._norm("prefinal-chain.batchnorm2", heard))

    def _cepstra(self, sound: Any) -> Any:
        frames = (sound[:, 1:] - _EMPHASIS * sound[:, :-1]).unfold(1, _FRAME, _SHIFT)
        spectra = torch.view_as_real(torch.fft.rfft(frames * self._window, _FFT))
        return ((spectra[..., 0] ** 2 + spectra[..., 1] ** 2) @ self._mels + 1).log() @ self._cosines

    def _factored(self, layer: int, heard: Any) -> Any:
        """A narrow layer that may look one step back, then a wide one that may look one step on."""
        name, weights = f"tdnnf{layer}", self._numbers(f"tdnnf{layer}.linear", "LinearParams")
        *before, now = (heard @ each.T for each in weights.split(heard.shape[2], 1))
        narrow = now + _at(before[0], -1) if before else now
        if self._numbers(f"{name}.affine", "LinearParams").shape[1] > narrow.shape[2]:
            narrow = torch.cat((narrow, _at(narrow, 1)), 2)
        if layer == _LAST_AT_FULL_RATE:
            heard, narrow = heard[:, ::_STRIDE], narrow[:, ::_STRIDE]
        wide = self._affine(f"{name}.affine", narrow).relu_()
        return torch.add(self._norm(f"{name}.batchnorm", wide), heard, alpha=_BYPASS)

    def _affine(self, name: str, heard: Any) -> Any:
        weights = self._numbers(name, "(?:Linear)?Params")[:, : heard.shape[2]]  # The rest describe the speaker.
        return torch.nn.functional.linear(heard, weights, self._numbers(name, "BiasParams"))

    def _norm(self, name: str, heard: Any) -> Any:
        scale = (self._numbers(name, "StatsVar") + _NORM_EPSILON).rsqrt()
        return torch.addcmul(-self._numbers(name, "StatsMean") * scale, heard, scale)

    def _numbers(self, name: str, key: str) -> Any:
        return _read(self._parts[name], key)


@cache
def _read(part: bytes, key: str) -> Any:
    """A matrix or vector in Kaldi's binary form, or None."""
    if not (found := re.search(f"<{key}> F([MV]) ".encode(), part)):
        return None
    sizes = "<xixi" if found[1] == b"M" else "<xi"
    shape = struct.unpack_from(sizes, part, found.end())
    numbers = np.frombuffer(part, "<f4", int(np.prod(shape)), found.end() + struct.calcsize(sizes))
    return torch.tensor(numbers.reshape(shape))


def _at(frames: Any, offset: int) -> Any:
    """The frames that lie this far on. The first and last stand in for those beyond."""
    if offset > 0:
        return torch.cat((frames[:, offset:], *[frames[:, -1:]] * offset), 1)
    return torch.cat((*[frames[:, :1]] * -offset, frames[:, :offset]), 1)


def _mel_bank() -> Any:
    bins = np.log1p(np.fft.rfftfreq(_FFT, 1 / RATE) / 700)
    centres, width = np.linspace(np.log1p(_LOWEST / 700), np.log1p(_HIGHEST / 700), _MELS + 2, retstep=True)
    return torch.tensor(np.maximum(1 - abs(bins[:, None] - centres[1:-1]) / width, 0), dtype=torch.float32)


def _liftered_cosines() -> Any:
    order = np.arange(_MELS)
    cosines = np.cos(np.pi / _MELS * (order[:, None] + 0.5) * order) * np.sqrt(np.where(order, 2, 1) / _MELS)
    return torch.tensor(cosines * (1 + _LIFTER / 2 * np.sin(np.pi * order / _LIFTER)), dtype=torch.float32)
