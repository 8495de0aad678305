"""Parts a line into the game's requests and the talk round them."""

from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from assistant.games.plain.reading.lookalikes import is_lookalike
from assistant.games.plain.reading.loose_words import JOINERS, LooseWords
from assistant.games.plain.reading.sense.pieces import Pieces
from assistant.games.plain.reading.sense.senses import sense_of
from assistant.games.plain.reading.verbatim import AIMED_AT, IMPLIED, STRANGER, Filled, Fit, Fits, Pointer, Verbatim
from assistant.language.grammar.intents import Intent
from assistant.language.grammar.template import Choice, Rule
from assistant.language.words.lexicon import lexicon
from assistant.language.words.tokens import ARTICLES

_TALK, _TALK_WORD, _RUN_ON, _DOUBTFUL, _REQUEST = 1.5, 0.4, 2.0, 1.5, 0.35
_FILLER, _EVERYONE = 0.01, 0.6
"""Costs, in the matcher's units."""
CORRECT = "correct_amount"
_ONLY_AFTER = "what_for"
"""A part that is story when it comes first: "to cross the yard, Thorin rolls stealth"."""
_SHORTEST_RUN_ON = 3
_COUNTS = ("a", "an", "another")
_LEADS_ON = (
    "to",
    "of",
    "at",
    "by",
    "near",
    "behind",
    "beside",
    "with",
    "on",
    "from",
    "'s",
    "other",
    "that",
    "said",
    "says",
)
_SETTINGS = ("back", "at", "in", "inside", "on", "by", "under", "around", "that", "tonight", "safe")
"""They open a place or a time: "back at the inn everyone takes a long rest"."""
_LONGEST_SETTING = 4
_OPENERS = ("next", "heal")
_NO_NAMES = ("enemy", "monster", "foe")
_CALLS = {"set_initiative": "initiative", "roll_initiative": "initiative"}


class Clause(NamedTuple):
    start: int
    end: int
    intent: str = ""
    """Empty for talk."""
    slots: Filled = ()
    sensed: bool = False
    """It fits no sentence."""
    story: tuple[range, ...] = ()
    """The words in it that narrate."""

    @property
    def doubtful(self) -> bool:
        """It is only offered, or does not say whom it is for, or has a name or a condition that the table lacks."""
        return any(
            slot in ("unsure", "coined", STRANGER)
            or value == Pointer(AIMED_AT)
            or (slot == "name" and value in _NO_NAMES)
            for slot, value in self.slots
        )


