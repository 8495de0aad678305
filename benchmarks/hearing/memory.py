"""The memory of a real `tableside hear` process through a long evening. Linux only."""

import json
import re
import subprocess
import sys
import tempfile
from itertools import cycle
from pathlib import Path

import numpy as np
import soundfile

from assistant.speech.audio import RATE
from benchmarks.hearing import commands, sounds
from benchmarks.hearing.bench import WAKE, Bench

_TALK_SECONDS = 55
_FILE_MINUTES = 10
_FREE_TEXT = ("is the door locked", "note: the gate is sealed")


def _megabytes(process: int, key: str) -> float:
    found = re.search(rf"{key}:\s+(\d+)", Path(f"/proc/{process}/status").read_text())
    return int(found[1]) / 1024 if found else 0.0


def memory(bench: Bench) -> None:
    """Four hours of real talk with a command a minute, a fifth of them free text. `--most` is in minutes."""
    said = [text for text, _ in commands.spoken_by(bench.part, "ensemble", 8, sounds.FLITE)]
    talk = np.resize(bench.talk, (_FILE_MINUTES, _TALK_SECONDS * RATE))
    spoken = (
        bench.voices.say(f"{WAKE.phrase}, {text}", v) for text, v in zip((*_FREE_TEXT, *said), cycle(sounds.FLITE))
    )
    minutes = [
        np.resize(np.concatenate((part, sounds.padded(command, 0.5, 5))), 60 * RATE)
        for part, command in zip(talk, spoken, strict=True)
    ]
    with tempfile.TemporaryDirectory() as folder, bench.table():
        file = Path(folder, "evening.wav")
        soundfile.write(file, np.concatenate(minutes), RATE)
        files = [str(file)] * max((bench.most or 240) // _FILE_MINUTES, 2)
        command = [sys.executable, "-m", "assistant", "hear", "--json", "--model", str(bench.model), *files]
        sizes, peak = [], 0.0
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            for line in process.stdout or ():
                if json.loads(line)["status"] and (size := _megabytes(process.pid, "VmRSS")):
                    sizes.append(size)
                    peak = max(peak, _megabytes(process.pid, "VmHWM"))
    first, last = np.median(sizes[:_FILE_MINUTES]), np.median(sizes[-_FILE_MINUTES:])
    print(
        f"memory over {len(files) * _FILE_MINUTES} min and {len(sizes)} turns: {first:.0f} MB in the first ten turns, ",
        end="",
    )
    print(f"{last:.0f} MB in the last ten ({last / first - 1:+.1%}), {peak:.0f} MB at most")
