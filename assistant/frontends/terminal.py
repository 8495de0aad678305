"""What may be written to a terminal."""

import sys

_JOINER = "\N{ZERO WIDTH JOINER}"


def printable(text: str) -> str:
    """A player's text must not reach the terminal as control codes, or as letters that it cannot encode."""
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    if not text.isprintable():
        text = "".join(char if char.isprintable() or char == _JOINER else " " for char in text)
    return text.encode(encoding, "replace").decode(encoding)


def printable_lines(text: str) -> str:
    return "\n".join(map(printable, text.split("\n")))


def warn(text: str) -> None:
    if text:
        print(printable_lines(text), file=sys.stderr, flush=True)
