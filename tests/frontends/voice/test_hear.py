"""`tableside hear`, from recordings to replies."""

import json
from pathlib import Path

import numpy as np
import pytest
import soundfile
import soxr

from assistant.cli import main
from assistant.speech.models import vosk_models
from tests.room import RATE, Tableside, scene, speech

ROLL = "okay oracle, roll with two chance dice"


@pytest.fixture
def record(tmp_path):
    def write(name, *parts, rate=RATE, channels=1):
        sound = soxr.resample(scene(*parts), RATE, rate)
        # Only the last channel has the voice, as on an interface with one microphone plugged in.
        soundfile.write(tmp_path / name, np.column_stack([*[sound * 0] * (channels - 1), sound]), rate)
        return str(tmp_path / name)

    return write


@pytest.fixture
def hear(vosk_model, loaded, capfd):
    def run(*words):
        status = main(["hear", "--json", "--model", str(vosk_model), *words])
        out, err = capfd.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], err

    return run


def test_files_of_any_rate_are_heard_in_order_and_timed_from_their_own_start(record, hear):
    first = record("first.flac", 1, ROLL, 2, rate=44_100, channels=2)
    chatter = record("chatter.wav", 0.5, "shall we order some food before the next fight", 0.5)
    second = record("second.wav", 0.5, "okay oracle, twist counter", 2, rate=8_000)
    status, turns, err = hear(first, chatter, second)
    assert (status, err) == (0, "")
    assert [(turn["file"], turn["heard"], turn["status"]) for turn in turns] == [
        (first, "roll with two chance dice", "done"),
        (second, "twist counter", "done"),
    ]
    ends = [1 + len(speech(ROLL)) / RATE, 0.5 + len(speech("okay oracle, twist counter")) / RATE]
    assert [turn["speech_end"] for turn in turns] == pytest.approx(ends, abs=0.25)
    assert all(0 < turn["decided_at"] - turn["speech_end"] < 1.5 for turn in turns)


def test_no_wake_takes_all_speech(record, hear):
    _, (turn,), _ = hear("--no-wake", record("dice.wav", 0.5, "roll two dee six plus three", 1))
    assert [die["sides"] for die in turn["dice"]] == [6, 6]
    assert turn["total"] == sum(die["face"] for die in turn["dice"]) + 3


def test_addressed_nonsense_is_answered_and_rolls_nothing(record, hear):
    _, (turn,), _ = hear(record("nonsense.wav", 0.5, "okay oracle, purple monkey dishwasher", 2))
    assert turn["status"] in ("unknown", "question")
    assert turn["dice"] == []


def test_an_empty_recording_is_just_silence(tmp_path, hear):
    soundfile.write(tmp_path / "empty.wav", np.zeros(0), 48_000)
    assert hear(str(tmp_path / "empty.wav")) == (0, [], "")


@pytest.mark.parametrize(
    ("name", "complaint"),
    [("absent.wav", "No such file"), ("notes.wav", "not a WAV or FLAC"), ("notes.raw", "not a WAV"), ("", "directory")],
)
def test_a_bad_file_is_named_before_any_turn_is_played(tmp_path, record, hear, name, complaint):
    if name.startswith("notes"):
        (tmp_path / name).write_text("The gate is sealed.")
    status, turns, err = hear(record("good.wav", ROLL), str(tmp_path / name))
    assert (status, turns) == (1, [])
    assert str(tmp_path / name) in err
    assert complaint in err


def test_a_recording_that_breaks_off_keeps_the_turns_before_the_break(tmp_path, record, hear):
    file = record("cut.flac", 0.5, ROLL, 2, ROLL, ROLL, ROLL)
    whole = (tmp_path / "cut.flac").read_bytes()
    (tmp_path / "cut.flac").write_bytes(whole[: len(whole) // 2])
    status, turns, err = hear(file)
    assert (status, turns[0]["status"]) == (1, "done")
    assert "damaged" in err


def test_a_damaged_model_is_named_without_the_library_s_log(tmp_path, record, vosk_model):
    for file in filter(Path.is_file, vosk_model.rglob("*")):
        copy = tmp_path / "damaged" / file.relative_to(vosk_model)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(file.read_bytes()[:2000])
    with Tableside("hear", "--model", tmp_path / "damaged", record("roll.wav", ROLL)) as tableside:
        assert tableside.await_exit() == 1
    (complaint,) = tableside.err
    assert "damaged will not load" in complaint


def test_with_no_vosk_model_pocketsphinx_hears_and_says_so_once(record, capfd, monkeypatch):
    pytest.importorskip("pocketsphinx", reason="PocketSphinx has no wheel for this Python")
    monkeypatch.setattr(vosk_models, "installed", list)  # Hides the checkout's own model.
    assert main(["hear", "--json", record("one.wav", 0.5, ROLL, 2, "okay oracle, twist counter", 1)]) == 0
    out, err = capfd.readouterr()
    assert [json.loads(line)["heard"] for line in out.splitlines()] == ["roll with two chance dice", "twist counter"]
    (advice,) = err.splitlines()
    assert "tableside models" in advice


LAMPS = """
intents:
  switch:
    data:
    - sentences: ["(turn|switch) {state} the {room} (light|lamp)"]
lists:
  state: {values: [{in: "on", out: lit}, {in: "off", out: dark}]}
  room: {values: [kitchen, garden, living room]}
"""


def test_a_grammar_is_tried_out_alone_and_nothing_is_stored(tmp_path, record, hear, tableside_home):
    (tmp_path / "lamps.yaml").write_text(LAMPS)
    file = record("lamps.wav", 0.5, "turn off the living room lamp", 2, "roll with two chance dice", 1)
    status, (match,), _ = hear("--no-wake", "--grammar", str(tmp_path / "lamps.yaml"), file)
    assert (status, match["intent"], match["slots"]) == (0, "switch", {"state": "dark", "room": "living room"})
    assert list(tableside_home.iterdir()) == []


def test_a_broken_grammar_is_named_with_its_line(tmp_path, record, hear):
    (tmp_path / "lamps.yaml").write_text(LAMPS.replace("{room}", "{place}"))
    status, matches, err = hear("--grammar", str(tmp_path / "lamps.yaml"), record("roll.wav", ROLL))
    assert (status, matches) == (1, [])
    assert "line 5" in err
