"""Text to sound, with the real pyttsx3 and espeak-ng."""

from contextlib import closing

import pytest

from assistant.speech.audio import SpeechError
from assistant.speech.synthesis import Synthesizer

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
        lengths = [seconds(synthesizer.render(text)) for text in (SHORT, LONG) * 10]
    assert lengths[1] > 3 * lengths[0] > 1
    assert lengths == pytest.approx(lengths[:2] * 10, rel=0.15)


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
