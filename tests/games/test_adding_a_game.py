"""The game in docs/adding-a-game.md plays as that page says."""

import re
from pathlib import Path

import yaml

from assistant.engine import catalog, kit
from assistant.language.grammar import intents
from tests.table import Player

PAGE = Path(__file__).parents[2] / "docs" / "adding-a-game.md"


def test_the_example_game(monkeypatch):
    blocks = dict(re.findall(r"```(\w+)\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.S))
    module, shipped, found = {}, intents.shipped, catalog.game
    exec(blocks["python"], module)
    sentences = intents.from_data(yaml.load(blocks["yaml"], yaml.BaseLoader))
    monkeypatch.setattr(kit, "shipped", lambda name: sentences if name == "games/dare/dares" else shipped(name))
    monkeypatch.setattr(catalog, "game", lambda name: module["GAME"] if name == "dare" else found(name))
    monkeypatch.setattr(catalog, "game_ids", lambda: ("dare",))
    lines = blocks["text"].splitlines()
    with Player(game="dare") as player:
        for said, expected in zip(lines[::2], lines[1::2], strict=True):
            reply = player.say(said.removeprefix("> "))
            assert ("" if reply.status == "done" else f"({reply.status}) ") + reply.written == expected
