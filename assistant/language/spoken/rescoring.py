"""Weighs a recogniser's guesses: how well each fits the sound, against how much sense it makes."""

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache

from assistant.language.grammar.intents import TEXT_KINDS, Grammar, leaves
from assistant.language.grammar.template import Choice, Expression, Rule, Slot
from assistant.language.match.doubt import Reason
from assistant.language.match.line import PRONOUN
from assistant.language.match.parser import Moment, Reading
from assistant.language.spoken.expectation import Expectation
from assistant.language.words.lexicon import lexicon
from assistant.language.words.tokens import HESITATIONS, UNHEARD, words_of

# All in the recogniser's units, which are natural logarithms of odds.
_SURPRISE = 0.9
_WORD_WORTH = 0.5
_UNKNOWN_COST = 5.0
_FREE_WORD = 3.0
_HESITATION = 3.0
_MENDING = 3.0
"""For each unit of the parser's cost."""
_UNSURE = 1.5
_STRANGER = 2.0
_NONSENSE = 6.0
_TOO_CLOSE = 1.5
_TOO_CLOSE_IF_HARMLESS = 0.5
_CLOSE_IN_NOISE = 2.2
_STRAINED = 3.0
_POOR_IN_NOISE = 7.0
_WORD_FOR_WORD = 3.0
"""An exact sentence may score this much worse."""
_AS_LISTED, _MENDED_IN_NOISE = 0.03, 0.4
_USUAL_SURPRISE = 1.5
_ODD_MENDING = 10.0
_ODD = 18.0
"""The most surprise, beyond the usual for each word, in a sentence that is carried out unchecked."""
_EXACT = 0.15
_MOST_READ = 12
_BROKEN_OFF = 0.97

_NAMED = ("character", "track")
_ARTICLES = ("a", "an", "the")


@dataclass(frozen=True)
class Dictated:
    slot: str
    kind: str
    words: str


@dataclass(frozen=True)
class Weighed:
    text: str
    reading: Reading | None
    rivalled: bool = False
    goes_on: float = 1.0
    frail: bool = False
    """Good enough in a quiet room, but noise could have made it."""
    strained: bool = False
    """It fits less well than most, so one more sign of trouble makes it frail."""


