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
from assistant.frontends.voice import windows_console
from assistant.frontends.voice.line_editor import Key, LineEditor

_POLL_SECONDS = 0.01
_ESCAPE, _END_OF_INPUT, _WINDOWS_END_OF_INPUT = "\x1b", "\x04", "\x1a"
_SEQUENCES = {
    b"A": Key.UP,
    b"B": Key.DOWN,
    b"C": Key.RIGHT,
    b"D": Key.LEFT,
    b"H": Key.HOME,
    b"1~": Key.HOME,
    b"F": Key.END,
    b"4~": Key.END,
    b"3~": Key.DELETE,
}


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


def present() -> bool:
    """Whether input comes from a keyboard."""
    return sys.stdin.isatty() and (sys.platform != "win32" or windows_console.has_keyboard())


def lines(speaking: Callable[[], bool], silence: Callable[[], None]) -> Iterator[str]:
    """Until the end of input. A key that is not a letter or digit does nothing but silence, if speech is going on."""
    if not present():
        yield from text.typed_lines()
    elif sys.platform == "win32":
        yield from _edited(windows_console.keys(), windows_console.echo, speaking, silence)
    elif sys.stdout.isatty() and _gnu_readline():
        yield from _by_readline(speaking, silence)
    else:
        with _key_by_key():
            yield from _edited(iter(_read_key, ""), _echo, speaking, silence)


def _edited(
    keys: Iterator[str | Key], echo: Callable[[str], None], speaking: Callable[[], bool], silence: Callable[[], None]
) -> Iterator[str]:
    editor = LineEditor(echo)
    for key in keys:
        only_silences = speaking() and not (editor.line or _begins_line(key))
        silence()
        if key in (_END_OF_INPUT, _WINDOWS_END_OF_INPUT) and not editor.line:
            return
        if not only_silences and (line := editor.press(key)) is not None:
            yield line


def _begins_line(key: str | Key) -> bool:
    return isinstance(key, str) and (key in ("\r", "\n") or (key.isprintable() and bool(key.strip())))


def _gnu_readline() -> bool:
    """macOS, and some builds for Linux, have libedit under that name. It drops a key that is handed to it."""
    try:
        import readline
    except ImportError:
        return False
    return "libedit" not in (readline.__doc__ or "")


def _by_readline(speaking: Callable[[], bool], silence: Callable[[], None]) -> Iterator[str]:
    import readline

    # With no prompt, since one would be left hanging before each spoken turn.
    rest = text.typed_lines(prompt="")
    threading.Thread(target=_watch_line, args=(silence,), name="keys", daemon=True).start()
    while (first := _first_key(speaking, silence)) != _END_OF_INPUT:
        if first in ("\r", "\n"):
            yield ""
            continue
        readline.set_startup_hook(lambda: readline.insert_text(first))
        line = next(rest, None)
        readline.set_startup_hook(None)
        if line is None:
            return
        silence()
        yield line


def _first_key(speaking: Callable[[], bool], silence: Callable[[], None]) -> str:
    """Waits for a line to begin. Returns the key if it had to be read, or nothing if it is still there to read."""
    with _key_by_key():
        while True:
            select.select([sys.stdin], [], [])
            if not speaking():
                return ""
            silence()
            if (key := _read_key()) in ("", _END_OF_INPUT):
                return _END_OF_INPUT
            if isinstance(key, str) and _begins_line(key):
                return key


@contextmanager
def _key_by_key() -> Iterator[None]:
    import termios
    import tty

    with terminal_restored():
        tty.setcbreak(sys.stdin, termios.TCSANOW)
        yield


def _read_key() -> str | Key:
    """Empty at the end of input. One byte at a time, so that a second pasted line stays where `select` sees it."""
    decoder = codecs.getincrementaldecoder(sys.stdin.encoding)("replace")
    key = ""
    while not key and (byte := os.read(sys.stdin.fileno(), 1)):
        key = decoder.decode(byte)[-1:]
    if key != _ESCAPE:
        return key
    # An arrow or function key is an escape, and then a few more characters.
    sequence = b""
    while select.select([sys.stdin], [], [], _POLL_SECONDS)[0] and (byte := os.read(sys.stdin.fileno(), 1)):
        sequence += byte
        if byte not in b"[O" and (byte.isalpha() or byte == b"~"):
            break
    return _SEQUENCES.get(sequence[1:], Key.OTHER)


def _echo(shown: str) -> None:
    with suppress(OSError):  # The terminal may be open only for reading.
        os.write(sys.stdin.fileno(), shown.encode(sys.stdin.encoding, "replace"))


def _watch_line(silence: Callable[[], None]) -> None:
    """Speech may start while a line is half typed, when the keys go straight to readline."""
    import readline

    seen = ""
    while True:
        time.sleep(3 * _POLL_SECONDS)
        if (line := readline.get_line_buffer()) != seen and line and not line.endswith("\n"):
            silence()
        seen = line
