"""Weighs a recogniser's guesses: how well each fits the sound, against how much sense it makes."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from assistant.language.grammar.graph import Value
from assistant.language.grammar.intents import TEXT_KINDS, Grammar, leaves
from assistant.language.grammar.template import Slot
from assistant.language.match.doubt import Reason
from assistant.language.match.line import PRONOUN
from assistant.language.match.parser import Moment, Reading
from assistant.language.spoken.expectation import Expectation
from assistant.language.spoken.tuning import TUNING
from assistant.language.spoken.usage import Usage
from assistant.language.words.lexicon import lexicon
from assistant.language.words.tokens import ARTICLES, HESITATIONS, UNHEARD, words_of

_NAMED = frozenset({"character", "track"})
_STRANDED = frozenset({"got", "at", "about", "for", "from"})
"""A whole question may end in one: "how many have we got"."""


@dataclass(frozen=True)
class Dictated:
    slot: str
    kind: str
    words: str


@dataclass(frozen=True)
class Weighed:
    text: str
    reading: Reading | None
    rivalled: bool = False
    goes_on: float = 1.0
    frail: bool = False
    """Good enough in a quiet room, but noise could have made it."""
    strained: bool = False
    """It fits less well than most, so one more sign of trouble makes it frail."""
    offhand: bool = False
    """It is worded like everyday talk, and little like the grammar's sentences."""


@dataclass(frozen=True)
class Rescorer:
    grammar: Grammar
    moment: Moment
    expectation: Expectation
    read: Callable[[str], Reading | None]
    usage: Usage | None = None
    """None where only the grammar's own sentences will be said."""

    def weigh(self, guesses: Sequence[tuple[str, float]]) -> Weighed:
        """Each guess comes with how far it lies behind the best-sounding one."""
        found: list[tuple[float, str, Reading | None]] = []
        priced = [(behind + self._unlikeliness(text), behind + self._as_talk(text), text) for text, behind in guesses]
        for score, as_talk, text in sorted(priced, key=lambda each: min(each[:2]))[: TUNING.most_read]:
            if found and min(score, as_talk) > found[0][0] + TUNING.close_in_noise:
                break
            # The grammar is slowest on what is least like its sentences.
            reading = self.read(text) if not found or score < as_talk + TUNING.nonsense else None
            if reading and self.names_a_stranger(reading):
                score, reading = score + TUNING.stranger, reading.doubted(Reason.STRANGER)
            senseless = _senselessness(text, reading)
            found.append((min(score + senseless, as_talk + min(senseless, TUNING.unparsed)), text, reading))
            found.sort(key=lambda each: each[0])
        (score, text, best), *rest = found
        words = _spoken(text)
        goes_on = self.expectation.goes_on(words)
        if self.usage and self._as_talk(text) + TUNING.nonsense < self._unlikeliness(text):
            return Weighed(text, best, goes_on=self.usage.goes_on(words), frail=True, offhand=True)
        if best is None:
            return Weighed(text, None, goes_on=goes_on)
        if self.usage and best.cost >= TUNING.as_listed and self.usage.goes_on(words) > TUNING.cut_short:
            goes_on = max(goes_on, TUNING.opening)
        harmless = all(self.grammar.intents[request.intent].reads for request in best.requests)
        rivals = (
            each
            for each, said, rival in rest
            if _bare(said) != _bare(text) and (self.meaning(rival) != self.meaning(best) if rival else _denies(said))
        )
        margin = next(rivals, math.inf) - score
        rivalled = margin < (TUNING.too_close_if_harmless if harmless else TUNING.too_close)
        words = _spoken(self._without_free_text(best))
        odd = (
            self.expectation.surprise(words) - TUNING.usual_surprise * len(words) + TUNING.odd_mending * best.cost
            > TUNING.odd
        )
        dangling = not lexicon().glue.isdisjoint(_spoken(text)[-1:])
        # The rival of a sentence that broke off is whatever it was going to be, and no second hearing settles that.
        rivalled |= goes_on > TUNING.broken_off and words[-1:] != [UNHEARD] and dangling and best.cost > 0
        lost = text.count(UNHEARD) > sum(each.words.count(UNHEARD) for each in self.dictated(best))
        best = best.doubted(
            Reason.RIVAL_HEARING if rivalled else None,
            Reason.ODD if odd and best.cost > TUNING.exact else None,
            Reason.UNHEARD if lost else None,
        )
        exact = best.cost < TUNING.as_listed
        if exact and harmless and goes_on < TUNING.may_stand:
            goes_on = min(goes_on, TUNING.only_reads)
        # Noise takes a name or a verb away, and what is left mends into another request.
        mendable = TUNING.mended_in_noise if self.dictated(best) else TUNING.exact
        poor = best.cost >= mendable or score > TUNING.poor_in_noise + TUNING.word_for_word * exact
        frail = (odd and not exact) or poor or (margin < TUNING.close_in_noise and not harmless)
        return Weighed(text, best, rivalled, goes_on, frail, score > TUNING.strained)

    def surprise(self, words: Sequence[str]) -> float:
        """In a whole sentence, as the grammar's or as everyday talk, whichever it is more like."""
        spoken = _spoken(" ".join(words))
        ways = [
            self.expectation.surprise(spoken),
            *([self.usage.surprise(spoken) + TUNING.offhand] if self.usage else []),
        ]
        if free := self.expectation.free_from(spoken):
            opening, own = self.expectation.surprise([*spoken[:free], UNHEARD]), spoken[free:]
            ways.append(opening + TUNING.any_word * len(own))
            if self.usage and len(own) >= TUNING.own_sentence:
                ways.append(opening + self.usage.surprise(own))
        return min(ways) + TUNING.hesitation * (len(words) - len(spoken))

    def rarity(self, words: Sequence[str]) -> float:
        return self.usage.rarity(words) if self.usage else 0.0

    def broke_off(self, words: Sequence[str]) -> bool:
        asks = words[0].partition("'")[0] in lexicon().question_words
        if asks and words[-1] in _STRANDED and len(words) >= TUNING.fewest_to_strand:
            return False
        goes_on = min(self.expectation.goes_on(words), self.usage.goes_on(words) if self.usage else 1)
        return words[-1] in lexicon().glue and goes_on > TUNING.cut_short

    def with_opening(self, words: Sequence[str], phrases: Sequence[str]) -> str | None:
        """A sentence's first words are often too soft to hear. The sentence with them, if it is then exact."""
        if len(words) < TUNING.fewest_to_mend or UNHEARD in words:
            return None
        first = f" {words[0]} "
        openings = Counter(phrase.partition(first)[0] for phrase in phrases if first in phrase)
        short = [each for each, _ in openings.most_common() if len(each.split()) <= TUNING.most_lost]
        for opening in short[: TUNING.most_openings]:
            reading = self.read(text := " ".join((opening, *words)))
            if reading and reading.sure and reading.cost <= TUNING.crisp and not self.dictated(reading):
                return text
        return None

    def dictated(self, reading: Reading) -> tuple[Dictated, ...]:
        """The player's own words in a reading."""
        return tuple(
            Dictated(slot, free[-1], value)
            for slot, value, kinds in self._slots(reading)
            if (free := [kind for kind in kinds if kind in TEXT_KINDS])
            and isinstance(value, str)
            and value.lower() in reading.text.lower()
        )

    def meaning(self, reading: Reading) -> list[tuple[str, list[str]]]:
        """Free text is heard again anyway, so guesses that differ only there agree."""
        free = {each.words for each in self.dictated(reading)}
        return [
            (request.intent, sorted(repr(pair) for pair in request.slots if pair[1] not in free and pair[0] != "_"))
            for request in reading.requests
        ]

    def names_a_stranger(self, reading: Reading) -> bool:
        """Only the table's names are listened for, so any other is some word that was misheard."""
        return any(
            not any(value in self.moment.names.get(kind, ()) for kind in kinds) and not str(value).startswith(PRONOUN)
            for _, value, kinds in self._slots(reading)
            if not _NAMED.isdisjoint(kinds)
        )

    def _slots(self, reading: Reading) -> Iterator[tuple[str, Value, list[str]]]:
        for request in reading.requests:
            known = request.intent in self.grammar.intents
            kinds = _kinds(self.grammar, request.intent, self.moment.flags) if known else {}
            yield from ((slot, value, kinds.get(slot, [])) for slot, value in request.slots)

    def _unlikeliness(self, text: str) -> float:
        words = _spoken(text)
        hesitations = len(text.split()) - len(words)
        score = self._price(words)
        if free := self.expectation.free_from(words):
            score = min(score, self._price([*words[:free], UNHEARD]) + TUNING.free_word * (len(words) - free))
        return score + TUNING.hesitation * hesitations

    def _as_talk(self, text: str) -> float:
        if self.usage is None:
            return math.inf
        words = _spoken(text)
        score = TUNING.surprise * self.usage.surprise(words) - TUNING.word_worth * len(words)
        return score + TUNING.offhand + TUNING.hesitation * (len(text.split()) - len(words))

    def _price(self, words: Sequence[str]) -> float:
        return (
            TUNING.surprise * self.expectation.surprise(words)
            - TUNING.word_worth * len(words)
            + TUNING.unknown * (UNHEARD in words)
        )

    def _without_free_text(self, reading: Reading) -> str:
        text = reading.text
        for each in self.dictated(reading):
            opening = each.words.split()[:1] if each.kind == "question" else []
            start, _, end = text.rpartition(each.words)
            text = start + " ".join((*opening, UNHEARD)) + end
        return text


