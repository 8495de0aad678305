"""Where a line parts, and which talk is too like a request to be passed over."""

from assistant.games.plain.reading.verbatim import Verbatim
from assistant.language.words.lexicon import lexicon
from assistant.language.words.tokens import ARTICLES

JOINERS = ("and", "then", "but", "so")
_NO_AMOUNT_AFTER = ("nat", "natural", "that", "this", "the", "no", "last", "big", "other")
_TOLD_HIT, _VERDICTS = 5, ("hit", "hits", "misses")
"""The most words of "24, that'll definitely hit", and its last."""


class LooseWords:
    def __init__(self, verbatim: Verbatim) -> None:
        self._match, self._words, self._tokens = verbatim, verbatim.line.words, verbatim.line.tokens
        self._size = len(self._words)

    def parts_at(self, at: int) -> bool:
        return at == self._size or self._tokens[at].after_pause or self.joins(at)

    def joins(self, at: int) -> bool:
        adds_a_clause = self._words[at] == "plus" and self._words[at + 1 : at + 2] in (
            ("he",),
            ("she",),
            ("they",),
            ("it",),
        )
        return self._words[at] in JOINERS or adds_a_clause

    def loose_number(self, start: int, end: int, *, before_damage: bool = False) -> bool:
        """Whether some talk has a number that counts nothing of the story's, as that of "ten feet" does."""
        words = self._words
        for at in range(start, end):
            if at in self._match.people.places or not lexicon().is_number(words[at]):
                continue
            told = words[at + 1 : at + 3] == ("to", "hit") or (end - at <= _TOLD_HIT and words[end - 1] in _VERDICTS)
            told = told or words[at + 1 : at + 2] in (("hits",), ("misses",))
            if at and words[at - 1] in ("plus", "minus") and not told:
                return True
            # "I haggle her up to 75."
            told = told or (words[at - 1 : at] in (("to",), ("for",)) and self._match.has("trades", start, at))
            told = told or (before_damage and at > 0 and words[at - 1] in ("a", "an", "rolls", "rolled"))
            if told or (at and words[at - 1] in _NO_AMOUNT_AFTER and not self._tokens[at].after_pause):
                continue
            if at + 1 == end or self.parts_at(at + 1) or self._match.opens("telling", at + 1):
                return True
            if words[at + 1] in lexicon().known and words[at + 1] != "of" and not lexicon().is_number(words[at + 1]):
                return True
        return False

    def _names_or_counts(self, start: int, end: int) -> bool:
        """Whether those words only name somebody or give a number, as a repair does."""
        rest = [at for at in range(start, end) if not lexicon().is_light(self._words[at])]
        return bool(rest) and all(
            at in self._match.people.places or lexicon().is_number(self._words[at]) for at in rest
        )

    def qualifies(self, start: int, end: int, *, before_damage: bool = False) -> bool:
        """Whether some talk may be part of the request beside it, or another that was not understood."""
        places = range(start, end)
        only_names = all(
            at in self._match.people.places or self._words[at] in (*ARTICLES, *JOINERS, "as") for at in places
        )
        # "Orcs!" is a cry, and "Mira, the orc hits you" says who is meant.
        addresses = not {"you", "your"}.isdisjoint(self._words[end:])
        only_names = only_names and not (addresses or (end < self._size and self._match.line.follows("!", end)))
        repairs = [(at, after) for at in places if at and (after := lexicon().corrections.end(self._words, at))]
        takes_back = any(
            (after == end and start > 0) or (self._tokens[at].after_pause and self._names_or_counts(after, end))
            for at, after in repairs
        )
        # "Eight slashing, and three holy."
        first = next((at for at in places if not lexicon().is_light(self._words[at])), end)
        adds = 0 < first < end - 1 < first + 3 and lexicon().is_number(self._words[first])
        return (
            only_names
            or (adds and not any(word.endswith("s") for word in self._words[start:end]))
            or takes_back
            or (start > 0 and self._words[start : start + 1] == ("for",) and start + 1 in self._match.people.places)
            or self.loose_number(start, end, before_damage=before_damage)
            or self._match.has("qualifying", start, end)
        )
