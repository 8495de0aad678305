"""How soon `tableside chat` is ready, and how long a typed turn takes, each beside a bare baseline."""

import os
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from assistant.dialogue.conversation import Conversation

LINES = (
    "roll with two chance dice",
    "twist counter",
    "roll two d six plus three",
    "role with to chance dies",
    "is the door locked?",
    "undo",
    "um, could you roll with one chance and three risk please",
)


def milliseconds(job: Callable[[int], object], runs: int) -> str:
    times = []
    for run in range(runs):
        start = time.perf_counter()
        job(run)
        times.append(1000 * (time.perf_counter() - start))
    return f"median {statistics.median(times):.1f} ms, slowest {max(times):.1f} ms, of {runs}"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:

        def start(run: int, *arguments: str) -> None:
            home = {**os.environ, "TABLESIDE_HOME": f"{folder}/{run}"}
            subprocess.run([sys.executable, *arguments], input=b"roll\n", env=home, capture_output=True, check=True)

        print("Python alone:", milliseconds(lambda run: start(run, "-c", "pass"), 15))
        print(
            "chat, from launch to a first answer and exit:",
            milliseconds(lambda run: start(run, "-m", "assistant", "chat"), 15),
        )

        db = sqlite3.connect(Path(folder, "baseline.sqlite"), isolation_level=None)
        db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE turns (text)")
        print(
            "One durable SQLite insert:", milliseconds(lambda _: db.execute("INSERT INTO turns VALUES ('roll')"), 700)
        )
        db.close()

        os.environ["TABLESIDE_HOME"] = folder
        with Conversation(seed=1) as conversation:
            print("A typed turn, saved:", milliseconds(lambda run: conversation.respond(LINES[run % len(LINES)]), 700))


if __name__ == "__main__":
    main()
