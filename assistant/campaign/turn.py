"""The record of one turn. Undo, corrections, recaps and exports are all built on it."""

from dataclasses import dataclass, field
from typing import Literal

from assistant.rules.dice import Die

Slots = tuple[tuple[str, int | str | tuple[str, ...]], ...]

Status = Literal["done", "question", "refused", "unknown"]
Standing = Literal["said", "played", "undone", "dropped"]
"""`said` changed nothing; `played` stands and can be undone; `undone` can be redone; `dropped` no longer can."""


@dataclass(frozen=True)
class Change:
    """One entry's JSON before and after; None where it did not exist."""

    section: str
    key: str
    before: str | None
    after: str | None


@dataclass(frozen=True)
class Step:
    """One request of a turn, with pronouns resolved, and what its dice did."""

    intent: str
    slots: Slots = ()
    dice: tuple[Die, ...] = ()
    outcome: str | None = None
    total: int | None = None
    kept: tuple[int, ...] = ()
    """Which of `dice` decided the outcome, by position."""


@dataclass(frozen=True)
class Turn:
    time: float
    """Seconds since 1970, UTC."""
    game: str
    source: str
    text: str
    status: Status
    reply: str
    standing: Standing = "said"
    steps: tuple[Step, ...] = ()
    changes: tuple[Change, ...] = ()
    extras: dict[str, int | str | None] = field(default_factory=dict)
    speaker: str | None = None
    request_id: str | None = None
    amends: int | None = None
    """The turn that this one replaces. Its changes include taking that one's back."""
    secret: bool = False
    id: int = 0

    @property
    def dice(self) -> tuple[Die, ...]:
        return tuple(die for step in self.steps for die in step.dice)

    @property
    def outcome(self) -> str | None:
        return next((step.outcome for step in reversed(self.steps) if step.outcome), None)

    @property
    def total(self) -> int | None:
        return next((step.total for step in reversed(self.steps) if step.total is not None), None)
