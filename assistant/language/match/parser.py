"""Finds what a line means: one request, several, or a correction."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache

from assistant.language.grammar.graph import Graph
from assistant.language.grammar.intents import Grammar, Intent, leaves
from assistant.language.grammar.needs import Needs
from assistant.language.grammar.template import Choice, Expression, Rule
from assistant.language.match.account import Role, taken
from assistant.language.match.corrections import Rewrite, after_objection, corrected
from assistant.language.match.line import Line
from assistant.language.match.matcher import Matcher, Pattern
from assistant.language.match.reading import (
    AMEND,
    Moment,
    Reading,
    Request,
    amendable,
    joined,
    rescues,
)
from assistant.language.match.sureness import Match, choose, is_near, reading_of
from assistant.language.match.tuning import TUNING
from assistant.language.words.lexicon import lexicon
from assistant.language.words.likeness import Vocabulary
from assistant.language.words.spelling import joined_up
from assistant.language.words.tokens import words_of

__all__ = ["Moment", "Parser", "Reading", "Request"]

_REMEMBERED = 512


class Parser:
    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar
        self._sentences = Graph(grammar, forgiving=True)
        self._parts = Graph(grammar, forgiving=False)
        self._needs = Needs(grammar)
        self._own = cache(self._own_words)
        self.vocabulary = Vocabulary(self._needs.words)
        # One line is read by several readers, and again when a spoken one is played.
        self._remembered = lru_cache(_REMEMBERED)(self._read)

    def read(self, texts: Sequence[str], moment: Moment, most: float = TUNING.most_cost) -> Reading | None:
        """The best reading of a typed line, or of a recogniser's guesses. None if all cost more than `most`."""
        readings = [
            replace(reading, rank=reading.rank + TUNING.later_guess * place)
            for place, text in enumerate(texts)
            if (reading := self._remembered(joined_up(text), moment, most=most))
        ]
        return min(readings, key=lambda reading: reading.rank, default=None)

    def rivals(self, text: str, moment: Moment) -> list[Reading]:
        """Each intent's best reading of the whole line as one request, refused or not. The best comes first."""
        line = Line(joined_up(text), self.grammar, self.vocabulary, moment.names)
        matcher, size = Matcher(line, self._sentences, self._parts), len(line.words)
        patterns = self._patterns(line.possible(0), moment)
        found = [
            (intent, path) for intent, each in patterns if (path := matcher.align(each, 0, TUNING.most_cost).get(size))
        ]
        found.sort(key=lambda match: (not is_near(*match), match[1].rank))
        near, best = [match for match in found if is_near(*match)], dict(reversed(found))
        return [reading_of(line, 0, intent, best[intent], near) for intent in dict(found) if best[intent].evidence]

    def _read(self, text: str, moment: Moment, mendings: int = 2, most: float = TUNING.most_cost) -> Reading | None:
        line = Line(text, self.grammar, self.vocabulary, moment.names)
        mendings = min(
            mendings, (len(line.words) <= TUNING.longest_mended) + (len(line.words) <= TUNING.longest_mended_twice)
        )
        # A self-correction is read first, since a good one spares most of the work on the line as it stands.
        mended = self._mended(line, moment, mendings - 1, most) if mendings else None
        most = min(most, mended.cost + TUNING.rivals) if mended else most
        best = self._from(Matcher(line, self._sentences, self._parts), 0, moment, {}, most) if line.words else None
        if mendings and (whole := self._in_place_of_last(line, moment, best)):
            return whole
        # Two faces with a "hang on" between them are not two dice.
        twice = best and any(len(dict(each.slots)) < len(each.slots) for each in best.requests)
        return mended if mended and (best is None or mended.rank < best.rank + TUNING.repair * bool(twice)) else best

    def _mended(self, line: Line, moment: Moment, mendings: int, most: float) -> Reading | None:
        best: Reading | None = None
        for rewrite in corrected(line):
            meant, cost = rewrite.text(line), rewrite.cost
            if best and best.cost < cost - TUNING.more_evidence:
                break
            again = self._read(meant, moment, mendings, min(most, best.cost - cost + TUNING.clean) if best else most)
            if again and (best is None or again.rank + cost < best.rank):
                words = rewrite.traced(line, again.words)
                best = replace(again, text=line.text, words=words, cost=again.cost + cost, rank=again.rank + cost)
        return best

    def _in_place_of_last(self, line: Line, moment: Moment, best: Reading | None) -> Reading | None:
        """Reads "no, I meant tick Siege": a whole request that replaces the last one."""
        start, outright = after_objection(line)
        if not start or moment.last_intent is None:
            return None
        if (
            best
            and best.requests[0].intent == AMEND
            and best.cost <= TUNING.clean
            and "new_words" not in dict(best.requests[0].slots)
        ):
            return None
        rewrite = Rewrite((slice(line.tokens[start].start, -1),), range(start))
        meant = self._read(rewrite.text(line), moment, 0)
        if (
            meant is None
            or not meant.sure
            or len(meant.requests) > 1
            or (best and best.cost + TUNING.clean < meant.cost)
        ):
            return None
        intent = meant.requests[0].intent
        if not (amendable(self.grammar.intents[intent]) and (outright or intent == moment.last_intent)):
            return None
        request = Request(AMEND, (("intent", intent), *meant.requests[0].slots))
        return replace(meant, text=line.text, requests=(request,), words=rewrite.traced(line, meant.words))

    def _from(
        self, matcher: Matcher, start: int, moment: Moment, known: dict[int, Reading | None], most: float
    ) -> Reading | None:
        """The best reading of the words from `start` on, as one request or several."""
        if start in known:
            return known[start]
        line, size = matcher.line, len(matcher.line.words)
        endings: dict[int, list[Match]] = {}
        for intent, pattern in self._patterns(line.possible(start), moment):
            for end, path in matcher.align(pattern, start, most).items():
                endings.setdefault(end, []).append((intent, path))
                if end == size and is_near(intent, path):
                    most = min(most, path.cost + TUNING.rivals)
        best = choose(line, start, endings.get(size, []))
        for end in sorted(endings):
            if end == size or not (line.tokens[end].after_pause or lexicon().joiners.end(line.words, end)):
                continue
            first = choose(line, start, endings[end])
            if (
                first is None
                or not first.sure
                or (best and best.rank <= first.rank + TUNING.second_request - TUNING.second_hope)
            ):
                continue
            rest = end
            while further := lexicon().joiners.end(line.words, rest):
                rest = further
            second = self._from(matcher, rest, moment, known, most)
            both = joined(first, taken(line.tokens[end:rest], Role.JOINER), second)
            if both and second and (best is None or both.rank < best.rank or rescues(both, second, best)):
                best = both
        known[start] = best
        return best

    def _patterns(self, words: frozenset[str], moment: Moment) -> Iterator[tuple[Intent, Pattern]]:
        last = self.grammar.intents.get(moment.last_intent or "")
        for intent, sentence in self._needs.met_by(words, moment.flags, moment.likely):
            if intent.name in moment.barred:
                continue
            parts = intent.parts + (last.parts if intent.inherits and last else ())
            yield intent, Pattern(self._sentences.start(sentence), self._own(intent), parts, intent.reads)

    def _own_words(self, intent: Intent) -> frozenset[str]:
        """Words that may be said twice. Few keywords may: a spare "risk" means that a die was missed."""

        def words(expressions: Iterable[Expression]) -> set[str]:
            return {leaf for leaf in leaves(self.grammar, Choice(tuple(expressions))) if isinstance(leaf, str)}

        keywords, of_parts = lexicon().keywords | self.grammar.keywords, words(map(Rule, intent.parts))
        central = {word for example in intent.examples for word in words_of(example)} - of_parts
        if any("roll" in words_of(example) for example in intent.examples):
            central |= {"roll", "dice", "die"}
        own = words(intent.sentences())
        # Each word of a fixed list gives a value, so to pass over one loses something.
        valued = words(wording for listed in self.grammar.values.values() for wording, _ in listed) - central
        return frozenset(own - keywords - of_parts - valued | central & keywords)
