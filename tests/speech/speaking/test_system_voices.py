"""pyttsx3's real drivers for Windows and macOS, over stand-ins for SAPI and NSSpeechSynthesizer."""

import tomllib
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

import numpy as np
import pytest
from packaging.requirements import Requirement

from assistant import settings
from assistant.speech.speaking.speaker import Speaker
from assistant.speech.speaking.synthesis import Synthesizer
from tests.room import RATE, wait_until

USUAL, SECOND, THIRD = 200, 400, 600
"""The stand-ins' English voices, by their pitch."""
NAMES = {
    "windows": [f"Microsoft {name} Desktop English United States" for name in ("David", "Zira")] + ["Reed"],
    "macos": ["Daniel", "Samantha", "Reed"],
}


@pytest.fixture(params=NAMES)
def system(request, stand_in):
    stand_in(request.param)
    return request.param


@pytest.fixture
def synthesizer(system):
    told = []
    with closing(Synthesizer(told.append, deadline=30)) as made:
        yield made
    assert told == []


def pitch(samples, rate):
    return round(np.abs(np.fft.rfft(samples)).argmax() * rate / len(samples), -2)


def heard(sound, speed=200):
    """The voice, and how many words it said."""
    return pitch(sound.samples, sound.rate), round(len(sound.samples) / sound.rate * speed / 60)


def test_every_system_installs_the_release_whose_drivers_are_tested():
    project = tomllib.loads((Path(__file__).parents[3] / "pyproject.toml").read_text())["project"]
    wanted = [str(needed) for needed in map(Requirement, project["dependencies"]) if needed.name == "pyttsx3"]
    assert wanted == [f"pyttsx3=={version('pyttsx3')}"]


def test_three_sentences_in_a_row_are_each_whole(synthesizer):
    sentences = ("Yes, but.", "Start a new scene.", "Twist counter one.")
    assert [heard(synthesizer.render(sentence)) for sentence in sentences] == [(USUAL, 2), (USUAL, 4), (USUAL, 3)]


def test_the_voice_and_the_speed_change_and_change_back(synthesizer, system):
    assert synthesizer.voices() == NAMES[system]
    asked = (("2", 200), ("reed", 400), ("", 200))
    said = [heard(synthesizer.render("Twist counter one.", speed, voice), speed) for voice, speed in asked]
    assert said == [(SECOND, 3), (THIRD, 3), (USUAL, 3)]


def test_a_system_in_another_language_speaks_with_its_english_voice(monkeypatch, synthesizer):
    monkeypatch.setenv("GERMAN_SYSTEM", "1")
    assert heard(synthesizer.render("Yes, but.")) == (USUAL, 2)


def test_a_players_text_is_never_taken_for_markup(synthesizer):
    texts = ("<Varik is here", "\0< <Varik is here", "see [[Dark Harbour]]", "one\0two\ud83dthree")
    assert [heard(synthesizer.render(text))[1] for text in texts] == [3] * len(texts)


def test_a_stop_silences_it_and_the_next_reply_is_spoken(room, system, monkeypatch):
    for name, value in room.env.items():
        monkeypatch.setenv(name, value)
    told = []
    with closing(Speaker(told.append)) as speaker:
        speaker.say("on and on " * 20)
        room.await_sound(0)
        speaker.stop()
        room.await_quiet(0.2)
        stopped = len(room.tape())
        settings.change("voice", "2")
        speaker.say("Yes, but.")
        wait_until(lambda: not speaker.busy, lambda: "It never finished.")
        after = room.spoken_since(stopped)
    assert np.count_nonzero(room.tape()[:stopped]) / RATE < 9, "That is half of the first reply."
    assert (pitch(after, RATE), told) == (SECOND, [])
