"""What is told back, and what never is."""

import re
import shutil
import time
from itertools import islice
from pathlib import Path

import pytest

from assistant.campaign import shelf
from assistant.commands.story import exports
from assistant.commands.story.recollection import remembered
from assistant.dialogue.messages import Utterance
from assistant.language.match.reading import Request
from tests.table import Player

LOOKING_BACK = (
    *("story so far", "read the story", "what happened in scene one", "what happened in the abbey"),
    *("what happened tonight", "what do we know about the abbot", "recall: what is the abbot", "read the last line"),
)


@pytest.fixture
def player():
    with Player(seed=1) as player:
        yield player


def exported(player, form):
    return "".join(player.look(lambda store: list(exports.written(store, form))))


def test_no_secret_and_no_line_that_was_taken_back_is_ever_told(player):
    player.play(
        "start a scene in the abbey",
        "story: the abbot gives us gruel",
        "change gruel to soup in the story",
        "GM secret: the abbot is a ghoul",
        "story: the abbot bites",
        "undo",
    )
    told = [player.say(line).written for line in LOOKING_BACK]
    told += [player.greeting(), *(exported(player, form) for form in ("story", "markdown", "lonelog"))]
    for text in told:
        assert "soup" in text
        assert not any(word in text for word in ("ghoul", "bites", "gruel")), text
    assert "bites" in player.play("redo").say("recall: what did the abbot do").written


def test_a_secret_that_is_mistyped_is_not_filed_as_story(player):
    assert player.say("story: DM only, the abbot is a ghoul").status == "question"
    assert player.say("yes").written == "Kept as secret one."
    assert "ghoul" not in player.say("read the story").written


def test_a_long_story_is_read_whole_and_summed_up_in_a_page(player):
    told = [f"On day {number} we pass milestone {number} and sleep in a ditch." for number in range(100, 200)]
    for line in told:
        player.carry_out(line, Request("narrate", (("words", line),)))
    gist = player.say("story so far")
    assert len(gist.spoken.split()) <= 120  # Under a minute.
    assert told[-1] in gist.written
    assert "milestone" in player.say("more").written
    pages = [player.say("read the story").written]
    assert player.say("repeat").written == pages[0]
    while pages[-1].endswith("Say more for the rest."):
        pages.append(player.say("more").written)
    assert " ".join(page.removesuffix(" Say more for the rest.") for page in pages) == " ".join(told)
    assert player.say("more").written == "That was all."


def test_a_break_or_a_goodnight_starts_a_session(player, monkeypatch):
    player.play("story: we sink the barge", "goodnight", "story: we bury the bell")
    assert player.say("what happened last session").written == "We sink the barge."
    assert player.say("what happened tonight").written == "We bury the bell."
    later = time.time() + 86_400
    monkeypatch.setattr(time, "time", lambda: later)
    assert player.say("what happened last session").written == "We bury the bell."
    assert "Where we left off: We sink the barge. We bury the bell." in player.greeting()


@pytest.mark.parametrize(
    ("question", "names_it", "settles_it"),
    [
        ("what is in the chest?", "we drag the chest into the light", "the chest holds nine rubies"),
        ("how many guards are there?", "the guards sing at gate three", "four sleepy guards sit by the fire"),
        ("why is the village empty?", "we reach the empty village", "the village is empty because of the plague"),
        ("who is the captain?", "the captain spits", "the captain is called Orla"),
        ("what does the witch want?", "the witch stirs her pot", "the witch wants a lock of hair"),
        ("where is the key?", "we need a key", "the key hangs behind the bar"),
        ("how much is she paying us?", "we pay our respects to the reeve", "the reeve offers us 80 marks"),
    ],
)
def test_an_open_question_is_remembered_only_if_the_story_settles_it(player, question, names_it, settles_it):
    def found():
        return " ".join(remembered(player._start(Utterance((question,))), question)).lower()

    player.play(f"story: {names_it}")
    assert found() == ""
    player.play(f"story: {settles_it}")
    assert settles_it.lower() in found()


