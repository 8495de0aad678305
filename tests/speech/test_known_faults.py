"""Faults that users of Vosk, pyttsx3 and other dice assistants have reported, where no other test shows them."""

import tomllib
from pathlib import Path

import pytest
import soxr
from packaging.requirements import Requirement

from assistant.speech.audio.samples import Converter
from assistant.speech.recognizers.vosk_recognizer import VoskRecognizer
from tests.room import RATE, scene
from tests.table import furnished


def test_a_vosk_release_with_no_wheel_for_macos_is_not_installed_there():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    wanted = map(Requirement, project["dependencies"])
    (chosen,) = (each for each in wanted if each.name == "vosk" and each.marker.evaluate({"sys_platform": "darwin"}))
    assert list(chosen.specifier.filter(["0.3.45", "0.3.44"])) == ["0.3.44"]


def test_a_model_under_an_accented_name_hears_an_eight_kilohertz_headset(vosk_model, tmp_path):
    folder = tmp_path / "Zoë Müller"
    folder.symlink_to(vosk_model)
    decoder = VoskRecognizer(folder).decoder(["twist counter", "start a scene", "[unk]"])
    narrow = soxr.resample(scene(0.3, "twist counter", 0.3).astype("float32") / 32768, RATE, 8_000)
    decoder.feed(Converter(8_000).convert(narrow[:, None], last=True))
    assert decoder.finish()[0].text == "twist counter"


@pytest.mark.parametrize(
    ("line", "sides", "told"),
    [
        ("roll a die", [6], "d6"),
        ("roll to d six", [6, 6], "2d6"),
        ("roll for d eight", [8] * 4, "4d8"),
        ("roll four d six drop one", [6] * 4, "highest three"),
        ("roll a d20 with advantage", [20, 20], "20"),
    ],
)
def test_dice_are_taken_as_meant_and_said_back(line, sides, told):
    with furnished("tally") as player:
        reply = player.say(line)
    assert ([die.sides for die in reply.dice], told in reply.written) == (sides, True), reply.written


def test_to_is_two_only_where_a_number_belongs():
    with furnished("ensemble") as player:
        player.play("start a conflict with Varik against the Bandit")
        assert player.say("set Varik's luck to for").state["luck"]["Varik"] == 4
