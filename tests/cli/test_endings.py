"""Signals, and input or output that fails, in real processes."""

import os
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest
import soundfile

from assistant import settings
from assistant.campaign import backup, shelf
from assistant.cli import main
from assistant.cli._ending import unwinding_on_signals
from assistant.commands.story import exports
from tests.table import Player

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and a POSIX shell")
TABLESIDE = [sys.executable, "-m", "assistant"]


def backed_up():
    with closing(sqlite3.connect(backup.path_of(shelf.path_of(shelf.FIRST_NAME)))) as db:
        return db.execute("SELECT count(*) FROM turns").fetchone()[0]


@posix
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_still_makes_the_backup(name):
    with subprocess.Popen([*TABLESIDE, "chat", "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as chat:
        chat.stdin.write(b"roll\n" * 3)
        chat.stdin.flush()
        assert all(chat.stdout.readline() for _ in range(3))
        assert backed_up() == 1
        chat.send_signal(getattr(signal, name))
        assert chat.wait() == 128 + getattr(signal, name)
    assert backed_up() == 3


@posix
def test_closing_the_terminal_still_makes_the_backup():
    import fcntl
    import pty
    import termios

    ours, theirs = pty.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    with subprocess.Popen(
        [*TABLESIDE, "chat"], **streams, start_new_session=True, preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0)
    ):
        os.close(theirs)
        os.write(ours, b"note: one\nnote: two\nnote: three\n")
        shown = b""
        while b"Noted: three" not in shown:
            shown += os.read(ours, 4096)
        os.close(ours)
    assert backed_up() == 3


@posix
def test_a_stopped_export_leaves_no_file(tmp_path, monkeypatch):
    def stopped(*_):
        yield "half" * 10_000
        assert not (tmp_path / "out.md").exists()
        signal.raise_signal(signal.SIGTERM)
        yield "the rest"

    Player().close()
    monkeypatch.setattr(exports, "written", stopped)
    with pytest.raises(SystemExit):
        main(["export", "--output", str(tmp_path / "out.md")])
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("chat <&-", "Standard input is closed"),
        ("chat 0>/dev/null", "standard input: bad file descriptor"),
        ("chat >&-", "Standard output is closed"),
        ("chat >/dev/full", "standard output: the disk is full"),
        ("campaigns >/dev/full", "standard output: the disk is full"),
        ("export >/dev/full", "the disk is full"),
        ("chat --campaign \"$(printf 'caf\\351')\"", "not UTF-8"),
    ],
)
def test_a_failure_names_its_cause_in_one_line(words, cause, tableside_home):
    Player().close()
    ran = subprocess.run(
        ["sh", "-c", f'"$@" {words}', "sh", *TABLESIDE], input="roll\n", capture_output=True, text=True
    )
    assert (ran.returncode, cause in ran.stderr, ran.stderr.count("\n")) == (1, True, 1), ran.stderr
    assert not (tableside_home / "faults.log").exists()


@pytest.mark.parametrize("line", ["a = " + "[" * 5000 + "]" * 5000, "a = " + "{a=" * 5000, "a." * 5000 + "a = 1"])
def test_settings_that_nest_too_deeply_are_named_and_the_rest_hold(line):
    settings.path().write_text(f"speed = 300\n{line}\nvolume = 50\n")
    assert (settings.current().speed, settings.current().volume) == (300, 50)
    assert settings.mistakes() == ("Line 2 of settings.toml: it nests too deeply, so I pass over it.",)
    Player().play("faster").close()
    assert settings.current().speed > 300


@pytest.mark.parametrize("words", [["import"], ["hear", "x.wav", "--grammar"]])
def test_an_escape_character_in_a_file_never_reaches_the_terminal(words, tmp_path, capsys):
    file = tmp_path / "odd.yaml"
    file.write_text('intents:\n  "go\\e[2J": {}\n' if "hear" in words else '{"name": "\\u001b[2J", "results": []}')
    soundfile.write(tmp_path / "x.wav", [0.0] * 1600, 16_000)
    assert main([word.replace("x.wav", str(tmp_path / "x.wav")) for word in (*words, str(file))]) == 1
    told = "".join(capsys.readouterr())
    assert ("odd.yaml" in told, "\x1b" in told) == (True, False)


def test_ctrl_c_in_a_finalizer_still_ends_the_program(request):
    # A shell's background jobs inherit a deaf ear for Ctrl-C.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, before))

    class Recogniser:
        def __del__(self):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt), unwinding_on_signals():
        Recogniser()
        for _ in range(1000):
            time.sleep(0.01)
