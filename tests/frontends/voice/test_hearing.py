"""Whole turns by voice, with the game's real grammar, real Vosk and synthesized speech."""

import os
import re
from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from assistant.dialogue.messages import Utterance
from assistant.engine import catalog
from assistant.frontends.voice import seat_check
from assistant.frontends.voice.hearing import SOURCE, Hearing
from assistant.frontends.voice.seat_check import Told
from assistant.frontends.voice.trial import Trial
from assistant.speech.hearing.endpointer import Endpointer
from assistant.speech.hearing.listener import Mode, Waking
from assistant.speech.hearing.verdicts import Verdict
from assistant.speech.recognizers.engines import load_open_recognizer
from assistant.speech.recognizers.moonshine import Moonshine
from assistant.speech.recognizers.recognizer import Guess, Word
from assistant.speech.vocabulary.expected import for_commands
from tests.frontends.voice.whisper_model import convert
from tests.room import RATE, TALK, across_a_room, over_talk, scene
from tests.table import Player

WAKING = Waking()


class Table:
    def __init__(self, player, hearing):
        self.player, self.hearing, self.spoken = player, hearing, []

    def hear(self, sound):
        replies = []

        def act(heard):
            replies.append(self.hearing.answer(heard, lambda reply: self.spoken.append(reply.spoken)))

        self.hearing.listener.feed(sound, act)
        self.hearing.listener.flush(act)
        return [reply for reply in replies if reply]

    def say(self, *parts, voice="rms"):
        return self.hear(scene(0.4, *parts, 0.4, voice=voice))

    def call(self, command):
        (reply,) = self.say(f"okay oracle, {command}")
        return reply

    def type(self, line):
        self.hearing.follow(self.player.say(line, source=SOURCE))


