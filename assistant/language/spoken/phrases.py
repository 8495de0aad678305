"""Sentences for a recogniser to listen for, drawn from the same grammar that the parser reads.

A recogniser learns word pairs from them, so likelier sentences are repeated. Most are an intent's examples, with the
table's own names and other numbers put in. The rest are drawn from its templates: the first wordings most often,
and the others once each.
"""

import random
import re
from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import zip_longest

from assistant.language.grammar.intents import NUMBER_KINDS, Grammar, Intent, leaves
from assistant.language.grammar.template import NOTHING, Choice, Expression, Mark, Rule, Sequence, Slot
from assistant.language.match.parser import Moment
from assistant.language.match.reading import ANSWER
from assistant.language.spoken.examples import pattern_of
from assistant.language.spoken.tuning import TUNING
from assistant.language.words.tokens import UNHEARD, words_of
from assistant.language.words.wording import spelt

_DEEPEST = 30
ASKING_FOR_NUMBERS = ("asking:faces", "asking:number")
_OPENINGS = ("please", "please", "can you", "could you", "let's", "now", "don't", "do not", "i want to", "just")
_CONTRACTING = ("what", "who", "where", "how", "that", "it")
_WIDEST_RANGE = 101
_SIDES = (4, 6, 6, 6, 8, 10, 12, 20, 20, 100)
_NUMBERS = (*(1, 2, 3) * 10, *(4, 5, 6) * 7, *(7, 8, 9, 10) * 2, *range(21))
_FACES = (*range(1, 7), *range(1, 11), *range(1, 11), *range(21))
_QUESTION_STARTS = (
    *("is the", "is the", "is the", "is there", "is there a", "is it", "is he", "is she", "is anyone", "is this"),
    *("are the", "are there", "are they", "are we", "am i", "was the", "was it", "has the", "have they"),
    *("do i", "do we", "do they", "do the", "does the", "does the", "does he", "does she", "does it", "does anyone"),
    *("can i", "can we", "can the", "did the", "did i", "did they", "will the", "will he", "will she", "will they"),
)
_SHORT_WORDS = frozenset(
    words_of("a am an as at be by d do go he hi i if in is it me my no of oh on or so to up us we")
)


def phrases(grammar: Grammar, moment: Moment) -> tuple[str, ...]:
    return _phrasebook(grammar).at(moment)


