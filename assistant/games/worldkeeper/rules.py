"""WorldKeeper's Challenges. Comparing decides them; chance only sets what they cost.

The text gives no size for any shift, so every size is an argument.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal, get_args

from assistant.rules.dice import RuleError

Kind = Literal["instant", "attack", "social"]
Moment = Literal["prepare", "advance", "breakthrough"]
MOMENTS: tuple[Moment, ...] = get_args(Moment)
Side = Literal["wear", "impact"]
SIDES: tuple[Side, ...] = get_args(Side)
TIES = {"hold": 0, "hero": 1, "foe": -1}


@dataclass(frozen=True)
class Action:
    who: int | None
    """A character's number; None at a table that has named no Hero."""
    moment: Moment | None
    """Only a conflict may go without one."""
    performance: int
    keyword: str = ""


@dataclass(frozen=True)
class Challenge:
    kind: Kind = "instant"
    difficulty: int | None = None
    stakes: str = ""
    pressure: str = ""
    involved: tuple[int, ...] = ()
    actions: tuple[Action, ...] = ()

    def action_of(self, who: int | None) -> Action | None:
        return next((action for action in self.actions if action.who == who), None)

    def undeclared(self) -> list[int]:
        return [who for who in self.involved if not self.action_of(who)]

    def declared(self, action: Action) -> "Challenge":
        """Each Hero has one action, so a second takes the place of the first."""
        return replace(self, actions=tuple({each.who: each for each in (*self.actions, action)}.values()))

    def without(self, who: int | None) -> "Challenge":
        involved = tuple(each for each in self.involved if each != who)
        return replace(self, involved=involved, actions=tuple(each for each in self.actions if each.who != who))


@dataclass(frozen=True)
class Opening:
    actions: tuple[Action, ...]
    """Those that earned it."""
    against: int

    def earned(self) -> dict[int | None, Action]:
        return {action.who: action for action in self.actions}


@dataclass(frozen=True)
class Draw:
    who: int | None
    moment: Moment
    side: Side


@dataclass(frozen=True)
class Event:
    name: str
    threshold: int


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


def presented(old: Challenge | None, kind: Kind, involved: Iterable[int]) -> Challenge:
    """Stakes and actions may come first, and wait for their Difficulty. Any other Challenge is dropped."""
    return replace(old if old and old.difficulty is None else Challenge(), kind=kind, involved=tuple(involved))


def succeeds(performance: int, difficulty: int) -> bool:
    return performance >= difficulty


def opening(challenge: Challenge, difficulty: int, margin: int) -> Opening | None:
    earned = tuple(action for action in challenge.actions if action.performance - difficulty >= margin)
    return Opening(earned, difficulty) if earned and challenge.kind == "social" else None


def draw_for(action: Action, kind: Kind, difficulty: int, *, attacks_draw: bool) -> Draw | None:
    if action.moment and (kind == "instant" or (kind == "attack" and attacks_draw)):
        return Draw(action.who, action.moment, "wear" if succeeds(action.performance, difficulty) else "impact")
    return None


def side_to_read(owed: Draw | None, reported: Sequence[Side]) -> Side:
    if owed and reported and owed.side not in reported:
        result = "success" if owed.side == "wear" else "failure"
        raise RuleError(f"That was a {result}, so turn the token over and read its {owed.side.capitalize()}.")
    return owed.side if owed else reported[0]


def left_in(bag: Sequence[Token], out: Sequence[Token]) -> list[Token]:
    """A bag that has run out is filled again."""
    return list((Counter(bag) - Counter(out)).elements()) or list(bag)


def kept_out(bag: Sequence[Token], out: Sequence[Token], drawn: Token) -> tuple[Token, ...]:
    return (drawn,) if len(left_in(bag, out)) == len(bag) else (*out, drawn)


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


def thresholds(usual: Iterable[int], events: Iterable[Event]) -> set[int]:
    return {way * at for at in usual for way in (1, -1)} | {event.threshold for event in events}


def armed(old: Sequence[int], before: int, after: int, among: Iterable[int], *, lapse: bool) -> tuple[int, ...]:
    """The thresholds whose Events wait for Time. A move arms those that it reaches on its way out, nearest first."""
    fresh = (at for at in among if at not in old and reached(after, at) and not reached(before, at))
    return (*(at for at in old if reached(after, at) or not lapse), *sorted(fresh, key=abs))


def with_threshold(old: tuple[int, ...], new: int, escalation: int) -> tuple[int, ...]:
    """A new threshold that Escalation has reached already is armed at once."""
    if not new:
        raise RuleError("A threshold cannot be zero.")
    return (*old, new) if reached(escalation, new) and new not in old else old


def in_control(position: int, board_length: int) -> Literal["Heroes", "foes"] | None:
    return None if abs(position) < board_length else "Heroes" if position > 0 else "foes"


def position_shift(hero: int, foe: int, *, decisive: int, tie: int) -> int:
    """How far a Clash moves Position toward the Heroes. A win by `decisive` or more counts double."""
    margin = hero - foe
    return tie if margin == 0 else within(margin, 1) * (2 if abs(margin) >= decisive else 1)
