"""The list that the recogniser listens for."""

from collections import Counter

import pytest

from assistant.dialogue.conversation import Conversation
from assistant.engine import catalog
from tests.table import furnished


@pytest.mark.parametrize("game", catalog.game_ids())
def test_the_list_has_the_table_s_names_and_no_typed_shorthand(game):
    with furnished(game) as player:
        player.play("add a character named Zorvath")
        words = {word for phrase in player.phrases() for word in phrase.split()}
    assert {"zorvath", "advantage", "lowest", "don't"} <= words
    assert not words & {"adv", "dis", "disadv", "kh", "df", "pls"}
    assert not [word for word in words if any(letter.isdigit() for letter in word)]


@pytest.mark.parametrize("game", catalog.game_ids())
def test_the_examples_are_said_with_the_table_s_names_and_not_their_own(game):
    with Conversation("Moor", game) as conversation:
        conversation.respond("add a character named Zorvath")
        words = {word for phrase in conversation.phrases() for word in phrase.split()}
    assert "zorvath's" in words
    assert not words & {"varik", "varik's", "lirael", "lirael's", "bandit"}


def test_after_what_did_you_roll_bare_numbers_outweigh_refusals():
    with furnished("ensemble") as player:
        player.play("we roll our own dice")
        assert player.say("roll a d10", source="voice").status == "question"
        copies = Counter(player.phrases())
    assert min(copies[face] for face in ("one", "five", "nine")) > max(copies["nah"], copies["skip"])


def test_an_example_s_names_are_neither_split_nor_joined_across_a_comma():
    with Conversation("Moor", "ensemble") as conversation:
        for line in ("add a character named Zorvath", "Zorvath has the skill Silver Tongue", "add an NPC named Skarn"):
            conversation.respond(line)
        conversation.respond("start a conflict with Zorvath against Skarn")
        listed = "|".join(conversation.phrases())
    for words in ("rolls using silver tongue", "attacks skarn zorvath supports", "attacks skarn i rolled a"):
        assert words in listed
    assert "using [unk] silver" not in listed
