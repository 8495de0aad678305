"""Some pieces of a line, and an account of which of them a request has used."""

from collections.abc import Sequence
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from assistant.games.plain.reading.sense.cues import TELLING, Cue
from assistant.games.plain.reading.sense.pieces import Piece
from assistant.games.plain.reading.verbatim import STRANGER, Filled, Pointer
from assistant.language.match.line import Line
from assistant.language.words.lexicon import lexicon

_SENSED, _COLOUR, _PART, _ONLY_A_NAME, _UNSURE = 1.0, 0.3, 0.1, 1.3, 1.0
"""Costs, beside those of a sentence and of talk."""
_SHORTEST_STORY = 3
_PASSED_OVER = (
    *("the", "a", "an", "another", "extra", "additional", "like", "just", "only", "about", "now", "um", "uh"),
    *("all", "both", "each", "every", "last", "full", "dirty", "solid", "whole", "also", "further"),
)
_OWNERS = ("my", "his", "her", "their", "its", "your")
_SIGNS = {"plus": 1, "minus": -1, "negative": -1}
_PEOPLE = (Cue.NAME, Cue.GROUP, Cue.PRONOUN)


class Sense(NamedTuple):
    intent: str
    slots: Filled
    cost: float
    story: tuple[range, ...]
    """The words of any parts that only narrate."""


class Group(NamedTuple):
    """People who are named together."""

    pieces: tuple[Piece, ...]

    @property
    def first(self) -> Piece:
        return self.pieces[0]

    @property
    def last(self) -> Piece:
        return self.pieces[-1]

    @property
    def named(self) -> bool:
        return any(Cue.PRONOUN not in each for each in self.pieces)

    @property
    def pronoun(self) -> str:
        said = self.slots()[0][1]
        return said.word if isinstance(said, Pointer) and len(self.pieces) == 1 else ""

    def slots(self, slot: str = "character") -> Filled:
        found: Filled = ()
        for piece in self.pieces:
            cue = next(each for each in (*_PEOPLE, Cue.STRANGER, Cue.SPEAKER, Cue.CREATURE) if each in piece)
            found += tuple((slot if name == "character" else name, value) for name, value in piece.cues[cue])
            found += ((STRANGER, "pc"),) * (cue is Cue.STRANGER)
        return found


