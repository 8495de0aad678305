"""The Windows console's keys, one by one. Its own line editor would keep them from us until Enter."""

import codecs
import ctypes
import struct
import sys
from collections.abc import Iterator
from functools import cache
from typing import Any

from assistant.frontends.voice.line_editor import Key

_STANDARD_INPUT, _ROOT_OWNER, _KEY_EVENT, _ALT = -10, 3, 1, 0x12
# An INPUT_RECORD: its kind; and for a key, whether it went down, how often, which it is, and its UTF-16 unit.
_RECORD = struct.Struct("<H2xiHH2x2s4x")
_KEYS = {0x23: Key.END, 0x24: Key.HOME, 0x25: Key.LEFT, 0x26: Key.UP, 0x27: Key.RIGHT, 0x28: Key.DOWN, 0x2E: Key.DELETE}


@cache
def _library(name: str) -> Any:
    """Our own copy, so that the types that are set on it reach no other library."""
    if sys.platform == "win32":
        return ctypes.WinDLL(name)
    raise OSError(f"{name} is a part of Windows.")


def _handle(function: Any, *arguments: object) -> ctypes.c_void_p:
    function.restype = ctypes.c_void_p
    return ctypes.c_void_p(function(*arguments))


def has_keyboard() -> bool:
    """To `isatty`, NUL is a terminal too."""
    kernel = _library("kernel32")
    return bool(kernel.GetConsoleMode(_handle(kernel.GetStdHandle, _STANDARD_INPUT), ctypes.byref(ctypes.c_uint32())))


def in_front() -> bool:
    """Whether the console's window has the focus. Windows Terminal's window owns the hidden one of each console."""
    kernel, user = _library("kernel32"), _library("user32")
    window = _handle(user.GetAncestor, _handle(kernel.GetConsoleWindow), _ROOT_OWNER).value
    return bool(window) and window == _handle(user.GetForegroundWindow).value


def keys() -> Iterator[str | Key]:
    """Until the console goes. Control and Shift count as keys."""
    kernel = _library("kernel32")
    console = _handle(kernel.GetStdHandle, _STANDARD_INPUT)
    record, count = ctypes.create_string_buffer(_RECORD.size), ctypes.c_uint32()
    decoder = codecs.getincrementaldecoder("utf-16-le")("ignore")
    while kernel.ReadConsoleInputW(console, record, 1, ctypes.byref(count)):
        kind, down, repeats, code, unit = _RECORD.unpack(record.raw)
        # A letter that is typed by its number comes as Alt is let go.
        if kind == _KEY_EVENT and (down or (code == _ALT and any(unit))):
            key = decoder.decode(unit) if any(unit) else _KEYS.get(code, Key.OTHER)
            yield from [key] * max(1, repeats) if key else []


def echo(text: str) -> None:
    """To the console, wherever standard output goes."""
    with open("CONOUT$", "w", encoding="utf-8") as console:  # noqa: PTH123
        console.write(text)
