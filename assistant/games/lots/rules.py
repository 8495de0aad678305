"""Lots: Proficiency against Difficulty, and two d4s that are never added."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import Literal

from assistant.rules.dice import RuleError, check_face

Lot = Literal["crit", "fumble", "waste", "weal", "woe"]
Outcome = Literal["success", "failure", "waste"]

SIDES = 4
HIGHEST_TIER = 10
FOURS = 4
"""The gap at which Limit and Mastery begin."""
ENGAGEMENTS = {"observing": -1, "inspecting": 0, "probing": 1}
PORTENT_COSTS = {"own": 1, "player": 2, "gm": 3}


@dataclass(frozen=True)
class Readings:
    """Where the text is silent."""

    fate_overturns: bool = True
    """Whether a Crit or Fumble overturns a gap of less than four."""
    mastered_fumble: Outcome = "success"
    mastered_waste: Outcome = "waste"


def check_tier(tier: int) -> int:
    if not 0 <= tier <= HIGHEST_TIER:
        raise RuleError("A Tier runs from zero to ten.")
    return tier


def lot(weal: int, woe: int) -> Lot | None:
    blessed, cursed = check_face(weal, SIDES) == SIDES, check_face(woe, SIDES) == 1
    if blessed:
        return "waste" if cursed else "crit" if woe == SIDES else "weal"
    if cursed:
        return "fumble" if weal == 1 else "woe"
    return None


def outcome(margin: int, cast: Lot | None, readings: Readings) -> Outcome:
    """`margin` is Proficiency less Difficulty."""
    if margin >= FOURS and cast in ("fumble", "waste"):
        return readings.mastered_fumble if cast == "fumble" else readings.mastered_waste
    if cast == "waste":
        return "waste"
    if readings.fate_overturns and cast in ("crit", "fumble") and margin > -FOURS:
        return "success" if cast == "crit" else "failure"
    return "success" if margin >= 0 else "failure"


def odds(margin: int, readings: Readings) -> dict[Outcome, Fraction]:
    casts = [lot(weal, woe) for weal, woe in product(range(1, SIDES + 1), repeat=2)]
    seen = Counter(outcome(margin, cast, readings) for cast in casts)
    results: tuple[Outcome, ...] = ("success", "waste", "failure")
    return {each: Fraction(seen[each], len(casts)) for each in results}


def may_retry(margin: int, cast: Lot | None) -> bool:
    return margin >= 0 and cast in ("woe", "waste", "fumble")


def assessment_minutes(tier: int, proficiency: int, least: int) -> int:
    """For something that is not alive. The formula can reach zero, so it needs a floor."""
    return max(4 + 2 * tier - proficiency, least)
