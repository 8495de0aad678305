"""Templates as a graph of the places that a sentence can reach, built as it is walked."""

from __future__ import annotations

from dataclasses import dataclass, field

from assistant.language.grammar.intents import NUMBER_KINDS, Grammar
from assistant.language.grammar.template import Choice, Expression, GrammarError, Mark, Rule, Sequence, Slot, Stressed
from assistant.language.grammar.tuning import TUNING
from assistant.language.words.lexicon import lexicon

Value = int | str | tuple[str, ...]
SlotPairs = tuple[tuple[str, Value], ...]

_MOST_STEPS = 50_000

UNSAID = "?"
"""A grammar's value for a number that the sentence implies but does not give."""


class Unsaid(str):
    """A word that the template has and the line lacks. "Did you mean" needs it to make sense."""


Gap = tuple[Unsaid, ...]
Edge = tuple[float, SlotPairs, Gap, "Place"]

_SOME = {"character": "someone", "named": "someone"} | dict.fromkeys(NUMBER_KINDS, "some")


@dataclass(slots=True)
class Exits:
    """What can come next: each with its cost, the slots that it fixes, the words left out, and where it leads."""

    words: dict[str, list[tuple[float, SlotPairs, Gap, Place, bool]]] = field(default_factory=dict)
    """Each also says whether the word is stressed."""
    slots: list[tuple[Slot, Edge]] = field(default_factory=list)
    rules: list[tuple[str, Edge]] = field(default_factory=list)
    end: tuple[float, SlotPairs, Gap] | None = None


@dataclass(eq=False, slots=True)
class Place:
    expression: Expression | None
    then: Place | None
    exits: Exits | None = None


class Graph:
    def __init__(self, grammar: Grammar, *, forgiving: bool) -> None:
        """A forgiving graph lets a name or number go unsaid, so that its command can ask for it."""
        self.grammar = grammar
        self._forgiving = forgiving
        self._end = Place(None, None)
        self._places: dict[tuple[Expression, bool, Place], Place] = {}
        self._lists: dict[tuple[str, str], Expression] = {}

    def start(self, expression: Expression) -> Place:
        return self._place(expression, self._end)

    def _place(self, expression: Expression, then: Place) -> Place:
        # A stressed word equals the plain one, and whichever a line reached first would stand for both.
        key = (expression, isinstance(expression, Stressed), then)
        if (place := self._places.get(key)) is None:
            place = self._places[key] = Place(expression, then)
        return place

    def exits(self, place: Place) -> Exits:
        if place.exits is None:
            place.exits = self._explore(place)
        return place.exits

    def _explore(self, start: Place) -> Exits:
        exits = Exits()
        cheapest: dict[tuple[Place, SlotPairs], float] = {}
        waiting: list[tuple[Place, float, SlotPairs, Gap]] = [(start, 0.0, (), ())]
        while waiting:
            place, cost, slots, gap = waiting.pop()
            if cheapest.get((place, slots), 99) <= cost:
                continue
            cheapest[place, slots] = cost
            if len(cheapest) > _MOST_STEPS:
                raise GrammarError("a rule starts with itself")
            item, then = place.expression, place.then
            if item is None or then is None:
                if exits.end is None or cost < exits.end[0]:
                    exits.end = (cost, slots, gap)
            elif isinstance(item, str):
                exits.words.setdefault(item, []).append((cost, slots, gap, then, isinstance(item, Stressed)))
                if (
                    item in lexicon().omissible
                    and not isinstance(item, Stressed)
                    and cost + TUNING.omitted <= TUNING.most_unsaid
                ):
                    waiting.append((then, cost + TUNING.omitted, slots, (*gap, Unsaid(item))))
            elif isinstance(item, Mark):
                waiting.append((then, cost + item.cost, slots + item.slots, gap))
            elif isinstance(item, Rule) and item.tight:
                exits.rules.append((item.name, (cost, slots, gap, then)))
            elif isinstance(item, Slot) and item.kind not in self.grammar.values:
                askable = self.grammar.kind_of(item) in (*NUMBER_KINDS, "live")
                # Free text would swallow anything, so the word that introduces it must be said.
                if askable or not gap:
                    exits.slots.append((item, (cost, slots, gap, then)))
                if (
                    self._forgiving
                    and askable
                    and item.kind not in self.grammar.closed
                    and cost + TUNING.missing <= TUNING.most_unsaid
                ):
                    waiting.append(
                        (then, cost + TUNING.missing, slots, (*gap, Unsaid(_SOME.get(item.kind, "something"))))
                    )
            else:
                waiting += ((inner, cost, slots, gap) for inner in reversed(self._inside(item, then)))
        return exits

    def _inside(self, item: Sequence | Choice | Rule | Slot, then: Place) -> list[Place]:
        if isinstance(item, Sequence):
            for part in reversed(item.items):
                then = self._place(part, then)
            return [then]
        if isinstance(item, Choice):
            return [self._place(branch, then) for branch in item.items]
        return [self._place(self.grammar.rules[item.name] if isinstance(item, Rule) else self._listed(item), then)]

    def _listed(self, slot: Slot) -> Expression:
        if (slot.kind, slot.name) not in self._lists:
            values = self.grammar.values[slot.kind]
            branches = tuple(Sequence((wording, Mark(((slot.name, value),)))) for wording, value in values)
            self._lists[slot.kind, slot.name] = Choice(branches)
        return self._lists[slot.kind, slot.name]
