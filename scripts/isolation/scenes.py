"""Made-up moments at a table: one voice gives a command, while others talk further off."""

import numpy as np
import soxr

from assistant.speech.audio import bands
from assistant.speech.audio.bands import HOP, Floats, Spectra
from assistant.speech.audio.samples import RATE

from .corpus import NOISES

_A_SECOND = RATE / HOP
_REEL_SECONDS = 14
_CALL = round(0.9 * _A_SECOND)
_BINS = HOP + 1


class Scenes:
    def __init__(self, voices: dict[str, list[Floats]], reels: int, seed: int) -> None:
        self._random = random = np.random.default_rng(seed)
        speakers = [clips for name, clips in voices.items() if name != NOISES]
        # Those who say more are drawn more often, but not in proportion, or a few would be all that is learnt.
        shares = np.array([sum(map(len, clips)) for clips in speakers]) ** 0.7
        drawn = random.choice(len(speakers), reels, p=shares / shares.sum())
        self._reels = [self._reel(speakers[each]) for each in drawn]
        self._noises = [self._reel(voices[NOISES]) for _ in range(reels // 12)]
        self._hiss = bands.spectra(random.normal(size=2 * _REEL_SECONDS * RATE).astype(np.float32))

    def batch(self, count: int, length: int) -> tuple[Spectra, Spectra]:
        """The one voice, at the reference level, and the rest."""
        voices, rests = zip(*(self._scene(length) for _ in range(count)), strict=True)
        return np.stack(voices), np.stack(rests)

    def _reel(self, clips: list[Floats]) -> Spectra:
        """One speaker talking on, made into another by speed, in some room."""
        random, speed = self._random, float(np.exp(self._random.uniform(-0.22, 0.2)))
        pieces: list[Floats] = []
        while sum(map(len, pieces)) < _REEL_SECONDS * RATE * speed:
            clip = clips[random.integers(len(clips))]
            start = random.integers(max(len(clip) - 6 * RATE, 1))
            pause = np.zeros(round(random.exponential(0.12) * RATE), np.float32)
            pieces += [clip[start : start + 6 * RATE] * self._gain(-2, 2), pause]
        sound = soxr.resample(np.concatenate(pieces), RATE * speed, RATE)[: _REEL_SECONDS * RATE]
        if random.random() < 0.45:
            times = np.arange(RATE // 2) / RATE
            echoes = random.normal(size=len(times)) * 1000 ** (-times / random.uniform(0.15, 0.7)) * (times > 0.004)
            echoes *= self._gain(-18, 2) / np.linalg.norm(echoes)
            echoes[0] = 1
            sound = np.fft.irfft(np.fft.rfft(sound, 2**18) * np.fft.rfft(echoes, 2**18))[: len(sound)]
        return bands.spectra(sound.astype(np.float32))

    def _scene(self, length: int) -> tuple[Spectra, Spectra]:
        random = self._random
        start = round(random.uniform(0.1, 1.3) * _A_SECOND)
        said = self._stretch(self._reels, min(round(random.uniform(1.2, 4.5) * _A_SECOND), length - start), True)
        said[-4:] *= np.linspace(0.7, 0.1, 4, dtype=np.float32)[:, None]
        if random.random() < 0.5:  # People drop their voices after the call.
            said[_CALL:] *= self._gain(-6, 2)
        said *= self._swell(len(said))[:, None]
        voice = np.zeros((length + 2 * _CALL, _BINS), np.complex64)
        voice[start : start + len(said)] = said
        if random.random() < 0.25:
            at, pause = start + _CALL + random.integers(len(said) - _CALL), random.integers(10, 2 * _CALL)
            voice[at:] = np.roll(voice[at:], pause, axis=0)
        voice = voice[:length]
        talkers = random.choice(5, p=(0.22, 0.52, 0.14, 0.07, 0.05))
        rest = self._stretch([self._hiss], length) * self._gain(-60, -20 if talkers else -8)
        for _ in range(talkers):
            rest += self._stretch(self._reels, length) * (self._gain(-19, -5) / talkers**0.5)
        if random.random() < (0.2 if talkers else 0.8):
            rest += self._stretch(self._noises, length) * self._gain(-26, -8 if talkers else -4)
        microphone = self._colour(4)
        call = bands.power(np.asarray((voice + rest)[start : start + _CALL] * microphone))
        # As the buffer measures a call: by its loudest syllable.
        microphone *= (HOP / np.sort(call.sum(axis=1))[-2]) ** 0.5 * self._gain(-3, 2)
        return np.asarray(voice * microphone, np.complex64), np.asarray(rest * microphone, np.complex64)

    def _stretch(self, reels: list[Spectra], length: int, at_once: bool = False) -> Spectra:
        """With a mean power of 1. `at_once` begins it with a word."""
        while True:
            reel = reels[self._random.integers(len(reels))]
            start = self._random.integers(len(reel) - length)
            stretch = reel[start : start + length] * self._colour(5)
            levels = (stretch.real**2 + stretch.imag**2).sum(axis=1)
            mean = float(levels.mean())
            if mean > 0 and (
                not at_once or (levels[0] < mean < levels[:12].max() and levels[:_CALL].mean() > mean / 2)
            ):
                return np.asarray(stretch / mean**0.5, np.complex64)

    def _swell(self, length: int) -> Floats:
        """A sentence often starts softly and trails away, as words cut from the middle of one do not."""
        random = self._random
        start, end = (random.uniform(-most, 0) * (random.random() < 0.5) for most in (8, 11))
        times = (0, 0.3 * _A_SECOND, length - random.uniform(0.3, 0.85) * _A_SECOND, length - 0.15 * _A_SECOND)
        return np.asarray(10 ** (np.interp(np.arange(length), times, (start, 0, 0, end)) / 20), np.float32)

    def _colour(self, decibels: float) -> Floats:
        heights = self._random.normal(0, decibels, 7) + np.linspace(-1, 1, 7) * self._random.normal(0, decibels)
        return np.asarray(10 ** (np.interp(np.arange(_BINS), (0, 6, 16, 36, 70, 130, HOP), heights) / 20), np.float32)

    def _gain(self, least: float, most: float) -> float:
        return float(10 ** (self._random.uniform(least, most) / 20))
