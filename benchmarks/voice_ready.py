"""How long `tableside` takes from launch until it is ready to listen, beside a bare load of the same model.

Run from the top of a checkout: python -m benchmarks.voice_ready
It uses the tests' virtual room, so it needs PulseAudio and no sound card.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.options import parsed
from tests.room import Room, Tableside

TARGET_SECONDS = 3.0
BARE_VOSK = """
import os, sys, vosk
vosk.SetLogLevel(-1)
vosk.KaldiRecognizer(vosk.Model(sys.argv[1]), 16000)
os._exit(0)
"""


def bare_vosk(model: Path) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", BARE_VOSK, model], check=True)
    return time.perf_counter() - start


def tableside(room: Room, model: Path) -> tuple[float, float, float]:
    """Seconds to the first sound from the speaker, to the open microphone, and to the end of the greeting."""
    with tempfile.TemporaryDirectory() as home:
        before, start = len(room.tape()), time.perf_counter()
        with Tableside("--model", model, env={**room.env, "TABLESIDE_HOME": home}) as running:
            room.await_sound(before)
            first_sound = time.perf_counter() - start
            running.await_line('Say "okay oracle"')
            ready = time.perf_counter() - start
            running.await_line("Listening.")
            listening = time.perf_counter() - start
    room.await_quiet()
    return first_sound, ready, listening


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7)
    args, model = parsed(parser)
    with Room() as room:
        runs = [(bare_vosk(model), *tableside(room, model)) for _ in range(args.runs)]
    names = ("bare Vosk, model loaded", "first sound", "model loaded, microphone open", "first-run greeting over")
    for name, seconds in zip(names, zip(*runs, strict=True), strict=True):
        print(f"{name}: median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s, of {args.runs} runs")
    met = statistics.median(run[2] for run in runs) < TARGET_SECONDS
    print(f"target, microphone open in under {TARGET_SECONDS:g} s: {'met' if met else 'missed'}")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
