"""Plays each tests/games/<game>/*.txt.

A line that starts with "> " is said, with any loaded dice in brackets, and the next is the whole reply. A reply
that is not `done` starts with its status in parentheses. "---" starts an empty campaign; "#" is a comment.
"""

import pytest

from tests.table import GAMES, Player, split_dice


@pytest.mark.parametrize("path", sorted(GAMES.glob("*/*.txt")), ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_transcript(path):
    for number, scene in enumerate(path.read_text(encoding="utf-8").split("\n---\n")):
        lines = [line for line in scene.splitlines() if line and not line.startswith("#")]
        assert lines
        with Player(f"scene {number}", path.parent.name, seed=1) as player:
            for said, expected in zip(lines[::2], lines[1::2], strict=True):
                text, dice = split_dice(said.removeprefix("> "))
                reply = player.say(text, *dice)
                status = "" if reply.status == "done" else f"({reply.status}) "
                assert (said, status + reply.written) == (said, expected)
