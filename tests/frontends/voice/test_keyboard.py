"""Typing beside speech where there is no GNU readline: on Windows, and with macOS's libedit."""

import os
import pty
import readline
import struct
import sys
import termios
import tty
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.frontends.voice import keyboard, windows_console
from assistant.frontends.voice.line_editor import Key, LineEditor

CONTROL, ALT, LEFT, UP = 0x11, 0x12, 0x25, 0x26


def record(code=0, unit=b"\0\0", down=True, kind=1):
    """An INPUT_RECORD that holds a KEY_EVENT_RECORD."""
    return struct.pack("<HHiHHH", kind, 0, down, 1, code, 0) + unit + bytes(4)


def presses(*keys):
    """Text is typed, and a number is the code of a key that types nothing."""
    for key in keys:
        units = key.encode("utf-16-le") if isinstance(key, str) else b"\0\0"
        for at in range(0, len(units), 2):
            for down in (True, False):
                yield record(0 if isinstance(key, str) else key, units[at : at + 2], down)


def on_windows(records, speaking):
    """The lines, and how often speech was silenced."""
    waiting, silenced = list(records), []

    def read(_console, into, _most, _count):
        if more := bool(waiting):
            into.raw = waiting.pop(0)
        return more

    kernel = SimpleNamespace(GetStdHandle=lambda _: 3, GetConsoleMode=lambda *_: 1, ReadConsoleInputW=read)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(windows_console, "_library", lambda _: kernel)
        patch.setattr(windows_console, "echo", lambda _: None)
        patch.setattr(sys, "stdin", SimpleNamespace(isatty=lambda: True))
        patch.setattr(sys, "platform", "win32")
        return list(keyboard.lines(lambda: speaking, lambda: silenced.append(True))), len(silenced)


def test_on_windows_every_key_silences_speech_and_no_letter_is_lost():
    mouse = record(kind=2)
    assert on_windows([mouse, *presses(" \x1b", UP, CONTROL, "a b\r"), mouse], speaking=True) == (["a b"], 8)


def test_on_windows_a_line_can_be_edited_and_recalled_in_any_letters():
    by_number = record(ALT, "é".encode("utf-16-le"), down=False)
    records = [*presses("x\bà 🎲"), by_number, *presses("\r", UP, LEFT, "!\r\x1aunread\r")]
    assert on_windows(records, speaking=False)[0] == ["à 🎲é", "à 🎲!é"]


def test_with_libedit_the_silencing_key_starts_the_line_and_can_be_erased(monkeypatch):
    monkeypatch.setattr(
        readline, "__doc__", "Importing this module enables command line editing using libedit readline."
    )
    typist, terminal = pty.openpty()
    tty.setcbreak(terminal)
    before = termios.tcgetattr(terminal)
    os.write(typist, " \x1b[Atwist\rx\x7fnoe\x1b[Dt\x1b[F é\r\x04".encode())
    with os.fdopen(terminal, encoding="utf-8") as stream, monkeypatch.context() as patch:
        patch.setattr(sys, "stdin", stream)
        patch.setattr(sys, "stdout", stream)
        patch.setattr(keyboard.text, "typed_lines", None)
        assert list(keyboard.lines(lambda: True, lambda: None)) == ["twist", "note é"]
        assert termios.tcgetattr(terminal) == before
        assert os.read(typist, 1) == b"t"
    os.close(typist)


@settings(deadline=None)
@given(st.lists(st.sampled_from([*"ab \b\r\t\x15\x17\x1b", *Key]), max_size=40))
def test_the_screen_always_shows_the_line_and_gets_no_escape_codes(keys):
    row, column = {}, 0

    def echo(shown):
        nonlocal row, column
        for char in shown:
            if char == "\n":
                row, column = {}, 0
            elif char == "\b":
                column -= 1
            else:
                assert char.isprintable()
                row[column], column = char, column + 1
            assert column >= 0

    editor = LineEditor(echo)
    for key in keys:
        editor.press(key)
        assert "".join(row[at] for at in sorted(row)).rstrip() == editor.line.rstrip()
