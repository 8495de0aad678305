"""Saves a campaign in the current format, with turns from every game: python -m tests.campaign.saved.remake

Run it once for each new format. Never remake the files of a format that has been released.
"""

import os
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from assistant.campaign import schema, shelf
from assistant.cli import main
from assistant.engine import catalog
from tests.table import GAMES, Player, split_dice

HERE = Path(__file__).parent
SAMPLES = HERE.parents[1] / "files" / "samples"
NAME = "Saved"
NOT_PLAY = ("campaigns", "speech", "files")


def lines_of(game, tried):
    """Its furniture, then one example of each request that can change something and that no other game has shown."""
    lists = [GAMES / "furniture.list"] * (not tried) + [GAMES / game / "furniture.list"]
    yield from (line for path in lists if path.exists() for line in path.read_text().splitlines())
    yield "roll"
    intents = [intent for intent in catalog.game(game).parser.grammar.intents.values() if intent.examples]
    for intent in sorted(intents, key=lambda intent: intent.name.startswith(("remove", "rename", "end"))):
        plays = not intent.reads and intent.topic not in NOT_PLAY and intent.name not in ("switch_game", "undo", "redo")
        if plays and intent.examples[0] not in tried:
            tried.add(intent.examples[0])
            yield intent.examples[0]


def play():
    tried = set()
    for game in catalog.game_ids():
        with Player(NAME, game, seed=1) as player:
            for line in lines_of(game, tried):
                text, dice = split_dice(line)
                cast = set(player.say("help").state["characters"]) if text.startswith(("remove", "rename")) else set()
                reply = player.say(text, *dice)
                # No example may be taken for the answer to the one before.
                player._seats.clear()
                # The next game's examples need the same characters.
                if cast - set(reply.state["characters"]):
                    player.play("undo")
                if ("dice", "own", "true") in player.saved():
                    player.play("undo")
    with Player(NAME, "ensemble") as player:
        player.play(
            "roll on harbour smells [12]", "set the twist counter to one", "note: still here", "roll [4]", "undo"
        )


def remake():
    stem = HERE / f"format-{len(schema.MIGRATIONS)}"
    with tempfile.TemporaryDirectory() as home:
        os.environ["TABLESIDE_HOME"] = home
        main(["import", str(SAMPLES / "forum.txt"), str(SAMPLES / "adventure.txt"), "--campaign", NAME])
        play()
        with closing(sqlite3.connect(shelf.path_of(NAME))) as db:
            db.execute("VACUUM")
        shutil.copy(shelf.path_of(NAME), stem.with_suffix(".sqlite"))
        shutil.copy(Path(home, "tables", "tables.sqlite"), stem.with_suffix(".tables.sqlite"))
        stem.with_suffix(".json").unlink(missing_ok=True)
        main(["export", "--format", "json", "--output", str(stem.with_suffix(".json"))])


if __name__ == "__main__":
    remake()
