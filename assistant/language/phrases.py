"""Sentences for a recogniser to listen for, drawn from the same grammar that the parser reads."""

import random
import re
from collections.abc import Iterator

from assistant.language.grammar import NUMBER_KINDS, Grammar, Intent
from assistant.language.parser import Moment
from assistant.language.template import NOTHING, Choice, Expression, Mark, Rule, Sequence, Slot
from assistant.language.tokens import UNHEARD, words_of
from assistant.language.wording import spelt

_SAMPLES = 14
_EXAMPLE_COPIES = 3
_DEEPEST = 30
_SIDES = (4, 6, 6, 6, 8, 10, 12, 20, 20, 100)
_NUMBERS = (*(1, 2, 3) * 6, *(4, 5, 6) * 4, *range(21))
_QUESTION_STARTS = (
    "is the",
    "is there",
    "is it",
    "is he",
    "is she",
    "are the",
    "are there",
    "are they",
    "do i",
    "do we",
    "does the",
    "does he",
    "does she",
    "does it",
    "can i",
    "can we",
    "did the",
    "will the",
)


def phrases(grammar: Grammar, moment: Moment) -> tuple[str, ...]:
    """The recogniser learns word pairs from these, so likelier sentences are repeated."""
    sampler = _Sampler(grammar, moment)
    found: list[str] = []
    for intent in grammar.intents.values():
        if any(wording.moment <= moment.flags for wording in intent.wordings):
            found += [_aloud(words_of(example)) for example in intent.examples] * _EXAMPLE_COPIES
            found += (_aloud(sampler.sentence(intent)) for _ in range(round(_SAMPLES * intent.weight)))
    return tuple(phrase for phrase in found if phrase and all(map(_sayable, phrase.split())))


def _sayable(word: str) -> bool:
    return word == UNHEARD or word.replace("'", "").isalpha()


def _aloud(words: tuple[str, ...]) -> str:
    text = " ".join(spelt(int(word)) if word.isdecimal() else word for word in words)
    return re.sub(r" (?='\w)", "", text).replace("-", " ")


class _Sampler:
    def __init__(self, grammar: Grammar, moment: Moment) -> None:
        self._grammar, self._moment = grammar, moment
        # Seeded, so that the same table is always heard the same way.
        self._random = random.Random(0)

    def sentence(self, intent: Intent) -> tuple[str, ...]:
        sentences = [
            s for wording in intent.wordings if wording.moment <= self._moment.flags for s in wording.sentences
        ]
        pieces = [self._early(sentences)]
        while intent.parts and len(pieces) < 3 and self._random.random() < 0.6:
            pieces.append(Rule(intent.parts[self._early_index(len(intent.parts))]))
        try:
            return tuple(self._say(Sequence(tuple(pieces)), 0))
        except LookupError:
            return ()

    def _early_index(self, count: int) -> int:
        """Grammars list the plainest wording first."""
        return self._random.choices(range(count), [1 / (place + 1) ** 1.5 for place in range(count)])[0]

    def _early(self, items: list[Expression]) -> Expression:
        return items[self._early_index(len(items))]

    def _say(self, item: Expression, depth: int) -> Iterator[str]:
        if depth > _DEEPEST:
            raise LookupError("the rule goes on too long")
        if isinstance(item, str):
            yield item
        elif isinstance(item, Sequence):
            for part in item.items:
                yield from self._say(part, depth + 1)
        elif isinstance(item, Choice):
            said = [branch for branch in item.items if branch is not NOTHING]
            if len(said) == len(item.items) or self._random.random() < 0.5:
                yield from self._say(self._early(said), depth + 1)
        elif isinstance(item, Rule):
            yield from self._say(self._grammar.rules[item.name], depth + 1)
        elif not isinstance(item, Mark):
            yield from self._fill(item, depth)

    def _fill(self, slot: Slot, depth: int) -> Iterator[str]:
        kind, pick = self._grammar.kind_of(slot), self._random.choice
        if slot.kind in self._grammar.values:
            yield from self._say(pick(self._grammar.values[slot.kind])[0], depth + 1)
        elif kind in NUMBER_KINDS:
            number = pick(_SIDES if kind == "sides" else _NUMBERS)
            yield "a" if kind == "count" and number == 1 and pick((True, False)) else str(number)
        elif kind == "live":
            # With no names of this kind, the IndexError drops the sentence.
            yield from words_of(pick(self._moment.names.get(slot.kind, ())))
        else:
            yield from pick(_QUESTION_STARTS).split() if kind == "question" else ()
            yield UNHEARD
