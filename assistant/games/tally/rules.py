"""Tag & Tally: a d20 against three times a level, read in five bands."""

from collections import Counter
from fractions import Fraction
from typing import Literal, get_args

from assistant.rules.dice import RuleError, check_face

Outcome = Literal["fail-and", "fail-but", "success-but", "success", "success-and"]
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)

SIDES = 20
HIGHEST_LEVEL = 10
MOST_GEAR = 2
_BAND = 5


def check_level(level: int) -> int:
    if not 0 <= level <= HIGHEST_LEVEL:
        raise RuleError("A level runs from zero to ten.")
    return level


def level_die(previous: int | None) -> int:
    """The rising method's die. With no previous level it is the default roll's d4."""
    if previous is None or previous < 3:
        return 4
    return 6 if previous <= 4 else 8 if previous <= 6 else 10


def scene_level(face: int) -> int:
    return min(face + 2, HIGHEST_LEVEL)


def adjusted(level: int, eased: int, hindered: int, lowest: int = 0) -> int:
    """Easing stops at `lowest`. There is no ceiling, since from level nine up every level rolls alike."""
    return max(check_level(level) - eased + hindered, min(lowest, level))


def most_sources(level: int) -> int:
    """How many of a character's tags may ease a task of this unmodified level."""
    return 2 if level <= 3 else 3 if level <= 6 else 4 if level <= 8 else 5


def target(level: int) -> int:
    return 3 * level


def outcome(face: int, level: int) -> Outcome:
    if check_face(face, SIDES) == 1:
        return "fail-and"
    margin = face - target(level)
    if margin < 0:
        return "fail-but" if margin < -_BAND else "success-but"
    return "success" if margin < _BAND else "success-and"


def succeeds(result: Outcome) -> bool:
    return result.startswith("success")


def odds(level: int) -> dict[Outcome, Fraction]:
    seen = Counter(outcome(face, level) for face in range(1, SIDES + 1))
    return {each: Fraction(seen[each], SIDES) for each in OUTCOMES}
