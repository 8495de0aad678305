"""Each seat has its own dialogue."""

import random

import pytest

from assistant.dialogue.view import view_of
from tests.table import Player

HEROES = {"ann": "Robin", "ben": "Hazel", "cy": "Jasper"}
CLOCKS = {"ann": "Flood", "ben": "Siege", "cy": "Plague"}
WORDS = {"ann": ("red", "blue"), "ben": ("north", "south"), "cy": ("Monday", "Friday")}


@pytest.fixture
def table():
    with Player(seed=1) as player:
        player.play("add characters named Robin, Hazel and Jasper")
        player.play(*(f"add a twelve box clock called {clock}" for clock in CLOCKS.values()))
        for seat, hero in HEROES.items():
            player.play(f"{seat} plays {hero}")
        yield player


def lines_of(seat):
    """Every one is about this seat's own things, or leans on what this seat said before."""
    first, second = WORDS[seat]
    return (
        *(f"tick {CLOCKS[seat]}", f"set {CLOCKS[seat]} to", "two", "make that twice", "again", "undo mine"),
        *("give me the condition Tired", "remove Tired from me", "no, I meant Dazed", "never mind", "yes", "skip"),
        *("add a thread", f"the {first} door", f"sorry, {second}, not {first}"),
    )


def own_part(state, seat):
    threads = sorted(text for text in state["threads"] if any(word in text for word in WORDS[seat]))
    return state["characters"][HEROES[seat]], state["tracks"][CLOCKS[seat]], threads


@pytest.mark.parametrize("seed", range(3))
def test_no_line_answers_or_amends_another_seat(table, seed):
    chance, state = random.Random(seed), table.say("help").state
    answered = amended = 0
    for _ in range(90):
        seat = chance.choice(list(HEROES))
        source, others = f"seat:{seat}", [each for each in HEROES if each != seat]
        waiting = [table._seat(f"seat:{each}").pending for each in others]
        asked = table.awaits_answer(source)
        # An open question is usually answered, or hardly any would be.
        line = chance.choice(
            lines_of(seat)[2:3] + lines_of(seat)[-2:-1] if asked and chance.random() < 0.6 else lines_of(seat)
        )
        reply = table.say(line, source=source)
        turn = table.look(lambda store, number=reply.turn: store.turn(number))
        assert [own_part(reply.state, each) for each in others] == [own_part(state, each) for each in others], line
        assert [table._seat(f"seat:{each}").pending for each in others] == waiting, line
        if turn.amends:
            assert table.look(lambda store, number=turn.amends: store.turn(number)).source == source, line
        answered += asked and turn.text != line and bool(turn.changes)
        amended += bool(turn.amends)
        state = reply.state
    assert answered
    assert amended


def test_a_roll_is_corrected_and_repeated_behind_another_seats(table):
    table.say("roll with one chance die", 2, 3, source="seat:ann")
    table.say("roll with one risk die", 5, 5, source="seat:ben")
    assert table.say("no, it was a six", source="seat:cy").status == "refused"
    assert [die.face for die in table.say("no, with two chance dice", 6, source="seat:ann").dice] == [2, 3, 6]
    assert [die.role for die in table.say("again", source="seat:ben").dice] == ["action", "risk"]


def test_undo_says_whose_turn_it_was_and_undo_mine_passes_over_it(table):
    table.say("add a thread: the lost map", source="seat:ann")
    table.say("add a thread: the red door", source="seat:ben")
    assert table.say("undo mine", source="seat:ann").state["threads"] == ["the red door"]
    assert len(table.say("redo", source="seat:ann").state["threads"]) == 2
    assert table.say("undo", source="seat:ann").written.startswith("Undone, Ben's turn")


def test_what_a_later_turn_stands_on_is_not_taken_from_under_it(table):
    table.say("add an NPC named Ogre", source="seat:ann")
    table.say("start a conflict with Hazel against the Ogre", source="seat:ben")
    assert table.say("undo mine", source="seat:ann").status == "refused"


def test_two_seats_make_characters_at_once(table):
    for line, other in [("guide me through a character",) * 2, ("Ada", "Bo"), ("Spy", "Cook")]:
        table.say(line, source="seat:ann")
        state = table.say(other, source="seat:ben").state
    assert (state["characters"]["Ada"], state["characters"]["Bo"]) == (["Spy"], ["Cook"])


def test_i_play_and_a_pages_own_choice_yield_to_the_later(table):
    table.say("I play Jasper", source="page:1", speaker="Robin")
    assert table.say("give me the gear Rope", source="page:1", speaker="Robin").state["characters"]["Jasper"] == [
        "Rope"
    ]
    assert table.say("give me the gear Map", source="page:1", speaker="Hazel").state["characters"]["Hazel"] == ["Map"]


@pytest.mark.parametrize("line", ["X card, my brother drowned", "add a line: drowning"])
def test_nobody_is_told_who_paused_or_drew_a_line(table, line):
    table.say(line, source="page:1", speaker="Robin")
    shown = table.look(view_of).recent[0]
    assert (shown.seat, shown.speaker, "brother" in shown.words.text) == ("anyone", None, False)


def test_a_question_outlasts_a_restart_at_its_own_seat():
    with Player() as player:
        player.say("add a thread", source="seat:ann")
        player.say("add a counter called Arrows")
    with Player() as player:
        assert player.welcome("chat").endswith("How many Arrows?")
        assert player.say("five").state["tracks"] == {"Arrows": [5, 5]}
        reply = player.say("Will the wall hold?", source="seat:ann")
        assert (reply.state["threads"], reply.extras) == (["Will the wall hold?"], {})


def test_a_pause_drops_a_question_for_good():
    with Player() as player:
        player.say("add a thread", source="seat:ann")
        player.say("pause the game")
    with Player() as player:
        assert not player.awaits_answer("seat:ann")


def test_a_yes_is_to_the_name_that_was_read_out():
    with Player().play("add characters named Rook and Isa", "describe Rook") as player:
        asked = player.say("give him the gear Boarding Axe", doubtful=True)
        player.say("Isa has the skill Fencing", source="other")
        assert (asked.status, player.say("yes").state["characters"]["Rook"]) == ("question", ["Boarding Axe"])


def test_dice_never_correct_a_turn_that_was_no_roll(table):
    table.say("tick Flood", source="seat:ann")
    assert table.say("no, I meant two risk dice", source="seat:ann").written == "There is no roll to change."


def test_a_seat_plays_the_character_that_it_calls_its_own(table):
    table.say("ok my character is Ilse Brandt, a night nurse", source="seat:dev")
    assert table.say("give me the condition Cold", source="seat:dev").written == "Ilse Brandt has the condition Cold."


@pytest.mark.parametrize("line", ["Dana, Bo and Cy, and I'm the GM", "Bo, Cy and Dana, our GM"])
def test_whoever_runs_the_game_is_found_in_a_list_of_players(line):
    with Player() as player:
        player.say("start session zero", source="seat:Dana")
        player.say(line, source="seat:Dana")
        assert player.say("who is playing").written.removeprefix("Three players: ").count("Dana is the GM") == 1
        assert "Three players" in player.say("who is playing").written
