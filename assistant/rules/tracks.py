"""How oracle results mark Challenge Tracks and Clocks, and wear down Luck."""

from assistant.rules.oracle import OUTCOMES, Outcome

STARTING_LUCK = 6
STATUS_BOXES = 3
CHALLENGE_SIZES = (4, 6)

_PROGRESS: dict[Outcome, int] = {"yes-and": 2, "yes": 1, "yes-but": 1, "no-but": 0, "no": -1, "no-and": -1}


def progress(outcome: Outcome, *, banked: bool = False, mirrored: bool = False) -> int:
    """Boxes that a scene's closing result marks. A mirrored track is a threat, and fills on failure."""
    # The "and" of a banked result is kept as Leverage, so it does not count here too.
    counted: Outcome = "yes" if banked and outcome == "yes-and" else outcome
    return _PROGRESS[OUTCOMES[-1 - OUTCOMES.index(counted)] if mirrored else counted]


def fills_clock(outcome: Outcome) -> bool:
    return outcome in ("no", "no-and")


def harm(outcome: Outcome) -> int:
    """Luck dealt if positive, taken if negative."""
    return (-3, -2, -1, 1, 2, 3)[OUTCOMES.index(outcome)]


def within(boxes: int, size: int) -> int:
    return max(0, min(boxes, size))
