"""Two hearings, one list of sentences, weighed by sound and by wording.

The listener's recogniser knows how players talk, and the open one knows English. Each fails on other words, so their
sentences are crossed with each other, and with the table's names. Then both of them price the likeliest.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product

import numpy as np
from rapidfuzz.distance import Levenshtein

from assistant.language.spoken.aloud import aloud
from assistant.language.words.tokens import UNHEARD
from assistant.speech.hearing.tuning import FUSION
from assistant.speech.recognizers.opinion import Opinion
from assistant.speech.recognizers.recognizer import Guess, Word
from assistant.speech.vocabulary import nearness

Words = tuple[str, ...]


@dataclass(frozen=True)
class Candidate:
    words: Words
    score: float
    """Minus the natural logarithm of its odds."""
    costs: tuple[float, ...] = ()
    """What the open recogniser holds against each word, and then against the ending, if it was asked."""

    @property
    def strain(self) -> float:
        """About 0 for ordinary words that were plainly heard, however many."""
        return self.score / (len(self.words) + 1)


@dataclass(frozen=True)
class Fusion:
    guesses: Sequence[Guess]
    surprise: Callable[[Sequence[str]], float]
    rarity: Callable[[Sequence[str]], float]
    names: Sequence[str]
    listened_for: Callable[[str], bool]
    """Whether the first recogniser could have given a word."""
    noisy: bool = False

    @cached_property
    def _proper(self) -> frozenset[str]:
        return frozenset(word + ending for name in self.names for word in aloud(name) for ending in ("", "'s"))

    def alone(self) -> list[Candidate]:
        """The first recogniser's own sentences, best first."""
        return _ranked(
            [
                Candidate(said := tuple(g.spelt), FUSION.sound * g.behind + self._wording(said))
                for g in self.guesses
                if g.words
            ]
        )

    def beside(self, opinion: Opinion) -> list[Candidate]:
        other = aloud(opinion.text)
        filled = [each for guess in self.guesses if UNHEARD in guess.spelt and (each := _filled(guess, other)).words]
        if unlisted := {word for word in other if nearness.is_a_word(word) and not self.listened_for(word)}:
            filled += [each for guess in self.guesses for each in _with_unlisted(guess, other, unlisted)]
        return replace(self, guesses=[*self.guesses, *filled])._beside(opinion, other)

    def _beside(self, opinion: Opinion, other: Words) -> list[Candidate]:
        own = list(dict.fromkeys(each.words for each in self.alone()))
        crossed = [each for words in own[: FUSION.most_crossed] for each in _crossed(words, other)]
        named = [each for words in (*own[:1], other) for each in (*self._named(words), *self._plural(words))]
        pool = [words for words in dict.fromkeys((*own[: FUSION.most_kept], other, *crossed, *named)) if words]
        # One mark for words unheard may stand for any number, so it would always be the cheaper.
        pool = [words for words in pool if UNHEARD not in words] or pool
        if not pool:
            return []
        rough = self._by_first(pool) + FUSION.from_written * nearness.distances(pool, [other])[:, 0]
        worth = min(int((rough < rough.min() + FUSION.worth_pricing).sum()), FUSION.most_priced)
        # Its own sentence is always priced, since it is the only one that may have a word which no list holds.
        best = list(dict.fromkeys([*(pool[at] for at in np.argsort(rough)[:worth]), *filter(None, [other])]))
        costs = opinion.costs(best)
        # A distance to what was written holds nothing against a rare word, so there is nothing to give back.
        fusion = self if costs else replace(self, rarity=lambda _: 0.0)
        found = fusion._weighed(best, costs or [_costs_beside(words, other) for words in best])
        return _ranked([*found, *fusion._blended(found)])

    def _wording(self, words: Words) -> float:
        wording = FUSION.wording * self.surprise(words) - FUSION.word_worth * len(words)
        names = FUSION.name_worth * len(self._proper.intersection(words))
        unheard = sum(word not in self._proper and not nearness.is_a_word(word) for word in words)
        return wording + FUSION.unheard * unheard - names

    def _by_first(self, pool: Sequence[Words]) -> np.ndarray:
        """A sentence that the first recogniser never gave is taken to sound as well as the nearest that it did."""
        guesses = self.guesses or [Guess()]
        apart = nearness.distances(pool, [guess.spelt for guess in guesses])
        behind = (FUSION.a_sound_apart * apart + [guess.behind for guess in guesses]).min(axis=1)
        wording = [self._wording(words) - FUSION.rarity * self.rarity(words) for words in pool]
        return np.asarray(FUSION.sound_beside * behind + wording)

    def _weighed(self, pool: Sequence[Words], costs: Sequence[Sequence[float]]) -> list[Candidate]:
        found, weight = [], FUSION.second_in_noise if self.noisy else FUSION.second
        for words, first, each in zip(pool, self._by_first(pool).tolist(), costs, strict=True):
            # It has never seen the table's names written, so it cannot hold much against one.
            most = [FUSION.dearest_name if word in self._proper else FUSION.dearest for word in (*words, "")]
            held = tuple(map(min, each, most))
            found.append(Candidate(words, first + weight * (sum(held) - FUSION.usual_cost * len(words)), held))
        return _ranked(found)

    def _blended(self, found: list[Candidate]) -> list[Candidate]:
        """Each sentence may be right in other places, and too many blends arise to price them all."""
        best = found[0]
        known: dict[object, float] = {}
        for each in reversed(found):
            for before, word, cost in zip(("", *each.words), (*each.words, ""), each.costs, strict=True):
                known[word] = known[before, word] = cost
        for other in found[1:]:
            while pool := list(_with_a_part(best.words, other.words)):
                costs = [
                    [known.get(pair, known[pair[1]]) for pair in zip(("", *w), (*w, ""), strict=True)] for w in pool
                ]
                if (blend := self._weighed(pool, costs)[0]).score >= best.score:
                    break
                best = blend
        return [best] if all(best.words != each.words for each in found) else []

    def _plural(self, words: Words) -> Iterator[Words]:
        """Both recognisers may write "the smuggler's" for "the smugglers"."""
        for at, word in enumerate(words):
            if word.endswith("'s") and word not in self._proper and nearness.is_a_word(plural := f"{word[:-2]}s"):
                yield (*words[:at], plural, *words[at + 1 :])

    def _named(self, words: Words) -> Iterator[Words]:
        """With one of the table's names in place of a word or two that sound like it."""
        names = [said for name in self.names if (said := aloud(name))]
        names += [(*said[:-1], f"{said[-1]}'s") for said in names]
        spans = [(at, at + size) for size in (1, 2) for at in range(len(words) - size + 1)]
        if names and spans:
            apart = nearness.distances([words[start:end] for start, end in spans], names)
            near = apart <= FUSION.like_a_name * np.array([nearness.length(name) for name in names])
            for span, name in sorted(np.argwhere(near).tolist(), key=lambda at: apart[*at])[: FUSION.most_kept]:
                yield (*words[: spans[span][0]], *names[name], *words[spans[span][1] :])


