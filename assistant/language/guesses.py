"""Weighs a recogniser's guesses: how well each fits the sound, against how much sense it makes."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache

from assistant.language.grammar import TEXT_KINDS, Grammar, leaves
from assistant.language.lexicon import lexicon
from assistant.language.parser import Reading
from assistant.language.template import Choice, Expression, Rule, Slot
from assistant.language.tokens import words_of

_COST_OF_SOUND = 0.15
"""The parser's cost for each unit that a guess lies behind the best."""
_TOO_CLOSE = 0.2
_FARTHEST = 1.0
_FAR = 0.7
_MOST_READ = 12


def weigh(
    grammar: Grammar, flags: frozenset[str], guesses: Sequence[tuple[str, float]], read: Callable[[str], Reading | None]
) -> Reading | None:
    """The likeliest reading. It is not sure if it sounded poor, or if a rival nearly as good means something else.

    Each guess comes with how far it lies behind the best.
    """
    first = guesses[0][0]
    found: list[tuple[Reading, float]] = []
    for text, gap in guesses[:_MOST_READ]:
        cost = _COST_OF_SOUND * gap
        if cost > min([_FARTHEST, *(reading.cost + paid + _TOO_CLOSE for reading, paid in found if reading.sure)]):
            break
        if reading := read(text):
            found.append((replace(reading, rank=reading.rank + cost), cost))
    if not found:
        return None
    best, paid = min(found, key=lambda pair: pair[0].rank)
    meaning = _meaning(grammar, best, flags)
    rivalled = any(
        rival.sure and rival.rank - best.rank < _TOO_CLOSE and _meaning(grammar, rival, flags) != meaning
        for rival, _ in found
    )
    # A better-sounding "don't roll" must not be explained away.
    denied = lexicon().holds_back(words_of(first)) and not lexicon().holds_back(words_of(best.text))
    harmless = all(grammar.intents[request.intent].reads for request in best.requests)
    return replace(best, sure=best.sure and (harmless or not (rivalled or denied or paid > _FAR)))


def dictated(grammar: Grammar, reading: Reading, flags: frozenset[str]) -> tuple[tuple[str, str], ...]:
    """The player's own words in a reading: the kind of each such slot, and its text."""
    return tuple(
        ("question" if slot == "question" else kind, value)
        for request in reading.requests
        for slot, value in request.slots
        if (kind := _free_slots(Same(grammar), request.intent, flags).get(slot))
        and isinstance(value, str)
        and value in reading.text
    )


def _meaning(grammar: Grammar, reading: Reading, flags: frozenset[str]) -> list[tuple[str, list[str]]]:
    """Free text is heard again anyway, so guesses that differ only there agree."""
    free = {value for _, value in dictated(grammar, reading, flags)}
    return [
        (request.intent, sorted(repr(pair) for pair in request.slots if pair[1] not in free))
        for request in reading.requests
    ]


class Same:
    """Lets a grammar, which cannot be hashed, key a cache by identity."""

    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar

    def __hash__(self) -> int:
        return id(self.grammar)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Same) and other.grammar is self.grammar


@lru_cache(maxsize=512)
def _free_slots(same: Same, name: str, flags: frozenset[str]) -> dict[str, str]:
    grammar = same.grammar
    intent = grammar.intents[name]
    said: list[Expression] = [s for wording in intent.wordings if wording.moment <= flags for s in wording.sentences]
    slots = (leaf for leaf in leaves(grammar, Choice((*said, *map(Rule, intent.parts)))) if isinstance(leaf, Slot))
    return {slot.name: grammar.kind_of(slot) for slot in slots if grammar.kind_of(slot) in TEXT_KINDS}