@pytest.fixture(scope="module")
def built():
    """Most tests sit at the same empty table, and building its decoder anew would take most of their time."""
    kept = {}

    def shared(recognizer, sound_alikes, wake, phrases, sayings, woken):
        key = (wake, tuple(phrases), woken, repr(sound_alikes.learnt))
        kept[key] = kept.pop(key, None) or for_commands(recognizer, sound_alikes, wake, phrases, sayings, woken)
        if len(kept) > 4:
            del kept[next(iter(kept))]
        kept[key].decoder.finish()
        return kept[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("assistant.speech.hearing.listener.for_commands", shared)
        yield


@pytest.fixture
def sit(vosk, moonshine, built):
    with Player(seed=1) as player:
        yield lambda waking=WAKING, other=moonshine: Table(player, Hearing(player, vosk, waking, other))


def test_a_typed_name_is_heard_at_once(sit):
    table = sit()
    table.player.play("add a character named Zorvath", "add a character named Kaelith")
    assert table.call("Zorvath rolls with two chance dice").heard.startswith("zorvath")
    assert table.call("describe Kaelith").written.startswith("Kaelith")


def test_a_name_is_learnt_as_it_is_said_and_kept(sit):
    table = sit()
    table.player.play("add a character named Siobhain", "add a character named Varik")
    table.type("learn how I say Siobhain")
    assert [reply.written for reply in table.say("shivawn")] == ["I have learnt how you say Siobhain."]
    assert sit().call("describe shivawn").written.startswith("Siobhain")


def test_a_name_can_be_spelled_and_respelled(sit):
    table = sit()
    assert list(table.call("add a character spelled M, O, X, I, L.").state["characters"]) == ["Moxil"]
    assert list(table.call("it is spelled mike oscar kilo echo lima").state["characters"]) == ["Mokel"]


def test_a_question_is_rolled_first_then_read_back_and_can_be_corrected(sit):
    table = sit()
    rolled = table.call("is the merchant lying")
    assert (rolled.heard, rolled.status) == ("is the merchant lying", "done")
    assert table.spoken == [rolled.spoken, "You asked: is the merchant lying?"]
    assert table.call("my question was is the captain lying").dice == rolled.dice
    assert "captain lying" in table.player.say("read the journal").written


def test_notes_and_new_names_are_heard_with_an_open_vocabulary(sit):
    table = sit()
    assert table.call("make a note, never trust the captain").written == "Noted: never trust the captain."
    assert list(table.call("add a character named Martha").state["characters"]) == ["Martha"]


def test_everyday_wordings_are_heard_across_a_room(sit):
    table = sit()
    table.player.play("add a character named Brannoc", "add a four box clock called Flood")
    lines = ("push the flood clock along by two", "Brannoc creeps along the wall toward the kitchen")
    ticked, told = (table.hear(across_a_room(scene(0.4, f"okay oracle, {line}", 1.2, voice="rms"))) for line in lines)
    assert [reply.state["tracks"] for reply in ticked] == [{"Flood": [2, 4]}]
    assert [reply.extras["kept"] for reply in told] == ["story"]
    assert re.fullmatch(r"Brannoc creeps along the \w+ toward the kitchen\.", told[0].heard)


def test_garbled_words_are_asked_about_and_not_stored(sit):
    reply = sit().call("make a note, the vrell snoth gribble ack the thwump")
    assert (reply.status, reply.written.startswith("Did you mean")) == ("question", True)


def test_a_dictation_has_its_sentences_and_names_and_ends_by_saying_what_was_doubtful(sit):
    table = sit()
    table.player.play("add a character named Kaelith")
    table.type("start dictation")
    parts = ("Kaelith opens the gate.", 0.7, "Nobody is there.", 1.3, "the vrell snoth gribble ack the thwump", 1.3)
    clear, _, ending = table.say(*parts, "stop dictation", 1.2)
    assert re.fullmatch(r"Kaelith opens the gate[.,] [Nn]obody is there\.", clear.heard)
    assert "I may have misheard this: " in ending.written
    assert "gate" not in ending.written.partition("misheard")[2]


def test_a_damaged_dictation_model_is_told_once_and_play_goes_on(sit, tmp_path):
    table = sit(other=Moonshine(tmp_path))
    first, second = (table.call(f"make a note, {words}").written for words in ("the gate is open", "the king is dead"))
    assert first.startswith("Noted: the gate is open. The dictation model will not load")
    assert second == "Noted: the king is dead."


def test_the_seat_check_says_how_well_it_heard_and_what_to_move(vosk, moonshine, built):
    trial = Trial(catalog.game("ensemble").parser.grammar, vosk, WAKING, moonshine, everyday=True)

    def told(heard):
        return seat_check.check(trial, "okay oracle", lambda prompt: heard(prompt.partition(": ")[2]))

    well = told(lambda words: scene(0.4, words, 1.2, voice="rms"))
    assert well == Told(True, "I heard 3 of 3 sentences word for word. The microphone is well placed.")
    far = told(lambda words: across_a_room(scene(0.4, words, 1.2, voice="rms")) if "dice" in words else None)
    assert not far.well
    assert re.match(r'I heard 1 of 3 .* I missed "is the door locked".* echo: move the microphone', far.message)
    assert "I heard nobody" in told(lambda _: None).message


def test_it_waits_through_hesitation(sit):
    (reply,) = sit().say("okay oracle, roll with", 0.9, "um", 1.2, "two chance dice", 1)
    assert [die.role for die in reply.dice] == ["action", "chance", "chance"]


def test_it_waits_after_a_soft_word_though_someone_spoke_a_moment_ago(sit):
    table = sit()
    for since in (0.6, 2):
        opening = (scene(0.3, "that was lucky", since, voice="awb") // 2, scene("okay oracle, roll", voice="rms"))
        rest = (scene("with", 1.1, voice="rms") // 3, scene("three risk dice", 2, voice="rms"))
        (reply,) = table.hear(np.concatenate((*opening, *rest)))
        assert [die.role for die in reply.dice] == ["action", "risk", "risk", "risk"], since


def test_a_denial_rolls_nothing(sit):
    assert sit().call("don't roll").dice == ()


@pytest.mark.parametrize("talk_begins", [0, 3])
def test_a_command_is_found_inside_other_talk(sit, talk_begins):
    alone = scene(2, "okay oracle, roll with three risk dice", 3, voice="rms")
    (reply,) = sit().hear(np.concatenate((alone[: talk_begins * RATE], over_talk(alone, "slt")[talk_begins * RATE :])))
    assert [die.role for die in reply.dice] == ["action", "risk", "risk", "risk"]


def test_a_soft_command_straight_after_loud_talk_is_heard(sit):
    soft = scene(0.4, "okay oracle, twist counter", 1, voice="rms") // 5
    assert [reply.heard for reply in sit().hear(np.concatenate((scene(0.3, TALK, voice="awb"), soft)))] == [
        "twist counter"
    ]


def test_a_player_may_chat_and_then_call(sit):
    table = sit()
    for voice in ("rms", "awb", "slt"):
        (reply,) = table.say("I think we should go in now", 0.3, "okay oracle, roll three dee six", 1, voice=voice)
        assert [die.sides for die in reply.dice] == [6, 6, 6], voice


def test_a_breath_or_a_soft_word_does_not_cut_a_command_short(sit):
    table = sit()
    (reply,) = table.say("okay oracle, roll with two chance dice", 0.1, "and one risk die", 1, voice="awb")
    assert reply.heard == "roll with two chance dice and one risk die"
    parts = (scene(1, "okay oracle, roll", voice="awb"), scene("three", voice="awb") // 7)
    (reply,) = table.hear(np.concatenate((*parts, scene("dee six", 2, voice="awb"))))
    assert [die.sides for die in reply.dice] == [6, 6, 6]


def test_speech_that_goes_on_after_a_decided_command_is_carried_out_or_owned_up_to(sit):
    table = sit()
    table.player.play("add a six box clock called Alarm")
    _, rolled = table.say("okay oracle, tick the alarm", 0.5, "and then roll with two chance dice", 1)
    assert (rolled.state["tracks"], len(rolled.dice)) == ({"Alarm": [1, 6]}, 3)
    _, late = table.say("okay oracle, roll with two chance dice", 0.7, "and one risk die", 1)
    assert (late.dice, '"and one risk die"' in late.spoken) == ((), True)
    assert len(table.say("okay oracle, twist counter", 0.5, "who wants more tea", 1)) == 1


def test_a_command_may_be_much_softer_than_its_call(sit):
    table = sit()
    for voice in ("rms", "awb", "slt"):
        sound = np.concatenate((scene(2, "okay oracle", 0.6, voice=voice), scene("twist counter", 2, voice=voice) // 5))
        assert [reply.heard for reply in table.hear(sound)] == ["twist counter"], voice


def test_a_recording_may_begin_in_the_first_word(sit):
    sound = scene("roll with one chance die and three risk dice", 1, voice="rms")[RATE // 20 :]
    (reply,) = sit(Waking(mode=Mode.OPEN)).hear(sound)
    assert [die.role for die in reply.dice] == ["action", "risk", "risk"]


def test_an_answer_needs_no_wake_phrase(sit):
    table = sit()
    table.player.play("we roll our own dice")
    assert table.call("roll a dee twenty").status == "question"
    assert [reply.total for reply in table.say("fourteen")] == [14]
    assert table.say("seven") == []


@pytest.mark.parametrize("mode", [Mode.WAKE, Mode.OPEN])
def test_after_stop_listening_only_start_listening_counts(sit, mode):
    table = sit(Waking(mode=mode))
    assert table.call("stop listening").status == "done"
    assert table.say("okay oracle, roll with two chance dice", 1, "start listening") == []
    assert table.call("start listening").status == "done"
    assert len(table.say("twist counter")) == (mode is Mode.OPEN)


def test_push_to_talk_hears_one_command_for_each_push(sit):
    table = sit(Waking(mode=Mode.PUSH))
    assert table.say("okay oracle, twist counter") == []
    table.hearing.listener.invite()
    assert [reply.heard for reply in table.say("twist counter", 1.5, "undo")] == ["twist counter"]


@pytest.mark.parametrize(("phrase", "why"), [("hey", "short"), ("twist counter", "command"), ("okay oracle", "")])
def test_a_poor_wake_phrase_gets_a_warning(sit, phrase, why):
    warning = sit(Waking(phrase)).hearing.warning()
    assert why in warning if why else warning is None


@pytest.mark.parametrize(("gain", "advice"), [(0.004, "very quiet"), (0.015, "very quiet"), (8, "too loud")])
def test_a_badly_set_microphone_is_heard_and_mentioned_once(sit, gain, advice):
    sound = scene(0.4, "okay oracle, twist counter", 1, "okay oracle, twist counter", 0.4, voice="rms")
    replies = sit().hear(np.clip(sound * float(gain), -32768, 32767).astype(np.int16))
    assert [(reply.heard, advice in reply.spoken) for reply in replies] == [
        ("twist counter", True),
        ("twist counter", False),
    ]


def test_whisper_takes_dictation(sit, tmp_path):
    try:
        folder = convert("openai/whisper-tiny", tmp_path)
    except OSError as error:
        if os.environ.get("CI"):
            raise
        pytest.skip(f"The model hub cannot be reached: {error}")
    table = sit(other=load_open_recognizer(str(folder), pytest.fail, pytest.fail))
    table.player.play("add a character named Varik")
    assert "found the golden key" in table.call("make a note, Varik found the golden key").written


@pytest.mark.parametrize(("name", "complaint"), [("absent", "no dictation model"), ("", "no model.bin")])
def test_play_goes_on_without_a_bad_dictation_model(tmp_path, name, complaint):
    told = []
    assert isinstance(load_open_recognizer(str(tmp_path / name), told.append, pytest.fail), Moonshine)
    assert complaint in told[0]


def test_faces_read_out_slowly_are_one_answer(sit):
    table = sit()
    table.player.play("we roll our own dice")
    assert table.call("roll three dee six").status == "question"
    assert [reply.total for reply in table.say("four", 0.5, "six", 0.5, "and three")] == [13]


def ask_to_confirm(table):
    table.type("never mind")  # The same question is never put three times running.
    table.hearing.follow(table.player.respond(Utterance(("roll with two chance dice",), SOURCE, doubtful=True)))


def test_a_yes_on_its_own_confirms(sit):
    table = sit()
    for word in ("yes", "yeah", "that's right"):
        ask_to_confirm(table)
        assert [len(reply.dice) for reply in table.say(1, word, 1)] == [3], word


def test_a_yes_in_the_table_s_talk_confirms_nothing(sit):
    table = sit()
    for talk in (
        ("yeah", 0.35, "and then we all went down to the cellar"),
        ("shall I pour you some more tea", 1.2, "yeah", 1),
        ("he said it was fine", 0.3, "right", 1),
    ):
        ask_to_confirm(table)
        assert table.say(*talk) == [], talk
    assert len(table.call("yes").dice) == 3


def test_a_face_may_follow_some_chat_but_a_number_in_a_sentence_is_no_face(sit):
    table = sit()
    table.player.play("we roll our own dice")
    assert table.call("roll a dee twenty").status == "question"
    assert [reply.total for reply in table.say("two", 0.3, "of them went under the sofa", 1.6, "twelve", 1)] == [12]


def test_an_answer_is_heard_over_softer_talk(sit):
    table = sit()
    table.player.play("we roll our own dice")
    sound = over_talk(scene(1, "okay oracle, roll a dee twenty", 3, "seventeen", 2, voice="rms"), "slt")
    assert [(reply.status, reply.total) for reply in table.hear(sound)] == [("question", None), ("done", 17)]


def test_a_request_that_is_not_understood_is_not_rolled(sit):
    table = sit()
    for request, voice in product(("could you have a look outside", "would you fetch us a sandwich"), ("rms", "awb")):
        assert [reply.dice for reply in table.say(f"okay oracle, {request}", voice=voice)] == [()], (request, voice)
        table.type("twist counter")  # Any question that it asked lapses.


def first_heard_as(heard, text, sureness="sure"):
    """The real sound, after a first hearing that made only this of it."""
    guess = Guess(tuple(Word(word, 0, 0) for word in text.split()))
    return replace(heard, verdict=Verdict(sureness, text), guesses=(guess,))


@pytest.mark.parametrize("other", ["moonshine", None])
def test_a_question_whose_subject_went_unheard_is_heard_again_before_the_roll(sit, other, request):
    table, heard = sit(other=other and request.getfixturevalue(other)), []
    for words in ("would you fetch us a sandwich", "will the merchant open the door"):
        table.hearing.listener.feed(scene(0.4, f"okay oracle, {words}", 2, voice="rms"), heard.append)
    assert [len(table.hearing.answer(first_heard_as(each, "will [unk]")).dice) for each in heard] == [0, 1]


def test_a_question_that_the_hearings_do_not_agree_on_is_checked(sit):
    table, heard = sit(), []
    for words in ("this the merchant lying", "is the merchant lying"):
        table.hearing.listener.feed(scene(0.4, f"okay oracle, {words}", 2, voice="rms"), heard.append)
    for each in (replace(heard[0], noisy=True), first_heard_as(heard[1], "[unk]", "none")):
        table.type("twist counter")  # The same question is put another way the second time.
        assert re.fullmatch(r"Shall I ask the oracle: .*the merchant lying\?", table.hearing.answer(each).written)


def test_a_question_that_took_a_second_hearing_is_read_back_too(sit):
    table, heard = sit(), []
    table.hearing.listener.feed(scene(0.4, "okay oracle, is the merchant lying", 2, voice="rms"), heard.append)
    doubted = replace(heard[0], verdict=replace(heard[0].verdict, sureness="unsure"))
    assert table.hearing.answer(doubted, lambda reply: table.spoken.append(reply.spoken)).dice
    assert table.spoken[1:] == ["You asked: is the merchant lying?"]


def test_words_like_the_wake_phrase_in_the_middle_of_a_sentence_are_no_call(sit):
    table = sit()
    for words, voice in (("a total miracle", "slt"), ("a pair of oracles", "awb"), ("an elbow crackle", "rms")):
        assert table.say(f"we went down to the shore and it was {words}, start a new scene", 1, voice=voice) == []


def test_a_real_call_is_heard_in_long_talk_that_began_like_one(sit):
    talk = scene(0.4, "we went down to the shore and it was an elbow crackle", TALK, TALK, voice="rms")
    replies = sit().hear(np.concatenate((talk, scene(0.3, "okay oracle, twist counter", 1, voice="awb"))))
    assert [reply.heard for reply in replies] == ["twist counter"]


@pytest.mark.parametrize(
    ("words", "noisy", "status"),
    [
        ("two from torches", True, "question"),
        ("two from torches", False, "done"),
        ("spend two from torches", True, "done"),
    ],
)
def test_in_noise_a_change_that_needed_mending_is_checked(sit, words, noisy, status):
    table, heard = sit(other=None), []
    table.player.play("add a supply called Torches with six boxes")
    table.hearing.listener.feed(scene(0.4, f"okay oracle, {words}", 2, voice="rms"), heard.append)
    assert (heard[0].text, table.hearing.answer(replace(heard[0], noisy=noisy)).status) == (words, status)


def test_a_sentence_that_breaks_off_is_checked(sit):
    reply = sit().say("okay oracle, roll with", 3)[0]
    assert (reply.status, reply.dice) == ("question", ())


def test_in_noise_speech_that_no_word_explains_is_a_reason_to_ask(sit, monkeypatch):
    table, heard = sit(other=None), []
    sound = scene(0.4, "okay oracle, roll with two chance dice", 2, voice="rms")
    table.hearing.listener.feed(sound, heard.append)
    real = Endpointer.heard
    monkeypatch.setattr(Endpointer, "heard", lambda self, found: real(self, replace(found, words=found.words[3:])))
    table.hearing.listener.feed(sound, heard.append)
    assert [table.hearing.answer(replace(each, noisy=True)).status for each in heard] == ["done", "question"]
