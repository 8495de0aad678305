"""The microphone and the speaker as Windows and macOS offer them, over a stand-in for PortAudio."""

import json
import os
import runpy
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from assistant.speech import cures
from assistant.speech.devices import microphone, opening
from assistant.speech.devices.microphone import Microphone
from assistant.speech.speaking import speaker
from assistant.speech.speaking.speaker import Speaker
from tests.room import wait_until

PLATFORMS = {"windows": "win32", "macos": "darwin"}
BOTH = ["Laptop", "Headset"]
SOUND_SYSTEMS = {
    "windows": {"MME": BOTH, "Windows WASAPI": BOTH, "Windows WDM-KS": BOTH},
    "macos": {"Core Audio": BOTH},
}


def cures_on(platform):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        return runpy.run_path(cures.__file__)


@pytest.fixture
def hardware(tmp_path, monkeypatch, stand_in):
    monkeypatch.setenv("HARDWARE", str(tmp_path / "hardware"))
    monkeypatch.setattr(opening, "next_try", lambda _: 0.0)

    def become(system, **changes):
        stand_in(system, "portaudio")
        for cure in ("MUTED", "WILL_NOT_OPEN"):
            monkeypatch.setattr(microphone, cure, cures_on(PLATFORMS[system])[cure])
        (tmp_path / "new").write_text(json.dumps({"systems": SOUND_SYSTEMS[system], "default": "Laptop"} | changes))
        (tmp_path / "new").replace(tmp_path / "hardware")

    return become


def listen_until(listening, condition):
    def happened():
        while not condition() and listening.read(0.02):
            pass
        return condition()

    return wait_until(happened, lambda: listening.trouble)


@pytest.mark.parametrize("system", PLATFORMS)
@pytest.mark.parametrize(("name", "then"), [(None, "Headset"), ("laptop", "Laptop")])
def test_speech_follows_the_default_speaker_unless_one_was_chosen(hardware, tmp_path, monkeypatch, system, name, then):
    def played_on():
        playing.try_out()
        wait_until(lambda: not playing.busy, lambda: "It never finished.")
        return (tmp_path / "played").read_text()

    def await_check():
        before = playing.device
        wait_until(lambda: playing.device is not before, lambda: "The speaker was not checked.")

    monkeypatch.setattr(speaker, "SPEAKING", replace(speaker.SPEAKING, check=0.02))
    hardware(system)
    told = []
    with closing(Speaker(told.append, name)) as playing:
        assert (played_on(), playing.device.name) == ("Laptop", "Laptop")
        hardware(system, default="Headset")
        await_check()
        await_check()  # The first may have been under way.
        assert played_on() == then
        assert playing.device.rate == (16_000 if (system, then) == ("macos", "Headset") else 44_100)
    assert told == []


@pytest.mark.parametrize(
    ("name", "working", "trouble"),
    [("headset", ["Laptop"], 'No microphone is called "headset". Choose from: '), (None, [], "I found no microphone")],
)
def test_an_unplugged_microphone_that_kernel_streaming_still_lists_is_missing(hardware, name, working, trouble):
    hardware("windows", systems={"MME": working, "Windows WDM-KS": BOTH})
    with closing(Microphone(name)) as listening:
        listen_until(listening, lambda: listening.trouble)
    assert listening.trouble.startswith(trouble)
    assert not listening.sounded


def test_a_microphone_that_keeps_stopping_is_not_announced_again_until_it_is_steady(hardware):
    hardware("windows", blocks=3)
    working, openings = [True], []

    def note():
        working.extend({not listening.trouble} - {working[-1]})
        openings.extend([listening.device] * all(listening.device is not device for device in [None, *openings]))

    with closing(Microphone()) as listening:
        listen_until(listening, lambda: note() or len(openings) == 5)
        assert working == [True, False, True, False]
        hardware("windows")
        listen_until(listening, lambda: not listening.trouble)


@pytest.mark.parametrize(
    ("system", "access", "first_step"),
    [
        ("windows", "refused", "let desktop apps use it in Settings"),
        ("macos", "zeros", "let your terminal use it in System Settings"),
        ("macos", "asking", "let your terminal use it in System Settings"),
    ],
)
def test_a_blocked_microphone_is_told_where_to_allow_it(hardware, monkeypatch, system, access, first_step):
    if access == "asking":
        monkeypatch.setattr(microphone, "DEVICES", replace(microphone.DEVICES, opening=0.1))
    hardware(system, access=access)
    with closing(Microphone()) as listening:
        trouble = listen_until(listening, lambda: listening.trouble)
    assert trouble.partition(": ")[2].startswith(first_step)


def test_so_is_one_that_is_blocked_in_the_middle_of_play(hardware):
    hardware("windows", blocks=3)
    with closing(Microphone()) as listening:
        listen_until(listening, lambda: listening.sounded)
        hardware("windows", access="refused")
        listen_until(listening, lambda: "Privacy" in (listening.trouble or ""))


@pytest.mark.parametrize(
    ("platform", "settings", "start"),
    [("win32", "Time and Language", r"py scripts\play.py"), ("darwin", "Spoken Content", "python3 scripts/play.py")],
)
def test_each_system_is_told_its_own_steps(monkeypatch, platform, settings, start):
    monkeypatch.setattr(sys, "prefix", str(Path(__file__).resolve().parents[3] / ".venv"))
    steps = cures_on(platform)
    assert settings in steps["NO_VOICE"]
    assert steps["NO_PORTAUDIO"].endswith(start)
    monkeypatch.setattr(sys, "prefix", os.sep)
    assert cures_on(platform)["NO_PORTAUDIO"] == "reinstall Tableside with pip"


def test_an_extra_is_added_with_the_python_that_is_running(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "executable", str(tmp_path / ".venv/bin/python"))
    assert cures.to_add("piper-tts") == ".venv/bin/python -m pip install piper-tts"
