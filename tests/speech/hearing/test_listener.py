"""The listening pipeline on real recognisers and synthesized speech, with a tiny language in place of the game's."""

from dataclasses import replace

import numpy as np
import pytest

from assistant.speech import SpeechError
from assistant.speech.hearing.listener import Listener, Mode, Waking
from assistant.speech.hearing.verdicts import Interpreter, Verdict
from assistant.speech.recognizers.sphinx_recognizer import SphinxRecognizer
from tests.room import RATE, TALK, scene, speech

SENTENCES = ("roll", "roll with two chance dice", "roll with three risk dice", "twist counter", "undo")
PHRASES = SENTENCES * 100


def judge(guesses):
    text = min(guesses, key=lambda guess: guess.behind + 2 * len(guess.words) + 9 * (guess.text not in SENTENCES)).text
    return Verdict("sure", text, goes_on=0.6 * (text == "roll")) if text in SENTENCES else Verdict("none", text)


INTERPRETER = Interpreter(lambda: PHRASES, judge, lambda: False)
WAKING = Waking()


@pytest.fixture(scope="module", params=["vosk", "sphinx"])
def either(request, vosk):
    if request.param == "vosk":
        return vosk
    pytest.importorskip("pocketsphinx", reason="PocketSphinx has no wheel for this Python")
    return SphinxRecognizer()


def listen(recognizer, sound, waking=WAKING, interpreter=INTERPRETER, block=800):
    listener, heard = Listener(recognizer, interpreter, waking), []

    def act(command):
        heard.append(command)
        listener.allow_answer()

    for start in range(0, len(sound), block):
        listener.feed(sound[start : start + block], act)
    listener.flush(act)
    return heard


def texts(heard):
    return [command.text for command in heard]


def test_hears_only_what_is_addressed_to_it(either):
    sound = scene(0.5, TALK, 0.6, "okay oracle, roll with two chance dice", 1.5, "twist counter", 1.5)
    assert texts(listen(either, sound)) == ["roll with two chance dice"]


def test_a_whole_sentence_ends_sooner_than_one_that_may_go_on(vosk):
    waits = []
    for command in ("okay oracle, twist counter", "okay oracle, roll"):
        (heard,) = listen(vosk, scene(0.5, command, 3))
        assert heard.speech_end == pytest.approx(0.5 + len(speech(command)) / RATE, abs=0.2)
        waits.append(heard.decided_at - heard.speech_end)
    assert 0.2 < waits[0] < waits[1] < 1.5


@pytest.mark.parametrize(
    "parts",
    [
        ("okay oracle", 2.5, "roll with two chance dice"),
        ("okay oracle, roll", 0.4, "with two chance dice"),
        ("okay oracle, roll with", 1.0, "two chance dice"),
        ("okay oracle", 0.5, "okay oracle, roll with two chance dice"),
    ],
)
def test_a_pause_does_not_cut_a_command(vosk, parts):
    assert texts(listen(vosk, scene(0.5, *parts, 2))) == ["roll with two chance dice"]


def test_a_bare_wake_phrase_lapses(vosk):
    assert listen(vosk, scene(0.5, "okay oracle", 7, "undo", 2)) == []


def test_two_commands_in_one_breath_are_both_heard(either):
    sound = scene(0.5, "okay oracle, roll with three risk dice", 0.1, "okay oracle, twist counter", 2)
    assert texts(listen(either, sound)) == ["roll with three risk dice", "twist counter"]


@pytest.mark.parametrize("wake_at", [19.4])
def test_a_command_survives_the_cut_in_long_talk(vosk, wake_at):
    talk = scene(0.3, *[TALK] * 4, voice="rms")[: round((wake_at - 0.2) * RATE)]
    sound = np.concatenate((talk, scene(0.2, "okay oracle, roll with two chance dice", 2)))
    assert texts(listen(vosk, sound)) == ["roll with two chance dice"]


def test_a_recording_may_end_with_the_last_word(either):
    assert texts(listen(either, scene("okay oracle, twist counter"))) == ["twist counter"]


def test_block_size_changes_nothing(vosk):
    sound = scene(0.5, "okay oracle, undo", 1.5)
    small, large = (listen(vosk, sound, block=block) for block in (37, len(sound)))
    assert texts(small) == texts(large) == ["undo"]
    assert small[0].decided_at == large[0].decided_at


def test_words_before_lost_sound_are_not_acted_on(vosk):
    listener, heard = Listener(vosk, INTERPRETER, WAKING), []
    listener.feed(scene(0.5, "okay oracle, roll", 0.2), heard.append)
    assert listener.in_command
    listener.forget()
    listener.feed(scene("chance dice", 2), heard.append)
    listener.flush(heard.append)
    assert heard == []


def test_a_reply_waits_out_a_breath_and_what_follows_it(vosk):
    listener = Listener(vosk, INTERPRETER, WAKING)

    def reply(_):
        assert listener.wants_quiet
        listener.allow_answer()

    for parts, held in (((0.5, "okay oracle, undo", 0.45), True), (("twist counter",), True), ((1,), False)):
        listener.feed(scene(*parts), reply)
        assert (listener.in_command, listener.wants_quiet) == (False, held), parts


def test_an_answer_needs_no_wake_phrase_for_a_while(vosk):
    asking = replace(INTERPRETER, awaits_answer=lambda: True)
    sound = scene(0.5, "okay oracle, undo", 1.5, "twist counter", 1, "where is the pizza", 9, "undo", 1.5)
    assert texts(listen(vosk, sound, interpreter=asking)) == ["undo", "twist counter"]


def test_new_phrases_are_heard_and_times_stay_true(vosk):
    phrases = [PHRASES]
    listener, heard = Listener(vosk, replace(INTERPRETER, phrases=lambda: phrases[0]), WAKING), []
    listener.feed(scene(2), heard.append)
    phrases[0] = (*PHRASES, *["describe the dragon", "describe xqzzlorn"] * 20)
    listener.feed(scene(0.5, "okay oracle, describe the dragon"), heard.append)
    spoken_until = listener.now
    listener.feed(scene(2.5), heard.append)
    assert texts(heard) == ["describe the dragon"]
    assert heard[0].speech_end == pytest.approx(spoken_until, abs=0.25)


def test_without_a_wake_phrase_speech_counts_and_noise_does_not(either):
    clatter = np.random.default_rng(1).normal(0, 3000, RATE // 5).astype(np.int16)
    sound = np.concatenate((scene(1, "twist counter", 2), clatter, scene(2)))
    assert texts(listen(either, sound, Waking(mode=Mode.OPEN))) == ["twist counter"]


@pytest.mark.parametrize(("wake", "complaint"), [("hey 你好", "你好"), (" ?! ", "no words")])
def test_a_wake_phrase_that_could_never_be_heard_is_refused(either, wake, complaint):
    with pytest.raises(SpeechError, match=complaint):
        Listener(either, INTERPRETER, Waking(wake))