@dataclass(frozen=True)
class Rescorer:
    grammar: Grammar
    moment: Moment
    expectation: Expectation
    read: Callable[[str], Reading | None]

    def weigh(self, guesses: Sequence[tuple[str, float]]) -> Weighed:
        """Each guess comes with how far it lies behind the best-sounding one."""
        found: list[tuple[float, str, Reading | None]] = []
        for score, text in sorted((behind + self._unlikeliness(text), text) for text, behind in guesses)[:_MOST_READ]:
            if found and score > found[0][0] + _CLOSE_IN_NOISE:
                break
            if (reading := self.read(text)) and self._names_a_stranger(reading):
                score, reading = score + _STRANGER, reading.doubted(Reason.STRANGER)
            found.append((score + _senselessness(text, reading), text, reading))
            found.sort(key=lambda each: each[0])
        (score, text, best), *rest = found
        words = _spoken(text)
        goes_on = self.expectation.goes_on(words)
        if best is None:
            return Weighed(text, None, goes_on=goes_on)
        harmless = all(self.grammar.intents[request.intent].reads for request in best.requests)
        rivals = (
            each
            for each, said, rival in rest
            if _bare(said) != _bare(text) and (self.meaning(rival) != self.meaning(best) if rival else _denies(said))
        )
        margin = next(rivals, math.inf) - score
        rivalled = margin < (_TOO_CLOSE_IF_HARMLESS if harmless else _TOO_CLOSE)
        words = _spoken(self._without_free_text(best))
        odd = self.expectation.surprise(words) - _USUAL_SURPRISE * len(words) + _ODD_MENDING * best.cost > _ODD
        dangling = not lexicon().glue.isdisjoint(_spoken(text)[-1:])
        # The rival of a sentence that broke off is whatever it was going to be, and no second hearing settles that.
        rivalled |= goes_on > _BROKEN_OFF and words[-1:] != [UNHEARD] and dangling and best.cost > 0
        lost = text.count(UNHEARD) > sum(each.words.count(UNHEARD) for each in self.dictated(best))
        best = best.doubted(
            Reason.RIVAL_HEARING if rivalled else None,
            Reason.ODD if odd and best.cost > _EXACT else None,
            Reason.UNHEARD if lost else None,
        )
        exact = best.cost < _AS_LISTED
        # Noise takes a name or a verb away, and what is left mends into another request.
        mendable = _MENDED_IN_NOISE if self.dictated(best) else _EXACT
        poor = best.cost >= mendable or score > _POOR_IN_NOISE + _WORD_FOR_WORD * exact
        frail = (odd and not exact) or poor or (margin < _CLOSE_IN_NOISE and not harmless)
        return Weighed(text, best, rivalled, goes_on, frail, score > _STRAINED)

    def dictated(self, reading: Reading) -> tuple[Dictated, ...]:
        """The player's own words in a reading."""
        return tuple(
            Dictated(slot, kind, value)
            for request in reading.requests
            for slot, value in request.slots
            if (kind := _slots(Same(self.grammar), request.intent, self.moment.flags, TEXT_KINDS).get(slot))
            and isinstance(value, str)
            and value in reading.text
        )

    def meaning(self, reading: Reading) -> list[tuple[str, list[str]]]:
        """Free text is heard again anyway, so guesses that differ only there agree."""
        free = {each.words for each in self.dictated(reading)}
        return [
            (request.intent, sorted(repr(pair) for pair in request.slots if pair[1] not in free and pair[0] != "_"))
            for request in reading.requests
        ]

    def _names_a_stranger(self, reading: Reading) -> bool:
        """Only the table's names are listened for, so any other is some word that was misheard."""
        return any(
            value not in self.moment.names.get(kind, ()) and not str(value).startswith(PRONOUN)
            for request in reading.requests
            for slot, value in request.slots
            if (kind := _slots(Same(self.grammar), request.intent, self.moment.flags, _NAMED).get(slot))
        )

    def _unlikeliness(self, text: str) -> float:
        words = _spoken(text)
        hesitations = len(text.split()) - len(words)
        score = self._price(words)
        if free := self.expectation.free_from(words):
            score = min(score, self._price([*words[:free], UNHEARD]) + _FREE_WORD * (len(words) - free))
        return score + _HESITATION * hesitations

    def _price(self, words: Sequence[str]) -> float:
        return (
            _SURPRISE * self.expectation.surprise(words) - _WORD_WORTH * len(words) + _UNKNOWN_COST * (UNHEARD in words)
        )

    def _without_free_text(self, reading: Reading) -> str:
        text = reading.text
        for each in self.dictated(reading):
            opening = each.words.split()[:1] if each.kind == "question" else []
            start, _, end = text.rpartition(each.words)
            text = start + " ".join((*opening, UNHEARD)) + end
        return text


def _spoken(text: str) -> list[str]:
    """Without hesitations, and with each run of unknown words as one."""
    words = [word for word in text.split() if word not in HESITATIONS]
    return [word for at, word in enumerate(words) if word != UNHEARD or words[at - 1 : at] != [UNHEARD]]


def _bare(text: str) -> list[str]:
    """An article may fill a slot, yet "roll a d ten" asks for the same as "roll d ten"."""
    return [word for word in text.split() if word not in _ARTICLES]


def _denies(text: str) -> bool:
    return not lexicon().negations.isdisjoint(words_of(text)[:3])


def _senselessness(text: str, reading: Reading | None) -> float:
    if reading is None:
        return 0.0 if _denies(text) else _NONSENSE  # "Don't roll" must not be explained away.
    return min(_MENDING * max(reading.cost, 0) + _UNSURE * (not reading.sure), _NONSENSE)


class Same:
    """Lets a grammar, which cannot be hashed, key a cache by identity."""

    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar

    def __hash__(self) -> int:
        return id(self.grammar)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Same) and other.grammar is self.grammar


@lru_cache(maxsize=512)
def _slots(same: Same, name: str, flags: frozenset[str], kinds: Collection[str]) -> dict[str, str]:
    """An intent's slots of these kinds."""
    grammar = same.grammar
    intent = grammar.intents[name]
    said: list[Expression] = [s for wording in intent.wordings if wording.moment <= flags for s in wording.sentences]
    slots = (leaf for leaf in leaves(grammar, Choice((*said, *map(Rule, intent.parts)))) if isinstance(leaf, Slot))
    return {slot.name: kind for slot in slots for kind in (slot.kind, grammar.kind_of(slot)) if kind in kinds}
