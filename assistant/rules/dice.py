"""A die that has landed, and the limits on any roll."""

from dataclasses import dataclass

MOST_DICE = 1_000
MOST_SIDES = 1_000_000


class RuleError(ValueError):
    """The rules or a limit forbid this. The message says why, in words fit to be spoken."""


@dataclass(frozen=True)
class Die:
    role: str
    sides: int
    face: int


def check_face(face: int, sides: int) -> int:
    if not 1 <= face <= sides:
        raise RuleError(f"A d{sides} shows 1 to {sides}, so it cannot be {face}.")
    return face
