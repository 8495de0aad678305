"""What a line was taken to mean, and how two requests make one reading."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from assistant.language.grammar.graph import SlotPairs
from assistant.language.grammar.intents import Intent
from assistant.language.match.account import Role, Word, taken
from assistant.language.match.colour import is_offer
from assistant.language.match.doubt import Doubt, Reason, decide
from assistant.language.match.tuning import TUNING
from assistant.language.words.tokens import tokenize, words_of

AMEND = "amend"
PAUSE = "pause"
ANSWER = "answer"
"""The intent of a bare answer, and the slot that holds it."""
QUESTION = "question"
"""The slot of a question for the oracle."""
CLEAN = TUNING.clean


@dataclass(frozen=True)
class Moment:
    """What the table is in the middle of."""

    names: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    flags: frozenset[str] = frozenset()
    """As "key:value", for a grammar's `requires_context`."""
    last_intent: str | None = None
    likely: frozenset[str] | None = None
    """The only intents that are worth a search, where that is known."""
    barred: frozenset[str] = frozenset()
    """Intents that are not searched, since their game has read the line for them already."""
    heroes: frozenset[str] = frozenset()
    sheets: tuple[tuple[str, str], ...] = ()
    """The kind and the words of each of the heroes' tags."""

    def tags(self, *kinds: str) -> list[str]:
        return [text for kind, text in self.sheets if kind in kinds]

    def __hash__(self) -> int:
        return hash((frozenset(self.names.items()), self.flags, self.last_intent, self.likely, self.barred))


@dataclass(frozen=True)
class Request:
    intent: str
    slots: SlotPairs = ()


@dataclass(frozen=True)
class Reading:
    text: str
    requests: tuple[Request, ...]
    cost: float
    rank: float
    doubt: Doubt
    said: str
    """The line as it was understood."""
    may_go_on: bool
    words: tuple[Word, ...]
    """One for each word of the text, in order."""
    evidence: float = 0.0
    noise: float = 0.0
    left_out: tuple[str, ...] = ()
    """Words that no request used and that could matter, which the reply must name."""

    @classmethod
    def exact(cls, text: str, *requests: Request, may_go_on: bool = False, role: Role = Role.WHOLE) -> "Reading":
        """For a line whose meaning is known without parsing."""
        words = taken(tokenize(text, pictures=True), role)
        return cls(text, requests, 0.0, 0.0, Doubt(), text, may_go_on, words)

    @property
    def sure(self) -> bool:
        return decide(self.doubt) == "act"

    @property
    def guessed(self) -> bool:
        """Whether some of it was taken by its meaning, and fits no sentence."""
        return any(word.role is Role.MEANT for word in self.words)

    @property
    def asks_the_oracle(self) -> bool:
        """Whether it is one question, with nothing beside it."""
        return [dict(each.slots).keys() for each in self.requests] == [{QUESTION}]

    def with_requests(self, *requests: Request) -> "Reading":
        return replace(self, requests=requests)

    def doubted(self, *reasons: Reason | None) -> "Reading":
        return replace(self, doubt=self.doubt.plus(*reasons))

    def misheard(self) -> "Reading":
        """To pause is harmless, and whoever asked for that must not be questioned."""
        return self if self.requests == (Request(PAUSE),) else self.doubted(Reason.MISHEARD)

    @property
    def plainly_a_command(self) -> bool:
        """Whether it is clear enough to be a request where any words would do as an answer."""
        if any(is_offer(request.slots) for request in self.requests):
            return False
        return self.sure and (self.cost <= TUNING.clean or self.evidence >= TUNING.telling)


def amendable(intent: Intent) -> bool:
    """Whether a correction can be about it. One that only reads, or that leans on another turn, is passed over."""
    return not intent.reads and intent.name not in (AMEND, "undo", "redo", "again", ANSWER)


def joined(first: Reading, joiners: tuple[Word, ...], rest: Reading | None) -> Reading | None:
    """Two requests in one breath."""
    if rest is None:
        return None
    one, two = first.requests[0], rest.requests[0]
    if is_offer(one.slots) or is_offer(two.slots):
        # Beside a plain request it is narration, and a question about it would hold that request up.
        return None
    if rest.requests[-1].intent == "never_mind":
        # It takes back what came before it.
        words = (*(Word(word.start, word.end, Role.TAKEN_BACK) for word in first.words), *joiners, *rest.words)
        cost, rank = first.cost + rest.cost, first.rank + rest.rank
        return replace(rest, requests=rest.requests[-1:], cost=cost, rank=rank, words=words)
    # "Two chance dice, roll it" says one request twice.
    echoes = not (one.slots and two.slots) or (first.noise > TUNING.clean and set(one.slots) <= set(two.slots))
    echoes = echoes or (one.intent == "again" and one == two and not joiners)
    requests, price = (one, *rest.requests), TUNING.second_request
    if two.intent == AMEND and one.intent not in (AMEND, ANSWER, "undo", "redo"):
        # It is far likelier to correct this line than the last turn.
        price += TUNING.correction
    onward = words_of(rest.text[(*joiners, *rest.words)[0].start :])
    twice = bool(joiners) and onward[len(joiners) :] == words_of(first.text[first.words[0].start : joiners[0].start])
    anew = twice or not {"again", "more", "another"}.isdisjoint(onward)
    if one.intent == two.intent and echoes and not anew:
        requests, price = (two if two.slots else one, *rest.requests[1:]), price + TUNING.clean
    elif one.intent == two.intent and set(dict(one.slots)) == {"question"} and "question" not in dict(two.slots):
        # A question, and then its pool.
        requests = (Request(one.intent, one.slots + two.slots), *rest.requests[1:])
    cost, rank = first.cost + rest.cost + price, first.rank + rest.rank + price
    return replace(
        rest,
        requests=requests,
        doubt=rest.doubt.plus(Reason.MANY if len(requests) > TUNING.most_requests else None),
        cost=cost,
        rank=rank,
        noise=first.noise + rest.noise,
        said=f"{first.said}, then {rest.said}",
        words=first.words + joiners + rest.words,
    )


def rescues(both: Reading, second: Reading, best: Reading) -> bool:
    """Whether `best` would silently drop words that make a clear request of their own."""
    clear = second.sure and second.evidence >= TUNING.clear_request * (1 if second.noise <= TUNING.fillers else 2)
    return clear and both.noise < best.noise - TUNING.clean and both.rank < best.rank + TUNING.rivals
