"""The words of a text that a search goes by, their stems, and which stand for one another."""

import re
import sqlite3
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass
from functools import cache, lru_cache

from assistant import paths
from assistant.language.words.lexicon import read_yaml
from assistant.language.words.tokens import fold
from assistant.language.words.wording import spelt

TOKENIZER = "porter ascii"

_WORD = re.compile(r"[^\W_]+")
_TIDYING = (
    (re.compile(r"\b(ca|wo)n'?t\b|\bcannot\b|n't\b"), " not"),
    (re.compile(r"(?<=\w)'(s|ll|d|re|ve|m)\b"), ""),
    # "No, but" is one result, and not two little words.
    (re.compile(r"\b(yes|no|success|fail)[, -]+(and|but)s?\b"), r"\1\2"),
    (re.compile(r"\b(?:a|any|plain|on|third) (yes|no)\b"), r"plain\1"),
    (re.compile(r"\b\d+(?=d\d)"), ""),
)
_SPELT = {str(number): spelt(number) for number in range(21)}
_EXACT = re.compile(rf"\d+|({'|'.join(_SPELT.values())})s?|(plain)?(yes|no)|(yes|no|success|fail)(and|but)")
_STEMS: dict[str, str] = {}
"""Those worked out so far, since each asking opens a database."""
_MOST_STEMS = 50_000
_IN_A_PHRASE = r"(?:s|es|ing)? ((?:a|the|my|our|your|it|them|him|her)(?: \w+)?? )?"


@dataclass(frozen=True)
class Words:
    """As listed in grammars/search.yaml. A phrase such as "go up" is one term, "goup"."""

    empty: frozenset[str]
    weak: frozenset[str]
    alike: tuple[tuple[str, ...], ...]
    phrases: dict[str, list[str]]


@cache
def words() -> Words:
    data = read_yaml(paths.grammars() / "search.yaml")
    groups = [line.split(", ") for line in data["alike"]]
    return Words(
        frozenset(data["empty"].split()),
        frozenset(data["weak"].split()),
        tuple(tuple(each.replace(" ", "") for each in group) for group in groups),
        {each.replace(" ", ""): each.split() for group in groups for each in group if " " in each},
    )


@lru_cache(maxsize=1024)
def pattern_of(term: str) -> re.Pattern[str]:
    """It finds "get back" in "gets my candles back", and leaves the words between to its groups."""
    return re.compile(rf"\b{_IN_A_PHRASE.join(words().phrases.get(term, [re.escape(term)]))}\b", re.IGNORECASE)


def terms_of(text: str, *, asked: bool = False) -> list[str]:
    """In a question, a phrase takes the place of its words."""
    text, known = fold(text), words()
    for pattern, tidy in _TIDYING:
        text = pattern.sub(tidy, text)
    said = [_SPELT.get(word, word) for word in _WORD.findall(text)]
    present = set(said)
    phrases = [term for term, parts in known.phrases.items() if parts[-1] in present and pattern_of(term).search(text)]
    taken = {part for term in phrases for part in known.phrases[term]} if asked else ()
    return [word for word in said if word not in known.empty and word not in taken] + phrases


def is_exact(term: str) -> bool:
    """Numbers and results, whose vectors are near those of their opposites."""
    return bool(_EXACT.fullmatch(term))


def stems_of(terms: Iterable[str]) -> dict[str, str]:
    """By SQLite's own stemmer, so that they are the stems in its indexes."""
    found = {term: _STEMS.get(term, "") for term in terms}
    if new := [term for term, stem in found.items() if not stem]:
        with closing(sqlite3.connect(":memory:")) as db:
            db.execute(f"CREATE VIRTUAL TABLE words USING fts5(word, tokenize='{TOKENIZER}')")
            db.execute("CREATE VIRTUAL TABLE stems USING fts5vocab(words, instance)")
            db.executemany("INSERT INTO words (rowid, word) VALUES (?, ?)", enumerate(new))
            stems = {new[row]: stem for row, stem in db.execute("SELECT doc, term FROM stems")}
        found |= {term: stems.get(term, term) for term in new}
        if len(_STEMS) > _MOST_STEMS:
            _STEMS.clear()
        _STEMS.update(found)
    return found


@cache
def _alike_by_stem() -> dict[str, frozenset[str]]:
    stems = stems_of(word for group in words().alike for word in group)
    found: dict[str, frozenset[str]] = {}
    for group in words().alike:
        for word in group:
            found[stems[word]] = found.get(stems[word], frozenset()).union(group)
    return found


def alike(stem: str) -> frozenset[str]:
    return _alike_by_stem().get(stem, frozenset())