def test_the_tale_has_the_answers_and_no_bookkeeping(player):
    player.play(
        *("add a four box clock called Alarm", "start a scene at the mill", "story: We force the <b>door</b>"),
        *("is the miller home? [6]", "tick Alarm", "roll 2d6", "start a scene in the cellar", "story: horror"),
        "skip this scene",
    )
    assert exported(player, "story") == (
        "# First campaign\n\n## Scene 1: the mill\n\n"
        "We force the &lt;b&gt;door&lt;/b&gt;. Is the miller home? Yes, and.\n"
    )
    assert "\n\nWe force the &lt;b&gt;door&lt;/b&gt;\n" in exported(player, "markdown")
    assert "```\n\nWe force the \u2039b\u203adoor\u2039/b\u203a\n\n```lonelog\n" in exported(player, "lonelog")


def test_a_campaign_of_format_1_is_searchable_once_opened():
    shelf.folder().mkdir()
    shutil.copy(Path(__file__).parents[2] / "campaign/saved/format-1.sqlite", shelf.path_of("Saved"))
    with Player("Saved") as player:
        assert "no crew" in player.say("recall: what did the ship come home with").written


def test_a_mended_campaign_is_searchable():
    with Player("Torn") as player:
        player.play("story: we hide the key in the well")
    shelf.path_of("Torn").write_bytes(b"\0" * 4096)
    with Player("Torn") as player:
        assert "in the well" in player.say("recall: where is the key").written


def test_only_narration_on_its_own_gets_a_sound_in_place_of_words(player):
    assert player.say("story: we wait").only_nods
    assert not player.say("I creep up to the shed and try the latch. Is it locked?").only_nods


def test_a_question_that_the_story_answers_is_not_taken_for_a_read_out(player):
    player.play("add a four box clock called Alarm", "note: the safe house is on Eel Street", "story: an alarm rings")
    assert "Eel Street" in player.say("where's the safe house?").written
    assert player.say("where's the alarm at?").written == "Alarm, zero of four."


def test_the_nearest_line_is_never_passed_off_as_the_answer(player):
    told = ["we ford the river", "we stuff the ledger behind a brick", "rain sets in", "the mule dies", "night falls"]
    player.play(*(f"story: {line}" for line in told))
    recalled = player.say("where did we conceal the account book?").written
    assert recalled.startswith("I do not know for sure")
    assert "behind a brick" in recalled
    assert "ledger" not in player.say("recall: where do we conceal the account book?").written
    assert "behind a brick" in player.say("more").written


def test_the_story_so_far_goes_scene_by_scene_and_ends_with_what_is_open(player):
    for place, name in (("mill", "Odo"), ("ferry", "Brisa"), ("abbey", "Corwen")):
        idle = (f"story: We trudge on for another {number} miles, and it rains." for number in range(11, 16))
        event = f"story: Ouch. A courier named {name} hands us a sealed letter from the Duchess."
        player.play(f"start a scene at the {place}", *islice(idle, 2), event, *idle)
    said = player.play("add a thread: who wrote the letters").say("story so far").written
    assert re.search("mill.*Odo.*ferry.*Brisa.*abbey.*Corwen.*Still open: .*who wrote the letters", said)
    assert "Ouch" not in said
    assert player.say("repeat").written == said


def test_a_recap_tells_how_a_fight_ended_and_where_we_left_off_starts_from_now(player):
    idle = [f"story: We trudge on for another {number} miles, and it rains." for number in range(11, 23)]
    player.play("add a character named Ada", "add an NPC named Odo", "Odo has the concept ferryman")
    player.play("start a scene at the mill", *idle, "start a conflict with Ada against the Troll")
    player.play("Ada attacks the Troll [6]", "Ada attacks the Troll [6]", "start a scene at the ferry")
    player.play("story: Odo admits that he sank the barge", "add a thread: raise the barge")
    assert "You won against Troll" in player.say("story so far").written
    now = player.say("where did we leave off?").written
    assert now.startswith("Scene two: the ferry. Odo, the ferryman, admits that he sank the barge.")
    assert "Still open: raise the barge" in now
    assert player.say("more").written.startswith("Scene one: the mill")
    assert "You won" not in player.play(*["undo"] * 4).say("story so far").written
    assert "You won" in player.play("redo").say("story so far").written
    player.play("skip this scene", "story: we wait", "story: the tide turns at last")
    assert "Troll" not in player.say("story so far").written


@pytest.mark.parametrize("lead", ["just between us,", "off the record:", "don't tell the players, but"])
def test_a_confidence_is_not_filed_as_story(player, lead):
    player.say(f"{lead} the abbot is a ghoul")
    assert "ghoul" not in player.say("read the story").written