class Clauses:
    def __init__(self, verbatim: Verbatim, intents: Sequence[Intent], flags: frozenset[str]) -> None:
        self._match, self._intents, self._flags = verbatim, intents, flags
        self._words, self._tokens = verbatim.line.words, verbatim.line.tokens
        self._size, self._loose = len(self._words), LooseWords(verbatim)
        self._found: dict[tuple[str, frozenset[str], int], Fits] = {}

    def best(self, pieces: Pieces | None = None) -> tuple[Clause, ...]:
        """The cheapest way through the line. With its pieces, a clause may also be read by its sense."""
        reached: list[dict[str | None, tuple[float, tuple[Clause, ...]]]] = [{} for _ in range(self._size + 1)]
        reached[0][None] = (0.0, ())
        for at in range(self._size):
            for cost, way in list(reached[at].values()):
                for price, clause in chain(self._onward(at, way), self._sensed(pieces, at, way) if pieces else ()):
                    price += _DOUBTFUL * bool(pieces and self._leaves_doubt(clause))
                    longer = (*way, clause) if clause.start < clause.end else way
                    last = longer[-1].intent if longer else None
                    if last not in reached[clause.end] or cost + price < reached[clause.end][last][0] - 1e-9:
                        reached[clause.end][last] = (cost + price, longer)
        return min(reached[-1].values(), key=lambda each: each[0], default=(0.0, ()))[1]

    def _leaves_doubt(self, clause: Clause) -> bool:
        if clause.intent or clause.start == clause.end:
            return clause.doubtful and not clause.sensed
        ends_in_a_check = self._tokens[clause.end - 1].after_pause and self._match.opens("known_check", clause.end - 1)
        return (ends_in_a_check and clause.end > clause.start + 1) or self._match.has(
            "an_order", clause.start, clause.end
        )

    def _onward(self, at: int, way: tuple[Clause, ...]) -> Iterator[tuple[float, Clause]]:
        words, last = self._words, way[-1] if way else None
        for end in (*lexicon().fillers.ends(words, at), *[at + 1] * self._loose.joins(at)):
            yield _EVERYONE if words[at] in ("everyone", "everybody") else _FILLER, Clause(end, end)
        parted = last is None or any(map(self._loose.parts_at, range(last.end, at + 1)))
        # Whether a request may leave its subject unsaid.
        goes_on = words[0] == "and" if last is None else parted or words[at] == "with" or last.intent == "save_bonus"
        goes_on = goes_on or bool(last and self._lists_figures(at, last))
        if parted or self._may_run_on(at, last):
            # A correction is of an earlier line, so it cannot follow a request.
            for intent in (
                each for each in self._intents if each.name != CORRECT or not any(one.intent for one in way)
            ):
                for end, fit in self._requests(intent, at, way).items():
                    if (
                        end > at
                        and (parted or self._runs_on(intent.name, at, last))
                        and self._stands(at, end, fit.slots, goes_on=goes_on)
                        and not is_lookalike(self._match, intent.name, range(at, end), fit.slots)
                    ):
                        run_on = _RUN_ON * (not (parted or (last and last.intent))) * (1 + (words[at] == "with"))
                        # A pause counts against a sentence only inside it.
                        yield (
                            fit.cost - self._match.pause(at) + _REQUEST + run_on,
                            Clause(at, end, intent.name, fit.slots),
                        )
        # "I'm done with this dungeon."
        trails = last and last.intent != "next_turn" and self._match.opens("trailing", at)
        if last is None or (last.intent and (parted or trails)):
            for end in (end for end in range(at + 1, self._size + 1) if words[end - 1] not in JOINERS):
                yield _TALK + _TALK_WORD * (end - at) + _DOUBTFUL * self._loose.qualifies(at, end), Clause(at, end)

    def _sensed(self, pieces: Pieces, at: int, way: tuple[Clause, ...]) -> Iterator[tuple[float, Clause]]:
        last = way[-1] if way else None
        # Filler before it is its own, since "can I" and "I need" show what is wanted.
        if at != (last.end if last else 0) and not (self._tokens[at].after_pause or self._loose.joins(at - 1)):
            return
        parted = last is None or any(map(self._loose.parts_at, range(last.end, at + 1)))
        if not (parted or (last and last.intent and self._opens_a_clause(at))):
            return
        flags = self._flags_after(way) | {"beside:request" if last and last.intent else "beside:talk"}
        for end in range(at + 1, self._size + 1):
            ends = (self._loose.parts_at(end) or self._opens_a_clause(end)) and self._words[end - 1] not in JOINERS
            sense = sense_of(pieces, range(at, end), flags) if ends else None
            if sense and (last or ("character", Pointer(IMPLIED)) not in sense.slots or self._words[0] == "and"):
                yield _REQUEST + sense.cost, Clause(at, end, sense.intent, sense.slots, True, sense.story)

    def _opens_a_clause(self, at: int) -> bool:
        named = at + (self._words[at] in ARTICLES) in self._match.people.mentions
        return (named and self._words[at - 1] not in (*_LEADS_ON, *ARTICLES, "for")) or self._words[at] in _OPENERS

    def _may_run_on(self, at: int, last: Clause | None) -> bool:
        """Speech has no commas, so a name may open a new clause."""
        named = at + (self._words[at] in ARTICLES) in self._match.people.mentions
        if last is None or last.intent:
            return (
                last is None
                or named
                or self._words[at] in (*_OPENERS, "with")
                or last.intent in ("next_turn", "save_bonus")
                or self._lists_figures(at, last)
            )
        before = self._words[last.start : last.end]
        opens = named or self._words[at] in ("with", "for", *_COUNTS, *lexicon().numbers)
        setting = before[0] in _SETTINGS and len(before) <= _LONGEST_SETTING and not before[-1].startswith("suggest")
        opens = opens or (setting and bool(self._match.fits(Rule("party_rests"), at)))
        opens = opens and lexicon().question_words.isdisjoint(before)
        return opens and before[-1] not in (*ARTICLES, *_LEADS_ON) and not lexicon().holds_back(before)

    def _lists_figures(self, at: int, last: Clause) -> bool:
        """As in "Mira 20 hp ac 13"."""
        return last.intent in ("set_hit_points", "set_armour") and self._match.opens("one_stat", at)

    def _runs_on(self, intent: str, at: int, last: Clause | None) -> bool:
        """Out of talk, only a new monster may open with its number, as in "up the stairs come two orcs"."""
        if last is None or last.intent or intent == "add_creatures":
            return True
        return last.end - last.start >= _SHORTEST_RUN_ON and self._words[at] not in (*_COUNTS, *lexicon().numbers)

    def _flags_after(self, way: tuple[Clause, ...]) -> frozenset[str]:
        if not (before := next((each.intent for each in reversed(way) if each.intent), None)):
            return self._flags
        own = {flag for flag in self._flags if not flag.startswith(("following:", "table:"))}
        return frozenset({*own, f"after:{before}", f"following:{_CALLS.get(before, before)}"})

    def _requests(self, intent: Intent, at: int, way: tuple[Clause, ...]) -> Fits:
        flags = self._flags_after(way)
        wordings = [each for each in intent.wordings if each.moment <= flags]
        place = (intent.name, frozenset(flag for each in wordings for flag in each.moment), at)
        if place not in self._found:
            sentences = Choice(tuple(sentence for each in wordings for sentence in each.sentences))
            fits = self._match.then(
                self._with_parts({at: Fit()}, [each for each in intent.parts if each != _ONLY_AFTER]), sentences
            )
            self._found[place] = self._with_parts(fits, intent.parts)
        return self._found[place]

    def _with_parts(self, fits: Fits, names: Sequence[str]) -> Fits:
        parts, more = Choice(tuple(map(Rule, names))), fits
        while names and (more := self._match.then(more, parts)):
            fits = fits | {end: fit for end, fit in more.items() if end not in fits or fit.cost < fits[end].cost}
        return fits

    def _stands(self, start: int, end: int, slots: Filled, *, goes_on: bool) -> bool:
        if not goes_on and any(value == Pointer(IMPLIED) and slot != "by" for slot, value in slots):
            return False
        if "unworded" in dict(slots) and self._match.has("of_healing", 0, start):
            return False  # "Healing word, four to Mira."
        if not {"now", "points"}.isdisjoint(dict(slots)) and self._is_no_level(start, end):
            return False
        strangers = [str(name) for (_, name), (slot, _) in pairwise(slots) if slot == STRANGER]
        if not (all(lexicon().is_number(name.split()[-1]) for name in strangers) or self._match.has("telling", 0, end)):
            return False  # "The journey takes three."
        # "Next, we go to the inn."
        onward = self._words[end:]
        if end - start > 1 or all(map(lexicon().is_light, onward)) or end in self._match.people.mentions:
            return True
        stops = any(self._match.line.follows(mark, end) for mark in ".!")
        return stops or (
            self._tokens[end].after_pause and onward[0] == "the" and end + 1 in self._match.people.mentions
        )

    def _is_no_level(self, start: int, end: int) -> bool:
        """ "She was on one" is past, and "Mira is on fifteen" may be her place in the order."""
        calls_out = self._match.has("init", 0, self._size) and "roll" not in self._words
        past = not {"was", "were"}.isdisjoint(self._words[start:end])
        return past or (calls_out and not self._match.has("points_of_life", 0, self._size))
