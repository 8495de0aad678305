"""Synthesized voices, real recordings, and mixtures of the two."""

import hashlib
import importlib
import subprocess
import tempfile
from collections.abc import Iterator
from functools import cache
from itertools import cycle
from pathlib import Path
from typing import Any

import numpy as np
import soundfile
import soxr

from assistant.speech.audio.samples import RATE, Samples

FLITE = ("slt", "rms", "awb", "kal16")
_FRAME = 2048


def read(path: Path) -> Samples:
    samples, rate = soundfile.read(path, dtype="int16")
    return np.asarray(soxr.resample(samples, rate, RATE) if rate != RATE else samples, np.int16)


@cache
def _piper(model: Path) -> Any:
    return importlib.import_module("piper").PiperVoice.load(model)


class Voices:
    """Flite's four voices, and any Piper voices in a folder. What they say is kept, so that runs compare."""

    def __init__(self, kept: Path, piper: Path | None) -> None:
        kept.mkdir(parents=True, exist_ok=True)
        self._kept = kept
        self._piper = {model.stem: model for model in sorted(piper.glob("*.onnx"))} if piper else {}
        self.names = (*FLITE, *self._piper)

    def say(self, text: str, voice: str) -> Samples:
        """Without the silence at both ends."""
        file = self._kept / f"{voice}-{hashlib.sha256(text.encode()).hexdigest()[:16]}.flac"
        if not file.exists():
            samples = self._render(text, voice)
            loud = np.flatnonzero(np.abs(samples.astype(int)) > 300)
            partial = file.with_suffix(".part")
            soundfile.write(partial, samples[max(0, loud[0] - RATE // 20) : loud[-1] + 1], RATE, format="FLAC")
            partial.replace(file)
        return read(file)

    def _render(self, text: str, voice: str) -> Samples:
        if voice in self._piper:
            chunks = list(_piper(self._piper[voice]).synthesize(text))
            sound = np.concatenate([chunk.audio_int16_array for chunk in chunks]) // 2
            return np.asarray(soxr.resample(sound, chunks[0].sample_rate, RATE), np.int16)
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "speech.wav")
            subprocess.run(["flite", "-voice", voice, "-t", text, "-o", file], check=True)
            return read(file)

    def table_talk(self, lines: list[str], seconds: float) -> Iterator[Samples]:
        """The lines in turn, with a short pause after each. The slow Piper voices take one line in nine."""
        medium = [name for name in self._piper if "high" not in name]
        speakers = cycle([voice for extra in medium or FLITE[:1] for voice in (*FLITE, *FLITE, extra)])
        pauses = np.random.default_rng(0)
        for line in lines:
            if seconds <= 0:
                return
            if any(letter.isalpha() for letter in line):
                sound = padded(self.say(line, next(speakers)), 0, pauses.uniform(0.1, 0.9))
                seconds -= len(sound) / RATE
                yield sound


def padded(sound: Samples, before: float, after: float) -> Samples:
    """With silence round it, and the faint hiss of a real microphone throughout."""
    longer = np.pad(sound, (round(before * RATE), round(after * RATE)))
    return (longer * 0.9 + np.random.default_rng(0).normal(0, 5, len(longer))).astype(np.int16)


def _energy(sound: Samples) -> float:
    frames = sound[: len(sound) // _FRAME * _FRAME].astype(float).reshape(-1, _FRAME)
    return float((frames**2).sum(axis=1).max())


def power(sound: Samples) -> float:
    return float(np.mean(sound.astype(float) ** 2))


def mixed(sound: Samples, noise: Samples, gain: float) -> Samples:
    mix = sound + noise * gain
    return np.asarray(mix * (0.5 * 32767 / np.abs(mix).max()), np.int16)


def stretch(noise: Samples, size: int, seed: int) -> Samples:
    start = np.random.default_rng(seed).integers(len(noise) - size)
    return noise[start : start + size]


def in_noise(sound: Samples, noise: Samples, decibels: float, seed: int) -> Samples:
    """Picovoice's recipe: each signal's energy is that of its loudest frame."""
    part = stretch(noise, len(sound), seed)
    return mixed(sound, part, (_energy(sound) / _energy(part) / 10 ** (decibels / 10)) ** 0.5)


def over_talk(speech: Samples, before: float, after: float, talk: Samples, decibels: float, seed: int) -> Samples:
    """The talk runs on at both sides. The ratio is of mean powers, which is harsher than that of loudest frames."""
    sound = padded(speech, before, after)
    part = stretch(talk, len(sound), seed)
    return mixed(sound, part, (0.81 * power(speech) / power(part) / 10 ** (decibels / 10)) ** 0.5)
