"""Devices that go and come back, in the middle of play."""

import json
import os
import subprocess
import sys

from assistant import settings
from tests.room import PATIENCE


def test_a_muted_microphone_is_said_aloud_and_heard_again(room, play):
    with play("--json") as tableside:
        room.await_quiet(0.3)
        before = len(room.tape())
        room.mute()
        tableside.await_line("The microphone gives only silence: unmute it")
        room.await_sound(before)
        room.mute(False)
        tableside.await_line("The microphone is working again.")
        room.await_quiet()
        room.say("okay oracle, twist counter")
        assert tableside.await_turn(1)["heard"] == "twist counter"


def test_a_reply_to_a_hung_sound_server_is_printed_at_once_and_spoken_when_it_is_back(room, play):
    with play("--json") as tableside:
        with room.frozen():
            tableside.type("roll 12d6")
            assert tableside.await_turn(1)["status"] == "done"
            tableside.await_line("The microphone has stopped")
            tableside.await_line("I have lost the speaker")
            before = len(room.tape())
        tableside.await_line("The microphone is working again.")
        tableside.await_line("The speaker is working again.")
        room.await_sound(before)
        assert len(tableside.out) == 1


def doctor(*options, env):
    command = [sys.executable, "-m", "assistant", "doctor", "--json", *map(str, options)]
    run = subprocess.run(command, env={**os.environ, **env}, capture_output=True, text=True, timeout=2 * PATIENCE)
    assert len(run.stderr.splitlines()) == 1, run.stderr
    return run.returncode, {finding["part"]: finding for finding in map(json.loads, run.stdout.splitlines())}


def test_the_doctor_passes_a_sound_room_and_says_so_aloud(room, vosk_model):
    settings.change("speed", 450)
    status, findings = doctor("--model", vosk_model, env=room.env)
    assert [finding for finding in findings.values() if finding["status"] != "ok"] == []
    assert (status, set(findings) >= {"microphone", "speaker", "voice", "model"}) == (0, True)
    room.await_sound(0)


def test_the_doctor_names_each_cure(room, tmp_path):
    room.mute()
    (tmp_path / "pyttsx3.py").write_text("raise RuntimeError('no driver')")
    settings.path().write_text("speed = 1")
    env = {**room.env, "PYTHONPATH": str(tmp_path), "PATH": ""}
    status, findings = doctor("--model", tmp_path / "none", "--speaker", "gramophone", env=env)
    cures = {
        "microphone": "unmute",
        "speaker": "Choose from",
        "voice": "espeak-ng",
        "model": "none",
        "settings": "Line 1",
    }
    assert status == 1
    assert [part for part, cure in cures.items() if cure not in findings[part]["message"]] == []
    assert [part for part in cures if findings[part]["status"] != "problem"] == ["settings"]
