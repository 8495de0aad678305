"""The main job from end to end: real sounddevice, recognisers and pyttsx3, in a room with no hardware."""

import json
import os
import pty
import termios

import pytest
from rapidfuzz import fuzz, process

from assistant.speech.recognizers import vosk_library
from tests.room import RATE, Tableside, wait_until


@pytest.fixture(scope="module")
def which_of(vosk_model):
    """Recognises a recording of the speaker, with no help from the product's own listening code."""
    vosk = vosk_library.load()
    model = vosk.Model(str(vosk_model))

    def recognise(sound, sentences):
        recognizer = vosk.KaldiRecognizer(model, RATE, json.dumps([*sentences, "[unk]"]))
        recognizer.AcceptWaveform(sound.tobytes())
        heard = json.loads(recognizer.FinalResult())["text"]
        # Vosk keeps to the sentences' words but not to their order, so a near miss counts as its sentence.
        nearest = process.extractOne(heard, sentences, scorer=fuzz.ratio, score_cutoff=80)
        return nearest[0] if nearest else heard

    return recognise


NUMBERS = ["zero", "one", "two", "three", "four", "five", "six"]
OUTCOMES = ["yes and", "yes", "yes but", "no but", "no", "no and"]
REPLIES = [
    *(
        f"{outcome} {face} with {count} {kind} dice{twist}"
        for outcome in OUTCOMES
        for face in NUMBERS[1:]
        for count in ("two", "three")
        for kind in ("chance", "risk")
        for twist in ("", " twist counter one", " twist counter two")
    ),
    *(f"twist counter {count}" for count in NUMBERS[:3]),
]


def test_three_spoken_commands_get_three_spoken_answers(room, play, which_of):
    commands = ["roll with two chance dice", "roll with three risk dice", "twist counter"]
    turns, answers = [], []
    with play("--json", speed=200) as tableside:
        for number, command in enumerate(commands, 1):
            before = len(room.tape())
            room.say(f"okay oracle, {command}")
            turns.append(tableside.await_turn(number))
            answers.append(which_of(room.spoken_since(before), REPLIES))

    assert [(turn["heard"], turn["status"]) for turn in turns] == [(command, "done") for command in commands]
    assert len(tableside.out) == 3
    assert [die["role"] for die in turns[0]["dice"]] == ["action", "chance", "chance"]
    assert [die["role"] for die in turns[1]["dice"]] == ["action", "risk", "risk", "risk"]
    for turn, answer, pool in zip(turns, answers, ("two chance dice", "three risk dice"), strict=False):
        assert answer.startswith(turn["outcome"].replace("-", " ")), (answer, turn["reply"])
        assert pool in answer, (answer, turn["reply"])
    assert answers[2].endswith(f"twist counter {NUMBERS[turns[2]['state']['twist']]}"), (answers[2], turns[2]["reply"])


def test_it_never_answers_its_own_voice_even_as_late_as_through_bluetooth(room, play):
    room.echo(700)
    # With no wake phrase, anything that it heard of itself would be answered.
    with play("--json", "--no-wake", speed=200) as tableside:
        room.await_quiet()
        before = len(room.tape())
        tableside.type("roll with two chance dice")
        room.spoken_since(before)
        room.let_pass(2)
        room.say("twist counter")
        assert tableside.await_turn(2)["heard"] == "twist counter"
        assert len(tableside.out) == 2


def test_it_prints_what_it_heard_and_nothing_of_other_talk(room, play, tableside_home):
    with play("--wake", "Hey, Keeper") as tableside:
        greeting = len(tableside.out)
        room.say("roll with three risk dice", 1, "hey keeper, goodnight")
        assert tableside.await_exit() == 0
    heard, _reply = tableside.out[greeting:]
    assert heard.replace("good night", "goodnight") == "Heard: goodnight"
    assert tableside.err == []
    assert not any(b"three risk" in file.read_bytes() for file in tableside_home.rglob("*") if file.is_file())


def test_ctrl_c_cuts_speech_short_and_leaves_the_terminal_as_it_was(room, play, tmp_path):
    keyboard, terminal = pty.openpty()
    settings = termios.tcgetattr(terminal)
    with play("--json", env={"TMPDIR": str(tmp_path)}, stdin=terminal, speed=200) as tableside:
        before, notices = len(room.tape()), len(tableside.err)
        os.write(keyboard, b"help\n")
        words = len(tableside.await_turn(1)["reply"].split())
        room.await_sound(before)
        tableside.press_ctrl_c()
        assert tableside.await_exit() == 130
    sounding = room.spoken_since(before).nonzero()[0]
    assert (sounding[-1] - sounding[0]) / RATE < words / 5, "The whole reply was spoken."
    assert not "".join(tableside.err[notices:])
    assert termios.tcgetattr(terminal) == settings
    assert list(tmp_path.iterdir()) == []
    with pytest.raises(ProcessLookupError):
        os.killpg(tableside.process.pid, 0)  # No child is left behind.
    os.close(keyboard)
    os.close(terminal)


def test_ctrl_c_while_the_model_loads_is_clean_too(room, vosk_model):
    with Tableside("--model", vosk_model, env=room.env) as tableside:
        room.await_sound(0)  # The greeting begins while the model loads.
        tableside.press_ctrl_c()
        assert tableside.await_exit() == 130
    assert not "".join(tableside.err)


def test_with_no_voice_it_still_listens(room, play, tmp_path):
    (tmp_path / "pyttsx3.py").write_text("raise RuntimeError('no driver')")
    with play("--json", env={"PYTHONPATH": str(tmp_path), "PATH": ""}) as tableside:
        room.say("okay oracle, twist counter")
        assert tableside.await_turn(1)["heard"] == "twist counter"
        wait_until(lambda: "espeak-ng" in tableside.printed(), tableside.printed)
    assert tableside.printed().count("I have no voice") == 1


@pytest.mark.parametrize(
    ("missing", "cause", "cure"),
    [("devices", "no microphone", "plug one in"), ("library", "PortAudio", "libportaudio2")],
)
def test_without_sound_one_sentence_says_why_and_typing_works(vosk_model, tmp_path, missing, cause, cure):
    (tmp_path / "alsa.conf").write_text("pcm.!default { type pulse }")
    env = {"ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf"), "PULSE_SERVER": f"unix:{tmp_path}/nothing"}
    if missing == "library":
        (tmp_path / "sounddevice.py").write_text("raise OSError('PortAudio library not found')")
        env["PYTHONPATH"] = str(tmp_path)
    with Tableside("--json", "--model", vosk_model, env=env) as tableside:
        tableside.type("roll with two chance dice")
        tableside.process.stdin.close()
        assert tableside.await_exit() == 0
    assert tableside.await_turn(1)["status"] == "done"
    (complaint,) = (line for line in tableside.err if cause in line)
    assert cure in complaint
    assert not any(noise in tableside.printed() for noise in ("Traceback", "ALSA", "LOG"))
