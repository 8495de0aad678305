"""Chooses what a line means, and how surely."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from assistant.language.corrections import after_objection, corrected
from assistant.language.grammar import Grammar, Intent, leaves
from assistant.language.graph import Graph, Slots
from assistant.language.lexicon import lexicon
from assistant.language.likeness import Vocabulary
from assistant.language.line import Line
from assistant.language.matcher import Matcher, Path, Pattern
from assistant.language.needs import Needs
from assistant.language.template import Choice, Expression, Rule
from assistant.language.tokens import words_of

_SECOND_REQUEST = 0.3
_MOST_REQUESTS = 4
_LATER_GUESS = 0.15
_TIE = 0.08
_ASKING_MARGIN = 0.9
_CLEAN = 0.3
_MOST_COST = 4.2
# How much dearer than the best so far a reading may be, and still win on evidence or as one of two requests.
_RIVALS = 0.6
_FILLERS = 0.06
_UNMENDED = 0.18
_WORTH_ASKING = 1.5
AMEND = "amend"
_NEVER_AMEND = (AMEND, "undo", "redo", "again", "answer")


@dataclass(frozen=True)
class Moment:
    """What the table is in the middle of."""

    names: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    flags: frozenset[str] = frozenset()
    """As "key:value", for a grammar's `requires_context`."""
    last_intent: str | None = None


@dataclass(frozen=True)
class Request:
    intent: str
    slots: Slots = ()


@dataclass(frozen=True)
class Reading:
    text: str
    requests: tuple[Request, ...]
    cost: float
    rank: float
    sure: bool
    said: str
    """The line as it was understood."""
    may_go_on: bool
    evidence: float = 0.0
    noise: float = 0.0


class Parser:
    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar
        self._sentences = Graph(grammar, forgiving=True)
        self._parts = Graph(grammar, forgiving=False)
        self._needs = Needs(grammar)
        self._own = cache(self._own_words)
        self.vocabulary = Vocabulary(self._needs.words)

    def read(self, texts: Sequence[str], moment: Moment) -> Reading | None:
        """The best reading of a typed line, or of a recogniser's guesses. None if nothing comes close."""
        readings = [
            replace(reading, rank=reading.rank + _LATER_GUESS * place)
            for place, text in enumerate(texts)
            if (reading := self._read(text, moment))
        ]
        return min(readings, key=lambda reading: reading.rank, default=None)

    def _read(self, text: str, moment: Moment, mendings: int = 2, most: float = _MOST_COST) -> Reading | None:
        line = Line(text, self.grammar, self.vocabulary, moment.names)
        best = self._from(Matcher(line, self._sentences, self._parts), 0, moment, {}, most) if line.words else None
        if mendings and (whole := self._in_place_of_last(line, moment, best)):
            return whole
        for meant, cost in corrected(line) if mendings else ():
            if best and best.rank < cost - 0.25:
                break
            again = self._read(meant, moment, mendings - 1, min(most, best.cost - cost + _CLEAN) if best else most)
            if again and (best is None or again.rank + cost < best.rank):
                best = replace(again, text=text, cost=again.cost + cost, rank=again.rank + cost)
        return best

    def _in_place_of_last(self, line: Line, moment: Moment, best: Reading | None) -> Reading | None:
        """Reads "no, I meant tick Siege": a whole request that replaces the last one."""
        start, outright = after_objection(line)
        if not start or moment.last_intent is None:
            return None
        if (
            best
            and best.requests[0].intent == AMEND
            and best.cost <= _CLEAN
            and "new_words" not in dict(best.requests[0].slots)
        ):
            return None
        meant = self._read(line.text[line.tokens[start].start :], moment, 0)
        if meant is None or not meant.sure or len(meant.requests) > 1 or (best and best.cost + _CLEAN < meant.cost):
            return None
        intent = meant.requests[0].intent
        if (
            self.grammar.intents[intent].reads
            or intent in _NEVER_AMEND
            or not (outright or intent == moment.last_intent)
        ):
            return None
        return replace(
            meant, text=line.text, requests=(Request(AMEND, (("intent", intent), *meant.requests[0].slots)),)
        )

    def _from(
        self, matcher: Matcher, start: int, moment: Moment, known: dict[int, Reading | None], most: float
    ) -> Reading | None:
        """The best reading of the words from `start` on, as one request or several."""
        if start in known:
            return known[start]
        line, size = matcher.line, len(matcher.line.words)
        endings: dict[int, list[tuple[Intent, Path]]] = {}
        for intent, pattern in self._patterns(line.possible(start), moment):
            for end, path in matcher.align(pattern, start, most).items():
                endings.setdefault(end, []).append((intent, path))
                if end == size and _is_near(intent, path):
                    most = min(most, path.cost + _RIVALS)
        best = _choose(line, endings.get(size, []))
        for end in sorted(endings):
            if end == size or not (line.tokens[end].after_pause or lexicon().joiners.end(line.words, end)):
                continue
            first = _choose(line, endings[end])
            if first is None or not first.sure or (best and best.rank <= first.rank + _SECOND_REQUEST - 0.15):
                continue
            rest = end
            while further := lexicon().joiners.end(line.words, rest):
                rest = further
            second = self._from(matcher, rest, moment, known, most)
            both = _joined(first, second)
            if both and second and (best is None or both.rank < best.rank or _rescues(both, second, best)):
                best = both
        known[start] = best
        return best

    def _patterns(self, words: frozenset[str], moment: Moment) -> Iterator[tuple[Intent, Pattern]]:
        last = self.grammar.intents.get(moment.last_intent or "")
        for intent, sentence in self._needs.met_by(words, moment.flags):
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
        own = words(each for wording in intent.wordings for each in wording.sentences)
        # Each word of a fixed list gives a value, so to pass over one loses something.
        valued = words(wording for listed in self.grammar.values.values() for wording, _ in listed) - central
        return frozenset(own - keywords - of_parts - valued | central & keywords)


