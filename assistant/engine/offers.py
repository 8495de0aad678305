"""What a kit can offer to the others, which find it by its type."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from assistant.campaign.table import Table
from assistant.campaign.turn import Step

if TYPE_CHECKING:
    from assistant.engine.play import Play

GONE = "gone"


@dataclass(frozen=True)
class Fact:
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


@dataclass(frozen=True)
class Names:
    """Fills one of the grammar's live lists."""

    kind: str
    of: Callable[[Table], Iterable[str]]


@dataclass(frozen=True)
class Flags:
    """The "key:value" flags that hold now, for a grammar's `requires_context`."""

    of: Callable[[Table], Iterable[str]]


@dataclass(frozen=True)
class Facts:
    """What is on the table, never a secret. Undo, recaps and displays are drawn from these."""

    of: Callable[[Table], Iterable[Fact]]


@dataclass(frozen=True)
class State:
    """Keys for the JSON turn's `state`. Objects from several kits are merged."""

    of: Callable[[Table], Mapping[str, Any]]


@dataclass(frozen=True)
class Recap:
    """Sentences for `recap`: what a player coming back must know."""

    of: Callable[[Table], Iterable[str]]
    background: bool = False
    """Told after what the game has left unfinished, and never in a greeting."""


@dataclass(frozen=True)
class OneOff:
    """Slots that belong to one roll, and that "again" leaves out."""

    slots: tuple[str, ...]


@dataclass(frozen=True)
class Pool:
    """Slots that together say which dice to roll, so that a correction replaces them all."""

    slots: tuple[str, ...]


@dataclass(frozen=True)
class Sequel:
    """Requests that only follow from the last roll, so that to correct the roll takes them back too."""

    intents: tuple[str, ...]


@dataclass(frozen=True)
class Afterthought:
    """Gets a correction and its step first, and returns whether it played that as something else."""

    take: Callable[[Play, Step], bool]


@dataclass(frozen=True)
class Hints:
    """Sentences to try while a procedure such as a fight holds the table. None at other times."""

    of: Callable[[Table], Iterable[str]]


@dataclass(frozen=True)
class Coach:
    follow: Callable[[Play], None]
    """Runs after a turn is saved. It may speak and prompt, but not change the table. The journal keeps none of it."""
    reminder: Callable[[Play], str]
    """What to do now, for a player who asks for help or is not understood. Empty while it is not coaching."""


@dataclass(frozen=True)
class Oracle:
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
