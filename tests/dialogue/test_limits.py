"""Lines and tables at their limits, and text with no words in it."""

import json
import subprocess
import sys

import pytest

from assistant.dialogue import exchange
from tests.table import Player


def test_an_endless_line_is_refused_and_the_next_is_played():
    lines = b"x" * 30_000_000 + b'\n{"say": "' + b"y" * 3_000_000 + b'"}\nroll\n'
    ran = subprocess.run([sys.executable, "-m", "assistant", "chat", "--json"], input=lines, capture_output=True)
    turns = [json.loads(line) for line in ran.stdout.splitlines()]
    assert [(turn["status"], "over 2,000" in turn["reply"]) for turn in turns] == [("refused", True)] * 2 + [
        ("done", False)
    ]
    assert len(ran.stdout) < 3_000_000


def test_a_full_table_refuses_to_grow_and_can_still_be_played_and_cleared(monkeypatch):
    with Player().play("add a character named Varik", "add a thread: who burned the long letter") as player:
        monkeypatch.setattr(exchange, "MOST_WORDS", 3)
        refused = player.say("add a detail: Deep Echo")
        assert (refused.status, refused.state["details"], "at most 3 words" in refused.written) == ("refused", [], True)
        player.play("roll [4]", "note: rain", "close the thread who burned the long letter", "undo")


@pytest.mark.parametrize("text", ["🎲🔥", "👨‍👩‍👧", "❤️", "🔥 the gate 🔥", "???"])
def test_emoji_are_kept_as_typed(text):
    with Player() as player:
        player.play(f"note: {text}", f"GM secret: {text}", f"add a thread: {text}")
        assert text in player.say("read the notes").written
        assert text in player.say("reveal secret one").written
        assert player.say("help").state["threads"] == [text]


def test_emoji_can_be_names_and_mean_nothing_beside_a_request():
    with Player().play("add a four box clock called 💣", "add a four box clock called Alarm 🔔") as player:
        assert player.play("tick 💣").say("tick Alarm 😬").state["tracks"] == {"💣": [1, 4], "Alarm 🔔": [1, 4]}
        assert player.say("🎲 roll 2d6 🎲", 1, 2).total == 3
