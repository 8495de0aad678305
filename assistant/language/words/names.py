"""Finds the campaign's own names in a sentence, by spelling and by sound."""

from collections.abc import Iterator
from functools import lru_cache

from rapidfuzz import fuzz, process

from assistant.language.words.lexicon import lexicon
from assistant.language.words.likeness import forms, sounds
from assistant.language.words.tokens import ARTICLES, words_of
from assistant.language.words.tuning import TUNING

_LONGEST_PART = 4
_REMEMBERED = 16_384
"""More than a table can hold, or each new tag would make every name's sounds be worked out again."""

Named = tuple[str | tuple[str, ...], float]
"""A name, or several that fit equally, and the cost of the fit."""


def key(name: str) -> str:
    """Names are the same if they differ only in case, accents, punctuation or a leading article."""
    return " ".join(_bare(name)) or name.strip()


@lru_cache(maxsize=_REMEMBERED)
def _bare(name: str) -> tuple[str, ...]:
    words = words_of(name)
    return words[1:] if len(words) > 1 and words[0] in ARTICLES else words


@lru_cache(maxsize=_REMEMBERED)
def _keys(name: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The sounds of a name, and the parts of it that could stand for the whole: "Varron" for "Lord Varron"."""
    words = _bare(name)
    solid = [at for at, word in enumerate(words) if word not in lexicon().known and len(word) > 2]
    spans = (words[first : last + 1] for first in solid for last in solid if 0 <= last - first < _LONGEST_PART)
    return tuple(sounds(words)), tuple("".join(span) for span in spans if span != words)


class Names:
    def __init__(self, names: tuple[str, ...]) -> None:
        self.names = names
        self.longest = max((len(_bare(name)) for name in names), default=0)
        self._spelt: dict[str, list[str]] = {}
        self._heard: dict[str, list[str]] = {}
        self._parts: dict[str, list[str]] = {}
        for name in {key(name): name for name in names}.values():
            self._spelt.setdefault("".join(_bare(name)), []).append(name)
            heard, parts = _keys(name)
            for index, entries in ((self._heard, heard), (self._parts, parts)):
                for entry in entries:
                    index.setdefault(entry, []).append(name)
        self._spellings = list(self._spelt)
        self.find = lru_cache(maxsize=4096)(self._find)

    def exactly(self, said: tuple[str, ...]) -> bool:
        return "".join(said) in self._spelt

    def has_part(self, word: str) -> bool:
        return word in self._parts

    def _find(self, said: tuple[str, ...], ordinary: bool) -> Named | None:
        """`ordinary` words belong to the grammar, and are not taken for a slip."""
        spelt = "".join(said)
        if exact := self._spelt.get(spelt):
            same = [name for name in exact if _bare(name) == said]
            return (same[0], 0.0) if same else (exact[0], TUNING.respaced)
        costs: dict[str, float] = {}
        for name, cost in self._near(said, spelt, ordinary):
            costs[name] = min(cost, costs.get(name, cost))
        if not costs:
            return None
        best = min(costs.values())
        fits = tuple(name for name, cost in costs.items() if cost - best < TUNING.equal_fit)
        return (fits[0] if len(fits) == 1 else fits), best

    def _near(self, said: tuple[str, ...], spelt: str, ordinary: bool) -> Iterator[tuple[str, float]]:
        for form, cost in forms(spelt):
            yield from (
                (name, min(cost, TUNING.most_inflection) + TUNING.inflected_name) for name in self._spelt.get(form, ())
            )
        yield from (
            (name, TUNING.ordinary_part if ordinary else TUNING.part_of_name) for name in self._parts.get(spelt, ())
        )
        if ordinary or len(spelt) < 3:
            return
        near = [
            (name, TUNING.near_name + (100 - score) / 100)
            for spelling, score, _ in process.extract(
                spelt, self._spellings, scorer=fuzz.ratio, score_cutoff=TUNING.name_score
            )
            for name in self._spelt[spelling]
        ]
        for outline in sounds(said):
            for name in self._heard.get(outline, ()):
                score = fuzz.ratio(spelt, "".join(_bare(name)))
                if score >= (TUNING.heard_name_score if len(outline) >= 3 else TUNING.short_name_score):
                    near.append((name, TUNING.near_name + (100 - score) / 200))
        # Guard 2 is never a slip for Guard 3.
        yield from ((name, cost) for name, cost in near if _numbers(_bare(name)) == _numbers(said))


def _numbers(words: tuple[str, ...]) -> list[str]:
    return [word for word in words if lexicon().is_number(word)]


names_index = lru_cache(maxsize=32)(Names)
