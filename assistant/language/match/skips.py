"""What it costs to pass over words that a template does not account for."""

from typing import NamedTuple

from assistant.language.match.account import Role
from assistant.language.match.doubt import Reason
from assistant.language.match.line import Line
from assistant.language.match.tuning import TUNING
from assistant.language.words import numbers
from assistant.language.words.lexicon import lexicon
from assistant.language.words.tokens import PICTURE, UNHEARD

_LEADS_ON = ("to", "you", "i", "we", "he", "she", "they", "the", "a", "an", "said", "says", "of")
_OPENS = ("the", "he", "she", "they", "we", "i", "it", "as", "while", "before", "after", "cause")
_WHICH_ONE = ("that", "this", "the", "fresh", "new", "last", "next", "big", "good", "hard", "tough", "easy", "quick")
_DOERS = frozenset({"i", "we", "he", "she", "it", "they", "you", "that"})


class Skip(NamedTuple):
    end: int
    cost: float
    role: Role = Role.STRAY
    doubt: Reason | None = None
    """The words might have changed the meaning, so the player must confirm."""


class Skips:
    """The ways past each position, for requests that act or for those that only read."""

    def __init__(self, line: Line, *, reads: bool) -> None:
        self._line, self._reads = line, reads
        words = lexicon()
        self._solid = [at for at, word in enumerate(line.words) if not words.is_light(word)]
        self._not_now = {
            at
            for start in range(len(line.words))
            for at in range(start, words.not_now.end(line.words, start) or 0)
            if at == start or not words.is_light(line.words[at])
        }
        self._single = [self._word(at) for at in range(len(line.words))]
        self._repeatable = [self._could_repeat(at) for at in range(len(line.words))]
        self._at = [[skip] if skip else [] for skip in self._single]
        for at in range(len(line.words)):
            if not self._corrects(at) and line.words[at] != "then":
                self._at[at] += (Skip(end, TUNING.filler, Role.FILLER) for end in words.fillers.ends(line.words, at))
        self._add_asides()

    def at(self, position: int, own: frozenset[str]) -> list[Skip]:
        """`own` are the request's own words, which may be said twice: "a roll please, roll it"."""
        skips = self._at[position]
        if not own.isdisjoint(self._repeatable[position]):
            return [*skips, Skip(position + 1, TUNING.repeated, Role.REPEATED)]
        return skips

    def _could_repeat(self, at: int) -> list[str]:
        line, single = self._line, self._single[at]
        if single is None or single.cost <= TUNING.repeated:
            return []
        fixed = lexicon().is_number(line.words[at]) or line.words[at] in ("and", "then", "d")
        if fixed or at in line.named or line.tokens[at].glued or self._corrects(at):
            return []
        return [word for word, end, cost in line.could_be[at] if cost <= TUNING.close and end == at + 1]

    def _corrects(self, at: int) -> bool:
        """In mid-sentence, "sorry" takes back what came before it."""
        return self._inside(at) and lexicon().corrections.end(self._line.words, at) is not None

    def _inside(self, at: int) -> bool:
        return bool(self._solid) and self._solid[0] < at < self._solid[-1]

    def _word(self, at: int) -> Skip | None:
        line, words, end = self._line, lexicon(), at + 1
        word, token = line.words[at], line.tokens[at]
        if word == PICTURE:
            # After a colon it was surely meant to be kept.
            return Skip(end, TUNING.correction) if line.follows(":", at) else Skip(end, TUNING.little, Role.FILLER)
        asks = word in words.question_words or (word in words.auxiliaries and self._opens_question(at))
        if word in words.negations or at in self._not_now or asks:
            return Skip(end, TUNING.asking if asks else TUNING.stray) if self._reads else None
        if word == "one" and at and line.words[at - 1] in _WHICH_ONE and not numbers.counts_something(line.tokens, at):
            return Skip(end, TUNING.little, Role.LITTLE)
        if word[0].isdigit() or word in words.numbers or (token.glued and word != "'s") or not _is_wordlike(word):
            return Skip(end, TUNING.number, doubt=Reason.NUMBER)
        if word == "d" and end < len(line.words) and any(numbers.numbers_at(line.tokens, end, "sides")):
            return Skip(end, TUNING.number, doubt=Reason.NUMBER)
        if (
            word in ("to", "by")
            and end < len(line.words)
            and (words.is_number(line.words[end]) or line.words[end] in ("minus", "negative"))
        ):
            # "Up to three" is not "up by three".
            return Skip(end, TUNING.keyword, doubt=self._if_acting(Reason.KEYWORD))
        if word == "no" and end < len(line.words) and not line.tokens[end].after_pause and not self._corrects(at):
            return Skip(end, TUNING.keyword, doubt=Reason.DENIAL)
        if word == "for" and end == len(line.words) and at and words.is_number(line.words[at - 1]):
            # "Two for" is "to four".
            return Skip(end, TUNING.correction)
        if self._corrects(at):
            return Skip(
                end, TUNING.correction, doubt=self._if_acting(Reason.DENIAL, word in ("no", "sorry", "wait", "i"))
            )
        if at in line.named and not words.is_light(word):
            # One of "Varik and Lirael" is never left out unasked.
            pair = any(
                line.words[near : near + 1] == ("and",) and far in line.named
                for near, far in ((at - 1, at - 2), (end, end + 1))
            )
            return Skip(end, TUNING.name, doubt=Reason.NAME if pair else None)
        if self._next_name(at) or (end < len(line.words) and self._next_name(end)):
            return Skip(end, TUNING.keyword, doubt=self._if_acting(Reason.NAME))
        if any(meant in line.keywords and cost <= TUNING.keyword_slip for meant, cost in line.readings(at)):
            return Skip(end, TUNING.keyword, doubt=self._if_acting(Reason.KEYWORD))
        if word in ("and", "then") and self._inside(at):
            return Skip(end, TUNING.joiner, Role.LITTLE)
        if word == "again" and end == len(line.words):
            return Skip(end, TUNING.repeated, Role.LITTLE)
        if self._reads and word in ("my", "his", "her", "their"):
            return Skip(end, TUNING.owner, Role.LITTLE)
        if words.is_light(word) or word in words.auxiliaries or word == "no":
            return Skip(end, 0.0 if word == "'s" else TUNING.little, Role.LITTLE)
        before = [position for position in self._solid if position < at][-1:]
        in_a_run = before and not line.ordinary[before[0]] and before[0] not in line.named
        return Skip(end, TUNING.stray_after_stray if in_a_run else TUNING.stray)

    def _if_acting(self, reason: Reason, holds: bool = True) -> Reason | None:
        return reason if holds and not self._reads else None

    def _opens_question(self, at: int) -> bool:
        words = self._line.words
        first = at == 0 or self._line.tokens[at].after_pause or all(w in lexicon().fillers.single for w in words[:at])
        return first and (words[at] not in ("do", "have") or words[at + 1 : at + 2] in (("i",), ("we",), ("you",)))

    def _add_asides(self) -> None:
        """A whole clause of narration costs little, however long: "we're running away, so end the conflict"."""
        line, words = self._line, lexicon()
        starts = [
            at
            for at, token in enumerate(line.tokens)
            if at == 0 or token.after_pause or token.word in ("so", "because", "since", "but", "and")
        ]
        before: tuple[int, Skip] | None = None
        for start, end in zip(starts, [*starts[1:], len(line.words)], strict=False):
            if self._lengthens_list(start, end):
                continue
            if end - start == len(line.words) or any(words.not_now.end(line.words, at) for at in range(start, end)):
                continue
            aside = self._aside(start, end, TUNING.aside)
            self._at[start].append(aside)
            if before and before[1].end == start and (before[0] or end < len(line.words)):
                cost = before[1].cost + aside.cost - TUNING.aside + TUNING.more_aside
                aside = aside._replace(cost=cost, doubt=before[1].doubt or aside.doubt)
                self._at[before[0]].append(aside)
                start = before[0]
            before = (start, aside)
        # Speech has no commas, so narration may also run straight into the request, or on from it.
        size = len(line.words)
        for at in range(1, size):
            if at in starts:
                continue
            if at >= TUNING.shortest_run and line.words[at - 1] not in _LEADS_ON and None not in self._single[:at]:
                self._at[0].append(self._aside(0, at, TUNING.run_on))
            if size - at >= TUNING.shortest_run and line.words[at] in _OPENS and None not in self._single[at:]:
                self._at[at].append(self._aside(at, size, TUNING.run_on))

    def _aside(self, start: int, end: int, cost: float) -> Skip:
        line = self._line
        # A clause that opens like an order is a request that was not understood, and must not be lost.
        first = next(
            (
                word
                for word in line.words[start:end]
                if word in lexicon().orders or not lexicon().is_light(word) or word in _DOERS
            ),
            "",
        )
        doubt = self._if_acting(Reason.ORDER, first in lexicon().orders and end - start >= TUNING.shortest_run)
        for at in range(start, end):
            skip = self._single[at]
            if skip is None:
                # "Tick it, no, don't" takes the request back; "I don't trust him, roll" does not.
                last = end == len(line.words) or end - start < 4
                cost, doubt = (
                    cost + TUNING.held_back,
                    Reason.DENIAL if last and line.words[at] in lexicon().negations else doubt,
                )
            elif skip.cost >= TUNING.name or self._corrects(at):
                cost, doubt = cost + skip.cost * (1 if skip.doubt else TUNING.narrated_share), doubt or skip.doubt
        return Skip(end, cost, Role.NARRATION, doubt)

    def _lengthens_list(self, start: int, end: int) -> bool:
        """ "And the Wolf" is one more name, not narration."""
        said = self._line.words[start:end]
        return start > 0 and said[0] == "and" and (len(said) <= 4 or "of" in said[:4]) and _DOERS.isdisjoint(said)

    def _next_name(self, at: int) -> bool:
        """As the last word of "the gear Lantern, Crowbar" is."""
        line = self._line
        if at < 2 or not line.follows(",", at):
            return False
        capitals = all(line.as_written(near, near + 1).istitle() for near in (at - 1, at))
        return capitals and at not in line.named and not lexicon().is_light(line.words[at])


def _is_wordlike(word: str) -> bool:
    return word == UNHEARD or word[0].isalpha() or word[0] == "'"
