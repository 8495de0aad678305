"""Games share one campaign, and keep out of each other's way."""

import pytest

from tests.table import Player

PLAYED = {
    "ensemble": ["set the twist counter to two", "roll [6]", "Mira banks leverage: side entrance"],
    "tally": ["set the scene level to seven", "my intent is to steal the key", "Mira is level three"],
    "worldkeeper": [
        "Mira's base performance is six",
        "Mira advances at difficulty five",
        "resolve [6]",
        "Mira prepares",
    ],
    "lots": ["give Mira two portents", "Mira has Stealth at four", "Mira checks Stealth against difficulty two [1 1]"],
    "investigation": ["give Mira three aura", "add a clue: Bitter Almond", "Mira brings in Bitter Almond"],
}
OWN_SENTENCES = {
    "ensemble": "roll with two chance dice",
    "tally": "roll against level five eased by one",
    "worldkeeper": "Mira breaks through with performance four",
    "lots": "check proficiency four against difficulty five",
    "investigation": "add an event called Steward Leaves at d8",
}


@pytest.fixture
def player():
    with Player(seed=1).play("add a character named Mira", "add a thread: who burned the letter") as player:
        for game, lines in PLAYED.items():
            player.play(f"switch to {game}" if game != "ensemble" else "help", *lines)
        yield player


def test_switching_loses_nothing(player):
    def visit():
        return {game: (player.say(f"switch to {game}").state, player.say("describe Mira").written) for game in PLAYED}

    before, first = player.saved(), visit()
    assert (visit(), player.saved()) == (first, before)
    assert all(state["threads"] == ["who burned the letter"] for state, _ in first.values())
    kept = {"ensemble": "twist", "tally": "level", "worldkeeper": "escalation", "lots": "portents"}
    assert [first[game][0][key] for game, key in kept.items()] == [2, 7, 1, {"Mira": 2}]


def test_only_the_current_games_sentences_are_carried_out(player):
    for game in PLAYED:
        player.play(f"switch to {game}")
        before = player.saved()
        for sentence in (sentence for other, sentence in OWN_SENTENCES.items() if other != game):
            assert (game, sentence, player.say(sentence).dice, player.saved()) == (game, sentence, (), before)


def test_a_character_removed_in_one_game_is_gone_from_all(player):
    player.play("remove the character Mira")
    for game in PLAYED:
        reply = player.play(f"switch to {game}", "recap", "undo", "redo").say("list the characters")
        assert "Mira" not in str(reply.state)
