"""What a turn knows and does beyond its campaign. None of it is stored with the turn, or undone."""

from dataclasses import dataclass, field

from assistant.engine.asking import Ask
from assistant.settings import Value


class Gloss(str):
    """A sentence that brief replies leave out: how a result came about, or a hint."""


@dataclass(frozen=True)
class Said:
    """A reply as it was given, or a greeting."""

    text: str
    secret: bool = False
    coaching: str = ""
    """How the text ends, if the tutorial or the guide added to it."""


@dataclass
class Outside:
    """The conversation fills this in, and acts on it only if the whole turn is done."""

    source: str = "chat"
    welcomed: bool = False
    """Whether a person was greeted at this source. A program never is."""
    wake: str | None = None
    voices: tuple[str, ...] = ()
    """The voices that the front end can speak in, if it speaks."""
    last: Said | None = None
    asked: Ask | None = None
    """The question that waits for an answer."""
    paused: bool = False
    lesson: int | None = None
    """The tutorial's place, while it runs."""
    preferences: dict[tuple[str, str | None], Value | None] = field(default_factory=dict)
    """Settings to save, by key and entry."""
    move_to: tuple[str, str | None] | None = None
    """A campaign to open, and the game to set in it."""
