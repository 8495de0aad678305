"""What opening, a turn, undo and exporting cost as a campaign grows, each beside a new campaign.

A long campaign repeats the log of 1,000 turns that were really played. Times are this process's CPU time, and wall time
in brackets. The campaigns take their measurements in rotation, so that a busy machine slows them alike.
"""

import os
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path

from assistant.campaign import seals, shelf
from assistant.commands.story import exports
from assistant.dialogue.conversation import Conversation

PLAYED = 1_000
SIZES = (0, 10_000, 100_000)
SET_UP = ("play the starter adventure", "start a scene at the quay")
LINES = (
    *("is the door locked?", "Robin rolls using Quick Hands", "note: the gate is sealed", "roll 2d6+3", "undo"),
    *("give Robin the condition Injured", "twist counter", "roll with two chance dice", "remove Injured from Robin"),
    "inspire me",
)
Timing = tuple[float, float]


def build(name: str, turns: int) -> None:
    with Conversation(name, seed=1) as game:
        for line in (*SET_UP, *islice(cycle(LINES), PLAYED if turns else 0)):
            game.respond(line)
    with closing(sqlite3.connect(shelf.path_of(name))) as db, db:
        rest = ", ".join(row[1] for row in db.execute("PRAGMA table_info(turns)") if row[1] not in ("id", "time"))
        played = f"id BETWEEN {len(SET_UP) + 1} AND {len(SET_UP) + PLAYED}"
        for week in range(1, turns // PLAYED):
            db.execute(
                f"INSERT INTO turns (time, {rest}) SELECT time + {week * 604_800}, {rest} FROM turns WHERE {played}"
            )
        seals.renew(db, seals.read_head(db))
    with closing(shelf.open_existing(name)) as store:
        store.back_up(closing_it=True)


def timed(job: Callable[[], object]) -> Timing:
    def cpu() -> float:
        spent = os.times()
        return time.process_time() + spent.children_user + spent.children_system

    start = cpu(), time.perf_counter()
    job()
    return cpu() - start[0], time.perf_counter() - start[1]


def compare(title: str, labels: list[str], job: Callable[[int], Timing], runs: int) -> None:
    times = [[job(which) for which in range(len(labels))] for _ in range(runs)]
    medians = [
        [statistics.median(run[which][kind] for run in times) for kind in (0, 1)] for which in range(len(labels))
    ]
    print(f"{title}, median of {runs}:")
    for label, (cpu, wall) in zip(labels, medians, strict=True):
        ratios = f"{cpu / medians[0][0]:.2f} ({wall / medians[0][1]:.2f}) times the first"
        print(f"  {label}: {1000 * cpu:.1f} ({1000 * wall:.1f}) ms, {ratios}")


def launch(*words: str, typed: bytes = b"") -> Timing:
    command = [sys.executable, "-m", "assistant", *words]
    return timed(lambda: subprocess.run(command, input=typed, capture_output=True, check=True))


def growing(folder: Path) -> None:
    names = [f"{size:,} turns" for size in SIZES]
    for name, size in zip(names, SIZES, strict=True):
        build(name, size)
        print(f"{name}: {shelf.path_of(name).stat().st_size / 1e6:.1f} MB")

    def export(which: int, form: str) -> Timing:
        path = folder / f"{which}.{form}"
        path.unlink(missing_ok=True)
        with closing(shelf.open_existing(names[which + 1])) as store:
            return timed(lambda: exports.save(exports.written(store, form), path))

    for form in ("markdown", "lonelog", "json"):
        compare(f"Export as {form}", names[1:], lambda which, form=form: export(which, form), 1)  # type: ignore[misc]
    sizes = [f"{name}, {(folder / f'{at}.json').stat().st_size / 1e6:.0f} MB" for at, name in enumerate(names[1:])]
    compare("Import", sizes, lambda at: launch("import", str(folder / f"{at}.json"), "--campaign", f"copy {at}"), 1)
    compare("Opening and closing", names, lambda at: timed(lambda: Conversation(names[at]).close()), 51)
    compare("Launch, one turn and exit", names, lambda at: launch("chat", "--campaign", names[at], typed=b"roll\n"), 9)
    games = [Conversation(name, seed=1) for name in names]
    compare("A turn", names, lambda at: timed(lambda: games[at].respond("roll with two chance dice")), 301)
    compare("Undo", names, lambda at: timed(lambda: games[at].respond("undo")), 301)
    for game in games:
        game.close()


def longest_table(folder: Path) -> None:
    labels = ["6 rows", "100,000 rows"]

    def at_home(which: int, job: Callable[[], Timing]) -> Timing:
        os.environ["TABLESIDE_HOME"] = str(folder / f"tables {which}")
        return job()

    def bring(which: int) -> Timing:
        rows = range(1, (6, 100_000)[which] + 1)
        (folder / "finds.csv").write_text("".join(f"{row},A find with the number {row}\n" for row in rows))
        return launch("import", str(folder / "finds.csv"))

    compare("Importing a table", labels, lambda at: at_home(at, lambda: bring(at)), 1)
    compare(
        "Launch, a roll on it and exit",
        labels,
        lambda at: at_home(at, lambda: launch("chat", typed=b"roll on finds\n")),
        9,
    )
    games: list[Conversation] = []
    for which in range(len(labels)):
        at_home(which, lambda: timed(lambda: games.append(Conversation(seed=1))))
    compare(
        "A roll on it", labels, lambda at: at_home(at, lambda: timed(lambda: games[at].respond("roll on finds"))), 201
    )
    for game in games:
        game.close()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TABLESIDE_HOME"] = folder
        growing(Path(folder))
        longest_table(Path(folder))


if __name__ == "__main__":
    main()
