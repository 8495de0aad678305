"""A line that is not understood does nothing, and is not kept as story in place of its request."""

import pytest

from tests.table import Player, furnished

NOT_NOW = [
    "if the Bandit hits, Varik takes 15 damage",
    "Varik would have taken 8",
    "last session Varik took 20 damage",
    "Varik took 12 damage in the last round",
    "don't give Varik 5 damage",
    "Varik takes no damage",
    "Varik takes 5 damage?",
    "Varik takes 3 steps back",
    "let's take five",
    "there are three potions, and Varik takes one",
    "the Bandit swings at Varik and misses",
    "the fight is not over",
    "when the fight is over we loot",
    "next, we search the room",
    "Varik rolls his eyes",
    "Varik has taken 15 damage so far",
    "what happens when Varik hits zero hit points",
    "Varik strikes a deal with the Bandit for 50",
    "I'm done with this dungeon",
    "yes, but that's a little forward",
    "Varik hits the Bandit with the rock! 15.",
    "Lirael has disadvantage on the attack, however",
    "well done, everyone",
    "Lirael nearly died, she was on 1 hp",
    "note: Varik takes 5 damage each dawn",
]
IN_PART = [
    "Varik takes 5 damage every round",
    "Varik takes 9, and Lirael something like 4 or so",
    "Varik swings his axe, 6 damage",
    "Varik fights a long duel with 3 hit points",
    "Varik gets absolutely flattened, call it 9",
    "six damage apiece to Varik and Zed",
    "Varik hits the Bandit, 19",
    "Varik takes 20 on the lock",
    "Lirael should be at 2 or so",
    "Zed takes 5 damage",
    "Varik takes 2.5 damage",
    "Varik takes 999999999 damage",
]


def test_what_is_supposed_or_unclear_changes_nothing():
    with furnished("plain") as player:
        before = player.saved()
        for line in (*NOT_NOW, *IN_PART):
            reply = player.say(line)
            assert (line, reply.dice, player.saved()) == (line, (), before)
            assert line in NOT_NOW or reply.status != "done", line
            player.say("never mind")


@pytest.mark.parametrize(
    "line",
    ["we're playing D&D", "we're playing D&D 5e", "let's play dungeons and dragons", "we are running Pathfinder 2e"],
)
def test_a_newcomer_lands_here(line):
    with Player() as player:
        assert player.say(line).state["game"] == "plain"


def test_a_monster_in_another_commands_words_is_not_brought_in():
    with furnished("plain") as player:
        player.play("add a line: spiders", "add a veil: rats", "add a thread: the dragon", "add a detail: giant bats")
        player.play("add a clock called Goblins", "note the troll has 84 hit points")
        assert list(player.say("help").state["characters"]) == ["Varik", "Lirael", "Bandit"]
        assert "spiders" in player.say("lines and veils").written


def test_one_seat_answers_what_another_called():
    with furnished("plain") as player:
        player.play("end the fight")
        player.say("I play Lirael", source="ann")
        player.play("the Bandit has initiative 9")
        assert player.say("19", source="ann").state["initiative"] == [["Lirael", 19], ["Bandit", 9]]
        player.play("Lirael takes 9")
        assert player.say("I'm resistant, halve that", source="ann").state["hp"]["Lirael"] == [12, 16]
        player.say("Lirael rolls arcana", 10)
        assert player.say("plus three", source="ann").total == 13


def test_the_state_has_the_fight_only_while_it_runs():
    with furnished("plain") as player:
        state = player.play("Lirael takes 5", "next turn").say("help").state
        assert (state["hp"]["Lirael"], state["up"], state["round"]) == ([11, 16], "Lirael", 1)
        assert {"up", "round"}.isdisjoint(player.say("end the fight").state)


def test_a_character_removed_in_another_game_leaves_the_fight():
    with furnished("plain") as player:
        player.play("Lirael is stunned for one round", "switch to loner", "remove the character Varik")
        state = player.say("switch to plain").state
        assert (state["up"], list(state["hp"])) == ("Lirael", ["Lirael", "Bandit"])
        assert player.play("next turn").say("next turn").state["characters"]["Lirael"] == []
