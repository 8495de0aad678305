"""Reads sentence templates in hassil's syntax, with the additions listed in docs/grammars.md.

hassil's own parser would take most of chat's start-up time; the tests hold this one to it.
"""

import re
from dataclasses import dataclass
from functools import cache
from itertools import permutations

from assistant.language.words.tokens import words_of

_PART = re.compile(r"\{[^{}]*\}|<[^<>\s]+>|[()\[\]|;]|[^(){}\[\]|;<]+|.")
_SUFFIX = re.compile(r"(?<![\w'{<])([\w']+)(\[[\w'|]+\]|\([\w'|]+\))")
_HAS_SUFFIX = re.compile(r"[\w'][\[(]")
_CLOSERS = {"(": ")", "[": "]"}
_MOST_PERMUTED = 5


class GrammarError(ValueError):
    """A grammar cannot be used. The message names the place and the cause."""


@dataclass(eq=False, slots=True)
class Sequence:
    items: tuple["Expression", ...]


@dataclass(eq=False, slots=True)
class Choice:
    items: tuple["Expression", ...]


@dataclass(eq=False, slots=True)
class Rule:
    name: str
    tight: bool = False
    """Written <name!>: its words must come together, with nothing but filler between them."""


@dataclass(eq=False, slots=True)
class Slot:
    kind: str
    """The list that it draws on."""
    name: str


@dataclass(eq=False, slots=True)
class Mark:
    """Matches no words: it fills a slot, or makes a wording more or less likely."""

    slots: tuple[tuple[str, int | str], ...] = ()
    cost: float = 0.0


class Stressed(str):
    """A word in capitals, which may be neither left out nor inflected."""


Expression = str | Sequence | Choice | Rule | Slot | Mark
NOTHING = Sequence(())


def parse_template(template: str) -> Expression:
    parts = _PART.findall(_SUFFIX.sub(_spell_out, template) if _HAS_SUFFIX.search(template) else template)
    parts.reverse()
    return _group(parts, None)


def _spell_out(found: re.Match[str]) -> str:
    """Turns box[es] into (boxes|box)."""
    endings = found[2][1:-1].split("|") + [""] * (found[2][0] == "[")
    return f"({'|'.join(found[1] + ending for ending in endings)})"


def _group(parts: list[str], closer: str | None) -> Expression:
    branches: list[list[Expression]] = [[]]
    separators = set()
    while (part := parts.pop() if parts else None) != closer:
        if part is None:
            raise GrammarError(f"a {closer} is missing")
        if part in ("|", ";"):
            separators.add(part)
            branches.append([])
        elif part != " ":
            branches[-1] += _items(part, parts)
    items = tuple([branch[0] if len(branch) == 1 else Sequence(tuple(branch)) for branch in branches])
    if ";" in separators:
        if "|" in separators or len(items) > _MOST_PERMUTED:
            raise GrammarError(f"a group in any order takes up to {_MOST_PERMUTED} parts, and no bar")
        items = tuple(Sequence(order) for order in permutations(items))
    if closer == "]":
        items += (NOTHING,)
    return items[0] if len(items) == 1 else Choice(items)


def _items(part: str, parts: list[str]) -> tuple[Expression, ...]:
    if part in _CLOSERS:
        return (_group(parts, _CLOSERS[part]),)
    return _leaves(part)


@cache
def _leaves(part: str) -> tuple[Expression, ...]:
    if part in (")", "]", "{", "}"):
        raise GrammarError(f"a {part} has no partner")
    if part[0] == "<" and part[-1] == ">":
        return (Rule(part[1:-1].removesuffix("!"), tight=part[-2] == "!"),)
    if part[0] == "{":
        return (_braces(part[1:-1].strip()),)
    return tuple(Stressed(word) if piece.isupper() else word for piece in part.split() for word in words_of(piece))


def _braces(inside: str) -> Expression:
    if re.fullmatch(r"[+-]\d*\.?\d+", inside):
        return Mark(cost=float(inside))
    if "=" in inside:
        name, _, value = inside.partition("=")
        return Mark(((name, int(value) if re.fullmatch(r"-?\d+", value) else value),))
    kind, _, name = inside.partition(":")
    return Slot(kind, name or kind)
