"""What a turn knows beyond its campaign: the seat that it came from. None of it is stored."""

from dataclasses import dataclass, field

from assistant.campaign.turn import Step, Turn
from assistant.engine.asking import Ask
from assistant.engine.mentions import Mentions
from assistant.engine.seats import seat_of


class Gloss(str):
    """A sentence that brief replies leave out: how a result came about, or a hint."""


@dataclass(frozen=True)
class Said:
    """A reply as it was given, or a greeting."""

    text: str
    secret: bool = False
    coaching: str = ""
    """How the text ends, if the tutorial or the guide added to it."""
    onward: Step | None = None
    """What "more" does when the text has run out."""
    at_length: bool = False


@dataclass
class Outside:
    """The conversation fills this in, and keeps a new `paused` or `lesson` only if the whole turn is done."""

    source: str = "chat"
    speaker: str | None = None
    recent: Mentions = field(default_factory=Mentions)
    welcomed: bool = False
    """Whether a person was greeted at this source. A program never is."""
    wake: str | None = None
    voices: tuple[str, ...] = ()
    """The voices that the front end can speak in, if it speaks."""
    last: Said | None = None
    asked: Ask | None = None
    """The question that waits for an answer."""
    no_such_name: object = None
    """The slot's value for which this seat was last refused."""
    paused: bool = False
    lesson: int | None = None
    """The tutorial's place, while it runs."""
    misses: int = 0
    """How many of this seat's lines were not understood."""
    line: str = ""
    """What was just said, whole."""
    unsigned: frozenset[int] = frozenset()
    """This seat's turns that the log does not put down to it."""
    dictating: bool = False

    def owns(self, turn: Turn) -> bool:
        return turn.id in self.unsigned or seat_of(turn.source) == seat_of(self.source)
