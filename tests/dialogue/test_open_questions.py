"""What a waiting question outlasts."""

import pytest

from assistant.dialogue.messages import Utterance
from tests.table import furnished


@pytest.fixture
def player():
    with furnished("ensemble") as player:
        yield player


def test_asking_what_to_roll_repeats_the_roll_that_waits(player):
    asked = player.play("I roll my own dice").say("roll with two chance dice").written
    assert player.say("what do I roll?").written == asked
    assert player.say("two, six and one").outcome == "yes-and"


@pytest.mark.parametrize("aside", ["luck", "describe Varik", "read Nothing", "blue banana"])
def test_looking_something_up_does_not_drop_a_blow_that_waits_for_its_die(player, aside):
    player.play("I roll my own dice", "start a conflict with Varik against the Bandit")
    player.say("Varik attacks the Bandit")
    player.say(aside)
    assert player.say("I rolled a five").state["luck"]["Bandit"] == 4


@pytest.mark.parametrize(
    ("game", "faces"),
    [("ensemble", "I rolled a five and a two"), ("loner", "I rolled chance five and two, risk three")],
)
def test_a_report_of_faces_answers_the_roll_that_waits(game, faces):
    with furnished(game, game) as player:
        player.play("I roll my own dice", "start a conflict with Varik against the Bandit")
        player.say("Varik attacks the Bandit with one chance die")
        assert player.say(faces).state["luck"]["Bandit"] == 4


def test_a_guided_step_outlasts_a_look_and_comes_back_after_undo(player):
    player.play("end the scene [6]", "they hire a spy", "twist counter")
    assert player.say("yes", 5).outcome == "yes"
    assert player.say("undo").written.endswith("Shall I ask if an ally acts?")
    assert player.say("yes", 1).outcome == "no-and"


def test_the_last_roll_is_the_last_roll(player):
    rolled = player.say("roll", 5).written
    player.play("tick Alarm")
    assert [player.say(line).written for line in ("what was the last roll", "what did we roll")] == [rolled] * 2


@pytest.mark.parametrize(("line", "status"), [("bake a backup", "unknown"), ("the milk will turn sour", "done")])
def test_one_stray_word_in_common_makes_no_hint(player, line, status):
    """The second is kept as story."""
    reply = player.say(line)
    assert (reply.status, "restore" in reply.written, "Try" in reply.written) == (status, False, False)


def test_a_doubtful_correction_with_a_second_request_is_carried_out_after_a_yes(player):
    player.play("add a four box clock called Tide", "add a four box clock called Storm", "tick Tide")
    line = "i meant tick the storm and then roll with two chance dice"
    assert player.respond(Utterance((line,), doubtful=True)).status == "question"
    assert "Storm, one of four" in player.say("yes").written