class Stretch:
    def __init__(self, line: Line, pieces: Sequence[Piece], words: range, flags: frozenset[str]) -> None:
        self.line, self.pieces, self.words, self.flags = line, pieces, words, flags
        self.cues = frozenset(cue for piece in pieces for cue in piece.cues)
        self._used: set[Piece] = set()

    def afresh(self) -> "Stretch":
        self._used = set()
        return self

    def has(self, *cues: Cue) -> bool:
        return not self.cues.isdisjoint(cues)

    def says(self, *words: str) -> bool:
        return any(self.line.words[at] in words for at in self.words)

    def follows(self, *intents: str) -> bool:
        """In this line or the last."""
        return any(f"following:{each}" in self.flags for each in intents)

    def find(self, *cues: Cue) -> list[Piece]:
        return [piece for piece in self.pieces if piece.any(*cues)]

    def use(self, *pieces: Piece) -> None:
        self._used.update(pieces)

    def take(self, *cues: Cue) -> list[Piece]:
        self.use(*(found := self.find(*cues)))
        return found

    def slots(self, *cues: Cue) -> Filled:
        """Those of the pieces with these cues that have no other use yet."""
        fresh = [piece for piece in self.find(*cues) if piece not in self._used]
        self.use(*fresh)
        return tuple(pair for piece in fresh for pair in piece.cues[next(cue for cue in cues if cue in piece)])

    def who(self, group: Group, slot: str = "character") -> Filled:
        self.use(*group.pieces)
        each = self.word_before(group.first, bare=True) in ("all", "both", "each", "every") or any(
            self.line.words[piece.start] != "all" or piece.start < group.first.start for piece in self.find(Cue.EACH)
        )
        return group.slots(slot) + (("each", 1),) * (each and slot == "character")

    def word_before(self, piece: Piece, *, bare: bool = False) -> str:
        """With no pause between. Unless `bare`, articles and the like are passed over."""
        at, tokens = piece.start, self.line.tokens
        while at > self.words.start and not (tokens[at].after_pause and not self.line.follows("+", at)):
            at -= 1
            if bare or tokens[at].word not in _PASSED_OVER:
                return tokens[at].word
        return ""

    def word_after(self, piece: Piece) -> str:
        near = piece.end < self.words.stop and not self.line.tokens[piece.end].after_pause
        return self.line.words[piece.end] if near else ""

    def beside(self, piece: Piece, by: int) -> Piece:
        """The next piece or the last, in the same part. If there is none, one with no cues."""
        at = self.pieces.index(piece) + by
        there = 0 <= at < len(self.pieces) and self.pieces[at].part == piece.part
        return self.pieces[at] if there else Piece(piece.end, piece.end, piece.part, {})

    def between(self, first: Piece, last: Piece) -> Sequence[Piece]:
        return self.pieces[self.pieces.index(first) + 1 : self.pieces.index(last)]

    def sign(self, figure: Piece) -> int:
        return _SIGNS.get(self.word_before(figure), 0)

    def owns(self, group: Group) -> bool:
        """Or is followed by a short "is" or "has"."""
        return self.word_after(group.last) == "'s" or group.pronoun in _OWNERS

    def colour_before(self, piece: Piece) -> bool:
        """Whether an unknown word leads up to it, as "hate" does in "I hate rolling initiative"."""
        return any(Cue.COLOUR in each and each.part == piece.part and each.start < piece.start for each in self.pieces)

    @property
    def alone(self) -> bool:
        """No talk comes before it or after. Everyday words such as "that's all" are a request only then."""
        words = self.line.words
        opens = all(map(lexicon().is_light, words[: self.words.start])) or "beside:request" in self.flags
        return opens and all(map(lexicon().is_light, words[self.words.stop :])) and "?" not in self.line.text

    @cached_property
    def asks(self) -> bool:
        words, at = self.line.words, self.words.start
        while at < self.words.stop and (end := lexicon().fillers.end(words, at) or (words[at] == "and" and at + 1)):
            at = end
        opens = at < self.words.stop and words[at] in lexicon().auxiliaries - {"have", "can", "may", "could", "will"}
        goes_on = at > 0 and words[at - 1] in ("and", "so", "then") and at > 1
        orders = words[at : at + 1] == ("do",) and words[at + 1 : at + 2] not in (("i",), ("we",), ("you",), ("they",))
        return self.has(Cue.ASK) or (opens and not goes_on and not orders)

    @cached_property
    def groups(self) -> list[Group]:
        found: list[list[Piece]] = []
        for at, piece in enumerate(self.pieces):
            if found and found[-1][-1] is self.pieces[at - 1] and self._joins(found[-1], piece):
                found[-1].append(piece)
            elif piece.any(*_PEOPLE):
                found.append([piece])
        return [Group(tuple(each)) for each in found]

    def _joins(self, group: list[Piece], piece: Piece) -> bool:
        joint = [word for word in self.line.words[group[-1].end : piece.start] if word not in ("the", "also")]
        word = self.line.words[piece.start]
        if not piece.any(*_PEOPLE, Cue.STRANGER) or joint not in (["and"], ["plus"], []):
            return False
        if not joint and not (self.line.follows(",", group[-1].end) and Cue.NAME in piece and Cue.NAME in group[-1]):
            return False
        if word in ("it", "its", "he", "she", "they", "you") or (word in _OWNERS and self.word_after(piece)):
            return False
        # In "six to Mira, and Pip runs", Pip opens a clause of his own.
        opens = not self.word_before(group[0]) or self.word_before(group[0]) in ("and", "so", "then")
        onward = self.beside(piece, 1)
        listed = not onward.cues or onward.any(Cue.EACH, Cue.SPAN, Cue.SAME, Cue.EDGE, Cue.TARGET)
        return opens or listed or self.word_after(piece) in ("for", "with", "from", "by", "please", "and")

    @property
    def named(self) -> list[Group]:
        return [each for each in self.groups if each.named]

    def sense(self, intent: str, slots: Filled, colour: int, *, unsure: bool = False) -> Sense | None:
        """None if a telling piece has no use, or over `colour` others have none."""
        left = [piece for piece in self.pieces if piece not in self._used]
        idle = [each for each in left if not each.any(Cue.PRONOUN, Cue.SPEAKER, Cue.EACH, Cue.GLUE, Cue.WANT, Cue.GET)]
        if len(idle) > colour or any(not TELLING.isdisjoint(piece.cues) for piece in left):
            return None
        parts = [list(run) for _, run in groupby(self.pieces, lambda piece: piece.part)]
        if any(self._used.isdisjoint(part) and any(each in idle for each in part) for part in (parts[0], parts[-1])):
            return None  # That is talk beside the request.
        told = [
            part
            for part in parts
            if all(each.any(*_PEOPLE, Cue.COUNTED, Cue.CREATURE) or each not in self._used for each in part)
            and any(each in idle for each in part)
        ]
        cost = _SENSED + _COLOUR * len(idle) + _PART * len(parts) + _ONLY_A_NAME * bool(told) + _UNSURE * unsure
        story = tuple(self._whole(part) for part in told if sum(each in idle for each in part) >= _SHORTEST_STORY)
        return Sense(intent, slots + (("unsure", 1),) * unsure, cost, story)

    def _whole(self, part: list[Piece]) -> range:
        start, end, tokens = part[0].start, part[-1].end, self.line.tokens
        while start > self.words.start and not tokens[start].after_pause and tokens[start - 1].word in _PASSED_OVER:
            start -= 1
        return range(start, end)