def _spoken(text: str) -> list[str]:
    """Without hesitations, and with each run of unknown words as one."""
    words = [word for word in text.split() if word not in HESITATIONS]
    return [word for at, word in enumerate(words) if word != UNHEARD or words[at - 1 : at] != [UNHEARD]]


def _bare(text: str) -> list[str]:
    """An article may fill a slot, yet "roll a d ten" asks for the same as "roll d ten"."""
    return [word for word in text.split() if word not in ARTICLES]


def _denies(text: str) -> bool:
    return not lexicon().negations.isdisjoint(words_of(text)[:3])


def _senselessness(text: str, reading: Reading | None) -> float:
    if reading is None:
        return 0.0 if _denies(text) else TUNING.nonsense  # "Don't roll" must not be explained away.
    return min(TUNING.mending * max(reading.cost, 0) + TUNING.unsure * (not reading.sure), TUNING.nonsense)


@lru_cache(maxsize=512)
def _kinds(grammar: Grammar, name: str, flags: frozenset[str]) -> dict[str, list[str]]:
    """The lists that each slot of an intent draws on. One slot may take a character, a track or free text."""
    kinds: dict[str, list[str]] = {}
    for leaf in leaves(grammar, grammar.intents[name].whole(flags)):
        if isinstance(leaf, Slot):
            kinds.setdefault(leaf.name, []).extend((leaf.kind, grammar.kind_of(leaf)))
    return kinds
