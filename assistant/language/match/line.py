"""One line of text, and every way that its words could fill a template."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from assistant.language.grammar.graph import Value
from assistant.language.grammar.intents import NUMBER_KINDS, Grammar
from assistant.language.match.doubt import Reason
from assistant.language.match.free_text import describes, free_text, is_noun
from assistant.language.match.tuning import TUNING
from assistant.language.words import numbers
from assistant.language.words.lexicon import lexicon
from assistant.language.words.likeness import Vocabulary
from assistant.language.words.names import names_index
from assistant.language.words.tokens import PICTURE, UNHEARD, tokenize

PRONOUN = "@"
"""Starts the value of a slot that holds a pronoun, for its command to resolve."""

_INVOKES = ("using", "despite", "invoking")
_OWNERS = ("my", "his", "her", "their")
_COUNTED = ("chance", "risk", "d", "sided")


class Phrase(str):
    """Several of the player's own words, which the next ones may well belong to."""


class Filling(NamedTuple):
    end: int
    value: Value
    cost: float
    evidence: float
    doubt: Reason | None = None


class Line:
    def __init__(self, text: str, grammar: Grammar, vocabulary: Vocabulary, names: Mapping[str, tuple[str, ...]]):
        self.text = text
        self.tokens = tokenize(text, pictures=True)
        self.words = tuple(token.word for token in self.tokens)
        self._grammar = grammar
        self.keywords = lexicon().keywords | grammar.keywords
        self._names = {kind: names_index(listed) for kind, listed in names.items() if listed}
        self._fillings: dict[tuple[str, int, bool], list[Filling]] = {}
        self.could_be = [list(self._could_be(at, vocabulary)) for at in range(len(self.words))]
        """For each position: the grammar's words that could start there, with their ends and costs."""
        self.ordinary = [
            word in lexicon().known
            or any(cost <= TUNING.inflected and end == at + 1 for _, end, cost in self.could_be[at])
            for at, word in enumerate(self.words)
        ]
        self._fractions = {
            at: end
            for at in range(len(self.words))
            if (end := numbers.fraction_end(self.words, at)) and end in self._ends(at, end - at)
        }
        self.named = self._named()
        """The positions of words that spell a name of the campaign."""

    def _could_be(self, at: int, vocabulary: Vocabulary) -> Iterator[tuple[str, int, float]]:
        cast = self._names.get("character")
        for end in self._ends(at, 3):
            said = self.words[at:end]
            # Mara is never a slip for "mark".
            named = cast is not None and (cast.exactly(said) or cast.has_part("".join(said)))
            # In "frailty: too curious", "too" is no "to".
            named |= self.tokens[at].after_pause and describes(self.tokens, at)
            meant = vocabulary.stands_for(said).items()
            yield from ((word, end, cost) for word, cost in meant if not named or cost <= TUNING.inflected)

    def _ends(self, at: int, most: int, *, across_pauses: bool = False) -> Iterator[int]:
        for end in range(at + 1, min(at + most, len(self.words)) + 1):
            yield end
            if not across_pauses and end < len(self.words) and self.tokens[end].after_pause:
                return

    def _named(self) -> frozenset[int]:
        indexes = [index for kind, index in self._names.items() if self._grammar.pronouns.get(kind)]
        return frozenset(
            position
            for index in indexes
            for at in range(len(self.words))
            for end in self._ends(at, index.longest)
            if index.exactly(self.words[at:end]) or (self._in_list(at, end) and index.find(self.words[at:end], False))
            for position in range(at, end)
        )

    def _in_list(self, at: int, end: int) -> bool:
        """A misspelt name counts beside "and", where to pass over it would leave somebody out."""
        return end == at + 1 and not self.ordinary[at] and "and" in self.words[max(at - 1, 0) : end + 1]

    def possible(self, start: int) -> frozenset[str]:
        """The grammar's words that could be in the line from `start` on."""
        return frozenset(word for options in self.could_be[start:] for word, _, _ in options)

    def readings(self, at: int) -> list[tuple[str, float]]:
        """The word itself, and the grammar's words that it alone could stand for."""
        return [(self.words[at], 0.0), *((word, cost) for word, end, cost in self.could_be[at] if end == at + 1)]

    def parts_count(self, at: int) -> bool:
        """Whether a break here would part a number from what it counts: "I got three | chance dice"."""
        word = self.words[at - 1]
        counts = at < len(self.words) and self.words[at] in _COUNTED and not self.tokens[at].after_pause
        return counts and lexicon().is_number(word)

    def follows(self, mark: str, at: int) -> bool:
        return self.text[: self.tokens[at].start].rstrip().endswith(mark)

    def as_written(self, start: int, end: int) -> str:
        return self.text[self.tokens[start].start : self.tokens[end - 1].end]

    def fillings(self, kind: str, at: int, *, strangers: bool) -> list[Filling]:
        """`strangers` lets an unknown name fill a slot, so that its command can say that it is unknown."""
        place = (kind, at, strangers)
        if place not in self._fillings:
            base = self._grammar.kinds.get(kind, kind)
            if base in NUMBER_KINDS and any(start <= at < end for start, end in self._fractions.items()):
                last = self._fractions.get(at)
                self._fillings[place] = (
                    [Filling(last, numbers.NotWhole(self.as_written(at, last)), 0, 1)] if last else []
                )
            elif base in NUMBER_KINDS:
                allowed = self._grammar.ranges.get(kind)
                found = (
                    each for each in numbers.numbers_at(self.tokens, at, base) if not allowed or each[1] in allowed
                )
                self._fillings[place] = [
                    Filling(end, n, cost, 1 if cost < TUNING.unsure_number else TUNING.loose_number)
                    for end, n, cost in found
                ]
            elif base != "live":
                self._fillings[place] = list(self._free(base, at))
            elif strangers and kind not in self._grammar.closed:
                self._fillings[place] = [*self.fillings(kind, at, strangers=False), *self._strangers(at)]
            else:
                self._fillings[place] = list(self._live(kind, at))
        return self._fillings[place]

    def _free(self, kind: str, at: int) -> Iterator[Filling]:
        for end, text, cost, evidence, doubt in free_text(self.text, self.tokens, at, kind):
            if kind == "question" and any(self._invokes(tag) for tag in self.named if at + 1 < tag < end):
                cost += TUNING.invoked_tag
            if kind == "name" and at in self.named and self.follows(",", at) and not self._opens_tag(at):
                cost += TUNING.name_after_comma
            yield Filling(end, Phrase(text) if kind == "phrase" else text, cost, evidence, doubt)

    def _opens_tag(self, at: int) -> bool:
        """Two characters may have the same tag, so one that is known can still be next in a list."""
        tags = self._names.get("tag")
        return tags is not None and any(tags.exactly(self.words[at:end]) for end in self._ends(at, tags.longest))

    def _invokes(self, at: int) -> bool:
        return self.words[at - 1] in _INVOKES or (
            self.words[at - 2] in (*_INVOKES, "with") and self.words[at - 1] in _OWNERS
        )

    def hints_at_names(self) -> bool:
        """Whether any word is part of one of the campaign's names."""
        indexes = [index for kind, index in self._names.items() if self._grammar.pronouns.get(kind)]
        return any(index.has_part(word) for index in indexes for word in self.words)

    def _live(self, kind: str, at: int) -> Iterator[Filling]:
        if self.words[at] in self._grammar.pronouns.get(kind, ()):
            yield Filling(
                at + 1,
                PRONOUN + self.words[at],
                TUNING.pronoun if kind in self._names else TUNING.idle_pronoun,
                TUNING.pronoun_worth,
            )
        if (index := self._names.get(kind)) and self.words[at] == PICTURE:
            if (picture := self.as_written(at, at + 1)) in index.names:
                yield Filling(at + 1, picture, 0.0, 1.0)
        elif index:
            for end in self._ends(at, index.longest + 2, across_pauses=True):
                said = self.words[at:end]
                settled = all(self.ordinary[at:end]) or lexicon().holds_back(said)
                if index.is_numbered(said[-1]) and self._number_at(end) and not index.exactly(said):
                    continue  # "Wave 3" is not Wave 2 and a three.
                if found := index.find(said, settled):
                    name, cost = found
                    edges = lexicon().known & {said[0], said[-1]} if cost > TUNING.loose_fit and len(said) > 1 else ()
                    overlaps = bool(edges and self.named.intersection(range(at, end)))
                    cost += TUNING.swallowed * len(edges) + TUNING.swallowed_name * overlaps
                    worth = 1 + TUNING.longer_name * min(len(said) - 1, 2)
                    yield Filling(end, name, cost, worth * (1 if cost < TUNING.close else TUNING.loose_name))

    def _number_at(self, at: int) -> bool:
        if at == len(self.words) or self.tokens[at].after_pause:
            return False
        return lexicon().is_number(self.words[at]) and not numbers.counts_something(self.tokens, at)

    def _strangers(self, at: int) -> Iterator[Filling]:
        asked = any(word in lexicon().auxiliaries for word in self.words[max(at - 2, 0) : at])
        cost = TUNING.stranger + TUNING.stranger_asked * asked
        for end in self._ends(at, TUNING.longest_stranger):
            word = self.words[end - 1]
            if self._number_at(end) and any(index.is_numbered(word) for index in self._names.values()):
                yield Filling(end + 1, self.as_written(at, end + 1), cost, TUNING.stranger_worth)
                return
            if is_noun(self.tokens, end - 1) and end > at + 1:
                yield Filling(end, self.as_written(at, end), cost, TUNING.stranger_worth + TUNING.longer_name)
            if word in lexicon().known or word == UNHEARD or end - 1 in self.named or not word[0].isalpha():
                return
            if lexicon().not_now.end(self.words, end - 1):
                return
            # "South Gate" is surely a name, where there is a North Gate.
            akin = any(index.has_part(each) for index in self._names.values() for each in self.words[at:end])
            longer = TUNING.longer_stranger * (end - at - 1 - (akin and end > at + 1))
            yield Filling(end, self.as_written(at, end), cost + longer, TUNING.stranger_worth)
