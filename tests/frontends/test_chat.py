import json
import os
import select
import signal
import subprocess
import sys

import pytest

CHAT = [sys.executable, "-m", "assistant", "chat"]


def chat(lines, *options):
    return subprocess.run([*CHAT, *options], input=lines, capture_output=True, timeout=60, check=False)


def turns(lines, *options):
    run = chat(lines, "--json", *options)
    assert (run.returncode, run.stderr) == (0, b"")
    return [json.loads(line) for line in run.stdout.splitlines()]


def test_a_json_turn():
    [turn] = turns(b'{"say": "roll with two chance dice", "dice": [4, 2, 1, 6], "campaign": "demo"}')
    assert turn.pop("state").items() >= {"game": "ensemble", "twist": 1}.items()
    assert turn == {
        "heard": "roll with two chance dice",
        "status": "done",
        "reply": "Yes, but. Four, with two chance dice. Twist counter one.",
        "dice": [
            {"role": role, "sides": 6, "face": face} for role, face in (("action", 4), ("chance", 2), ("chance", 1))
        ],
        "outcome": "yes-but",
        "total": None,
    }


def test_every_line_gets_one_line_however_bad():
    bad = [
        b"{oops",
        b'{"say": 3}',
        b'{"say": "roll", "dice": ["4"]}',
        b'{"game": "chess"}',
        b'{"campaign": ""}',
        b"x" * 3000,
    ]
    lines = [*bad, b"", b"\xff\xfe", b'{"say": "\\ud800"}', b"goodnight", b"roll\r"]
    statuses = [turn["status"] for turn in turns(b"\n".join(lines))]
    assert statuses == ["refused"] * len(bad) + ["unknown"] * 3 + ["done"] * 2


def test_a_seed_repeats_the_dice():
    rolls = [turns(b"roll 20d20", *options)[0]["dice"] for options in (("--seed", "7"), ("--seed", "7"), ())]
    assert rolls[0] == rolls[1] != rolls[2]


def test_an_unknown_game_is_named():
    run = chat(b"", "--game", "chess")
    assert (run.returncode, run.stdout) == (1, b"")
    assert run.stderr.startswith(b"There is no game called chess.")


def test_chat_loads_no_audio_library():
    run = subprocess.run(
        [sys.executable, "-X", "importtime", *CHAT[1:]], input=b"roll", capture_output=True, check=True
    )
    loaded = {line.split("|")[-1].strip() for line in run.stderr.decode().splitlines()}
    assert "rapidfuzz" in loaded
    assert not loaded & {"vosk", "sounddevice", "pyttsx3", "pocketsphinx", "numpy"}


def read_until(terminal, wanted):
    seen = b""
    while wanted not in seen:
        assert select.select([terminal], [], [], 30)[0], seen
        seen += os.read(terminal, 4096)
    return seen


def heed_ctrl_c():
    """A shell that runs the tests in the background has them ignore it, and children inherit that."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def test_the_up_arrow_recalls_a_line_from_the_last_run_and_ctrl_c_leaves_cleanly():
    pty = pytest.importorskip("pty", reason="needs a POSIX terminal")
    for keys in (b"twist counter\r", b"\x1b[A\r"):
        terminal, child_end = pty.openpty()
        with subprocess.Popen(
            CHAT, stdin=child_end, stdout=child_end, stderr=subprocess.PIPE, preexec_fn=heed_ctrl_c
        ) as child:
            try:
                read_until(terminal, b"> ")
                os.write(terminal, keys)
                read_until(terminal, b"Twist counter zero.\r\n> ")
                # Readline notices a signal only while it waits for a key.
                while child.poll() is None and not select.select([child.stderr], [], [], 0.5)[0]:
                    child.send_signal(signal.SIGINT)
                assert (child.wait(30), child.stderr.read().strip()) == (130, b"")
            finally:
                child.kill()
        os.close(terminal)
        os.close(child_end)
