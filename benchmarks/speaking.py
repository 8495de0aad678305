"""How quickly speech starts and stops, and how soon trouble is noticed and over.

Run from the top of a checkout: python -m benchmarks.speaking
It uses the tests' virtual room, so it needs PulseAudio and no sound card. Commands are said by Flite's voices.
"""

import argparse
import os
import pty
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import numpy as np

from benchmarks.options import parsed
from tests.room import RATE, Room, Tableside, wait_until

VOICES = ("slt", "rms", "awb", "kal16")
TARGETS = {
    "decision on a spoken command to first sound": 0.1,
    "typed line to first sound": 0.1,
    "key to silence": 0.1,
    'end of "stop" to silence': 0.1,
    "muted microphone noticed": 5.0,
    "lost microphone noticed": 5.0,
    "lost speaker noticed": 5.0,
}
BARE_PLAYER = """
import os, sys, select, sounddevice
while sys.stdin.readline():
    stream = sounddevice.RawOutputStream(48000, channels=1, dtype="int16", latency=0.08)
    stream.start()
    while not select.select([0], [], [], 0)[0]:
        stream.write(bytes([0, 16] * 48 + [0, 240] * 48) * 10)
    stream.abort()
    stream.close()
    sys.stdin.readline()
"""
_CHIME = 0.1  # Seconds that it is surely over in.
Figures = defaultdict[str, list[float]]


def _sounding(tape: np.ndarray) -> np.ndarray:
    return np.flatnonzero(np.abs(tape) > 100)


def _start_and_stop(room: Room, start: Callable[[], object], stop: Callable[[], object]) -> tuple[float, float]:
    """Both by the tape, which is written about 30 ms at a time."""
    room.await_quiet()
    asked = len(room.tape())
    start()
    room.await_sound(asked)
    room.let_pass(0.7)
    pressed = len(room.tape())
    stop()
    room.await_quiet()
    sounding = _sounding(room.tape()[asked:])
    return sounding[0] / RATE, max(0, asked + sounding[-1] - pressed) / RATE


def _bare(room: Room, runs: int, figures: Figures) -> None:
    command = [sys.executable, "-c", BARE_PLAYER]
    with subprocess.Popen(command, stdin=subprocess.PIPE, env={**os.environ, **room.env}, bufsize=0) as player:
        assert player.stdin
        pipe = player.stdin
        room.let_pass(2)
        for _ in range(runs):
            start, stop = _start_and_stop(room, lambda: pipe.write(b"\n"), lambda: pipe.write(b"\n"))
            figures["bare sounddevice, line to first sound"].append(start)
            figures["bare sounddevice, line to silence"].append(stop)


def _spoken_stop(room: Room, keyboard: int, voice: str) -> float:
    with room.recording_microphone() as microphone:
        before = len(room.tape())
        os.write(keyboard, b"help topics\n")
        room.await_sound(before)
        room.say(0.5, "stop", voice=voice)
        room.await_quiet()
        said, spoken = microphone(), room.tape()
    return float((len(said) - _sounding(said)[-1]) - (len(spoken) - _sounding(spoken)[-1])) / RATE


def _spoken_command(room: Room, home: str, voice: str, figures: Figures) -> None:
    """A turn is stamped with the time as soon as it is decided."""
    with room.recording_microphone() as microphone:
        before = len(room.tape())
        room.say("okay oracle, twist counter", voice=voice)
        room.spoken_since(before)
        said, spoken, now = microphone(), room.tape()[before:], time.time()
    ago = float(len(spoken) - _sounding(spoken)[0]) / RATE
    with closing(sqlite3.connect(next(Path(home, "campaigns").glob("*.sqlite")))) as campaign:
        (decided,) = campaign.execute("select max(time) from turns").fetchone()
    figures["decision on a spoken command to first sound"].append(now - ago - decided)
    first, sounding = float(len(said) - _sounding(said)[-1]) / RATE - ago, _sounding(spoken) - _sounding(spoken)[0]
    figures["end of a spoken command to first sound"].append(first)
    figures["end of a spoken command to first word"].append(first + sounding[sounding > _CHIME * RATE][0] / RATE)


def _until(tableside: Tableside, cause: Callable[[], object], *lines: str) -> list[float]:
    seen, start, times = len(tableside.err), time.perf_counter(), {}
    cause()

    def all_printed() -> bool:
        for words in lines:
            if words not in times and words in " ".join(tableside.err[seen:]):
                times[words] = time.perf_counter() - start
        return len(times) == len(lines)

    wait_until(all_printed, tableside.printed)
    return [times[words] for words in lines]


def _troubles(room: Room, tableside: Tableside, figures: Figures) -> None:
    figures["muted microphone noticed"] += _until(tableside, room.mute, "only silence")
    _until(tableside, lambda: room.mute(False), "working again")
    room.let_pass(1)
    room.await_quiet()
    lost = _until(tableside, room.unplug, "microphone has stopped", "lost the speaker")
    figures["lost microphone noticed"].append(lost[0])
    figures["lost speaker noticed"].append(lost[1])
    back = _until(tableside, room.plug_in, "microphone is working", "speaker is working")
    figures["sound server started to both working"].append(max(back))
    room.let_pass(1)
    room.await_quiet()


def _tableside(room: Room, model: Path, runs: int, figures: Figures) -> None:
    keyboard, terminal = pty.openpty()
    with (
        tempfile.TemporaryDirectory() as home,
        Tableside("--json", "--model", model, env={**room.env, "TABLESIDE_HOME": home}, stdin=terminal) as tableside,
    ):
        tableside.await_line("Listening.")
        for run in range(runs):
            start, stop = _start_and_stop(
                room, lambda: os.write(keyboard, b"help topics\n"), lambda: os.write(keyboard, b" ")
            )
            figures["typed line to first sound"].append(start)
            figures["key to silence"].append(stop)
            figures['end of "stop" to silence'].append(_spoken_stop(room, keyboard, VOICES[run % len(VOICES)]))
            _spoken_command(room, home, VOICES[run % len(VOICES)], figures)
        for _ in range(2):
            _troubles(room, tableside, figures)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=8)
    args, model = parsed(parser)
    figures: Figures = defaultdict(list)
    with Room() as room:
        _bare(room, args.runs, figures)
        _tableside(room, model, args.runs, figures)
    missed = [name for name, target in TARGETS.items() if statistics.median(figures[name]) > target]
    for name, seconds in figures.items():
        verdict = (
            f"; target {1000 * TARGETS[name]:.0f} {'missed' if name in missed else 'met'}" if name in TARGETS else ""
        )
        median, slowest = 1000 * statistics.median(seconds), 1000 * max(seconds)
        print(f"{name}: median {median:.0f} ms, slowest {slowest:.0f}, of {len(seconds)}{verdict}")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
