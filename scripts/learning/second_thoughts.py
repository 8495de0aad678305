"""Puts a slip and its repair into a request: "tick Siege, hang on, Flood". Only the repair keeps its slot."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from assistant.language.match.reading import QUESTION
from assistant.language.words.lexicon import lexicon
from assistant.language.words.tokens import words_of

from .lessons import Part

_KINDS = ("number", "character", "track", "tag", "capital")
_LONGEST = 14
_LEADS = ("", "", "", "", "make it", "make that", "i mean", "let's say", "call it", "it's", "should be", "say")


class _Words(NamedTuple):
    words: list[str]
    signs: list[list[str]]
    tags: list[str]


def _cut(part: Part, start: int, end: int, *, tagged: bool = True) -> _Words:
    signs = [[sign for sign in own if not sign.startswith(("after ", "before "))] for own in part.signs[start:end]]
    return _Words(part.words[start:end], signs, part.tags[start:end] if tagged else [""] * len(signs))


def _spans(part: Part) -> Iterator[tuple[tuple[str, str], int, int]]:
    """Each slot that a number or a name fills, with its kind."""
    for start, tag in enumerate(part.tags):
        kind = next((each for each in _KINDS if each in part.signs[start]), None)
        if tag.startswith("B") and tag[1:] != QUESTION and kind:
            end = next((at for at in range(start + 1, len(part.tags)) if part.tags[at] != f"I{tag[1:]}"), None)
            yield (tag[1:], kind), start, end or len(part.tags)


class SecondThoughts:
    def __init__(self, parts: Iterable[Part], chance: random.Random) -> None:
        self._chance, self._signals = chance, sorted(lexicon().second_thoughts.all)
        self._values: dict[tuple[str, str], list[_Words]] = defaultdict(list)
        for part in parts:
            for kind, start, end in _spans(part):
                self._values[kind].append(_cut(part, start, end, tagged=False))

    def with_one(self, part: Part) -> Part:
        chance, spans, size = self._chance, list(_spans(part)), len(part.words)
        if not spans or size > _LONGEST or any(lexicon().second_thoughts.end(part.words, at) for at in range(size)):
            return part
        kind, start, end = chance.choice(spans)
        slip = chance.choice(self._values[kind])
        if slip.words == part.words[start:end]:
            return part
        flags = [sign for sign in part.signs[0] if ":" in sign]

        def said(*words: str) -> _Words:
            return _Words(list(words), [list(flags) for _ in words], [""] * len(words))

        slip = slip._replace(signs=[[*flags, *(sign for sign in own if ":" not in sign)] for own in slip.signs])
        signals = [[said(*chance.choice(self._signals))] for _ in range(chance.choice((1, 1, 2)))]
        signals += [[said("not"), slip]] * (chance.random() < 0.12)
        # A few words are said again round the repair. Two values of one slot could not be told apart from afar.
        first, last = max(start - chance.choice((0, 0, 1, 2)), 0), min(end + chance.choice((0, 0, 1, 2)), size)
        first, last = start if any(part.tags[first:start]) else first, end if any(part.tags[end:last]) else last
        while last > end and lexicon().is_light(part.words[last - 1]):
            last -= 1
        afar = sum(other[1] == kind[1] for other, _, _ in spans) == 1 or (first, last) != (start, end)
        stop = size if afar and chance.random() < 0.7 else last
        lead = said(*words_of(chance.choice(_LEADS) if first == start else ""))
        opening = [_cut(part, 0, start), slip, _cut(part, end, stop)]
        return _joined(part, [opening, *signals, [lead, _cut(part, first, last), _cut(part, stop, size)]])


def _joined(part: Part, phrases: list[list[_Words]]) -> Part:
    """With commas between the phrases."""
    words, signs, tags = list[str](), list[list[str]](), list[str]()
    for phrase in phrases:
        at = len(words)
        for piece in phrase:
            words, signs, tags = words + piece.words, signs + list(map(list, piece.signs)), tags + piece.tags
        if at:
            signs[at - 1].append("before comma")
            signs[at].append("after comma")
    signs[0] += (sign for sign in part.signs[0] if sign.startswith("after "))
    signs[-1] += (sign for sign in part.signs[-1] if sign.startswith("before "))
    return replace(part, words=words, signs=signs, tags=tags)
