"""The words in which people describe characters and what they do, as listed in grammars/sheet_words.yaml."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from assistant import paths
from assistant.language.words.lexicon import Phrases, read_yaml


@dataclass(frozen=True)
class SheetWords:
    pairs: Phrases
    numbered: frozenset[str]
    looks: frozenset[str]
    callings: frozenset[str]
    states: frozenset[str]
    headings: Mapping[str, Phrases]
    verbs: Mapping[str, Phrases]
    openings: Mapping[str, Phrases]
    introducing: frozenset[str]
    likelihoods: Mapping[str, Phrases]
    markers: Mapping[str, Phrases]
    trying: Phrases
    blows: frozenset[str]
    strokes: frozenset[str]
    defences: frozenset[str]
    yielding: Phrases
    letting_go: frozenset[str]
    noticing: frozenset[str]
    calls_to_fight: Phrases


@cache
def sheet_words() -> SheetWords:
    def parsed(listed: str | dict[str, str]) -> object:
        if isinstance(listed, dict):
            return {name: Phrases(each) for name, each in listed.items()}
        return Phrases(listed) if "," in listed else frozenset(listed.split())

    data = read_yaml(paths.grammars() / "sheet_words.yaml")
    return SheetWords(**{name: parsed(listed) for name, listed in data.items()})  # type: ignore[arg-type]
