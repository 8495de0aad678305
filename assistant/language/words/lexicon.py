"""What ordinary words do in a request, as listed in grammars/words.yaml."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from assistant import paths
from assistant.language.words.tokens import PICTURE, words_of
from assistant.language.words.tuning import TUNING


class Phrases:
    """A set of phrases of one or more words."""

    def __init__(self, listed: str) -> None:
        self.all = frozenset(words_of(phrase) for phrase in listed.split(","))
        self.single = frozenset(phrase[0] for phrase in self.all if len(phrase) == 1)
        self._first = {phrase[0] for phrase in self.all}
        self._longest = max(map(len, self.all))

    def ends(self, words: Sequence[str], at: int) -> Iterator[int]:
        """Where each phrase that starts at `at` ends, longest first."""
        if at < len(words) and words[at] in self._first:
            for end in range(min(at + self._longest, len(words)), at, -1):
                if tuple(words[at:end]) in self.all:
                    yield end

    def end(self, words: Sequence[str], at: int) -> int | None:
        return next(self.ends(words, at), None)


@dataclass(frozen=True)
class Lexicon:
    fillers: Phrases
    glue: frozenset[str]
    omissible: frozenset[str]
    keywords: frozenset[str]
    negations: frozenset[str]
    not_now: Phrases
    question_words: frozenset[str]
    auxiliaries: frozenset[str]
    subjects: frozenset[str]
    lead_ins: Phrases
    nouns: frozenset[str]
    describing: frozenset[str]
    things: frozenset[str]
    courtesies: frozenset[str]
    orders: frozenset[str]
    amending: Phrases
    objecting: Phrases
    joiners: Phrases
    corrections: Phrases
    second_thoughts: Phrases
    taking_back: Phrases
    plainly: frozenset[str]
    units: frozenset[str]
    numbers: frozenset[str]
    amounts: Mapping[tuple[str, ...], int]
    sounds_like: Mapping[tuple[str, ...], tuple[str, ...]]
    means_like: Mapping[tuple[str, ...], tuple[str, ...]]
    known: frozenset[str]
    """Words that are taken as meant, never as a slip for another."""

    def is_light(self, word: str) -> bool:
        return word in self.glue or word in self.fillers.single or word == PICTURE

    def is_number(self, word: str) -> bool:
        return word.isdigit() or word in self.numbers

    def worth(self, word: str) -> float:
        """How far a matched word shows that a request was meant. Every sentence has "I", "have" or "no"."""
        if word in self.omissible:
            return TUNING.omissible_worth
        if word in self.keywords:
            return TUNING.keyword_worth
        light = self.is_light(word) or word in self.auxiliaries or word in ("no", "not")
        return TUNING.light_worth if light else 1.0

    def holds_back(self, words: Sequence[str]) -> bool:
        """Whether a line denies, supposes or remembers."""
        return any(word in self.negations or self.not_now.end(words, at) for at, word in enumerate(words))


def read_yaml(path: Path) -> Any:
    # The base loader reads every scalar as text, so that "no" and "on" stay words.
    return yaml.load(path.read_text(encoding="utf-8-sig"), getattr(yaml, "CBaseLoader", yaml.BaseLoader))


def _by_stand_in(listed: Mapping[str, str]) -> dict[tuple[str, ...], tuple[str, ...]]:
    found: dict[tuple[str, ...], tuple[str, ...]] = {}
    for meant, sound_alikes in listed.items():
        for phrase in Phrases(sound_alikes).all:
            found[phrase] = (*found.get(phrase, ()), meant)
    return found


@cache
def lexicon() -> Lexicon:
    data = read_yaml(paths.grammars() / "words.yaml")
    phrases = {name: Phrases(data[name]) for name in ("fillers", "not_now", "joiners", "corrections")}
    plain = ("glue", "omissible", "keywords", "negations", "question_words", "auxiliaries", "units", "numbers")
    unknown = ("subjects", "nouns", "describing", "courtesies", "orders", "things", "plainly")
    signals = ("lead_ins", "amending", "objecting", "second_thoughts", "taking_back")
    sets = {name: frozenset(data[name].split()) for name in plain}
    return Lexicon(
        **{name: frozenset(data[name].split()) for name in unknown},  # type: ignore[arg-type]
        **{name: Phrases(data[name]) for name in signals},  # type: ignore[arg-type]
        amounts={words_of(said): int(value) for said, value in data["amounts"].items()},
        sounds_like=_by_stand_in(data["sounds_like"]),
        means_like=_by_stand_in(data["means_like"]),
        known=frozenset().union(*sets.values(), *(each.single for each in phrases.values())),
        **phrases,  # type: ignore[arg-type]
        **sets,  # type: ignore[arg-type]
    )
