"""Parts a line into clauses, each with the network's chance of every label."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations, pairwise

import numpy as np

from assistant.language.grammar.intents import Grammar
from assistant.language.learned.labels import Talk
from assistant.language.learned.network import Floats, Network, Seen, network, softmax
from assistant.language.learned.signs import signs_of
from assistant.language.learned.tuning import TUNING
from assistant.language.match.account import Role, Word
from assistant.language.match.reading import Moment
from assistant.language.words.lexicon import lexicon
from assistant.language.words.tokens import tokenize

_CONDITIONS = ("if", "unless", "provided", "whenever", "suppose", "supposing")
_ASKING = frozenset(
    ("what", "who", "why", "where", "how", "which", "wonder", "tell", "give", "describe", "need", "decide")
)
_OPENING = 3
_TALK = frozenset(Talk)


@dataclass(frozen=True, eq=False)
class Clause:
    start: int
    end: int
    """In words."""
    chances: dict[str, float]
    fixed: Floats
    asks: bool
    """It has a question mark or a question word, or opens like a request."""

    @cached_property
    def talk(self) -> Talk:
        return max(Talk, key=lambda kind: self.chances[kind])

    @cached_property
    def requesting(self) -> float:
        return max(1 - sum(self.chances[kind] for kind in Talk), 0)


@lru_cache(maxsize=32)
def _labels_open(grammar: Grammar, flags: frozenset[str]) -> list[str]:
    possible = {name for name, each in grammar.intents.items() if any(one.moment <= flags for one in each.wordings)}
    return [label for label in network().labels if label.removesuffix("?") in possible or label in _TALK]


@lru_cache(maxsize=8)
def _seen(net: Network, words: tuple[str, ...], signs: tuple[tuple[str, ...], ...]) -> Seen:
    """Several readers look at one line, and this is most of the cost."""
    return net.see(words, signs)


class Parted:
    """One line, in clauses."""

    def __init__(self, text: str, grammar: Grammar, moment: Moment) -> None:
        self.text, self.grammar, self.moment = text, grammar, moment
        self.tokens, self.kinds_of_name = tokenize(text, pictures=True), moment.names.keys()
        self.signs = signs_of(text, self.tokens, moment)
        self._net = net = network()
        self.seen = _seen(net, tuple(token.word for token in self.tokens), tuple(map(tuple, self.signs)))
        self._open = _labels_open(grammar, moment.flags)
        self._judged: dict[tuple[int, int], Clause] = {}
        starts = [0, *(at for at in range(1, len(self.tokens)) if self.seen.starts[at] > 0.5), len(self.tokens)]
        self.clauses = [self.clause(start, end) for start, end in pairwise(starts)]

    def clause(self, start: int, end: int) -> Clause:
        if (start, end) not in self._judged:
            self._judged[start, end] = self._judge(start, end)
        return self._judged[start, end]

    def _judge(self, start: int, end: int) -> Clause:
        scores, fixed = self._net.judge(self.seen.states[start:end])
        chances = softmax(scores[[self._net.labels[label] for label in self._open]])
        said = [token.word for token in self.tokens[start:end]]
        asks = "before question" in self.signs[end - 1] or not lexicon().question_words.isdisjoint(said)
        told = start > 0 or said[0] in ("i", "we", "he", "she", "they") or "character" in self.signs[start]
        # Whoever writes a full stop after "who is behind me" asks nothing.
        opens = start == 0 or not {"after stop", "after question", "after colon"}.isdisjoint(self.signs[start])
        stated = "before stop" in self.signs[end - 1] and not (opens and not _ASKING.isdisjoint(said[:_OPENING]))
        every = dict.fromkeys(Talk, 0.0) | dict(zip(self._open, chances.tolist(), strict=True))
        return Clause(start, end, every, fixed, (asks or not told) and not stated)

    def stretches(self) -> list[Clause]:
        """The likely clauses, any that a less likely parting gives, and the whole line."""
        size, starts = len(self.tokens), self.seen.starts
        cuts = [0, *(at for at in range(1, size) if starts[at] > TUNING.may_part), size]
        spans = {span for span in combinations(cuts, 2) if self.parting(*span) > TUNING.may_part / 2}
        spans = set(sorted(spans, key=lambda span: -self.parting(*span))[: TUNING.most_stretches])
        spans |= {(0, size), *((each.start, each.end) for each in self.clauses)}
        return [self.clause(*span) for span in sorted(spans)]

    def parting(self, start: int, end: int) -> float:
        """The chance that these words are one clause."""
        starts = self.seen.starts
        edges = math.prod(float(starts[at]) for at in (start, end) if 0 < at < len(starts))
        return edges * float(np.prod(1 - starts[start + 1 : end]))

    def slot_chances(self, slots: Mapping[int, str], over: Iterable[int], label: str) -> list[float]:
        """For each of these words, the chance that it fills the slot given, or none."""
        own = {slot for frame in self._net.legend.frames.get(label, ()) for slot in frame.slots}
        names = ["", *(slot for slot in sorted(own | set(slots.values())) if f"B{slot}" in self._net.tags)]
        columns = [0, *(self._net.tags[f"{part}{slot}"] for slot in names[1:] for part in "BI")]
        chances = softmax(self.seen.tags[:, columns])
        by_slot = dict(zip(names, (chances[:, 0], *(chances[:, 1::2] + chances[:, 2::2]).T), strict=True))
        return [float(by_slot[slot][at]) for at in over if (slot := slots.get(at, "")) in by_slot]

    def is_in_a_name(self, at: int) -> bool:
        return any(sign.removeprefix("part of ") in self.kinds_of_name for sign in self.signs[at])

    def may_fill(self, at: int) -> bool:
        """Whether a word looks like the value of some slot."""
        return bool(self.seen.tags[at].argmax())

    def opens_strangely(self, words: Sequence[Word]) -> bool:
        """Whether the first telling word is none that the network knows, so that it can only guess at the verb."""
        said = ((word, self.text[word.start : word.end].lower()) for word in words)
        word, first = next(((word, each) for word, each in said if not lexicon().is_light(each)), (words[0], ""))
        known = not first.isalpha() or first in self._net.harmless or first in lexicon().known
        return word.role is Role.MEANT and not known and not self._net.has_word(first)

    def may_govern(self, clause: Clause) -> bool:
        """Whether talk may be a condition on the request beside it, or that request's own beginning."""
        said = [token.word for token in self.tokens[clause.start : clause.end]]
        opening = next((word for word in said if word not in ("and", "but", "then", "so", "only")), "")
        runs_on = clause.end < len(self.tokens) and not self.tokens[clause.end].after_pause
        unfinished = said[-1] == "not" or (said[-1] == "you" and not lexicon().auxiliaries.isdisjoint(said[-2:]))
        unfinished |= said[-1] == "to" and lexicon().holds_back(said)
        unfinished |= any(len(said) in lexicon().not_now.ends(said, at) for at in range(len(said) - 1))
        polite = clause.talk is Talk.FILLER or lexicon().fillers.end(said, 0) == len(said)
        return (opening in _CONDITIONS and not polite) or (runs_on and unfinished)

    def bounds(self, start: int, end: int) -> tuple[int, int]:
        """Offsets into the text, with the punctuation that follows."""
        return self.tokens[start].start if start else 0, (
            self.tokens[end].start if end < len(self.tokens) else len(self.text)
        )

    def written(self, start: int, end: int) -> str:
        return self.text[self.tokens[start].start : self.tokens[end - 1].end]
