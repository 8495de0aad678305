"""A campaign of each format must always open. tests/campaign/saved/remake.py makes the one for a new format."""

import shutil

import pytest

from assistant.campaign import schema, shelf
from assistant.cli import main
from assistant.engine import catalog
from tests.campaign.saved.remake import HERE, NAME
from tests.table import Player


@pytest.mark.parametrize("version", range(1, len(schema.MIGRATIONS) + 1))
@pytest.mark.parametrize("form", ["file", "export"])
def test_a_saved_campaign_of_each_format_opens_and_plays(version, form, tableside_home, capsys):
    if form == "export":
        assert main(["import", str(HERE / f"format-{version}.json")]) == 0
    else:
        for ending, to in (
            (".sqlite", shelf.path_of(NAME)),
            (".tables.sqlite", tableside_home / "tables/tables.sqlite"),
        ):
            to.parent.mkdir()
            shutil.copy(HERE / f"format-{version}{ending}", to)
    assert main(["tables"]) == 0
    assert "mended" not in capsys.readouterr().err
    # This export replays every turn, and so reads each value that was ever on the table.
    assert main(["export", "--format", "lonelog", "--campaign", NAME]) == 0
    out, err = capsys.readouterr()
    assert ("(note: still here)" in out, err) == (True, "")
    with Player(NAME) as player:
        state = player.say("redo").state
        assert (state["twist"], state["characters"]["Wren"][0]) == (2, "Customs Clerk")
        assert player.say("roll on harbour smells", 100).written.startswith("Rain")
        played = list(player._store.journal())
        assert {turn.game for turn in played} >= {"ensemble", "loner", "tally", "worldkeeper", "lots", "investigation"}
        # A correction plays a step again, so its intent must keep its name.
        assert not {
            s.intent for turn in played for s in turn.steps if s.intent not in catalog.game(turn.game).commands
        } - {"switch_game"}
        for game in catalog.game_ids():
            player.open(game=game)
            assert player.say("recap").status == "done"
