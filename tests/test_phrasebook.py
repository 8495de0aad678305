"""docs/what-can-i-say.md is up to date, and every example on it works."""

import re
import runpy
from pathlib import Path

import pytest

from assistant.engine import catalog
from tests.table import furnished

PHRASEBOOK = runpy.run_path(str(Path(__file__).parent.parent / "scripts/phrasebook.py"))
TEXT = PHRASEBOOK["PAGE"].read_text(encoding="utf-8")


def test_the_page_is_up_to_date():
    assert PHRASEBOOK["page"]() == TEXT, "Run: .venv/bin/python scripts/phrasebook.py"


@pytest.mark.parametrize("game", catalog.game_ids())
def test_every_example_is_carried_out_or_the_rules_say_why_not(game):
    sections = (section.partition("\n") for section in TEXT.split("\n## ")[1:])
    mine = (PHRASEBOOK["EVERY_GAME"], catalog.game(game).title)
    examples = [
        each
        for title, _, body in sections
        if set(title.split(" and ")) & set(mine)
        for each in re.findall("`(.*?)`", body)
    ]
    statuses = []
    with furnished(game) as player:
        player.welcome("chat")
        for example in examples:
            before = player.saved()
            assert player.interpret(example).sureness == "sure", example
            reply = player.say(example, *[2] * 20)
            assert reply.status != "unknown", (example, reply.written)
            assert len(reply.spoken.split()) <= 60, example
            statuses.append(reply.status)
            # Back to the furnished table, with nothing pending.
            player.open("furnished")
            if player.saved() != before and not example.startswith(("undo", "rewind")):
                player.play("undo")
            elif player.saved() != before:
                while player.say("redo").status == "done":
                    pass
            player._start_afresh()
    assert statuses.count("done") > 0.7 * len(examples) > 50
