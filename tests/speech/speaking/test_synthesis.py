"""Text to sound, with the real pyttsx3 and espeak-ng."""

import signal
from contextlib import closing
from itertools import combinations
from typing import get_args

import numpy as np
import pytest

from assistant import cli, settings
from assistant.speech import SpeechError
from assistant.speech.models import natural_voices
from assistant.speech.speaking import earcons
from assistant.speech.speaking.synthesis import Synthesizer

SHORT, LONG = "No, but.", "Yes, and. Six, with two chance dice. Twist counter one."


def seconds(sound):
    return len(sound.samples) / sound.rate


@pytest.fixture
def break_pyttsx3(tmp_path, monkeypatch):
    def replace_with(source):
        (tmp_path / "pyttsx3.py").write_text(source)
        monkeypatch.setenv("PYTHONPATH", str(tmp_path))

    return replace_with


def test_pyttsx3_renders_every_sentence_whole(monkeypatch):
    monkeypatch.setenv("PATH", "")  # So that the espeak-ng program cannot stand in.
    with closing(Synthesizer(deadline=30)) as synthesizer:
        lengths = [seconds(synthesizer.render(*asked)) for asked in ((SHORT, 200), (LONG, 200), (LONG, 400)) * 20]
    assert lengths[1] > 3 * lengths[0] > 1
    assert lengths == pytest.approx(lengths[:3] * 20, rel=0.15)


@pytest.mark.parametrize("fault", ["raise RuntimeError('no driver')", "import time; time.sleep(600)"])
def test_espeak_stands_in_when_pyttsx3_crashes_or_hangs(break_pyttsx3, fault):
    break_pyttsx3(fault)
    with closing(Synthesizer(deadline=1.5)) as synthesizer:
        assert seconds(synthesizer.render(f"--{LONG}")) > 2


def test_with_no_voice_at_all_the_cure_is_named(break_pyttsx3, monkeypatch):
    break_pyttsx3("raise RuntimeError('no driver')")
    monkeypatch.setenv("PATH", "")
    with closing(Synthesizer()) as synthesizer, pytest.raises(SpeechError, match="espeak-ng"):
        synthesizer.render(SHORT)


def test_an_engine_that_hangs_in_play_is_reported_and_comes_back(monkeypatch):
    monkeypatch.setenv("PATH", "")  # As on Windows and macOS, nothing can stand in.
    told = []
    with closing(Synthesizer(told.append, deadline=30)) as synthesizer:
        synthesizer.render(SHORT)
        engine = synthesizer._system
        engine.child._process.send_signal(signal.SIGSTOP)
        asked = engine.ask
        # Only the wait for the stopped child is shortened: a busy machine may be slow to start the next.
        deadlines = iter((0.3, 30))
        monkeypatch.setattr(engine, "ask", lambda request, _: asked(request, next(deadlines)))
        assert seconds(synthesizer.render(LONG)) > 2
    assert told == ["My speech engine stopped answering, so I am restarting it.", "My voice is back."]


PROSE = "The old harbour was quiet that night and the guard at the gate had gone to sleep beside his lamp"


def words_a_minute(synthesizer, speed, voice=""):
    return len(PROSE.split()) / seconds(synthesizer.render(PROSE, speed, voice)) * 60


def test_speed_and_voice_are_really_changed():
    with closing(Synthesizer(deadline=30)) as synthesizer:
        assert words_a_minute(synthesizer, 450) > 400
        assert words_a_minute(synthesizer, 100) < 160
        lengths = {len(synthesizer.render(PROSE, voice=voice).samples) for voice in ("", "2", "America")}
    assert len(lengths) == 3


def test_only_english_voices_are_offered():
    with closing(Synthesizer(deadline=30)) as synthesizer:
        voices = synthesizer.voices()
    assert len(voices) > 3
    assert [voice for voice in voices if not voice.startswith("English ")] == []


@pytest.mark.parametrize("engine", ["pyttsx3", "espeak-ng"])
def test_no_character_cuts_a_reply_short_or_changes_how_it_is_said(break_pyttsx3, engine):
    if engine == "espeak-ng":
        break_pyttsx3("raise RuntimeError('no driver')")
    with closing(Synthesizer(deadline=30)) as synthesizer:
        # To eSpeak, \x01 and 80S are an order to speak at 80 words a minute.
        odd = ("\0", "\x01", "\x1b", "\x85", "\ud83d", "[[")
        lengths = [seconds(synthesizer.render(f"Note {character}80S {LONG}")) for character in ("", *odd)]
        assert synthesizer.engine == engine
    assert lengths[1:] == pytest.approx(lengths[:1] * len(odd), rel=0.05)


def test_an_unknown_voice_is_named_once():
    told = []
    with closing(Synthesizer(told.append, deadline=30)) as synthesizer:
        assert all(seconds(synthesizer.render(SHORT, voice="Zork")) for _ in range(2))
    assert told == ["I have no voice called Zork, so I use my usual one."]


def test_a_natural_voice_is_fetched_and_speaks(capsys):
    """The one test that needs the network."""
    assert cli.main(["voices", "fetch"]) == 0
    assert all(line.isprintable() for line in capsys.readouterr().out.splitlines())
    with closing(Synthesizer(deadline=60)) as synthesizer:
        assert settings.current().voice in synthesizer.voices()
        assert words_a_minute(synthesizer, 450, settings.current().voice) > 380
        assert synthesizer.engine == "Piper"


def test_a_damaged_natural_voice_gives_way_to_the_usual_one():
    natural_voices.folder().mkdir()
    for ending in (".onnx", ".onnx.json"):
        (natural_voices.folder() / f"en_US-amy-low{ending}").write_text("{}")
    told = []
    with closing(Synthesizer(told.append, deadline=30)) as synthesizer:
        assert seconds(synthesizer.render(LONG, voice="natural amy")) > 2
    assert told == ["The natural voice is not working, so I use my usual one."]


def test_the_earcons_are_short_and_unalike():
    sounds = [earcons.sound_of(name, 16_000) for name in get_args(earcons.Earcon)]
    assert max(map(len, sounds)) < 0.4 * 16_000
    for one, other in combinations(sounds, 2):
        assert np.abs(np.correlate(one, other, "full")).max() < 0.3 * np.linalg.norm(one) * np.linalg.norm(other)
