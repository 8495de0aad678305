"""The words with which each template can start, so that most need not be tried."""

from functools import lru_cache

from assistant.language.grammar.intents import Grammar
from assistant.language.grammar.template import Choice, Expression, Mark, Rule, Sequence

_NONE = ""
"""Stands among the words if a template may match none at all."""
_ANY = "*"
"""Stands among them if it may start with a slot."""


class Openings:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._words: dict[object, frozenset[str]] = {}
        self._needed: dict[object, frozenset[str] | None] = {}

    def needed(self, item: Expression) -> frozenset[str] | None:
        """The words of which one must come first, or None if there is no telling."""
        place = ("rule", item.name) if isinstance(item, Rule) else item
        if place not in self._needed:
            words = self._of(item)
            self._needed[place] = words if words.isdisjoint((_NONE, _ANY)) else None
        return self._needed[place]

    def _of(self, item: Expression) -> frozenset[str]:
        if isinstance(item, str):
            return frozenset((item,))
        if isinstance(item, Choice):
            return frozenset().union(*map(self._of, item.items))
        if isinstance(item, Sequence):
            words = frozenset((_NONE,))
            for part in item.items:
                words = (words - {_NONE}) | self._of(part) if _NONE in words else words
            return words
        if not isinstance(item, Rule):
            return frozenset((_NONE if isinstance(item, Mark) else _ANY,))
        if item.name not in self._words:
            # A rule may mention itself.
            self._words[item.name] = frozenset((_ANY,))
            self._words[item.name] = self._of(self._grammar.rules[item.name])
        return self._words[item.name]


@lru_cache(maxsize=2)
def openings_of(grammar: Grammar) -> Openings:
    return Openings(grammar)
