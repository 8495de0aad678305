"""What the Ensemble and Loner oracles share: six outcomes and the twist counter."""

from dataclasses import dataclass
from typing import Literal

Outcome = Literal["no-and", "no", "no-but", "yes-but", "yes", "yes-and"]
OUTCOMES: tuple[Outcome, ...] = ("no-and", "no", "no-but", "yes-but", "yes", "yes-and")
TWIST_AT = 3


@dataclass(frozen=True)
class Answer:
    outcome: Outcome
    kept: tuple[int, ...]
    """The faces that decided it."""
    adds_twist: bool


def is_yes(outcome: Outcome) -> bool:
    return outcome.startswith("yes")


def raise_twist(counter: int) -> tuple[int, bool]:
    """The counter after one more point, and whether a Twist happens."""
    return (0, True) if counter + 1 >= TWIST_AT else (counter + 1, False)


def softened(outcome: Outcome) -> Outcome | None:
    """What Leverage turns a result into, if it can."""
    return "no-but" if outcome in ("no", "no-and") else None


def transition(face: int) -> str:
    return "dramatic" if face <= 3 else "quiet" if face <= 5 else "meanwhile"
