"""What must hold for any game that the catalog finds."""

import random

import pytest
import yaml

from assistant.engine import catalog
from assistant.language.grammar.intents import leaves
from tests.table import GAMES, Player, furnished

pytestmark = pytest.mark.parametrize("game", catalog.game_ids())

LIKE_A_REQUEST = "hand me a sausage roll"
"""It has the shape of "give me a stealth roll", which is worth a question."""
CHATTER = [
    "who ate the last samosa",
    "you are on a roll tonight",
    LIKE_A_REQUEST,
    "do not roll",
    "the scene",
    "please don't undo anything",
    "if I roll a one we are doomed",
    "last night I rolled a six",
    "what would happen if we rolled 2d6",
    "roll 2d6, no, never mind",
    "my cousin never rolls with advantage",
    "Varik won't spend his leverage on that",
    "yesterday I rolled a six and it was glorious",
    "i am going to stand on that log",
    "they were all very kind to us",
    "might be green",
    "last time we tipped our hand the butler got away",
    "I once rolled a twenty",
    "I nearly ticked Alarm",
    "I was about to say roll 2d6 but never mind",
    "Varik is really on a roll tonight",
    "all right, I won't look",
    "do we have advantage",
    "he told me to tick the alarm",
]


def intents(game):
    return catalog.game(game).parser.grammar.intents


def test_intents_and_handlers_correspond(game):
    assert set(intents(game)) - {"answer"} == set(catalog.game(game).commands)


def test_every_rule_and_list_exists(game):
    grammar = catalog.game(game).parser.grammar
    for intent in grammar.intents.values():
        assert list(leaves(grammar, intent.whole()))


def test_every_intent_has_an_example(game):
    """tests/test_phrasebook.py checks that each means its own intent."""
    assert {name for name, intent in intents(game).items() if not intent.examples} <= {"answer", "use_saying"}


def test_other_wordings_do_what_the_plain_sentence_does(game):
    """tests/games/<game>/phrases.yaml lists wordings under their plain sentence."""
    wordings = yaml.safe_load((GAMES / game / "phrases.yaml").read_text())
    with furnished(game) as player:
        before = player.saved()

        def effect(text):
            reply = player.say(text, *[2] * 30)
            after = player.saved()
            if reply.dice or after != before:
                player.play("undo")
            return reply.status, reply.dice, reply.state if after != before else reply.written

        for plain, others in wordings.items():
            expected = effect(plain)
            assert expected[0] == "done", plain
            for other in others:
                assert (other, effect(other)) == (other, expected)


def test_chatter_does_nothing(game):
    with furnished(game) as player:
        before = player.saved()
        for line in CHATTER:
            reply = player.say(line)
            assert (line, reply.dice, player.saved()) == (line, (), before)
            assert reply.status != "question" or line == LIKE_A_REQUEST, (line, reply.written)


def test_undo_redo_and_restart_in_random_play(game):
    chance = random.Random(seed := catalog.game_ids().index(game))
    moves = [
        (intent.reads, example)
        for intent in intents(game).values()
        for example in intent.examples
        if intent.name not in ("undo", "redo", "go_back", "switch_game") and intent.topic not in ("campaigns", "speech")
    ]
    with furnished(game) as player:
        player._random.seed(seed)
        for _ in range(240):
            reads, move = chance.choice(moves)
            before, asked = player.saved(), player.awaits_answer("chat")
            reply = player.say(move)
            after = player.saved()
            if (reads and not asked) or reply.status != "done":
                assert (move, after, reply.dice) == (move, before, ())
            elif after != before:
                player.play("undo")
                assert (move, player.saved()) == (move, before)
                assert player.say("redo").dice == ()
                assert (move, player.saved()) == (move, after)
            assert reply.state.get("twist", 0) in (0, 1, 2)
            assert all(0 <= luck <= 6 for luck in reply.state.get("luck", {}).values())
            assert all(0 <= filled <= size for filled, size in reply.state.get("tracks", {}).values())
        last = player.say("help").state
    with Player() as restarted:
        assert (restarted.saved(), restarted.say("help").state) == (after, last)
