"""Narration and dictation by voice, with the real recogniser."""

import json

import pytest
import soundfile

from assistant.campaign import shelf
from assistant.cli import main
from tests.room import RATE, scene

pytestmark = pytest.mark.usefixtures("loaded")


def heard(parts, folder, model, capfd):
    soundfile.write(folder / "talk.wav", scene(*parts), RATE)
    assert main(["hear", "--json", "--model", str(model), str(folder / "talk.wav")]) == 0
    return [json.loads(line) for line in capfd.readouterr().out.splitlines()]


def test_a_dictation_needs_no_wake_phrase_and_the_talk_round_it_is_never_stored(tmp_path, vosk_model, capfd):
    parts = (
        *(0.5, "who wants more pizza", 1.5, "okay oracle, start dictation", 2),
        *("the water is black", 0.5, "and very cold", 2, "a man comes out of the house", 1.5, "scratch that", 1.5),
        *("okay oracle, roll two dee six", 2, "stop dictation", 2, "I have to work early tomorrow", 1.5),
        *("okay oracle, we hide the key under a stone in the garden", 2.5, "okay oracle, read the story", 1.5),
    )
    turns = heard(parts, tmp_path, vosk_model, capfd)
    assert [turn.get("kept") for turn in turns] == [None, "story", "story", None, None, None, "story", None]
    assert len(turns[4]["dice"]) == 2
    assert turns[-1]["reply"] == "The water is black and very cold. We hide the key under a stone in the garden."
    stored = b"".join(path.read_bytes() for path in shelf.folder().rglob("*.sqlite*"))
    assert b"garden" in stored
    assert not any(word in stored for word in (b"pizza", b"tomorrow"))


def test_a_dictation_that_is_forgotten_lapses(tmp_path, vosk_model, capfd):
    parts = (0.5, "okay oracle, start dictation", 123, "who wants more pizza", 1.5)
    assert [turn["reply"] for turn in heard(parts, tmp_path, vosk_model, capfd)][1:] == [
        "Dictation is over. I kept nothing."
    ]
