"""Hearing on machines that lack links, PocketSphinx or srt."""

import errno
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import pytest

from assistant.frontends.voice import doctor
from assistant.language.words import dictionary
from assistant.speech import SpeechError
from assistant.speech.models import vosk_models
from assistant.speech.recognizers import vosk_library
from assistant.speech.recognizers.engines import load_recognizer
from assistant.speech.recognizers.vosk_recognizer import VoskRecognizer
from assistant.speech.vocabulary.sound_alikes import SoundAlikes


def refuse(*_, **__):
    raise OSError(errno.EPERM, "A required privilege is not held by the client")


def pretend(*_, **__):
    """As Wine does."""


@pytest.mark.parametrize(
    "broken",
    [{}, {"symlink_to": refuse}, {"symlink_to": pretend}, {"symlink_to": refuse, "hardlink_to": refuse}],
    ids=["links", "windows", "wine", "two disks"],
)
def test_vosk_searches_widely_whatever_links_are_allowed(broken, vosk_model, monkeypatch, tmp_path, capfd):
    for name, fake in broken.items():
        monkeypatch.setattr(Path, name, fake)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    vosk = vosk_library.load()
    vosk.SetLogLevel(0)
    monkeypatch.setattr(vosk_library, "load", lambda: vosk)
    before = {file: file.stat().st_size for file in vosk_model.rglob("*")}
    try:
        assert VoskRecognizer(vosk_model).knows("oracle")
    finally:
        vosk.SetLogLevel(-1)
    assert "beam=12 max-active=1400 lattice-beam=6" in capfd.readouterr().err
    assert not list(tmp_path.iterdir())
    assert {file: file.stat().st_size for file in vosk_model.rglob("*")} == before


def test_a_model_that_cannot_be_tuned_still_hears_and_says_so(vosk_model, monkeypatch, tmp_path, capfd):
    with monkeypatch.context() as patch:
        patch.setattr(tempfile, "tempdir", str(tmp_path / "gone"))
        assert VoskRecognizer(vosk_model).knows("oracle")
    assert "I will hear less well" in capfd.readouterr().err


def test_vosk_loads_without_srt_and_leaves_no_false_one_behind():
    code = """
import sys
from importlib.machinery import PathFinder
find = PathFinder.find_spec
PathFinder.find_spec = lambda name, *more: None if name in ("srt", "websockets") else find(name, *more)
from assistant.speech.recognizers import vosk_library
assert vosk_library.load().KaldiRecognizer and "srt" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", code], check=True)


def test_invented_names_are_heard_without_pocketsphinx(vosk, monkeypatch):
    names = ["aelwyn", "varik", "lirael"]
    usual = SoundAlikes(vosk).of(names)
    monkeypatch.setitem(sys.modules, "pocketsphinx", None)
    assert {("read(2)", "R IY D"), ("aalto", "AA L T OW")} <= set(dictionary.entries())
    sound_alikes = SoundAlikes(vosk)
    assert all(usual.values())
    assert sound_alikes.of(names) == usual
    assert len(sound_alikes.syllables()) > 1000


def test_the_doctor_says_when_pocketsphinx_is_missing(monkeypatch):
    monkeypatch.setitem(sys.modules, "pocketsphinx", None)
    (finding,) = doctor._fallback()
    assert "PocketSphinx is not installed" in finding.message


def test_with_no_recogniser_at_all_the_failed_download_is_named(monkeypatch, capsys):
    def fetch(report):
        raise SpeechError("The model's site did not answer.")

    monkeypatch.setitem(sys.modules, "pocketsphinx", None)
    monkeypatch.setattr(vosk_models, "locate", lambda chosen: None)
    monkeypatch.setattr(vosk_models, "addresses", lambda: ["somewhere"])
    monkeypatch.setattr(vosk_models, "fetch", fetch)
    with pytest.raises(SpeechError, match=r"PocketSphinx is not here.*tableside models fetch"):
        load_recognizer(None, print, partial(print, file=sys.stderr))
    assert "site did not answer" in capsys.readouterr().err
