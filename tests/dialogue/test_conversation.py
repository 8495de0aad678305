import time

import pytest

from assistant.dialogue.messages import Utterance
from tests.table import Player


@pytest.fixture
def player():
    with Player(seed=1) as player:
        yield player


def test_interpreting_changes_nothing(player):
    assert player.interpret("roll with two chance dice").requests == (("roll", (("chance", 2),)),)
    assert player.interpret("pass the crisps").sureness == "none"
    assert player.say("repeat").status == "refused"


def test_it_knows_when_a_sentence_could_go_on(player):
    assert player.interpret("roll").may_go_on
    assert not player.interpret("undo that").may_go_on


def test_a_later_guess_is_used_when_the_first_makes_no_sense(player):
    reply = player.respond(Utterance(("mole width juice", "roll with one risk die"), dice=(5, 2)))
    assert (reply.heard, reply.outcome) == ("roll with one risk die", "no")


def test_a_resent_request_does_not_roll_twice(player):
    first = player.say("roll", 4, request_id="a")
    assert player.say("roll", 6, request_id="a") == first


def test_a_question_belongs_to_its_source(player):
    assert player.say("set the twist counter", source="voice").status == "question"
    assert player.say("two", source="chat").status == "unknown"
    assert player.say("two", source="voice").state["twist"] == 2


def test_another_command_drops_the_question(player):
    player.say("set the twist counter")
    assert player.say("roll", 5).outcome == "yes"
    assert player.say("two").status == "unknown"


@pytest.mark.parametrize(("source", "typed", "rolls"), [("voice", False, 0), ("voice", True, 1), ("chat", False, 1)])
def test_only_a_spoken_question_fades(player, monkeypatch, source, typed, rolls):
    assert player.say("roll a d20, seventeen", source=source).status == "question"
    later = time.monotonic() + 60
    monkeypatch.setattr(time, "monotonic", lambda: later)
    assert len(player.say("yes", source=source, typed=typed).dice) == rolls


def test_a_near_miss_waits_for_yes(player):
    assert (
        player.say("roll a d20, seventeen").written == 'I did not follow "seventeen". Shall I just do this: roll 1d20?'
    )
    assert player.say("yes", 9).total == 9


def test_dice_are_spelt_out_for_the_ear(player):
    assert player.say("roll 2d6", 1, 1).spoken.startswith("Two, on two dee six.")


def test_the_phrase_list_is_stable_and_in_words(player):
    phrases = player.phrases()
    player.say("roll", 5)
    assert player.phrases() is phrases
    assert "twist counter" in phrases
    assert not any(char.isdigit() for phrase in phrases for char in phrase)


@pytest.mark.parametrize(
    "line", ["could you are life listening", "would you is the door locked", "can you will it hold"]
)
def test_what_follows_could_you_is_no_question_for_the_oracle(player, line):
    assert player.say(line).dice == ()
    assert player.say("could you tell me is the door locked").dice


@pytest.mark.parametrize(
    ("line", "faces", "keys"),
    [
        ("roll d20+5 to hit and 1d8+3 for damage", (12, 4), {"totals": [17, 7], "total": 7}),
        ("roll 2d6 twice", (1, 2, 3, 4), {"totals": [3, 7], "total": 10}),
        ("roll a d20 twice", (5, 9), {"totals": [5, 9], "total": 14}),
        ("roll 1d20+4>=15", (10,), {"totals": None, "total": 14, "outcome": "failure"}),
    ],
)
def test_a_turn_has_its_totals_and_outcome(player, line, faces, keys):
    turn = player.say(line, *faces).as_json()
    assert {key: turn.get(key) for key in keys} == keys


def test_to_go_on_as_if_an_offer_was_taken_takes_it(player):
    assert player.respond(Utterance(("add a character named Juno",), doubtful=True)).status == "question"
    assert player.say("Juno has the skill Diving").state["characters"]["Juno"] == ["Diving"]


def test_a_question_that_opens_with_do_is_no_yes(player):
    player.respond(Utterance(("add an NPC named Uwe",), doubtful=True))
    reply = player.say("do i get the drawer open", 5)
    assert (reply.outcome, reply.state["characters"]) == ("yes", {})
