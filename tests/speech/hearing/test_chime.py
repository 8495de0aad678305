"""The note for "done" sounds while a reply is held, so the microphone hears it too."""

import numpy as np
import pytest

from assistant.speech.hearing.listener import Listener, Mode, Waking
from assistant.speech.recognizers.vosk_recognizer import VoskRecognizer
from assistant.speech.speaking import earcons
from tests.room import RATE, across_a_room, scene
from tests.speech.hearing.test_listener import INTERPRETER

STEP = RATE // 20


@pytest.fixture(scope="module")
def vosk(vosk_model):
    return VoskRecognizer(vosk_model)


def play(listener, sound, chime):
    """What was heard, and the times at which it wanted quiet. The chime joins the sound as soon as it is borne."""
    sound, heard, held, chimed = sound.astype(float), [], [], False

    def act(command):
        heard.append(command)
        listener.allow_answer()

    for at in range(0, len(sound) - len(chime), STEP):
        if listener.bears_a_chime and not chimed:
            sound[at : at + len(chime)] += chime
            chimed = True
        listener.feed(np.clip(sound[at : at + STEP], -32768, 32767).astype(np.int16), act)
        held += [listener.now] * listener.wants_quiet
    return heard, held, chimed


def loud_chime():
    return across_a_room(np.pad(earcons.sound_of("done", RATE), (0, RATE // 2)) * 60_000).astype(float)


def test_a_chime_louder_than_the_caller_does_not_hold_the_reply(vosk):
    sound = scene(0.4, "okay oracle, twist counter", 2) // 3
    (heard,), held, chimed = play(Listener(vosk, INTERPRETER, Waking()), sound, loud_chime())
    assert chimed
    assert held[-1] - heard.speech_end == pytest.approx(0.6, abs=0.06)


def test_speech_that_goes_on_is_heard_through_the_chime(vosk):
    sound = scene(0.4, "okay oracle, twist counter", 0.4, "roll with two chance dice", 2) // 3
    heard, _, chimed = play(Listener(vosk, INTERPRETER, Waking()), sound, loud_chime())
    assert chimed
    assert [each.text for each in heard] == ["twist counter", "roll with two chance dice"]


def test_an_open_microphone_bears_no_chime(vosk):
    listener = Listener(vosk, INTERPRETER, Waking(mode=Mode.OPEN))
    heard, _, chimed = play(listener, scene(0.4, "twist counter", 1.5), loud_chime())
    assert (len(heard), chimed) == (1, False)
