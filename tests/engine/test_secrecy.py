"""A game's secrets are told only to a GM who asks for them."""

import json

import pytest

from assistant.cli import main
from assistant.dialogue.view import view_of
from assistant.engine import catalog
from tests.campaign.saved.remake import HERE
from tests.table import Player

LOOKING_BACK = [
    *(
        "repeat",
        "more",
        "what did you hear",
        "what changed",
        "recap",
        "where am I",
        "read the journal",
        "read the notes",
    ),
    *("running list", "what do we know about the question", "reveal the secrets", "undo", "redo", "undo two turns"),
]
SECRETS = [
    ("investigation", ["the truth is: Quillon used nightshade"], "reveal the truth", "nightshade"),
    ("investigation", ["write the truth", "Quillon used nightshade"], "reveal the truth", "nightshade"),
    (
        "investigation",
        ["hide it behind Clean Hands", "add a thing trail for Clean Hands: the nightshade"],
        "read the trails",
        "nightshade",
    ),
    ("lots", ["mystery roll with proficiency three against difficulty nine"], "reveal the mystery roll", "nine"),
]


@pytest.mark.parametrize(("game", "lines", "asking", "secret"), SECRETS)
def test_a_secret_is_told_only_when_asked_for(game, lines, asking, secret, capfd):
    with Player(game=game).play("add a character named Mira", "start a scene") as player:
        for line in lines:
            said = player.say(line, 2, 2)
            assert secret not in said.written + str(said.state)
        assert secret in player.say(asking).written
        player.play("note: the wake is tonight")
        assert secret not in str(catalog.game(game).facts(player._store.table()))
        for form in ("markdown", "lonelog"):
            main(["export", "--format", form])
            exported = capfd.readouterr().out
            assert ("the wake is tonight" in exported, secret in exported) == (True, False)
        player.play("undo")
        for line in LOOKING_BACK:
            reply = player.say(line)
            assert (line, secret in reply.written + str(reply.state)) == (line, False)


def test_a_revealed_truth_is_not_repeated_after_a_restart():
    Player(game="investigation").play("the truth is: Quillon used nightshade", "reveal the truth").close()
    with Player() as restarted:
        assert "nightshade" not in restarted.greeting() + restarted.say("repeat").written


def test_a_wrong_name_sounds_like_a_right_one():
    with Player(game="investigation") as player:
        player.play("the truth is: Quillon did it", "open the question who did it at challenge four", "study with a d8")
        right, wrong = (player.say(f"we accuse {name}").written.replace(name, "") for name in ("Quillon", "Dorrie"))
        assert right == wrong


def test_a_request_that_is_no_secret_does_not_uncover_the_one_before_it():
    with Player(game="investigation").play("hide it behind Clean Hands") as player:
        reply = player.say("read the trails for Clean Hands, then roll trails")
        assert (reply.status, len(reply.dice), reply.secret) == ("done", 3, True)


def test_format_1_keeps_its_answers_and_the_failed_lines_that_it_kept_back(tmp_path):
    saved = json.loads((HERE / "format-1.json").read_text())
    saved["turns"][-1] |= {"status": "unknown", "text": "the truth iz Quillon", "secret": False, "steps": []}
    (tmp_path / "old.json").write_text(json.dumps(saved))
    assert main(["import", str(tmp_path / "old.json")]) == 0
    with Player() as player:
        assert player.look(view_of).recent[0].words.withheld
        assert player.say("what did I last ask").written == "The last roll: Success, and."
