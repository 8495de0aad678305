"""Typed lines beside voice play. Every key silences speech, without waiting for Enter."""

import codecs
import os
import select
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from assistant.frontends import text

_POLL_SECONDS = 0.01
_ESCAPE, _END_OF_INPUT = "\x1b", "\x04"


@contextmanager
def terminal_restored() -> Iterator[None]:
    """Play can end while the keyboard's thread waits for a key, with the terminal's echo turned off."""
    if sys.platform == "win32" or not sys.stdin.isatty():
        yield
        return
    import termios

    before = termios.tcgetattr(sys.stdin)
    try:
        yield
    finally:
        with suppress(termios.error):  # The terminal may have been closed.
            termios.tcsetattr(sys.stdin, termios.TCSANOW, before)


def lines(speaking: Callable[[], bool], silence: Callable[[], None]) -> Iterator[str]:
    """Until the end of input. A key that is not a letter or digit does nothing but silence, if speech is going on."""
    if not sys.stdin.isatty():
        yield from text.typed_lines()
        return
    editing = sys.stdout.isatty()
    # With no prompt, since one would be left hanging before each spoken turn.
    rest = text.typed_lines(prompt="")
    if editing:
        threading.Thread(target=_watch_line, args=(silence,), name="keys", daemon=True).start()
    while (first := _first_key(speaking, silence)) != _END_OF_INPUT:
        if first in ("\r", "\n"):
            yield ""
            continue
        with _begun_with(first, editing=editing) as unedited:
            line = next(rest, None) if editing else _rest_of_line()
        if line is None:
            return
        silence()
        yield unedited + line


def _first_key(speaking: Callable[[], bool], silence: Callable[[], None]) -> str:
    """Waits for a line to begin. Returns the key if it had to be read, or nothing if it is still there to read."""
    if sys.platform == "win32":
        import msvcrt

        while not msvcrt.kbhit():
            time.sleep(_POLL_SECONDS)
        silence()
        return ""
    import termios
    import tty

    before = termios.tcgetattr(sys.stdin)
    try:
        tty.setcbreak(sys.stdin, termios.TCSANOW)
        while True:
            select.select([sys.stdin], [], [])
            if not speaking() and sys.stdout.isatty():
                return ""
            silence()
            if (key := _read_key()).strip().isprintable() and (key.strip() or key in ("\r", "\n")):
                return key
            if key in ("", _END_OF_INPUT):
                return _END_OF_INPUT
    finally:
        termios.tcsetattr(sys.stdin, termios.TCSANOW, before)


def _read_key() -> str:
    decoder = codecs.getincrementaldecoder(sys.stdin.encoding)("replace")
    key = ""
    while not key and (byte := os.read(sys.stdin.fileno(), 1)):
        key = decoder.decode(byte)
    # An arrow or function key is an escape, and then a few more characters.
    if key == _ESCAPE and select.select([sys.stdin], [], [], _POLL_SECONDS)[0]:
        while select.select([sys.stdin], [], [], 0)[0] and (byte := os.read(sys.stdin.fileno(), 1)):
            if byte not in b"[O" and (byte.isalpha() or byte == b"~"):
                break
    return key


def _rest_of_line() -> str | None:
    """One byte at a time, so that a second pasted line stays where `_first_key` will see it."""
    line = b""
    while not line.endswith((b"\n", b"\r")):
        if not (byte := os.read(sys.stdin.fileno(), 1)):
            return None
        line += byte
    return line.decode(sys.stdin.encoding, "replace").rstrip("\r\n")


@contextmanager
def _begun_with(key: str, *, editing: bool) -> Iterator[str]:
    """Hands a key that was read to the line editor. Where there is none, it is the caller's to keep."""
    if sys.platform != "win32" and editing and key:
        with suppress(ImportError):
            import readline

            readline.set_startup_hook(lambda: readline.insert_text(key))
            try:
                yield ""
            finally:
                readline.set_startup_hook(None)
            return
    with suppress(OSError):  # The terminal did not echo it.
        os.write(sys.stdin.fileno(), key.encode(sys.stdin.encoding, "replace"))
    yield key


def _watch_line(silence: Callable[[], None]) -> None:
    """Speech may start while a line is half typed, when the keys go straight to the line editor."""
    if sys.platform == "win32":
        return
    with suppress(ImportError):
        import readline

        seen = ""
        while True:
            time.sleep(3 * _POLL_SECONDS)
            if (line := readline.get_line_buffer()) != seen and line and not line.endswith("\n"):
                silence()
            seen = line
