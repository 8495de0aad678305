"""What a clause can be, beside a request."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from assistant.language.match.account import Role
from assistant.language.match.colour import STORY
from assistant.language.match.reading import QUESTION, Request

WORDS = "words"
UNSURE = "unsure"
"""The slot of story that may have been meant as a request, and so gets more than a nod."""
LIMIT = "add_limit"
NAMING = ("add_character", "add_tag", "add_limit", "add_thread", "add_detail", "add_track", "start_scene")
"""Requests that keep the player's own words, so that any new word beside them may have been one."""
LOOSE = (Role.STRAY, Role.NARRATION)
"""The words for which the grammar has no account."""


class Talk(StrEnum):
    STORY = "story"
    ASIDE = "aside"
    FILLER = "filler"
    RULES = "rules"
    """A question about the rules or the assistant, which no sentence covers."""
    OPEN = "open"
    """A question about the fiction that a yes or a no would not answer."""
    RECALL = "recall"
    """A question about what has happened, or is known, in this campaign."""
    OTHER = "other"
    """A request for something that it cannot do."""


HANDLERS = {Talk.STORY: "narrate", Talk.RECALL: "recollect", Talk.OPEN: "wonder", Talk.RULES: "look_up"}
"""The intents that are given talk as it was written, in the slot `words`."""


def is_talk(request: Request) -> bool:
    return request.intent in HANDLERS.values()


def label_of(request: Request) -> str:
    """A question for the oracle is a kind of its own, since so much else looks like one."""
    return request.intent + "?" * (QUESTION in dict(request.slots))


def as_meant(request: Request) -> Request:
    """Without the grammar's mark for what may be only colour, since the network judges that."""
    return Request(request.intent, tuple(pair for pair in request.slots if pair[0] != STORY))


@dataclass(frozen=True)
class Foreseen:
    """What some requests would come to at the table."""

    status: Literal["done", "question", "refused"]
    effect: str
    """Equal for requests that would do the same."""
    requests: tuple[Request, ...] = field(default=(), compare=False)
    """As they would be played, with names for pronouns."""
    harmless: bool = field(default=False, compare=False)
    """Nothing would be rolled or changed."""
    secret: bool = field(default=False, compare=False)


Foresee = Callable[[tuple[Request, ...]], Foreseen]


@dataclass(frozen=True)
class Miss:
    """What was caught of a line that held no request to carry out."""

    talk: Talk | None = None
    names: tuple[str, ...] = ()
    intent: str = ""
    """The request that it seemed to be aiming at."""
