"""The small talk of questions and answers, matched word for word against grammars/replies.yaml.

The matcher forgives, so as to find a request. These must not, since any other words may be the answer itself.
"""

from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum

from assistant.language.grammar.intents import shipped
from assistant.language.grammar.template import Choice, Expression, Mark, Rule, Sequence, Slot
from assistant.language.words.lexicon import lexicon
from assistant.language.words.tokens import tokenize, words_of

Found = Mapping[str, str]
"""The words in each slot, as written."""
_LONGEST = 40
_CLIPPED = {"is": "'s", "has": "'s", "will": "'ll", "would": "'d"}
_SAYS_NOTHING = {"um", "uh", "uhm", "umm", "er", "erm", "hmm", "is", "was", "that", "'s", "well", "so", "like"}


class Remark(StrEnum):
    """What a player says to a question, other than the thing asked for. Each is a rule of the same name."""

    YES = "yes"
    NO = "no"
    SKIP = "skip"
    CANCEL = "cancel"
    LEAVE = "leave"
    BACK = "back"
    WAIT = "wait"
    SUGGEST = "suggest"
    EXPLAIN = "explain"
    ALREADY = "already"
    OKAY = "okay"


class Phrasing:
    def __init__(self, text: str) -> None:
        self.text, self.tokens = text, tokenize(text)
        self.words = tuple(token.word for token in self.tokens)

    def ends(self, item: Expression, at: int) -> Iterator[tuple[int, Found]]:
        """Each place at which the template could end. A `name` stays within its clause; a `phrase` need not."""
        if isinstance(item, str):
            if self.words[at : at + 1] in ((item,), (_CLIPPED.get(item),)):
                yield at + 1, {}
        elif isinstance(item, Rule):
            yield from self.ends(shipped("replies").rules[item.name], at)
        elif isinstance(item, Choice):
            for branch in item.items:
                yield from self.ends(branch, at)
        elif isinstance(item, Sequence):
            yield from self._through(item.items, at)
        elif isinstance(item, Mark):
            yield at, {slot: str(value) for slot, value in item.slots}
        elif isinstance(item, Slot):
            for end in range(at + 1, min(at + _LONGEST, len(self.words)) + 1):
                if item.kind == "name" and self.tokens[end - 1].after_pause and (end - 1 > at or item.name == "_"):
                    return
                yield end, {item.name: self.text[self.tokens[at].start : self.tokens[end - 1].end]}

    def _through(self, items: tuple[Expression, ...], at: int) -> Iterator[tuple[int, Found]]:
        if not items:
            yield at, {}
            return
        for middle, first in self.ends(items[0], at):
            yield from ((end, {**first, **rest}) for end, rest in self._through(items[1:], middle))

    def whole(self, item: Expression) -> Iterator[Found]:
        if len(self.words) <= _LONGEST:
            yield from (found for end, found in self.ends(item, 0) if end == len(self.words))

    def has(self, rule: str) -> bool:
        return any(next(self.ends(Rule(rule), at), None) for at in range(len(self.words)))

    def opening(self, rule: str) -> tuple[Found, str]:
        """What the longest opening that fits the rule gives, and the rest of the text. Some is always left."""
        fitting = (each for each in self.ends(Rule(rule), 0) if 0 < each[0] < len(self.words) and self._parts(each[0]))
        end, found = max(fitting, key=lambda each: each[0], default=(0, {}))
        return found, self.text[self.tokens[end - 1].end :].lstrip(
            " ,.:;!?-\N{HORIZONTAL ELLIPSIS}"
        ) if end else self.text

    def _parts(self, at: int) -> bool:
        """Whether the text can be cut before this word, which it cannot in the middle of "can't"."""
        return self.words[at] != "not" or self.tokens[at].start > self.tokens[at - 1].end

    def closing(self, rule: str) -> str | None:
        """The text before the longest ending that fits the rule, if one does."""
        for at in range(max(len(self.words) - _LONGEST, 0), len(self.words)):
            if any(end == len(self.words) for end, _ in self.ends(Rule(rule), at)):
                return self.text[: self.tokens[at].start].rstrip(" ,;:-")
        return None

    def remarks(self) -> dict[int, tuple[Remark, ...]]:
        """For each place that remarks and fillers alone can reach, the fewest remarks that do."""
        reached: dict[int, tuple[int, tuple[Remark, ...]]] = {0: (0, ())}
        for at in range(min(len(self.words), _LONGEST)):
            if at in reached:
                steps, so_far = reached[at]
                onward = [(end, (*so_far, kind)) for kind in Remark for end, _ in self.ends(Rule(kind), at)]
                onward += ((end, so_far) for end, _ in self.ends(Rule("padding"), at))
                onward += ((end, so_far) for end in lexicon().fillers.ends(self.words, at))
                for end, kinds in onward:
                    if end > at and (end not in reached or steps + 1 < reached[end][0]):
                        reached[end] = (steps + 1, kinds)
        return {end: kinds for end, (_, kinds) in reached.items()}


def meaning(remarks: tuple[Remark, ...]) -> Remark | None:
    """The last word counts, as in "yeah, no". An "okay" counts only alone, and "skip it, yes" is still a skip."""
    for weak in ({Remark.OKAY, Remark.YES, Remark.NO, Remark.WAIT}, {Remark.OKAY}, set()):
        if telling := [each for each in remarks if each not in weak]:
            return telling[-1]
    return None


def remark_in(text: str) -> Remark | None:
    """What a line says, if it holds nothing but remarks."""
    phrasing = Phrasing(text)
    remarks = phrasing.remarks().get(len(phrasing.words))
    if remarks is None or not phrasing.words:
        return None
    # "Oracle" and "Quick" are fillers that could be on a sheet.
    could_name = len(phrasing.words) == 1 and phrasing.words[0] in (*lexicon().nouns, "quick", "dear", "again")
    return meaning(remarks) or (None if could_name else Remark.WAIT)


def remark_within(text: str, kinds: Iterable[Remark]) -> Remark | None:
    """The one of these that the longest stretch of a line makes."""
    phrasing = Phrasing(text)
    places = range(min(len(phrasing.words), _LONGEST))
    found = ((end - at, kind) for kind in kinds for at in places for end, _ in phrasing.ends(Rule(kind), at))
    size, kind = max(found, key=lambda each: each[0], default=(0, None))
    return kind if size > 1 else None


def says_nothing(text: str) -> bool:
    """Whether free text only trails off, as in "the truth is, um"."""
    words = words_of(text)
    if not words or not (words[0] in lexicon().known or words[0] in ("hang", "hold", "lemme")):
        return False
    rest = Phrasing(text).opening("trailing_off")[1]
    return _SAYS_NOTHING.issuperset(words) or Remark.WAIT in Phrasing(rest).remarks().get(len(words_of(rest)), ())


def without_lead_in(text: str, rule: str) -> str:
    while (rest := Phrasing(text).opening(rule)[1]) != text:
        text = rest
    return text
