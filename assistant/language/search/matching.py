"""How much of a question each passage has, word by word."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from statistics import fmean
from typing import NamedTuple

import numpy as np

from assistant.language.learned.network import Floats
from assistant.language.search.index import Index, Passage, sentences_of
from assistant.language.search.ranker import ranker
from assistant.language.search.terms import alike, is_exact, pattern_of, stems_of, terms_of, words
from assistant.language.search.tuning import TUNING


class Match(NamedTuple):
    passage: Passage
    score: float
    coverage: float
    """The share of the question that it has, with its heading and neighbours. Rare words count for more."""
    nearest: str
    """Of the questions that were written for it."""
    reworded: Callable[[], str]
    """The question, with the passage's own words for any synonyms. Few matches get far enough to need it."""


def matches(index: Index, question: str) -> list[Match]:
    """Best first."""
    terms = list(dict.fromkeys(terms_of(question, asked=True)))[-TUNING.most_terms :]
    widened = {*terms, *(word for stem in stems_of(terms).values() for word in alike(stem))}
    sought = dict.fromkeys((frozenset(terms), frozenset(widened)))
    passages = dict.fromkeys(passage for some in sought for passage in index.having(some, TUNING.fetched))
    worded = [_worded(index, passage) for passage in passages]
    if not worded:
        return []
    written = {term for each in worded for some in (*each.own, each.heading, each.beside) for term in some}
    likeness = _Likeness(index, terms, sorted(written))
    return sorted((_match(each, question, likeness) for each in worded), key=lambda match: -match.score)


class _Worded(NamedTuple):
    passage: Passage
    asked: list[str]
    own: list[list[str]]
    """The terms of each of its questions, and then of each of its sentences."""
    heading: list[str]
    beside: list[str]


@lru_cache(maxsize=4096)  # The help's passages come up again and again.
def _terms(text: str) -> list[str]:
    return terms_of(text)


def _worded(index: Index, passage: Passage) -> _Worded:
    asked, three = passage.asked.split("?")[:-1], index.between(passage.id - 1, passage.id + 2)
    beside = " ".join(each.text for each in three if each.paragraph == passage.paragraph and each != passage)
    own = [_terms(each) for each in (*asked, *sentences_of(passage.text))]
    return _Worded(passage, asked, own, _terms(passage.heading), _terms(beside))


def _match(worded: _Worded, question: str, likeness: "_Likeness") -> Match:
    had, headed = [likeness.had(each) for each in worded.own], TUNING.in_heading * likeness.had(worded.heading)
    coverage = likeness.share(np.maximum.reduce([*had, headed, TUNING.beside * likeness.had(worded.beside)]))
    # 1 where neither the question nor this wording has a word that the other lacks.
    fits = [
        likeness.share(np.maximum(some, headed)) ** 2 * likeness.asked(own)
        for some, own in zip(had, worded.own, strict=True)
    ]
    score = (
        TUNING.by_coverage * coverage
        + TUNING.by_wording * max(fits)
        + TUNING.by_topic * fmean(map(likeness.share, had))
        + TUNING.by_heading * likeness.asked(worded.heading)
        - TUNING.by_strangeness * likeness.strangeness
    )
    _, nearest = max(zip(fits, worded.asked, strict=False), default=(0, ""))
    reworded = partial(likeness.reworded, question, [term for each in worded.own for term in each])
    return Match(worded.passage, score, coverage, nearest.strip(), reworded)


class _Likeness:
    """How far each word of some passages stands for each term of the question."""

    def __init__(self, index: Index, terms: Sequence[str], written: Sequence[str]) -> None:
        self._terms, self._written, self._at = terms, written, {word: at for at, word in enumerate(written)}
        stems, size = stems_of([*terms, *written]), len(index)
        counts = {stem: index.count(stem) for stem in set(stems.values())}

        def weight(word: str) -> float:
            rarity = float(math.log(1 + size / (1 + counts[stems[word]])) ** TUNING.rarity)
            return rarity * (TUNING.weak_word if word in words().weak else 1)

        self._weights, self._their_weights = (np.array([*map(weight, some)]) for some in (terms, written))
        self._weights /= self._weights.sum()
        others = [set(stems_of(alike(stems[term])).values()) for term in terms]
        self._same = np.array([[stems[word] == stems[term] for word in written] for term in terms])
        self._listed = np.array([[stems[word] in some for word in written] for some in others])
        cosines = ranker().meanings(terms) @ ranker().meanings(written).T
        near = np.interp(cosines, TUNING.cosines, (0, TUNING.alike)) * [[not is_exact(term)] for term in terms]
        self._likeness = np.maximum.reduce([self._same, TUNING.alike * self._listed, near])
        self._nearest = self._likeness.max(axis=0)
        absent = [not counts[stems[term]] for term in terms]
        self.strangeness = self.share(np.clip(1 - 2 * self._likeness.max(axis=1), 0, 1) * absent)
        """The share of the question that the whole book has no word for."""

    def had(self, written: Sequence[str]) -> Floats:
        """For each term."""
        return np.asarray(self._likeness.take([self._at[word] for word in written], axis=1).max(axis=1, initial=0))

    def share(self, had: Floats) -> float:
        return float(self._weights @ had)

    def asked(self, written: Sequence[str]) -> float:
        """The share of these words that the question has."""
        places = [self._at[word] for word in written]
        weights = self._their_weights[places]
        return float(self._nearest[places] @ weights / weights.sum()) if places else 0.0

    def reworded(self, question: str, written: Sequence[str]) -> str:
        """The ranker was taught on web searches, and does not know that "heal" and "restore" are one at a table."""
        places = [self._at[word] for word in written]
        for row, term in enumerate(self._terms):
            theirs = next((self._written[at] for at in places if self._listed[row, at]), None)
            if theirs and not self._same[row, places].any():
                pattern = pattern_of(term)
                kept = r" \1" if pattern.groups else ""
                question = pattern.sub(" ".join(words().phrases.get(theirs, [theirs])) + kept, question)
        return question
