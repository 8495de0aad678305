"""A kit is a grammar file with its commands. A game is a list of kits."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from assistant.campaign.table import Entry, Table
from assistant.campaign.turn import GAME_PLACE
from assistant.language.grammar import intents as grammar
from assistant.language.match.parser import Parser
from assistant.language.words.lexicon import lexicon
from assistant.language.words.tokens import words_of

if TYPE_CHECKING:
    from assistant.engine.play import Play

Handler = Callable[["Play"], None]
T = TypeVar("T")
GAME_ID = Entry(*GAME_PLACE, str, "ensemble")


GONE = "gone"


@dataclass(frozen=True)
class Fact:
    """One thing on the table, in a form that needs no knowledge of the game."""

    group: str
    label: str
    value: str = ""
    meter: tuple[int, int] | None = None
    """Boxes filled, and how many there are."""
    tags: tuple[str, ...] | None = None
    """A character's, one by one, since a tag may have a comma in it."""
    kind: str = ""
    """Of a track; `GONE` for a character who has left the story."""

    def __str__(self) -> str:
        return f"{self.label}: {self.value}" if self.value else self.label


@dataclass(frozen=True)
class Names:
    """Fills one of the grammar's live lists."""

    kind: str
    of: Callable[[Table], Iterable[str]]


@dataclass(frozen=True)
class Flags:
    """The "key:value" flags that hold now, for a grammar's `requires_context`."""

    of: Callable[[Table], Iterable[str]]


@dataclass(frozen=True)
class Facts:
    """What is on the table, never a secret. Undo, recaps and displays are drawn from these."""

    of: Callable[[Table], Iterable[Fact]]


@dataclass(frozen=True)
class State:
    """Keys for the JSON turn's `state`. Objects from several kits are merged."""

    of: Callable[[Table], Mapping[str, Any]]


@dataclass(frozen=True)
class Recap:
    """Sentences for `recap`: what a player coming back must know."""

    of: Callable[[Table], Iterable[str]]


@dataclass(frozen=True)
class OneOff:
    """Slots that belong to one roll, and that "again" leaves out."""

    slots: tuple[str, ...]


@dataclass(eq=False)
class Kit:
    grammar: str
    """Its file under grammars/, without the ending."""
    handlers: dict[str, Handler] = field(default_factory=dict)
    offers: list[object] = field(default_factory=list)
    """Hooks and data for other kits, which find them by type."""

    def handles(self, intent: str) -> Callable[[Handler], Handler]:
        def register(handler: Handler) -> Handler:
            self.handlers[intent] = handler
            return handler

        return register

    def offer(self, *offers: object) -> None:
        self.offers += offers


@dataclass(frozen=True, eq=False)
class Game:
    id: str
    title: str
    kits: tuple[Kit, ...]
    """Where two handle the same intent, the later one wins."""
    tips: tuple[str, ...]
    """The first things to try, for `help`."""

    @cached_property
    def handlers(self) -> dict[str, Handler]:
        return {intent: handler for kit in self.kits for intent, handler in kit.handlers.items()}

    @cached_property
    def parser(self) -> Parser:
        files = dict.fromkeys(kit.grammar for kit in self.kits)
        return Parser(grammar.merge(map(grammar.shipped, files)))

    def each(self, kind: type[T]) -> list[T]:
        return [offer for kit in self.kits for offer in kit.offers if isinstance(offer, kind)]

    def names(self, table: Table) -> dict[str, tuple[str, ...]]:
        names: dict[str, tuple[str, ...]] = {}
        for offer in self.each(Names):
            names[offer.kind] = tuple(dict.fromkeys((*names.get(offer.kind, ()), *offer.of(table))))
        return names | {"topic": tuple(self.topics)}

    def flags(self, table: Table) -> frozenset[str]:
        return frozenset(flag for offer in self.each(Flags) for flag in offer.of(table))

    def facts(self, table: Table) -> list[Fact]:
        return [Fact("Game", "Game", self.title), *(fact for offer in self.each(Facts) for fact in offer.of(table))]

    def words_on(self, table: Table) -> int:
        """How crowded the table is. Every line is matched against all of these."""
        return sum(len(str(fact).split()) for fact in self.facts(table))

    def state(self, table: Table) -> dict[str, Any]:
        state: dict[str, Any] = {"game": self.id}
        for offer in self.each(State):
            for name, value in offer.of(table).items():
                state[name] = state.get(name, {}) | value if isinstance(value, dict) else value
        return state

    def tip(self, text: str) -> str:
        """The example that shares the most telling words with a line that was not understood."""
        said = {word for word in words_of(text) if not lexicon().is_light(word)}
        examples = [self.tips[0], *(example for topic in self.topics.values() for example in topic)]
        return max(examples, key=lambda example: len(said.intersection(words_of(example))))

    @cached_property
    def topics(self) -> dict[str, list[str]]:
        """Each help topic, and the first example of each of its intents."""
        topics: dict[str, list[str]] = {}
        for intent in self.parser.grammar.intents.values():
            if intent.topic and intent.examples:
                topics.setdefault(intent.topic, []).append(intent.examples[0])
        return topics