def _ranked(candidates: list[Candidate]) -> list[Candidate]:
    return sorted(candidates, key=lambda each: each.score)


def _differences(one: Words, other: Words) -> list[tuple[int, int, int, int]]:
    """Each stretch in which they differ: its start and end in the one, and in the other."""
    found, at, there = [], 0, 0
    for same in Levenshtein.opcodes(one, other).as_matching_blocks():
        if (same.a, same.b) != (at, there):
            found.append((at, same.a, there, same.b))
        at, there = same.a + same.size, same.b + same.size
    return found


def _filled(guess: Guess, other: Words) -> Guess:
    """Where the first recogniser made out no word, it has little to say against the open one's."""
    words, behind = tuple(guess.spelt), guess.behind
    for start, end, first, last in reversed(_differences(words, other)):
        if set(words[start:end]) == {UNHEARD}:
            words, behind = (*words[:start], *other[first:last], *words[end:]), behind + FUSION.filled * (last - first)
    return _untimed(words, behind)


def _with_unlisted(guess: Guess, other: Words, unlisted: set[str]) -> Iterator[Guess]:
    """For a word that it was not listening for, the first recogniser could give only something like it."""
    words = tuple(guess.spelt)
    for start, end, first, last in _differences(words, other):
        if end > start and not unlisted.isdisjoint(new := other[first:last]):
            apart = float(nearness.distances([words[start:end]], [new])[0, 0])
            yield _untimed((*words[:start], *new, *words[end:]), guess.behind + FUSION.a_sound_unlisted * apart)


def _untimed(words: Words, behind: float) -> Guess:
    return Guess(tuple(Word(word, 0, 0) for word in words), behind)


def _with_a_part(one: Words, other: Words) -> Iterator[Words]:
    for start, end, first, last in _differences(one, other):
        if words := (*one[:start], *other[first:last], *one[end:]):
            yield words


def _spliced(one: Words, other: Words) -> Iterator[Words]:
    """Where several words running differ, each may have some of them right."""
    for start, end, first, last in _differences(one, other):
        for at, there in product(range(start + 1, end), range(first + 1, last)):
            before = nearness.length(one[start:at]) - nearness.length(other[first:there])
            after = nearness.length(one[at:end]) - nearness.length(other[there:last])
            if min(abs(before), abs(after)) <= FUSION.in_step:
                yield (*one[:at], *other[there:last], *one[end:])
                yield (*one[:start], *other[first:there], *one[at:])


def _crossed(one: Words, other: Words) -> list[Words]:
    return [*_with_a_part(one, other), *_with_a_part(other, one), *_spliced(one, other), *_spliced(other, one)]


def _costs_beside(words: Words, written: Words) -> list[float]:
    """From a recogniser that only writes: a word costs more, the less it sounds like what was written there."""
    costs = [0.0] * (len(words) + 1)
    for start, end, first, last in _differences(words, written):
        apart = float(nearness.distances([words[start:end]], [written[first:last]])[0, 0])
        places = range(start, max(end, start + 1))
        for at in places:
            costs[at] += (FUSION.not_written + FUSION.a_sound_unwritten * apart) / len(places)
    return costs
