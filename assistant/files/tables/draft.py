"""A table as its file gives it, before its numbers are checked."""

import re
from dataclasses import dataclass, field

from assistant.rules.random_table import fold

DICE = r"\d{0,2}[dD](?:\d{1,7}|%)(?: ?[+;-] ?\d{0,2}[dD]\d{1,7}){0,4}(?: ?[+-] ?\d{1,6})?(?![\w%])"
_TITLED_DICE = re.compile(
    rf"^(?:dice: ?|roll (?:an? )?)?({DICE})[ :.,\u2013\u2014-]*|[ ,:\u2013\u2014-]*[(\[](?:roll )?({DICE})[)\]]"
    rf"|[ ,:\u2013\u2014-]+(?:roll (?:an? )?)?({DICE})$",
    re.IGNORECASE,
)
_RESULT_WORDS = "result results entry entries text name names item items outcome value option options"


@dataclass(slots=True)
class Entry:
    place: str
    """As in "Line 3"."""
    text: str
    span: str = ""
    """Its numbers, as written."""
    weight: str = ""
    then: tuple[str, ...] = ()
    again: int = 0


@dataclass
class Draft:
    entries: list[Entry] = field(default_factory=list)
    name: str = ""
    """Only what the file marks as its name."""
    titles: list[str] = field(default_factory=list)
    """Lines above it, which may or may not be names."""
    dice: str = ""
    ids: tuple[str, ...] = ()
    times: int = 1
    then: tuple[str, ...] = ()
    part: str = ""
    """What tells it from the others under the same name, such as its column's header."""

    def add_title(self, line: str) -> None:
        title, dice = split_title(line)
        self.dice = dice or self.dice
        self.titles += [title] * bool(title)


def split_title(line: str) -> tuple[str, str]:
    """A title's words, and the dice that it names: "d8 Smells", "Smells (d8)" or "Smells, roll 2d6"."""
    line = line[:400].strip(" \t*_`:")
    found = _TITLED_DICE.search(line)
    if found is None:
        return line, ""
    return (line[: found.start()] + line[found.end() :]).strip(" \t*_`:|"), found[1] or found[2] or found[3]


def is_result_word(text: str) -> bool:
    return len(text) < 12 and fold(text) in _RESULT_WORDS.split()


def described(result: str, description: str) -> str:
    result, description = result.strip(), description.strip()
    if not (result and description) or description.startswith(result):
        return description or result
    return f"{result}{'' if result.endswith(tuple('.?!:')) else '.'} {description}"
