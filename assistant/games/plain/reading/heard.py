"""One line, parted into the game's requests and the talk round them."""

from functools import cached_property

from assistant.games.plain.reading.clauses import Clause, Clauses
from assistant.games.plain.reading.loose_words import LooseWords
from assistant.games.plain.reading.people import People
from assistant.games.plain.reading.sense.cues import Cue
from assistant.games.plain.reading.sense.pieces import Pieces
from assistant.games.plain.reading.verbatim import Verbatim
from assistant.language.learned.labels import LOOSE
from assistant.language.match.account import Role
from assistant.language.match.line import Line
from assistant.language.match.parser import Moment, Parser, Reading
from assistant.language.match.reading import CLEAN


class Heard:
    def __init__(self, own: frozenset[str], text: str, parser: Parser, moment: Moment) -> None:
        self.own, self.parser, self.moment = own, parser, moment
        self.line = Line(text, parser.grammar, parser.vocabulary, moment.names)
        self.words = self.line.words
        self.match = Verbatim(self.line, parser.grammar, People(self.line, moment.names.get("named", ())))
        intents = [each for name, each in parser.grammar.intents.items() if name in own]
        self.clauses = Clauses(self.match, intents, moment.flags)
        self.loose = LooseWords(self.match)
        self.all = self._parted()
        self.requests = [each for each in self.all if each.intent]
        self.talk = [each for each in self.all if not each.intent]
        self.named = list(self.match.people.mentions.values())

    @cached_property
    def pieces(self) -> Pieces:
        return Pieces(self.line, self.parser.grammar, self.match.people)

    def _parted(self) -> tuple[Clause, ...]:
        """The sentences come first. The sense of the words is taken where it leaves less in doubt, or finds more."""
        exact = self.clauses.best()
        if all(each.intent and not each.doubtful for each in exact):
            return exact
        sensed = self.clauses.best(self.pieces)
        before, after = ([each.intent for each in way if each.intent] for way in (exact, sensed))
        finds_more = len(after) > len(before) or ("add_creatures" in after and "add_creatures" not in before)
        return sensed if finds_more or self._doubts(sensed) < self._doubts(exact) else exact

    def _doubts(self, way: tuple[Clause, ...]) -> int:
        return sum(
            each.doubtful
            if each.intent
            else 2
            * (self.loose.qualifies(each.start, each.end) or self.has("an_order", each) or self.has("telling", each))
            for each in way
        )

    @property
    def is_clear(self) -> bool:
        return bool(self.requests) and not any(self.loose.qualifies(each.start, each.end) for each in self.talk)

    @property
    def has_figures(self) -> bool:
        return any(each.any(Cue.NUMBER, Cue.DICE, Cue.SPAN, Cue.SKILL, Cue.STATE) for each in self.pieces.all)

    def reads(self, intent: str) -> bool:
        return self.parser.grammar.intents[intent].reads

    def has(self, rule: str, within: Clause | None = None) -> bool:
        return self.match.has(rule, *(within[:2] if within else (0, len(self.words))))

    def written(self, clause: Clause) -> str:
        return self.line.as_written(clause.start, clause.end)


def is_exact(reading: Reading) -> bool:
    loose = any(word.role in (*LOOSE, Role.MEANT, Role.UNREAD) for word in reading.words)
    return reading.sure and reading.cost <= 2 * CLEAN and not loose
