import json

import pytest

from assistant.campaign import shelf
from assistant.cli import main
from tests.table import Player


@pytest.fixture
def campaigns(capsys):
    Player("Marsh").play("note: reeds").close()
    Player("Harbour").play("note: gulls", "roll [4]").close()

    def run(*words):
        return main(["campaigns", *words]), "".join(capsys.readouterr())

    return run


def notes(name):
    with Player(name) as player:
        return player.say("read the notes").written


def test_the_list_has_the_last_used_first(campaigns):
    assert [line.partition(", last")[0] for line in campaigns()[1].splitlines()] == [
        "Harbour: 2 turns",
        "Marsh: 1 turn",
    ]
    Player("marsh").close()
    assert [json.loads(line)["name"] for line in campaigns("list", "--json")[1].splitlines()] == ["Marsh", "Harbour"]


@pytest.mark.parametrize("new", ["../Été?", "HARBOUR"])
def test_renaming_keeps_the_history_and_the_place(campaigns, new):
    assert campaigns("rename", "harbour", new)[0] == 0
    assert (shelf.names(), shelf.last_used(), "gulls" in notes(None)) == ([new, "Marsh"], new, True)


def test_a_copy_goes_its_own_way(campaigns):
    with Player("Harbour") as player:
        assert campaigns("copy", "Harbour", "Branch")[0] == 0
        player.play("note: later")
    assert ("gulls" in notes("Branch"), "later" in notes("Branch")) == (True, False)


def test_deleting_is_recoverable_even_after_the_name_is_used_again(campaigns):
    assert "restore Harbour" in campaigns("delete", "Harbour")[1]
    assert (shelf.names(), shelf.last_used(), "deleted campaign: Harbour" in campaigns()[1]) == (
        ["Marsh"],
        "Marsh",
        True,
    )
    assert "gulls" not in notes("Harbour")
    assert "Give a new name" in campaigns("restore", "Harbour")[1]
    assert campaigns("restore", "Harbour", "Old Harbour")[0] == 0
    assert ("gulls" in notes("Old Harbour"), shelf.deleted()) == (True, [])


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (("rename", "Harbour", "marsh"), "never overwrite"),
        (("copy", "Harbour", "Marsh"), "never overwrite"),
        (("delete", "Harbor"), "no campaign called Harbor. There are: Harbour; Marsh"),
        (("restore", "Marsh"), "deleted or damaged"),
        (("rename", "Marsh", " "), "from 1 to 200"),
    ],
)
def test_refusals_change_nothing(campaigns, words, message):
    code, told = campaigns(*words)
    assert (code, message in told, shelf.names()) == (1, True, ["Harbour", "Marsh"])
    assert ("gulls" in notes("Harbour"), "reeds" in notes("Marsh")) == (True, True)


def test_an_open_campaign_is_not_taken_from_under_its_player(campaigns):
    with Player("Harbour") as player:
        assert "open in another program" in campaigns("delete", "Harbour")[1]
        assert "open in another program" in campaigns("rename", "Harbour", "Port")[1]
        assert player.say("roll", 4).state["twist"] == 2
