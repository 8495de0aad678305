"""How long a line takes to parse in a large campaign, beside a small one. The lines come from case files."""

import argparse
import gc
import json
import os
import random
import statistics
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from assistant.dialogue.conversation import Conversation

_TAGS_EACH = 5


def invented(chance: random.Random, count: int, words: int) -> list[str]:
    def word() -> str:
        return "".join(chance.choice("bdfgklmnprstvz") + chance.choice("aeiou") for _ in range(3)).title()

    names: dict[str, None] = {}
    while len(names) < count:
        names[" ".join(word() for _ in range(words))] = None
    return list(names)


def fill(table: Conversation, characters: int, chance: random.Random) -> None:
    tags = iter(invented(chance, characters * _TAGS_EACH, 2))
    for name in ["Varik", "Lirael", "Bandit", *invented(chance, characters - 3, 1)]:
        skills = ", ".join(next(tags) for _ in range(_TAGS_EACH))
        table.respond(f"add a character named {name} with the skills {skills}")
    held = table.respond("add a four box clock called Alarm").state["characters"]
    print(f"{len(held)} characters and {sum(map(len, held.values()))} tags:", end=" ")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    lines = defaultdict(set)
    for path in parser.parse_args().files:
        for case in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
            lines[case.get("game", "ensemble")].add(case["say"])
    with tempfile.TemporaryDirectory() as home:
        os.environ["TABLESIDE_HOME"] = home
        # The grammar's graph is built as it is walked, so the first run pays for that too.
        for run, characters in enumerate((200, 4, 200), 1):
            times = []
            with Conversation(f"run {run}") as table:
                print(f"Run {run},", end=" ")
                fill(table, characters, random.Random(run))
                for game, texts in lines.items():
                    table.open(game=game)
                    table.interpret("roll")
                    gc.freeze()  # As chat does, once its grammar is built.
                    for text in sorted(texts):
                        start = time.process_time()
                        table.interpret(text)
                        times.append(1000 * (time.process_time() - start))
            slow = statistics.quantiles(times, n=100)[98]
            print(f"median {statistics.median(times):.1f} ms, 99th percentile {slow:.1f} ms of CPU, {len(times)} lines")


if __name__ == "__main__":
    main()
