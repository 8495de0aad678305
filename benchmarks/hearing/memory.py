"""A real `tableside hear` process through a long evening: its memory, and any reply to talk. Linux only."""

import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import chain, cycle
from pathlib import Path

import numpy as np
import soundfile

from assistant.speech.audio.samples import RATE, Samples
from benchmarks.hearing import commands, sounds
from benchmarks.hearing.bench import WAKE, Bench

_TALK_SECONDS = 55
_FILE_MINUTES = 10
_FREE_TEXT = ("is the door locked", "note: the gate is sealed")


def _megabytes(process: int, key: str) -> float:
    found = re.search(rf"{key}:\s+(\d+)", Path(f"/proc/{process}/status").read_text())
    return int(found[1]) / 1024 if found else 0.0


def _talk(bench: Bench) -> Iterator[Samples]:
    """A minute's talk at a time: three hours of role-playing talk, synthesized, and then real talk."""
    waiting = np.empty(0, np.int16)
    for sound in chain(bench.table_talk(), cycle(map(sounds.read, sorted(bench.data.glob("talk/*/*.flac"))))):
        waiting = np.concatenate((waiting, sound))
        if len(waiting) >= _TALK_SECONDS * RATE:
            talk, waiting = np.split(waiting, [_TALK_SECONDS * RATE])
            yield talk


def _record(bench: Bench, folder: Path) -> Iterator[Path]:
    said = [text for text, _ in commands.spoken_by(bench.part, "ensemble", 8, sounds.FLITE)]
    spoken = [
        sounds.padded(bench.voices.say(f"{WAKE.phrase}, {text}", voice), 0.5, 5)
        for text, voice in zip((*_FREE_TEXT, *said), cycle(sounds.FLITE))
    ]
    talk = _talk(bench)
    for number in range(max((bench.most or 240) // _FILE_MINUTES, 2)):
        minutes = [np.concatenate((next(talk), command))[: 60 * RATE] for command in spoken]
        soundfile.write(file := folder / f"{number}.wav", np.concatenate(minutes), RATE)
        yield file


def memory(bench: Bench) -> None:
    """Four hours of talk with a command a minute, a fifth of them free text. `--most` is in minutes."""
    with tempfile.TemporaryDirectory() as folder, bench.table():
        files = list(_record(bench, Path(folder)))
        command = [sys.executable, "-m", "assistant", "hear", "--json", "--model", str(bench.model), *map(str, files)]
        sizes, peak, stray = [], 0.0, []
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            for turn in map(json.loads, process.stdout or ()):
                if 1 < turn["speech_end"] % 60 < _TALK_SECONDS:
                    stray.append(turn)
                    place = f"{turn['speech_end']:.0f} s into {Path(turn['file']).name}"
                    print(f"    to talk, {place}: {turn['heard']}: {turn['reply']}", flush=True)
                if size := _megabytes(process.pid, "VmRSS"):
                    sizes.append(size)
                    peak = max(peak, _megabytes(process.pid, "VmHWM"))
    if process.returncode:
        sys.exit(f"tableside hear stopped early, after {len(sizes)} turns.")
    first, last = np.median(sizes[:_FILE_MINUTES]), np.median(sizes[-_FILE_MINUTES:])
    acted = sum(turn["status"] == "done" for turn in stray)
    print(f"{len(sizes)} turns in {len(files) * _FILE_MINUTES} min: {len(stray)} replies to talk, {acted} of them done")
    print(f"memory: {first:.0f} MB in the first ten turns, {last:.0f} MB in the last ten, {peak:.0f} MB at most")
