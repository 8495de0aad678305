"""What the listener relies on, asked of every real engine. A new engine adds itself to the fixture."""

import pytest

from assistant.language.words.tokens import UNHEARD
from assistant.speech.recognizers import engines
from tests.room import RATE, scene, speech

SAID = "roll with two dice"
PHRASES = [SAID, "undo", "start a scene", UNHEARD]


@pytest.fixture(scope="module", params=["vosk", "sphinx"])
def recognizer(request, vosk_model):
    if request.param == "sphinx":
        pytest.importorskip("pocketsphinx", reason="PocketSphinx has no wheel for this Python")
    return engines.for_model({"vosk": vosk_model, "sphinx": None}[request.param])


def test_it_says_which_words_it_knows(recognizer):
    assert [recognizer.knows(word) for word in ("dice", UNHEARD, "xqzzlorn")] == [True, True, False]


@pytest.mark.parametrize("strict", [False, True])
def test_each_stretch_is_timed_from_its_own_start_with_the_best_guess_first(recognizer, strict):
    decoder = recognizer.decoder(PHRASES, strict)
    decoder.prepare()
    for pause in (0.3, 0.8):
        guesses = decoder.hear(scene(pause, SAID, 0.3))
        assert (guesses[0].text, min(guess.behind for guess in guesses), guesses[0].behind) == (SAID, 0, 0)
        said = (guesses[0].words[0].start, guesses[0].words[-1].end)
        assert said == pytest.approx((pause, pause + len(speech(SAID)) / RATE), abs=0.2)


def test_a_running_guess_is_given_and_dropped_sound_is_forgotten(recognizer):
    decoder = recognizer.decoder(PHRASES)
    assert decoder.feed(scene(0.3, SAID, 0.8)) == SAID
    decoder.drop()
    assert [guess.words for guess in decoder.finish()] == [()]
    assert decoder.hear(scene(0.3, "undo", 0.3))[0].text == "undo"


def test_it_transcribes_words_that_were_never_listed(recognizer):
    assert "door" in recognizer.transcribe(scene(0.2, "open the door", 0.2, voice="rms"))[0].spelt
