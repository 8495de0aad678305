"""Matches templates word for word. Only filler, an ending, a typo or a misheard name is forgiven."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from assistant.games.plain.reading.openings import openings_of
from assistant.games.plain.reading.people import People
from assistant.language.grammar.graph import Value
from assistant.language.grammar.intents import NUMBER_KINDS, Grammar
from assistant.language.grammar.template import Choice, Expression, Mark, Rule, Sequence, Slot, Stressed
from assistant.language.match.line import Line
from assistant.language.words.dictionary import pronunciations
from assistant.language.words.lexicon import lexicon
from assistant.language.words.numbers import NotWhole
from assistant.language.words.tokens import ARTICLES, UNHEARD

IMPLIED, AIMED_AT = "implied", "aimed_at"
STRANGER = "stranger"
"""Follows a name that the table lacks, with the kind of character that it would be."""

_PRONOUNS = ("it", "its", "you", "your", "himself", "herself", "itself", "themselves", "yourself")
_IRREGULAR = {"goes": "go", "does": "do", "dies": "die", "has": "have", "/": "of"}
_OWNING = (("has",), ("'s",), ("with",), ("takes",), ("joins",))
_AFTER_A_NUMBER = ("damage", "hit", "hp", "d", "points", "rounds", "temp", "temporary")
_LONGEST_LABEL, _LONGEST_COLOUR = 4, 6

# Costs, which only choose between readings.
_FILLER, _COMMA, _STOP = 0.02, 0.05, 0.4
_ENDING, _TYPO, _ALIKE = 0.1, 0.4, 0.5
_FREE_WORD, _STRANGER, _IMPLIED = 0.2, 0.9, 0.15


class Pointer(NamedTuple):
    """A pronoun or an unsaid subject, which the clauses before it resolve."""

    word: str


Filled = tuple[tuple[str, Value | Pointer], ...]


class Fit(NamedTuple):
    cost: float = 0.0
    slots: Filled = ()


Fits = dict[int, Fit]
"""The best fit for each place where it could end."""


def _keep(fits: Fits, end: int, cost: float, slots: Filled) -> None:
    if end not in fits or cost < fits[end].cost - 1e-9:
        fits[end] = Fit(cost, slots)


class Verbatim:
    def __init__(self, line: Line, grammar: Grammar, people: People) -> None:
        self.line, self._grammar, self._size = line, grammar, len(line.words)
        self.people, self._openings = people, openings_of(grammar)
        self._known: dict[tuple[str, str, int], Fits] = {}
        self._starts = [list(self._past_filler(at)) for at in range(self._size + 1)]
        self._words = [self._words_at(at) for at in range(self._size + 1)]

    def fits(self, item: Expression, at: int) -> Fits:
        if isinstance(item, str):
            exact = isinstance(item, Stressed)
            return {end: Fit(cost) for end, cost, same in self._words[at].get(item, ()) if same or not exact}
        if isinstance(item, Mark):
            return {at: Fit(item.cost, item.slots)}
        fits: Fits = {}
        if isinstance(item, Sequence):
            fits[at] = Fit()
            for part in item.items:
                if not (fits := self.then(fits, part)):
                    break
            return fits
        if isinstance(item, Choice):
            here = self._words[at]
            for branch in item.items:
                needed = (branch,) if isinstance(branch, str) else self._openings.needed(branch)
                if needed is not None and here.keys().isdisjoint(needed):
                    continue
                for end, fit in self.fits(branch, at).items():
                    _keep(fits, end, *fit)
            return fits
        place = (item.name, item.kind if isinstance(item, Slot) else "", at)
        if place not in self._known:
            self._known[place] = (
                self._slot(item, at) if isinstance(item, Slot) else self.fits(self._grammar.rules[item.name], at)
            )
        return self._known[place]

    def then(self, before: Fits, item: Expression) -> Fits:
        fits: Fits = {}
        for middle, first in before.items():
            for end, second in self.fits(item, middle).items():
                _keep(fits, end, first.cost + second.cost, first.slots + second.slots)
        return fits

    def opens(self, rule: str, at: int) -> bool:
        """Whether the rule's words start just here."""
        return any(fit.cost <= _ENDING + self.pause(at) for fit in self.fits(Rule(rule), at).values()) and (
            self.line.words[at] not in ARTICLES and not lexicon().fillers.end(self.line.words, at)
        )

    def has(self, rule: str, start: int, end: int) -> bool:
        return any(self.opens(rule, at) and min(self.fits(Rule(rule), at)) <= end for at in range(start, end))

    def pause(self, at: int) -> float:
        if not self.line.tokens[at].after_pause:
            return 0.0
        return _STOP if any(self.line.follows(mark, at) for mark in ".;?") else _COMMA

    def _past_filler(self, at: int) -> Iterator[tuple[int, float]]:
        words, reached = self.line.words, {at: 0.0}
        for here in range(at, self._size):
            if here in reached:
                cost = reached[here] + self.pause(here)
                yield here, cost
                # In mid-sentence, "sorry" takes back what came before it.
                takes_back = lexicon().corrections.end(words, here) and words[here] != "actually"
                if not takes_back and words[here] not in ("everyone", "everybody", "then"):
                    for end in lexicon().fillers.ends(words, here):
                        reached.setdefault(end, cost + _FILLER)
                if words[here] == "the":
                    reached.setdefault(here + 1, cost + _FILLER)

    def _words_at(self, at: int) -> dict[str, list[tuple[int, float, bool]]]:
        found: dict[str, list[tuple[int, float, bool]]] = {}
        for start, skipped in self._starts[at]:
            said = self.line.words[start]
            irregular = [(_IRREGULAR[said], start + 1, _COMMA)] if said in _IRREGULAR else []
            for word, end, slip in (*self.line.could_be[start], *irregular):
                sounds_alike = word in lexicon().sounds_like.get((said,), ()) and word in ("roll", "rolls", "d")
                mistyped = slip <= _TYPO and end == start + 1 and start not in self.people.places
                if slip <= _ENDING or sounds_alike or (mistyped and not pronunciations(said)):
                    found.setdefault(word, []).append((end, skipped + slip, not slip))
        return found

    def _slot(self, slot: Slot, at: int) -> Fits:
        fits: Fits = {}
        if slot.kind in self._grammar.values:
            for wording, value in self._grammar.values[slot.kind]:
                for end, fit in self.fits(wording, at).items():
                    _keep(fits, end, fit.cost, ((slot.name, value),))
        elif slot.kind == AIMED_AT or (slot.kind == IMPLIED and at):
            fits[at] = Fit(_IMPLIED, ((slot.name, Pointer(slot.kind)),))
        elif slot.kind != IMPLIED:
            for start, skipped in self._starts[at]:
                for end, cost, slots in self._fillings(slot, start):
                    _keep(fits, end, skipped + cost, slots)
        return fits

    def _fillings(self, slot: Slot, at: int) -> Iterator[tuple[int, float, Filled]]:
        line, kind, name = self.line, slot.kind, slot.name
        if kind in ("character", "named"):
            yield from self._someone(slot, at)
        elif kind == "colour":
            for end in self._colour(at):
                yield end, _FREE_WORD * (1 + (end - at) / 2), ((name, line.as_written(at, end)),) * (name != kind)
        elif kind == "name":
            for end in self._labels(at, numbered=name == "name"):
                somebody = name in ("what", "tag") and end - 1 in self.people.places
                if somebody or (name == "what" and self.opens("not_a_roll", end - 1)):
                    return
                yield end, _FREE_WORD * (1 + end - at), ((name, line.as_written(at, end)),)
        elif self._grammar.kind_of(slot) in NUMBER_KINDS:
            for end, value, cost, *_ in line.fillings(kind, at, strangers=False):
                if name.endswith("count") and end < self._size and line.tokens[end].after_pause:
                    continue  # "Plus six, d8" has no 6d8.
                if cost <= _FILLER or line.words[at].isdigit() or isinstance(value, NotWhole):
                    yield end, cost, ((name, value),)
                elif self._is_misheard(at, end):
                    yield end, _ALIKE, ((name, value),)
        else:
            for end, value, cost, *_ in line.fillings(kind, at, strangers=False):
                # Not every attack is the saved Sneak Attack.
                if cost <= _TYPO and not str(value).startswith("@") and line.words[at:end] != ("attack",):
                    yield end, cost, ((name, value),)

    def _is_misheard(self, at: int, end: int) -> bool:
        """Whether "for" is four, as it is before "damage"."""
        word, *after = self.line.words[at : end + 2]
        to_hit = (word, *after[:1]) == ("to", "hit") and after[1:] != ["points"]
        return bool(after) and after[0] in _AFTER_A_NUMBER and word not in lexicon().numbers and not to_hit

    def _someone(self, slot: Slot, at: int) -> Iterator[tuple[int, float, Filled]]:
        words, named = self.line.words, self.people.at[at]
        for end, who, cost in named:
            yield end, cost, tuple((slot.name, each) for each in who)
        if slot.kind == "named":
            return
        if words[at] in (*self._grammar.pronouns[slot.kind], *_PRONOUNS):
            yield at + 1, _COMMA, ((slot.name, Pointer(words[at])),)
        for end in self._labels(at, numbered=True) if slot.name in ("character", "victim", "name") else ():
            if self._may_be_new(at, end):
                kind = "npc" if at and words[at - 1] in ARTICLES else "pc"
                name = self.line.as_written(at, end)
                yield end, _STRANGER + 2 * _FREE_WORD * (end - at), ((slot.name, name), (STRANGER, kind))

    def _may_be_new(self, at: int, end: int) -> bool:
        """ "Goblin boss has" is somebody new, but "goblin made" and "wolf howls" are not."""
        words, known = self.line.words, self.people.at
        if any(known[at + 1 : end]) or any(each.end >= end for each in known[at]):
            return False
        if any(self.opens("not_a_name", place) for place in range(at, end)):
            return False
        longer = known[at] and not lexicon().is_number(words[end - 1]) and words[end : end + 1] not in _OWNING
        a_verb = any(word.endswith(("s", "ed")) and not word.endswith("ss") for word in words[at + 1 : end])
        return not (longer or a_verb) or self.line.as_written(at, end).istitle()

    def _run(self, at: int, most: int) -> Iterator[int]:
        """The places of the words from here up to a pause."""
        places = range(at, min(at + most, self._size))
        return takewhile(lambda place: place == at or not self.line.tokens[place].after_pause, places)

    def _colour(self, at: int) -> Iterator[int]:
        words = self.line.words
        for place in self._run(at, _LONGEST_COLOUR):
            word = words[place]
            if place in self.people.places or lexicon().is_number(word) or not word.isalpha():
                return
            asks = word in lexicon().question_words or (place == at and word in lexicon().auxiliaries)
            if asks or word in lexicon().negations or lexicon().not_now.end(words, place) or word == "no":
                return
            if self.opens("not_colour", place) or word in ("you", "me", "us"):
                return
            if not set(ARTICLES).issuperset(words[at : place + 1]):
                yield place + 1

    def _labels(self, at: int, *, numbered: bool) -> Iterator[int]:
        """Where a name of the player's own choosing could end."""
        words, known = self.line.words, lexicon()
        for place in self._run(at, _LONGEST_LABEL):
            word = words[place]
            if known.is_number(word):
                if numbered and place > at and words[place - 1] != "of":
                    yield place + 1
                return
            if place > at and word in ("of", "the"):
                if (
                    word == "the"
                    and words[place - 1] != "of"
                    and not self.line.as_written(place, self._size)[4:5].isupper()
                ):
                    return  # "Dagna the cleric" is Dagna.
                continue
            proper = (
                place > 0
                and self.line.as_written(place, place + 1).istitle()
                and not self.line.tokens[place].after_pause
            )
            common = word in known.known and word not in (*known.nouns, "great") and not (proper and word != "i")
            adverb = word.endswith("ly") and place > at and not proper
            if common or adverb or word in (UNHEARD, "d", "x", "named", "called") or not word[0].isalpha():
                return
            if self.opens("of_the_game", place) or word in ("damage", "check", "save", "bonus", "modifier", "attack"):
                return
            yield place + 1
