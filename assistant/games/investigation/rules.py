"""Investigation: step dice rolled against each other, and events that step down until they happen."""

from fractions import Fraction
from itertools import product

from assistant.rules.dice import RuleError

_RUNG = 2


def die(steps: int, top: int) -> int:
    """The sides for some steps, or for a Challenge. The text gives d8 for four and d10 for five; the rest follows."""
    if steps < 1:
        raise RuleError("That takes at least one step.")
    return _RUNG * min(steps, top)


def steps_of(sides: int, top: int) -> int:
    if sides % _RUNG or not _RUNG <= sides <= _RUNG * top:
        raise RuleError(f"The step dice have an even number of sides, from d2 to d{_RUNG * top}.")
    return sides // _RUNG


def wins(face: int, against: int, *, ties_win: bool) -> bool:
    return face >= against if ties_win else face > against


def odds(sides: int, against: int, *, ties_win: bool) -> Fraction:
    pairs = product(range(1, sides + 1), range(1, against + 1))
    return Fraction(sum(wins(*pair, ties_win=ties_win) for pair in pairs), sides * against)


def stepped_down(sides: int) -> int | None:
    """None when the event runs out."""
    return sides - _RUNG or None


def stepped_up(sides: int, top: int) -> int:
    return max(sides, min(sides + _RUNG, _RUNG * top))
