"""Speech control, hearing things again, and help."""

import pytest

from assistant import settings
from tests.table import Player, furnished


@pytest.fixture
def player():
    with furnished("ensemble") as player:
        yield player


@pytest.mark.parametrize(
    ("line", "key", "value"),
    [
        ("faster", "speed", 240),
        ("could you slow down a bit", "speed", 180),
        ("you're talking too fast", "speed", 160),
        ("talk much faster", "speed", 300),
        ("faster and faster", "speed", 280),
        ("set the speed to four hundred", "speed", 400),
        ("speak up", "volume", 100),
        ("I can't hear you", "volume", 100),
        ("turn it down", "volume", 60),
        ("keep it short", "detail", "brief"),
        ("full detail", "detail", "full"),
        ("no more beeps", "sounds", False),
        ("turn off the sounds", "sounds", False),
        ("I use a screen reader", "screen_reader", True),
        ("the first word is cut off", "lead_in", 600),
        ("use a different voice", "voice", "2"),
    ],
)
def test_a_preference_is_remembered(line, key, value):
    with Player() as player:
        player.play(line)
    assert getattr(settings.current(), key) == value


def test_speed_stops_at_its_limit(player):
    player.play(*["faster"] * 7)
    assert player.say("faster").written == "That is my fastest. 450 words a minute."
    assert player.say("set the speed to 900").status == "refused"


def test_nothing_is_kept_from_a_line_that_was_refused(player):
    assert player.say("faster, and set the twist counter to nine").status == "refused"
    assert settings.current().speed == 200


def test_a_setting_that_cannot_be_saved_says_so(player):
    settings.path().mkdir()
    reply = player.say("faster")
    assert (reply.status, reply.written[:29]) == ("refused", "I could not save that setting")


def test_another_voice_goes_round_the_voices(player):
    player.offer_voices("chat", ("Ann", "Bob", "natural john"))
    assert [player.say("another voice").written[14:-1] for _ in range(3)] == ["Bob", "natural john", "Ann"]


def test_detail_changes_what_is_said_but_not_the_journal(player):
    told = {}
    for level in ("be brief", "normal detail", "full detail"):
        told[level] = player.play(level).say("roll with one chance die", 6, 2).written
    assert told["be brief"] == "Yes, and."
    assert told["full detail"].startswith(told["normal detail"] + " The dice: action six; chance two. Yes, and means")
    assert player.look(lambda store: [turn.reply for turn in store.journal()][:3]) == [told["normal detail"]] * 3


def test_repeat_passes_over_speech_controls_and_misunderstandings(player):
    answer = player.say("roll", 5).written
    for line in ("slower", "stop", "blue banana"):
        player.say(line)
    assert player.say("repeat").written == answer


def test_asking_for_it_again_in_other_ways(player):
    answer = player.say("roll", 5).written
    assert [player.say(line).written for line in ("what?", "repeat that more slowly")] == [answer] * 2
    assert settings.current().speed == 160
    assert player.say("what is the wake word").written == "Here you need no wake phrase."


def test_a_long_list_gives_its_count_and_goes_on_with_more(player):
    player.play(*(f"add a thread: the riddle of room {number}" for number in range(30)))
    pages = [player.say("list the threads").written]
    while pages[-1].endswith("Say more for the rest."):
        player.play("louder")
        pages.append(player.say("more").written)
    assert pages[0].startswith("Thirty-one threads:")
    assert " ".join(pages).lower().count("the riddle of room") == 30
    assert player.say("more").written == "That was all."


def test_spelling(player):
    player.play("give Lirael the condition Cold")
    assert player.say("spell that").written == "Lirael: L, I, R, A, E, L."
    assert player.say("how do you spell O'Dea").written == "O'Dea: O, apostrophe, D, E, A."
    assert player.say("spell Varik phonetically").written == "Varik: Victor, Alpha, Romeo, India, Kilo."


def test_what_did_you_hear(player):
    player.say("blue banana")
    player.say("roll", source="phone")
    for _ in range(2):
        assert player.say("what did you hear").written == "I heard: blue banana. I did not understand it."


def test_a_secret_is_not_said_back_to_anyone_else(player):
    player.play("gm secret: Quillon did it")
    assert "Quillon" not in player.say("what did you hear").written + player.say("what changed").written
    assert "Quillon" in player.say("reveal the secrets").written
    assert player.say("spell that").secret
    assert "Quillon" not in player.say("repeat", source="phone").written
    with Player() as restarted:
        assert "Quillon" not in restarted.say("repeat").written


def test_undo_and_what_changed_say_it_plainly(player):
    player.play("add a place called Oakhaven", "remove Oakhaven")
    assert player.say("what changed").written == "The last turn was: remove Oakhaven. Oakhaven is gone."
    assert player.say("undo").written == "Undone: remove Oakhaven. Oakhaven is back."
    assert player.say("undo").written == "Undone: add a place called Oakhaven."
    player.play("remove Injured from Varik")
    assert player.say("undo").written.endswith("Varik has Injured again.")


def test_a_name_is_said_as_the_player_set_it(player):
    player.play("pronounce Varik as vah reek")
    reply = player.say("describe Varik")
    assert (reply.written[:5], reply.spoken[:8]) == ("Varik", "vah reek")
    assert player.play("forget the pronunciation of varik").say("describe Varik").spoken[:5] == "Varik"


def test_help_fits_the_moment(player):
    assert "start a scene" in player.say("help").written
    player.play("start a conflict with Varik against the Bandit")
    assert player.say("help").written.startswith("Try: Varik attacks Bandit;")
    player.say("set the twist counter")
    assert player.say("help").written.startswith("I asked: Set the twist counter to what? Say a number")
    assert player.say("two").state["twist"] == 2
