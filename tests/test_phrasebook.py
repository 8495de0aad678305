"""docs/what-can-i-say.md is up to date, and every example on it works."""

import re
import runpy
from pathlib import Path

import pytest
import yaml

from assistant.campaign import library
from assistant.engine import catalog
from assistant.files import importing
from tests.table import GAMES, furnished, split_dice

PHRASEBOOK = runpy.run_path(str(Path(__file__).parent.parent / "scripts/phrasebook.py"))
TEXT = PHRASEBOOK["PAGE"].read_text(encoding="utf-8")
SCRIPTS = yaml.safe_load((GAMES / "example_scripts.yaml").read_text(encoding="utf-8"))
_MOST_UNDONE = 5
# No sentence can bring a file or damage a campaign, so what these do here is to say what is needed.
POINTERS = {
    "import an adventure": "run tableside import",
    "import a character sheet": "run tableside import",
    "import an adventure pack": "run tableside import",
    "import a Lonelog journal": "run tableside import",
    "import a rulebook": "run tableside import",
    "remove the rulebook": "no rulebook yet",
    "read page twelve": "no text on a page 12",
    "restore the backup": "needs no backup",
}


def test_the_page_is_up_to_date():
    assert PHRASEBOOK["page"]() == TEXT, "Run: .venv/bin/python scripts/phrasebook.py"


@pytest.mark.parametrize("game", catalog.game_ids())
def test_every_example_means_its_own_intent_and_is_carried_out(game):
    sections = (section.partition("\n") for section in TEXT.split("\n## ")[1:])
    mine = (PHRASEBOOK["EVERY_GAME"], catalog.game(game).title)
    examples = [
        each
        for title, _, body in sections
        if set(title.split(" and ")) & set(mine)
        for each in re.findall("`(.*?)`", body)
    ]
    assert len(examples) > 70
    for name in ("Loot.txt", "Junk.txt"):
        library.add(importing.tables_in(importing.identify(b"1. Gold\n2. Rope\n", name)).tables)
    scripts = SCRIPTS["every game"] | SCRIPTS[game]
    intents = catalog.game(game).parser.grammar.intents
    owners = {example: name for name, intent in intents.items() for example in intent.examples}
    with furnished(game) as player:
        player.welcome("chat")
        start = player.saved()
        for example in examples:
            # Read here, the reading is remembered for the turn.
            sure_of = check_meaning(player, example, owners.pop(example, None))
            script = scripts.get(example, [])
            for line in script if "*" in script else [*script, "*"]:
                text, dice = split_dice(example if line == "*" else line)
                assert text == sure_of or player.interpret(text).sureness == "sure", (example, text)
                reply, sure_of = player.say(text, *dice, *[2] * 20), None
                assert len(reply.spoken.split()) <= 60, example
                if example in POINTERS:
                    assert POINTERS[example] in reply.written
                else:
                    assert reply.status in ("done", "question"), (example, text, reply.written)
            assert reply.status == "done" or example in POINTERS, (example, reply.written)
            # Back to the furnished table, with nothing pending.
            player.open("furnished")
            player._start_afresh()
            for _ in range(len(script) + _MOST_UNDONE):
                if player.saved() != start:
                    player.play("redo" if example.startswith(("undo", "rewind")) and not script else "undo")
            assert player.saved() == start, example
        for example, owner in owners.items():
            check_meaning(player, example, owner)


def check_meaning(player, example, intent):
    """Returns the example if it was checked."""
    if not intent:
        return None
    understood = player.interpret(example)
    assert (example, understood.sureness, [name for name, _ in understood.requests]) == (example, "sure", [intent])
    return example
