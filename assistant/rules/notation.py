"""Dice notation, such as 4d6kh3+2: reading it, and adding up the faces."""

import operator
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from assistant.rules.dice import MOST_DICE, MOST_SIDES, RuleError, check_face

Throw = Callable[[int, int], Sequence[int]]
"""Given a count and a number of sides, the faces that those dice land on."""

_COMPARE = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt, "=": operator.eq}
_TERM = re.compile(r"(?P<sign>[+-]?)(?:(?P<count>\d*)d(?P<sides>\d+|%|f)|(?P<constant>\d+))")
_OPTION = re.compile(r"(?P<name>k[hl]?|d[hl]?|r[or]?|!|\*|[<>]=?|=)(?P<number>\d*)")
_LONGEST = 2_000


@dataclass(frozen=True)
class Term:
    """Some like dice; or, with no sides, the constant `count`."""

    count: int
    sides: int = 0
    negative: bool = False
    fudge: bool = False
    """Faces 1, 2 and 3 count as -1, 0 and +1."""
    digits: bool = False
    """A d66: each die is two d6s, read as tens and ones."""
    keep: int | None = None
    keep_lowest: bool = False
    explodes: bool = False
    reroll: int = 0
    """Faces up to this are rolled again."""
    reroll_once: bool = True
    success: tuple[str, int] | None = None
    """A comparison and its target; the term then counts dice instead of adding them."""
    times: int = 1


@dataclass(frozen=True)
class Landed:
    term: Term
    values: tuple[int, ...]
    """Each die's worth, after rerolls and with its explosions added."""
    worth: int


@dataclass(frozen=True)
class Roll:
    total: int
    terms: tuple[Landed, ...]


def parse(notation: str) -> tuple[Term, ...]:
    text = re.sub(r"(?<!\d)\s+|\s+(?!\d)", "", notation.lower())
    if len(text) > _LONGEST:
        raise RuleError(f"Dice notation may have at most {_LONGEST:,} characters.")
    terms: list[Term] = []
    at = 0
    while at < len(text):
        found = _TERM.match(text, at)
        if not found or (terms and not found["sign"]):
            raise RuleError(f"I cannot read the dice {notation} from {text[at:]} on.")
        term, at = _term(found), found.end()
        while option := _OPTION.match(text, at):
            term, at = _with_option(term, option["name"], option["number"]), option.end()
        terms.append(term)
    if not any(term.sides for term in terms):
        raise RuleError("That has no dice in it.")
    _check_count(sum(term.count * (1 + term.digits) for term in terms if term.sides))
    return tuple(terms)


def _term(found: re.Match[str]) -> Term:
    negative = found["sign"] == "-"
    if found["constant"]:
        if int(found["constant"]) > MOST_SIDES:
            raise RuleError(f"I add at most {MOST_SIDES:,} to a roll.")
        return Term(int(found["constant"]), negative=negative)
    count = int(found["count"] or 1)
    sides = {"%": 100, "f": 3, "66": 6}.get(found["sides"]) or int(found["sides"])
    if count < 1:
        raise RuleError("That has no dice in it.")
    if not 1 <= sides <= MOST_SIDES:
        raise RuleError(f"A die has from 1 to {MOST_SIDES:,} sides.")
    return Term(count, sides, negative, fudge=found["sides"] == "f", digits=found["sides"] == "66")


def _with_option(term: Term, name: str, digits: str) -> Term:
    if not digits and name[0] in "*<>=":
        raise RuleError(f"The {name} in those dice needs a number after it.")
    number = int(digits or 1)
    if name == "*":
        if term.times * number > MOST_SIDES:
            raise RuleError(f"I multiply by at most {MOST_SIDES:,}.")
        return replace(term, times=term.times * number)
    if not term.sides:
        raise RuleError("Keeping, rerolling and counting go right after the dice, before any bonus.")
    if name in _COMPARE:
        return replace(term, success=(name, number))
    if name[0] in "kd":
        keep = number if name[0] == "k" else term.count - number
        if term.keep is not None:
            raise RuleError("I can keep or drop only once for the same dice.")
        if not 1 <= keep <= term.count:
            raise RuleError(f"I cannot {'keep' if name[0] == 'k' else 'drop'} {number} of {term.count} dice.")
        return replace(term, keep=keep, keep_lowest=name in ("kl", "dh"))
    if term.fudge or term.digits:
        raise RuleError("Only numbered dice can explode or be rerolled.")
    if name == "!":
        if term.sides == 1 or (digits and number != term.sides):
            raise RuleError("Dice explode only on their highest face, and need two sides or more.")
        return replace(term, explodes=True)
    if number >= term.sides:
        raise RuleError("That would reroll every face.")
    return replace(term, reroll=number, reroll_once=name != "rr")


def _check_count(dice: int) -> None:
    if dice > MOST_DICE:
        raise RuleError(f"I roll at most {MOST_DICE:,} dice at once.")


def roll(notation: str, throw: Throw) -> Roll:
    """Roll term by term. A term's rerolls come after all its dice, and its explosions after those."""
    thrown = 0

    def counted(count: int, sides: int) -> list[int]:
        nonlocal thrown
        thrown += count
        _check_count(thrown)
        return [check_face(face, sides) for face in throw(count, sides)] if count else []

    landed = tuple(_land(term, counted) for term in parse(notation))
    return Roll(sum(each.worth for each in landed), landed)


def _land(term: Term, throw: Throw) -> Landed:
    scale = -term.times if term.negative else term.times
    if not term.sides:
        return Landed(term, (), term.count * scale)
    values = _values(term, throw)
    kept = sorted(values, reverse=not term.keep_lowest)[: term.keep]
    if term.success:
        kept = [_COMPARE[term.success[0]](value, term.success[1]) for value in kept]
    return Landed(term, tuple(values), sum(kept) * scale)


def _values(term: Term, throw: Throw) -> list[int]:
    faces = list(throw(term.count * (1 + term.digits), term.sides))
    if term.digits:
        return [10 * tens + ones for tens, ones in zip(faces[::2], faces[1::2], strict=True)]
    if term.fudge:
        return [face - 2 for face in faces]
    while low := [at for at, face in enumerate(faces) if face <= term.reroll]:
        for at, face in zip(low, throw(len(low), term.sides), strict=True):
            faces[at] = face
        if term.reroll_once:
            break
    live = [at for at, face in enumerate(faces) if term.explodes and face == term.sides]
    while live and term.success:
        # Where dice are counted, each new die is one more try.
        faces += (again := throw(len(live), term.sides))
        live = [at for at, face in enumerate(again) if face == term.sides]
    while live:
        more = dict(zip(live, throw(len(live), term.sides), strict=True))
        for at, face in more.items():
            faces[at] += face
        live = [at for at, face in more.items() if face == term.sides]
    return faces
