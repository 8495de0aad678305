"""The characters that a line names: one, a numbered one, or all of a sort."""

from collections.abc import Iterator
from typing import NamedTuple

from assistant.language.grammar.graph import Value
from assistant.language.match.line import Line
from assistant.language.words.lexicon import lexicon
from assistant.language.words.names import key
from assistant.language.words.numbers import numbers_at
from assistant.language.words.tokens import words_of

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_LEFT = ("last", "remaining", "surviving")
_THROUGH = ("through", "thru", "to")
_MOST_SLIP = 0.5
_IRREGULAR = {"wolves": "wolf", "elves": "elf", "dwarves": "dwarf", "thieves": "thief", "men": "man", "mice": "mouse"}


class Named(NamedTuple):
    end: int
    who: tuple[Value, ...]
    """One for each character. Where several fit equally, that one is a tuple of them."""
    cost: float = 0.0


def singular(word: str) -> str:
    low = word.lower()
    for plural, one in _IRREGULAR.items():
        if low.endswith(plural):
            return low.removesuffix(plural) + one
    if low.endswith("ies") and low not in ("zombies", "pixies", "brownies"):
        return word[:-3] + "y"
    if low.endswith(("sses", "ches", "shes", "xes")):
        return word[:-2]
    return word[:-1] if low.endswith("s") and not low.endswith(("ss", "us")) else word


class People:
    def __init__(self, line: Line, names: tuple[str, ...]) -> None:
        self._line = line
        self._sorts: dict[tuple[str, ...], dict[int, str]] = {}
        for name in names:
            *stem, last = words_of(key(name)) or ("",)
            if stem and last.isdecimal():
                self._sorts.setdefault(tuple(stem), {})[int(last)] = name
        for name in names:
            # The first goblin was called just Goblin.
            self._sorts.get(words_of(key(name)), {}).setdefault(1, name)
        for sort, members in list(self._sorts.items()):
            # "Rat two" is Giant Rat 2, if no other sort is a rat.
            if sum(other[-1] == sort[-1] for other in self._sorts) == 1:
                self._sorts[sort[-1:]] = members
        self.at = [list(self._named(at)) for at in range(len(line.words))]
        self.mentions: dict[int, Named] = {}
        """The longest name at each place where one starts."""
        at = 0
        while at < len(line.words):
            if self.at[at]:
                self.mentions[at] = min(self.at[at], key=lambda each: (round(each.cost, 1) - each.end / 4, each.cost))
            at = self.mentions[at].end if self.at[at] else at + 1
        self.places = {place for at, named in self.mentions.items() for place in range(at, named.end)}

    def _named(self, at: int) -> Iterator[Named]:
        line = self._line
        for end, value, cost, *_ in line.fillings("named", at, strangers=False):
            said = line.words[at:end]
            swallows = cost and any(word == "'s" or word in lexicon().known for word in (said[0], said[-1]))
            if cost <= _MOST_SLIP and not (swallows and len(said) > 1 and not lexicon().is_number(said[-1])):
                plural = isinstance(value, tuple) and all(said[-1] not in words_of(name) for name in value)
                yield Named(
                    end, value if isinstance(value, tuple) and plural and said[-1][-1] == "s" else (value,), cost
                )
        for sort, members in self._sorts.items():
            yield from self._of_a_sort(at, sort, members)

    def _of_a_sort(self, at: int, sort: tuple[str, ...], members: dict[int, str]) -> Iterator[Named]:
        """As in "the second goblin", "goblin number two", "goblins one and three" and "the wolves"."""
        words = self._line.words
        place = _ORDINALS.index(words[at]) + 1 if words[at] in _ORDINALS else 0
        if words[at] in _LEFT and words[at + 1 : at + 1 + len(sort)] == sort:
            # The table knows which is still standing, and asks if several are.
            yield Named(at + 1 + len(sort), (tuple(members.values()),))
        end = at + bool(place) + len(sort)
        said = words[at + bool(place) : end]
        if not said or sort not in (said, (*said[:-1], singular(said[-1]))):
            return
        if place:
            yield Named(end, (members.get(place, f"{' '.join(sort)} {place}"),))
            return
        if said != sort:
            yield Named(end, tuple(members.values()), -0.05)
        at, some = end + (words[end : end + 1] == ("number",)), tuple[str, ...]()
        while at < len(words) and (
            numbers := [each for each in numbers_at(self._line.tokens, at, "number") if not each[2]]
        ):
            after, number, _ = max(numbers)
            if number not in members or members[number] in some:
                return
            if some and words[at - 1] in _THROUGH:
                first = next(each for each, name in members.items() if name == some[-1])
                some += tuple(members[each] for each in range(first + 1, number) if each in members)
            some += (members[number],)
            if len(some) == 1 or words[at - 1] in ("and", *_THROUGH):
                yield Named(after, some, 0.05 * len(some))
            joint = words[after] if after < len(words) else ""
            at = after + (joint == "and" or (joint in _THROUGH and said != sort))
