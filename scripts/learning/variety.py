"""Makes each lesson a little different each time: other company, other names, slips, repairs and denials."""

import random
from collections import defaultdict
from dataclasses import replace

from assistant.language.learned.labels import Talk
from assistant.language.match.reading import PAUSE
from assistant.language.words.lexicon import lexicon

from .lessons import Lesson, Part
from .second_thoughts import SecondThoughts

_NAMES_SWAPPED, _SLIPPED, _DENIED, _MENDED = 0.5, 0.18, 0.05, 0.1
_UNPUNCTUATED = 0.35
_NAMED = ("character", "track", "tag")
_BEFORE_A_VERB = {
    Talk.ASIDE: ("do not", "do not", "no need to", "we should not", "i will not", "what if we", "we forgot to ever"),
    Talk.RULES: ("how do i", "when do we", "what happens if i", "why would you", "how much does it cost to"),
}
_AFTER_A_NAME = ("does not", "will not", "is not going to", "would never", "did not", "refuses to", "might later")
_BEFORE_A_NAME = {Talk.ASIDE: ("if", "suppose", "last week"), Talk.RULES: ("what happens when", "what if")}
_JOINERS = ("and", "then", "and then", "and also", "oh and", "also", "", "")
_AFTER_TALK = ("", "", "", "so", "so", "and", "anyway", "okay")
_PUNCTUATION = ("after ", "before ", "capital")


def _varied(lesson: Lesson, singles: dict[str, list[Part]], talk: list[Part], chance: random.Random) -> list[Part]:
    """With other clauses round it, and perhaps as a recogniser would write it."""
    parts = list(lesson.parts)
    if len(parts) == 1 and parts[0].label != PAUSE and chance.random() < 0.35:
        other = chance.choice(singles[lesson.game] if chance.random() < 0.45 else talk)
        first, second = (other, parts[0]) if chance.random() < 0.7 else (parts[0], other)
        lead = chance.choice(_JOINERS if first.frame and second.frame else _AFTER_TALK).split()
        second = replace(
            second,
            words=lead + second.words,
            signs=[[] for _ in lead] + second.signs,
            tags=[""] * len(lead) + second.tags,
        )
        mark = next((sign[7:] for sign in first.signs[-1] if sign.startswith("before ")), chance.choice(("comma", "")))
        if mark:
            first = replace(first, signs=[*first.signs[:-1], [*first.signs[-1], f"before {mark}"]])
            second.signs[0] = [*second.signs[0], f"after {mark}"]
        parts = [first, second]
    if chance.random() < _UNPUNCTUATED:
        parts = [
            replace(p, signs=[[s for s in own if not s.startswith(_PUNCTUATION)] for own in p.signs]) for p in parts
        ]
    return parts


def _renamed(parts: list[Part], names: list[str], chance: random.Random) -> list[Part]:
    """Other tables have other names."""
    swaps: dict[str, str] = defaultdict(lambda: chance.choice(names))
    return [
        replace(part, words=[swaps[w] if _is_name(w, s) else w for w, s in zip(part.words, part.signs, strict=True)])
        for part in parts
    ]


def _is_name(word: str, signs: list[str]) -> bool:
    return word.isalpha() and not {"character", "track"}.isdisjoint(signs) and word not in lexicon().known


def slipped(word: str, chance: random.Random) -> str:
    """As it might be misheard or mistyped."""
    if alike := sorted(said[0] for said, meant in lexicon().sounds_like.items() if word in meant and len(said) == 1):
        return chance.choice(alike)
    if len(word) < 4 or not word.isalpha():
        return word
    cut = chance.randrange(len(word) - 1)
    return word[:cut] + word[cut + 1] + chance.choice((word[cut], "")) + word[cut + 2 :]


def _slipped(part: Part, chance: random.Random) -> Part:
    at = chance.randrange(len(part.words))
    words, signs = list(part.words), list(part.signs)
    words[at] = slipped(words[at], chance)
    if words[at] != part.words[at]:
        signs[at] = [f"like {sign}" if sign in _NAMED else sign for sign in signs[at] if not sign.startswith("part ")]
    return replace(part, words=words, signs=signs)


def _denied(part: Part, chance: random.Random) -> Part | None:
    """The same words, as something that is refused, supposed or asked about."""
    words, signs, talk = list(part.words), list(part.signs), chance.choice((Talk.ASIDE, Talk.ASIDE, Talk.RULES))
    if not 2 <= len(words) <= 8 or lexicon().holds_back(words) or part.label in (PAUSE, "amend", "roll?"):
        return None
    at, more = 0, chance.choice(_BEFORE_A_VERB[talk]).split()
    if "character" in signs[0] and words[1].endswith("s") and words[1] not in lexicon().known:
        if talk is Talk.ASIDE and chance.random() < 0.7:
            at, more, words[1] = 1, chance.choice(_AFTER_A_NAME).split(), words[1].removesuffix("s")
        else:
            more = chance.choice(_BEFORE_A_NAME[talk]).split()
    elif words[0] not in lexicon().orders:
        return None
    words[at:at], signs[at:at] = more, [[] for _ in more]
    return Part(talk, words, signs, [""] * len(words))


class Variety:
    def __init__(self, lessons: list[Lesson], chance: random.Random) -> None:
        self._chance = chance
        every = [part for lesson in lessons for part in lesson.parts]
        self._singles: dict[str, list[Part]] = defaultdict(list)
        for lesson in lessons:
            self._singles[lesson.game] += (part for part in lesson.parts[:1] if part.frame and part.label != PAUSE)
        self._talk = [part for part in every if part.label in (Talk.STORY, Talk.ASIDE, Talk.FILLER)]
        self._second_thoughts = SecondThoughts(every, chance)
        self._names = sorted(
            {w for part in every for w, s in zip(part.words, part.signs, strict=True) if _is_name(w, s)}
        )

    def lines(self, lessons: list[Lesson]) -> list[list[Part]]:
        chance, lines = self._chance, []
        for lesson in lessons:
            own = [self._second_thoughts.with_one(part) if chance.random() < _MENDED else part for part in lesson.parts]
            parts = _varied(replace(lesson, parts=own), self._singles, self._talk, chance)
            parts = _renamed(parts, self._names, chance) if chance.random() < _NAMES_SWAPPED else parts
            lines.append([_slipped(part, chance) if chance.random() < _SLIPPED else part for part in parts])
            if len(parts) == 1 and parts[0].frame and chance.random() < _DENIED:
                lines += ([denied] for denied in [_denied(parts[0], chance)] if denied)
        return lines