def _allowance(intent: Intent, path: Path) -> float:
    """The more of a sentence matched, and the more exactly, the more noise it may carry."""
    allowed = 0.2 + 0.45 * path.evidence
    if path.cost - path.noise <= _UNMENDED:
        allowed = max(allowed, 0.75 * path.evidence - 0.25)
    return min(allowed, 3.0) + (0.25 if intent.reads else 0.0)


def _is_near(intent: Intent, path: Path) -> bool:
    """Whether it is good enough to carry out or to ask about."""
    if path.evidence <= 0.25 or (intent.name == AMEND and not path.slots):
        return False
    if not intent.reads and any(slot == "_" and lexicon().holds_back(words_of(str(said))) for slot, said in path.slots):
        return False
    return path.cost <= _allowance(intent, path) + _ASKING_MARGIN * min(path.evidence, 2) / 2


def _too_noisy(intent: Intent, path: Path) -> bool:
    """One telling word amid small talk is more likely talk than a request."""
    return not intent.reads and path.noise > _FILLERS and path.cost > 0.05 + 0.3 * path.evidence**2


def _rescues(both: Reading, second: Reading, best: Reading) -> bool:
    """Whether `best` would silently drop words that make a clear request of their own."""
    clear = second.sure and second.evidence >= (1.2 if second.noise <= _FILLERS else 2.4)
    return clear and both.noise < best.noise - _CLEAN and both.rank < best.rank + _RIVALS


def _choose(line: Line, candidates: list[tuple[Intent, Path]]) -> Reading | None:
    near = [(intent, path) for intent, path in candidates if _is_near(intent, path)]
    if not near:
        return None
    intent, path = min(near, key=lambda pair: pair[1].rank)
    tied = path.cost > 0.3 and any(
        other is not intent and not (other.reads and intent.reads) and rival.rank - path.rank < _TIE
        for other, rival in near
    )
    sure = path.cost <= _allowance(intent, path) and not (path.doubtful or tied or _too_noisy(intent, path))
    said = re.sub(r"(?:(?<=\d) |\b)d (?=\d)", "d", " ".join(path.said).replace(" '", "'"))
    if (
        not sure
        and path.evidence < _WORTH_ASKING
        and (words_of(said) == line.words or (len(line.words) == 1 and path.cost > 0.6))
    ):
        # To be asked "Did you mean" with one's own words is no help.
        return None
    plain = next(iter(intent.examples), "")
    if not path.slots and plain.islower() and lexicon().numbers.isdisjoint(words_of(plain)):
        # The words that matched may be too few to say what a yes would do.
        said = plain
    request = Request(intent.name, path.slots)
    return Reading(
        line.text,
        (request,),
        path.cost,
        path.rank,
        sure,
        said,
        path.open or bool(intent.parts),
        path.evidence,
        path.noise,
    )


def _joined(first: Reading, rest: Reading | None) -> Reading | None:
    if rest is None or len(rest.requests) >= _MOST_REQUESTS:
        return None
    one, two = first.requests[0], rest.requests[0]
    if rest.requests[-1].intent == "never_mind":
        # It takes back what came before it.
        return replace(rest, requests=rest.requests[-1:], cost=first.cost + rest.cost, rank=first.rank + rest.rank)
    # "Two chance dice, roll it" says one request twice.
    echoes = not (one.slots and two.slots) or (first.noise > _CLEAN and set(one.slots) <= set(two.slots))
    requests, price = (one, *rest.requests), _SECOND_REQUEST
    if one.intent == two.intent and echoes and not {"again", "more"} & set(words_of(rest.said)):
        requests, price = (two if two.slots else one, *rest.requests[1:]), price + _CLEAN
    cost, rank = first.cost + rest.cost + price, first.rank + rest.rank + price
    return replace(
        rest,
        requests=requests,
        cost=cost,
        rank=rank,
        noise=first.noise + rest.noise,
        said=f"{first.said}, then {rest.said}",
    )