class _Phrasebook:
    """Keeps each intent's sentences until a name or flag that they depend on changes."""

    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._drawn: dict[str, tuple[object, list[str]]] = {}
        self._patterns = cache(lambda intent: [pattern_of(grammar, intent, example) for example in intent.examples])
        self._lists = cache(self._lists_of)
        self._breadth = cache(self._breadth_of)
        self._plain = _SHORT_WORDS | {
            word for intent in grammar.intents.values() for example in intent.examples for word in words_of(example)
        }

    def at(self, moment: Moment) -> tuple[str, ...]:
        found: list[str] = []
        for intent in self._grammar.intents.values():
            open_now = [wording.moment <= moment.flags for wording in intent.wordings]
            depends = (open_now, [moment.names.get(kind, ()) for kind in self._lists(intent)])
            if self._drawn.get(intent.name, (None,))[0] != depends:
                self._drawn[intent.name] = (depends, self._draw(intent, moment) if any(open_now) else [])
            found += self._drawn[intent.name][1]
        # Just after a question, an answer is as likely as all the commands together.
        answers = self._drawn.get(ANSWER, (None, []))[1]
        return (*found, *answers * (len(found) // max(len(answers), 1)))

    def _lists_of(self, intent: Intent) -> list[str]:
        slots = (leaf for leaf in leaves(self._grammar, intent.whole()) if isinstance(leaf, Slot))
        return sorted({slot.kind for slot in slots if self._grammar.kind_of(slot) == "live"})

    def _breadth_of(self, intent: Intent) -> int:
        """How many sentences it takes for most of an intent's words to be said once."""
        words = {leaf for leaf in leaves(self._grammar, intent.whole()) if isinstance(leaf, str)}
        return min(round(len(words) * TUNING.rare_a_word * min(intent.weight, 2) ** 0.5), TUNING.most_rare)

    def _draw(self, intent: Intent, moment: Moment) -> list[str]:
        sampler = _Sampler(self._grammar, moment, intent.name)
        said = []
        for pattern in self._patterns(intent):
            names = max([0, *(len(moment.names.get(item.kind, ())) for item in pattern if isinstance(item, Slot))])
            copies = max(TUNING.example_copies * intent.weight**0.5, min(2 * names, TUNING.most_name_copies))
            if any(isinstance(item, Slot) and self._grammar.kind_of(item) in NUMBER_KINDS for item in pattern):
                copies = max(copies, TUNING.number_copies)
            said += [sampler.say(Sequence(pattern)) for _ in range(round(copies))]
        samples = round(TUNING.samples * intent.weight * (TUNING.answer_weight if intent.name == ANSWER else 1))
        said += [sampler.sentence(intent) for _ in range(samples)]
        said += [
            sampler.politely(words)
            for words in said[:: round(1 / TUNING.polite_share)]
            if words and intent.weight >= 1 and intent.examples
        ]
        if intent.name == ANSWER and not moment.flags.isdisjoint(ASKING_FOR_NUMBERS):
            # Faces come in lists as often as not, and the listener must wait for the rest.
            sizes = (1, 1, 2, 3) if "asking:faces" in moment.flags else (1,)
            said += [sampler.faces(size) for size in sizes for _ in range(TUNING.bare_numbers // len(sizes))]
        said += sampler.rarer(intent, self._breadth(intent))
        said = [sampler.loosely(words) for words in said]
        return [_aloud(words) for words in said if words and all(map(self._sayable, words))]

    def _sayable(self, word: str) -> bool:
        """Signs and shorthand such as "kh" are for typing."""
        if word == UNHEARD or word.isdecimal() or word in self._plain or word[0] == "'" or isinstance(word, _Name):
            return True
        return word.replace("'", "").isalpha() and len(word) > 2 and re.search("[aeiouy]", word) is not None


_phrasebook = lru_cache(maxsize=2)(_Phrasebook)


def every_wording(grammar: Grammar) -> tuple[str, ...]:
    """For a grammar that does not say which of its wordings are likeliest."""
    sampler = _Sampler(grammar, Moment(), "", even=True)
    sentences = [s for intent in grammar.intents.values() for s in intent.sentences()]
    rounds = max(TUNING.even_samples // max(len(sentences), 1), 8)
    return tuple(filter(None, (_aloud(sampler.say(sentence)) for sentence in sentences * rounds)))


class _Name(str):
    """A word of one of the table's names, which is said however it is spelt."""


def _aloud(words: tuple[str, ...]) -> str:
    text = " ".join(spelt(int(word)) if word.isdecimal() else word for word in words)
    return re.sub(r" (?='\w)", "", text).replace("-", " ")


def _shortens(branch: Expression, earlier: list[Expression]) -> bool:
    """As "adv" does "advantage"."""
    if isinstance(branch, Sequence) and all(isinstance(item, Mark) for item in branch.items[1:]) and branch.items:
        branch = branch.items[0]
    return isinstance(branch, str) and any(
        isinstance(word, str) and word.startswith(branch) and len(word) > len(branch) + 3 for word in earlier
    )


class _Sampler:
    def __init__(self, grammar: Grammar, moment: Moment, seed: str, even: bool = False) -> None:
        self._grammar, self._moment, self._even = grammar, moment, even
        # Seeded, so that the same table is always heard the same way.
        self._random = random.Random(seed)
        self._decks: dict[int, list[str]] = {}
        self._in_turn = False
        self._turns: Counter[Expression] = Counter()

    def sentence(self, intent: Intent) -> tuple[str, ...]:
        pieces = [self._early(intent.sentences(self._moment.flags))]
        for chance in (TUNING.first_part, TUNING.second_part) if intent.parts else ():
            if self._random.random() > chance:
                break
            pieces.append(self._early([Rule(part) for part in intent.parts]))
        return self.say(Sequence(tuple(pieces)))

    def rarer(self, intent: Intent, count: int) -> list[tuple[str, ...]]:
        """Every wording in its turn, so that the recogniser has all the words."""
        sentences = intent.sentences(self._moment.flags)
        parts = Choice(tuple(map(Rule, intent.parts)))
        self._in_turn = True
        said = [
            self.say(sentences[at % len(sentences)])
            for at in range(max(count // (2 if intent.parts else 1), len(sentences)))
        ]
        said += [self.say(Sequence((sentences[0], parts))) for _ in range(count // 2 if intent.parts else 0)]
        self._in_turn = False
        return said

    def loosely(self, words: tuple[str, ...]) -> tuple[str, ...]:
        """Half the time without "the" before a name, which the Bandit has and Varik does not, and with "what's"."""
        if self._random.random() < 0.5:
            return words
        if words[1:2] == ("is",) and words[0] in _CONTRACTING:
            words = (words[0], "'s", *words[2:])
        return tuple(
            word for word, after in zip_longest(words, words[1:]) if word != "the" or not isinstance(after, _Name)
        )

    def faces(self, count: int) -> tuple[str, ...]:
        *first, last = map(str, self._random.choices(_FACES, k=count))
        return (*first, *["and"] * (count > 1 and self._random.random() < 0.5), last)

    def politely(self, words: tuple[str, ...]) -> tuple[str, ...]:
        if self._random.random() < TUNING.please_last:
            return (*words, "please")
        return (*self._random.choice(_OPENINGS).split(), *words)

    def say(self, item: Expression) -> tuple[str, ...]:
        """Nothing, if it needs a kind of name that the table lacks."""
        try:
            return tuple(self._say(item, 0))
        except LookupError:
            return ()

    def _early(self, items: list[Expression]) -> Expression:
        """Grammars list the plainest wording first."""
        if self._even:
            return self._random.choice(items)
        if self._in_turn:
            spoken = [item for at, item in enumerate(items) if not _shortens(item, items[:at])]
            item = min(spoken, key=lambda each: self._turns[each] + self._random.random())
            self._turns[item] += 1
            return item
        place = self._random.choices(
            range(len(items)), [1 / (place + 1) ** TUNING.plainest_first for place in range(len(items))]
        )[0]
        return items[0 if _shortens(items[place], items[:place]) else place]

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
        elif allowed := self._grammar.ranges.get(slot.kind):
            yield from spelt(int(self._deal(slot, [*map(str, allowed[:_WIDEST_RANGE])]))).split()
        elif kind in NUMBER_KINDS:
            numbers = _SIDES if kind == "sides" else (*_NUMBERS, *range(101)) if self._even else _NUMBERS
            number = (
                pick(_FACES) if slot.name == ANSWER else int(self._deal(slot, [*map(str, numbers)], kind != "sides"))
            )
            yield "a" if kind == "count" and number == 1 and pick((True, False)) else str(number)
        elif kind == "live":
            yield from map(_Name, words_of(self._deal(slot, [*self._moment.names.get(slot.kind, ())])))
        else:
            yield from pick(_QUESTION_STARTS).split() if kind == "question" else ()
            yield UNHEARD

    def _deal(self, slot: Slot, cards: list[str], small_first: bool = False) -> str:
        """Every card has its turn in a slot before any has a second. With no cards, this raises IndexError."""
        deck = self._decks.setdefault(id(slot), [])
        if not deck:
            deck += self._random.sample(cards, len(cards))
            deck += self._random.sample("123456", 6) if small_first else ()
        return deck.pop()
