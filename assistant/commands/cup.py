"""Where a turn's faces come from, when the players do not give them."""

from collections import deque
from collections.abc import Iterable
from random import Random

from assistant.rules.dice import Die, check_face

Wanted = tuple[str, int]
"""A die's role and its sides."""


class Cup:
    def __init__(self, random: Random, loaded: Iterable[int] = ()) -> None:
        self._random = random
        self._loaded = deque(loaded)

    def shake(self, sides: int) -> int:
        return check_face(self._loaded.popleft(), sides) if self._loaded else self._random.randint(1, sides)


def refit(wanted: list[Wanted], rolled: list[Die]) -> list[int | None]:
    """Takes from `rolled` the faces that still fit, so that a correction cannot fish for a better roll."""
    faces: list[int | None] = [None] * len(wanted)
    for same_role in (True, False):
        for at, (role, sides) in enumerate(wanted):
            for die in rolled if faces[at] is None else ():
                # A chance die may become a risk die, but a table's die never decides a roll.
                if die.sides == sides and (die.role == role if same_role else "table" not in (role, die.role)):
                    faces[at] = die.face
                    rolled.remove(die)
                    break
    return faces
