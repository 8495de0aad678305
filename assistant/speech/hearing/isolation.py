"""Follows one voice, and turns the rest of the room down.

A small network, trained by scripts/isolation, is told how loud the voice is. It judges each band of each moment.
"""

from functools import cache
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from assistant.speech.audio import bands
from assistant.speech.audio.bands import AHEAD, HOP, LEAST_GAIN, Floats
from assistant.speech.audio.buffer import FRAME, SoundBuffer, levels_of, peak_of
from assistant.speech.audio.samples import Samples
from assistant.speech.hearing.tuning import HEARING

_WEIGHTS = Path(__file__).with_suffix(".npz")


@cache
def _weights() -> dict[str, Floats]:
    threadpool_limits(1, "blas")  # On sums this small, more threads only spin.
    with np.load(_WEIGHTS) as stored:
        return {name: np.ascontiguousarray(stored[name].T, np.float32) for name in stored}


def _share(values: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(0.5 * values), np.float32)


def as_loud(talk: float, voice: float) -> bool:
    """Whether talk at this level is more than the isolator was trained to part from the voice."""
    return talk > voice - HEARING.inseparable


class Isolator:
    def __init__(self, level: float) -> None:
        """`level` is that of the voice's loudest syllable, in the buffer's decibels."""
        self._weights, self._scale = _weights(), 10 ** ((bands.REFERENCE - level) / 10)
        self._waiting = np.zeros(HOP, np.float32)
        self._overlap: Floats | None = None
        self._memories = np.zeros((2, len(self._weights["memory.weight_hh_l0"])), np.float32)

    def hush(self) -> None:
        """As if the room had been silent until now."""
        self._gains(bands.loudness(np.zeros((HEARING.silent_hops, bands.BANDS), np.float32)))

    def follow(self, samples: Samples, last: bool = False) -> Samples:
        """Gives the sound back in order, about a tenth of a second late. `last` gives up the rest."""
        owed = len(self._waiting) + len(samples) - HOP * (self._overlap is None)
        self._waiting = np.concatenate((self._waiting, samples, np.zeros((AHEAD + 2) * HOP * last)), dtype=np.float32)
        count = len(self._waiting) // HOP - 1 - AHEAD
        if count < 1:
            return samples[:0]
        spectra = bands.spectra(self._waiting)
        frames = bands.frames(spectra[:count], self._gains(bands.loudness(bands.power(spectra) * self._scale)))
        sound = frames[1:, :HOP] + frames[:-1, HOP:]
        if self._overlap is not None:
            sound = np.vstack((frames[0, :HOP] + self._overlap, sound))
        self._waiting, self._overlap = self._waiting[count * HOP :], frames[-1, HOP:]
        return np.asarray(np.clip(np.rint(sound.ravel()[:owed]), -32768, 32767), np.int16)

    def _gains(self, loudness: Floats) -> Floats:
        weights = self._weights
        ahead = np.lib.stride_tricks.sliding_window_view(loudness, AHEAD + 1, axis=0)
        seen = np.maximum(ahead.reshape(len(ahead), -1) @ weights["first.weight"] + weights["first.bias"], 0)
        recalled = self._recall(1, self._recall(0, seen))
        level, slope = np.hsplit(np.hstack((recalled, seen)) @ weights["last.weight"] + weights["last.bias"], 2)
        return np.asarray(LEAST_GAIN + (1 - LEAST_GAIN) * _share(level + slope * loudness[:-AHEAD]), np.float32)

    def _recall(self, layer: int, moments: Floats) -> Floats:
        """One layer of gated recurrent units, laid out as PyTorch has them."""
        of_new, of_old, new_bias, old_bias = (
            self._weights[f"memory.{name}_l{layer}"] for name in ("weight_ih", "weight_hh", "bias_ih", "bias_hh")
        )
        memory = self._memories[layer]
        recalled = np.empty((len(moments), len(memory)), np.float32)
        for at, new in enumerate((moments @ of_new + new_bias).reshape(len(moments), 3, -1)):
            old = (memory @ of_old + old_bias).reshape(3, -1)
            reset, keep = _share(new[:2] + old[:2])
            fresh = np.tanh(new[2] + reset * old[2])
            memory = recalled[at] = fresh + keep * (memory - fresh)
        self._memories[layer] = memory
        return recalled


class Isolated(SoundBuffer):
    """Another buffer from some time on, with one voice followed."""

    def __init__(
        self, room: SoundBuffer, start: float, level: float, run_up: float = 0.0, afresh: bool = False
    ) -> None:
        """From the seconds of `run_up` the isolator learns which voices to turn down, unless it starts `afresh`."""
        # Talk as loud as the voice may well be that very voice, so nothing is learnt from it.
        self.afresh = afresh or as_loud(room.peak(start - run_up, start), level)
        super().__init__(room.clamp(start if self.afresh else start - run_up))
        self.level = level
        self.removed = 0.0
        """The level of the loudest sound that was taken out."""
        self._room, self._isolator, self._taken = room, Isolator(level), self.now
        self._spare: Samples = np.empty(0, np.int16)
        self._ended = False
        if self.afresh:
            self._isolator.hush()

    @property
    def behind(self) -> float:
        """Seconds of the room that it has yet to be given."""
        return self._room.now - self._taken

    def catch_up(self, last: bool = False) -> None:
        """It stays a little behind, until `last` ends it."""
        if self._ended:
            return
        self._ended = last
        sound = np.concatenate(
            (self._spare, self._isolator.follow(self._room.sound(self._taken, self._room.now), last))
        )
        whole, since = len(sound) // FRAME * FRAME, self.now - HEARING.syllable
        self.add(sound[:whole])
        self._spare, self._taken = sound[whole:], self._room.now
        since = self.clamp(since)
        gone = self._room.sound(since, self.now).astype(np.float32) - self.sound(since, self.now)
        self.removed = max(self.removed, peak_of(levels_of(gone)))
