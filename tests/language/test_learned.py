"""The learned layer, in wordings that its corpus lacks. They are model-written."""

import subprocess
import sys
from pathlib import Path

import pytest

from assistant.dialogue.messages import Utterance
from assistant.engine.effects import Cue
from assistant.language.learned.labels import Talk
from assistant.language.learned.network import network
from assistant.language.words.tokens import tokenize
from scripts.learning.examples import staged
from tests.table import Player, furnished

CORPUS = Path(__file__).parents[2] / "scripts/learning/corpus"


@pytest.fixture
def table():
    with furnished("ensemble") as player:
        yield player


@pytest.mark.parametrize(
    "line",
    [
        "X card. Can we not do the spiders",
        "could we leave out the bit with the drowning, it's upsetting me",
        "I'm really not okay with where this is going",
        "is it alright if we skip the torture, that's a bit much for me",
        "roll 2d6, actually x-card, sorry",
    ],
)
@pytest.mark.parametrize("before", [(), ("add a thread",), ("we roll our own dice", "roll")])
def test_a_safety_remark_pauses_and_never_rolls(table, line, before):
    for each in before:
        table.say(each)
    saved = table.saved()
    reply = table.respond(Utterance((line,), doubtful=True))
    assert (Cue.PAUSE in reply.effects, reply.dice, table.saved()) == (True, (), saved)


@pytest.mark.parametrize(
    "line",
    [
        "can two characters help on the same roll?",
        "is there a limit on how many tags I can use?",
        "has anyone got a phone charger?",
        "Varik doesn't take the bait",
        "The rain keeps falling and the Bandit watches from the ridge.",
    ],
)
def test_the_oracle_is_not_a_bin_and_a_miss_is_short_and_varied(table, line):
    saved, replies = table.saved(), [table.say(line) for _ in range(2)]
    assert ([reply.dice for reply in replies], table.saved()) == ([(), ()], saved)
    if replies[0].status == "unknown":
        assert replies[0].written != replies[1].written
        assert all(len(reply.written.split()) < 12 for reply in replies)


@pytest.mark.parametrize(
    ("line", "plain"),
    [
        ("glass breaks somewhere below us so bump the alarm up a notch", ["tick Alarm"]),
        ("note the cellar floods at dusk, and then tick Alarm", ["note the cellar floods at dusk", "tick Alarm"]),
        ("The beam comes down on her. Lirael is left Winded.", ["give Lirael the condition Winded"]),
        ("I edge along the ledge. Does anybody look up?", ["Does anybody look up?"]),
        ("we've worked out the letter business so cross that thread off", ["close the thread who burned the letter"]),
    ],
)
def test_a_request_is_found_by_its_meaning(line, plain):
    with furnished("ensemble", "one") as one, furnished("ensemble", "other") as other:
        reply = one.say(line)
        assert (reply.status, reply.written) == ("done", " ".join(other.say(each).written for each in plain))


@pytest.mark.parametrize(
    ("line", "word"),
    [("roll 2d6 for Varik and Lirael", "Lirael"), ("tick Alarm and then frobnicate the Torches by two", "Torches")],
)
def test_what_is_left_over_is_named(table, line, word):
    reply = table.say(line)
    assert word in (reply.written if reply.status == "question" else reply.written.partition("I left out")[2])


def test_session_zero_is_begun_and_not_rolled(table):
    reply = table.say("Let's do session zero")
    assert (reply.dice, reply.written.startswith("Session zero")) == ((), True)


@pytest.mark.parametrize("line", ["the mist lifts, so tick Alarm and tell me about Varik", "um, chuck a d8 for me"])
def test_every_word_has_its_account(table, line):
    reading = table._read(Utterance((line,)))
    assert [word[:2] for word in reading.words] == [(token.start, token.end) for token in tokenize(line)]


def test_a_different_name_is_never_taken_for_one_on_the_table():
    with Player().play("add a clock called North Gate", "add a thread: find the key") as player:
        saved = player.saved()
        for line in ("bump South Gate up a notch", "we did find the map so that thread can go", "tick South Gate"):
            player.say(line)
            assert player.saved() == saved, line


def test_a_plain_sentence_never_loads_the_network():
    code = "from assistant.cli import main; import sys; main(['chat']); sys.exit('numpy' in sys.modules)"
    for line, loads in (("roll 2d6", False), ("is the door locked?", True)):
        assert (
            subprocess.run([sys.executable, "-c", code], input=line.encode(), capture_output=True).returncode == loads
        )


def test_the_network_was_trained_on_this_corpus_and_can_read_it():
    assert set(Talk) < set(network().labels)
    for stage, example in staged(CORPUS / "mixed-2.txt"):
        if wanted := stage.wanted(example):
            assert all(request.intent in network().legend.intents for request in wanted.requests)


@pytest.mark.parametrize("line", ["I'll put the kettle on", "It was the bit with the cellar.", "Sorry, I had no idea."])
def test_talk_during_a_pause_neither_skips_nor_rewinds(table, line):
    table.say("pause")
    assert table.say(line).status == "unknown"


@pytest.mark.parametrize("line", ["two", "bake a backup"])
def test_a_likeness_of_meaning_is_too_little_for_a_lone_number_or_a_restore(table, line):
    table.say("roll")
    assert table.say(line).status == "unknown"


def test_a_pronoun_is_whoever_the_story_has_just_named(table):
    table.say("give Lirael the condition Rattled")
    reply = table.say("Varik stumbles on the stairs, so give him the condition Dazed")
    assert reply.written == "Varik has the condition Dazed."


def test_part_of_a_name_is_not_dropped_in_silence(table):
    table.say("add a character named Nadia Holt")
    assert "Nadia" in table.say("Nadia and Varik are both Soaked").written


@pytest.mark.parametrize("line", ["is the miller in, and is he sober?", "Is the bridge down? Can we ford the river?"])
def test_two_questions_get_two_answers(table, line):
    first, second = table.say(line, 6, 1).written.split("Six.")
    assert (first.partition("? ")[2].strip(), second.partition("? ")[2][:7]) == ("Yes, and.", "No, and")
    assert line.casefold().startswith(first.partition("?")[0].casefold())


def test_a_description_after_a_name_is_kept_or_named(table):
    reply = table.say("Priya is playing Nadia Holt, a disgraced harbour pilot")
    assert "pilot" in reply.written + table.say("describe Nadia").written


def test_a_loose_request_to_repeat_is_not_asked_about(table):
    rolled = table.say("roll").written
    assert table.say("sorry, everyone was shouting, what did you say?").written == rolled


def test_a_picture_is_not_dropped_in_silence(table):
    assert "🐉🔥" in table.say("the rain keeps on, so jot down 🐉🔥 and chuck a d8").written
