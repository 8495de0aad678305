"""Finds the campaign's own names in a sentence, by spelling and by sound."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from assistant.language.words.dictionary import pronunciations
from assistant.language.words.lexicon import lexicon
from assistant.language.words.likeness import forms, sounds
from assistant.language.words.numbers import in_digits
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


def hinted_at(line: str, names: Iterable[str]) -> list[str]:
    """The names that share most telling words with a line, as "we found the Heron, close that thread" does."""
    said = {form for word in words_of(line) if word not in lexicon().known for form in (word, *dict(forms(word)))}
    shared = {name: len(said.intersection(_bare(name))) for name in names}
    most = max((1, *shared.values()))
    return [name for name, count in shared.items() if count == most]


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
            self._spelt.setdefault(_spelling(_bare(name)), []).append(name)
            heard, parts = _keys(name)
            for index, entries in ((self._heard, heard), (self._parts, parts)):
                for entry in entries:
                    index.setdefault(entry, []).append(name)
        pairs = (pair for name in names for pair in pairwise(_bare(name)))
        self._numbered = {word for word, after in pairs if lexicon().is_number(after)}
        for word in self._numbered:
            self._parts.setdefault(f"{word}s", []).extend(name for name in names if word in _bare(name))
        self._spellings = list(self._spelt)
        self.find = lru_cache(maxsize=4096)(self._find)

    def exactly(self, said: tuple[str, ...]) -> bool:
        return _spelling(said) in self._spelt

    def is_numbered(self, word: str) -> bool:
        """Whether a number follows it in some name, as it does "Guard" in "Guard 2"."""
        return word in self._numbered

    def has_part(self, word: str) -> bool:
        return word in self._parts

    def _find(self, said: tuple[str, ...], ordinary: bool) -> Named | None:
        """`ordinary` words belong to the grammar, and are not taken for a slip."""
        spelt = _spelling(said)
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
        owner = (
            spelt[:-1] if spelt[-1:] == "s" and spelt[:-1] in self._parts and not pronunciations(spelt) else spelt
        )  # "Ediths nemesis."
        yield from (
            (name, TUNING.ordinary_part if ordinary else TUNING.part_of_name) for name in self._parts.get(owner, ())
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
        for outline in sorted(sounds(said)):
            for name in self._heard.get(outline, ()):
                score = fuzz.ratio(spelt, "".join(_bare(name)))
                if score >= (TUNING.heard_name_score if len(outline) >= 3 else TUNING.short_name_score):
                    near.append((name, TUNING.near_name + (100 - score) / 200))
        # Guard 2 is never a slip for Guard 3.
        yield from (
            (name, cost) for name, cost in near if _numbers(_bare(name)) == _numbers(said) and _is_slip(said, name)
        )


@lru_cache(maxsize=_REMEMBERED)
def _spelling(words: tuple[str, ...]) -> str:
    # The dash of "R2-D2" looks like that of "2d6-d4", but nobody says it.
    return "".join(in_digits(words)).replace("minusd", "d")


def _numbers(words: tuple[str, ...]) -> list[str]:
    return [word for word in in_digits(words) if word.isdigit()]


def _is_slip(said: tuple[str, ...], name: str) -> bool:
    """Judges only the words that differ, since "South Gate" shares most of its letters with "North Gate"."""
    if len(said) != len(_bare(name)) and not sounds(said).isdisjoint(_keys(name)[0]):
        return True
    new, old = (
        [word for word in in_digits(words) if word not in others and not lexicon().is_light(word)]
        for words, others in ((said, in_digits(_bare(name))), (_bare(name), in_digits(said)))
    )
    if not new or not old:
        # A word may be left out, but "North Gate Key" is not "North Gate".
        return not new
    if len(new) == len(old):
        return all(
            _could_be([one], [other], borne_out=len(said) > len(new)) for one, other in zip(new, old, strict=True)
        )
    return _could_be(new, old, borne_out=False)


def _could_be(said: list[str], meant: list[str], *, borne_out: bool) -> bool:
    """`borne_out` by the rest of the name, a vowel may be misheard too: "shield wool"."""
    spelt, wanted = "".join(said), "".join(meant)
    if spelt == wanted or any(form == wanted for form, _ in forms(spelt)) or spelt in dict(forms(wanted)):
        return True
    alike = not sounds(said).isdisjoint(sounds(meant))
    if not (alike or OSA.distance(spelt, wanted) == 1 or fuzz.ratio(spelt, wanted) >= TUNING.slip_score):
        return False
    heard, right = pronunciations(spelt), pronunciations(wanted)
    if not heard or not right:
        # A typo makes no word, and a recogniser has to hear an invented name as words that it knows.
        return not heard or alike or OSA.distance(spelt, wanted) == 1
    slips = [OSA.distance(_slurred(one), _slurred(other)) for one in heard for other in right]
    return min(slips) <= (len(right[0]) >= TUNING.long_sound or (alike and borne_out))


def _slurred(phones: Sequence[str]) -> list[str]:
    """Accents differ in how they end a word: "Inez" and "Ines"."""
    return [*phones[:-1], {"Z": "S", "ER": "AH"}.get(phones[-1], phones[-1])]


names_index = lru_cache(maxsize=32)(Names)
