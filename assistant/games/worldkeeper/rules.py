"""WorldKeeper's Challenges. Comparing decides them; chance only sets what they cost.

The text gives no size for any shift, so every size is an argument.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, get_args

Moment = Literal["prepare", "advance", "breakthrough"]
MOMENTS: tuple[Moment, ...] = get_args(Moment)
Side = Literal["wear", "impact"]


@dataclass(frozen=True)
class Token:
    wear: int
    impact: int

    def read(self, side: Side) -> int:
        return self.wear if side == "wear" else self.impact


@dataclass(frozen=True)
class Shifts:
    advance: int
    breakthrough: int
    group: int
    """How many Heroes in one Moment make a group."""
    group_prepare: int
    group_breakthrough: int
    limit: int


def succeeds(performance: int, difficulty: int) -> bool:
    return performance >= difficulty


def side(success: bool) -> Side:
    return "wear" if success else "impact"


def odds(bag: Sequence[Token], read: Side) -> dict[int, Fraction]:
    seen = Counter(token.read(read) for token in bag)
    return {amount: Fraction(seen[amount], len(bag)) for amount in sorted(seen)}


def escalated(start: int, actions: Sequence[tuple[Moment, bool]], shifts: Shifts) -> int:
    """Escalation after everyone's Moment and success. Positive is FOR. A group Breakthrough steadies it last."""
    sizes = {"prepare": 0, "advance": shifts.advance, "breakthrough": shifts.breakthrough}
    chosen = Counter(moment for moment, _ in actions)
    now = start + sum(sizes[moment] if success else -sizes[moment] for moment, success in actions)
    if chosen["prepare"] >= shifts.group:
        now -= shifts.group_prepare
    if chosen["breakthrough"] >= shifts.group:
        now -= within(now, shifts.group_breakthrough)
    return within(now, shifts.limit)


def within(value: int, limit: int) -> int:
    return max(-limit, min(value, limit))


def reached(escalation: int, threshold: int) -> bool:
    return escalation >= threshold if threshold > 0 else escalation <= threshold


def crossed(before: int, after: int, thresholds: Iterable[int]) -> list[int]:
    """The thresholds that this move reached on its way out from zero, nearest first."""
    return sorted((at for at in set(thresholds) if reached(after, at) and not reached(before, at)), key=abs)


def position_shift(hero: int, foe: int, *, decisive: int, tie: int) -> int:
    """How far a Clash moves Position toward the Heroes. A win by `decisive` or more counts double."""
    margin = hero - foe
    return tie if margin == 0 else within(margin, 1) * (2 if abs(margin) >= decisive else 1)
