"""What a kit can offer to the others, which find it by its type."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from assistant.campaign.table import Entry, Table
from assistant.campaign.turn import Step, Turn

if TYPE_CHECKING:
    from assistant.engine.play import Play
    from assistant.language.learned.labels import Miss
    from assistant.language.match.parser import Moment, Parser, Reading

GONE = "gone"


class Fact(Struct, frozen=True):
    """One thing on the table, in a form that needs no knowledge of the game."""

    group: str
    label: str
    value: str = ""
    meter: tuple[int, int] | None = None
    """Boxes filled, and how many there are."""
    tags: tuple[str, ...] | None = None
    """A character's, one by one, since a tag may have a comma in it."""
    kind: str = ""
    """Of a track; `GONE` for a character who has left the story."""

    def __str__(self) -> str:
        return f"{self.label}: {self.value}" if self.value else self.label


class Names(Struct, frozen=True):
    """Fills one of the grammar's live lists."""

    kind: str
    of: Callable[[Table], Iterable[str]]


class Flags(Struct, frozen=True):
    """The "key:value" flags that hold now, for a grammar's `requires_context`."""

    of: Callable[[Table], Iterable[str]]


class Facts(Struct, frozen=True):
    """What is on the table, for undo, recaps and displays. None is a secret, but a `Screen` may veil some."""

    of: Callable[[Table], Iterable[Fact]]


class Picture(Struct, frozen=True):
    """How a display draws the fact with this group and label: as a row of steps, of which one is reached."""

    group: str
    label: str
    steps: tuple[str, ...]
    at: int


class Pictures(Struct, frozen=True):
    of: Callable[[Table], Iterable[Picture]]


class State(Struct, frozen=True):
    """Keys for the JSON turn's `state`. Objects from several kits are merged."""

    of: Callable[[Table], Mapping[str, Any]]


class Recap(Struct, frozen=True):
    """Sentences for `recap`: what a player coming back must know."""

    of: Callable[[Table], Iterable[str]]
    background: bool = False
    """Told after what the game has left unfinished, and never in a greeting."""
    minor: bool = False
    """It gives way to the story where there is no room for both."""


class TurningPoints(Struct, frozen=True):
    """Sentences for what a past turn settled, such as a fight. An empty one leaves that to the narration after it."""

    of: Callable[[Turn, Table], Iterable[str]]


class OneOff(Struct, frozen=True):
    """Slots that belong to one roll, and that "again" leaves out."""

    slots: tuple[str, ...]


class Pool(Struct, frozen=True):
    """Slots that together say which dice to roll, so that a correction replaces them all."""

    slots: tuple[str, ...]


class Sequel(Struct, frozen=True):
    """Requests that only follow from the last roll, so that to correct the roll takes them back too."""

    intents: tuple[str, ...]


class Passing(Struct, frozen=True):
    """Entries that only say what came last. A later turn's use of one does not stop an earlier turn being corrected."""

    entries: tuple[Entry[Any], ...]


class Suggestions(Struct, frozen=True):
    """Answers to offer a player who says "you pick", by what the question is about."""

    of: Callable[[Play, str], Sequence[str]]


class Afterthought(Struct, frozen=True):
    """Gets a correction and its step first, and returns whether it played that as something else."""

    take: Callable[[Play, Step], bool]


class Reader(Struct, frozen=True):
    """Reads a line first, for intents that the network has not met. It hands the common readers what it leaves."""

    intents: frozenset[str]
    read: Callable[[str, Parser, Moment, Play, Callable[[str], Reading | Miss]], Reading | Miss]


class Hints(Struct, frozen=True):
    """Sentences to try while a procedure such as a fight holds the table. None at other times."""

    of: Callable[[Table], Iterable[str]]


class Coach(Struct, frozen=True):
    follow: Callable[[Play], None]
    """Runs after a turn is saved. It may speak and prompt, but not change the table. The journal keeps none of it."""
    reminder: Callable[[Play], str]
    """What to do now, for a player who asks for help or is not understood. Empty while it is not coaching."""


class Oracle(Struct, frozen=True):
    """The game answers yes-or-no questions. The tutorial and the solo guide then teach and use that."""

    with_an_edge: str
    """A sentence that rolls with better odds."""
    inspire: str
    """The intent that gives a few words to think with."""
    make_premise: str
    """The intent that rolls up an adventure."""
    meanings: Mapping[tuple[str, str], str]
    """What to tell after an outcome, by intent and outcome."""
    between_scenes: tuple[str, ...]
    """Intents after which the next scene is due."""
    setting_up: tuple[str, ...]
