"""Line editing where GNU readline cannot do it.

Full editors redraw the line with escape codes, which a screen reader reads again. This writes only letters and
backspaces.
"""

import unicodedata
from collections.abc import Callable
from enum import Enum, auto


class Key(Enum):
    """Those that type nothing."""

    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    HOME = auto()
    END = auto()
    DELETE = auto()
    OTHER = auto()


def _width(text: str) -> int:
    return sum(1 + (unicodedata.east_asian_width(char) in "WF") for char in text if not unicodedata.combining(char))


class LineEditor:
    def __init__(self, echo: Callable[[str], None]) -> None:
        self.line = ""
        self._echo = echo
        self._cursor = self._recalled = 0
        self._history: list[str] = []

    def press(self, key: str | Key) -> str | None:
        """The line, if the key ends it."""
        before, after = self.line[: self._cursor], self.line[self._cursor :]
        match key:
            case "\r" | "\n":
                return self._finish()
            case "\b" | "\x7f":
                self._become(before[:-1], after)
            case Key.DELETE:
                self._become(before, after[1:])
            case "\x15":  # Ctrl-U.
                self._become("", after)
            case "\x17":  # Ctrl-W.
                self._become(before[: before.rstrip().rfind(" ") + 1], after)
            case Key.LEFT:
                self._become(before[:-1], before[-1:] + after)
            case Key.RIGHT:
                self._become(before + after[:1], after[1:])
            case Key.HOME | "\x01":
                self._become("", self.line)
            case Key.END | "\x05":
                self._become(self.line, "")
            case Key.UP | Key.DOWN:
                self._recall(self._recalled + (1 if key is Key.UP else -1))
            case str() if unicodedata.category(key) != "Cc" or key == "\t":
                self._become(before + key.replace("\t", " "), after)
        return None

    def _finish(self) -> str:
        line, self.line, self._cursor, self._recalled = self.line, "", 0, 0
        if line:
            self._history.append(line)
            self._echo("\n")
        return line

    def _recall(self, lines_back: int) -> None:
        if 0 <= lines_back <= len(self._history):
            self._recalled = lines_back
            self._become(self._history[-lines_back] if lines_back else "", "")

    def _become(self, before: str, after: str) -> None:
        """The cursor goes between the two."""
        line, cursor = before + after, len(before)
        kept = min(cursor, self._cursor)
        while line[:kept] != self.line[:kept]:
            kept -= 1
        shown = "\b" * _width(self.line[kept : self._cursor]) + before[kept:]
        if line != self.line:
            rest = after + " " * (_width(self.line) - _width(line))
            shown += rest + "\b" * _width(rest)
        self.line, self._cursor = line, cursor
        self._echo(shown)
