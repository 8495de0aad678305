"""Finds the slots in an intent's examples, so that each stands for the same sentence with other names and numbers."""

from collections.abc import Iterator

from assistant.language.grammar.intents import NUMBER_KINDS, Grammar, Intent
from assistant.language.grammar.template import Choice, Expression, Mark, Rule, Sequence, Slot
from assistant.language.words.lexicon import lexicon
from assistant.language.words.tokens import tokenize

Pattern = tuple[str | Slot, ...]
_Reached = dict[int, Pattern]
"""For each place in the example that can be reached, the way there with the most fixed words."""

_DEEPEST = 24
_MOST_PARTS = 3


def pattern_of(grammar: Grammar, intent: Intent, example: str) -> Pattern:
    """The example's words, with slots in place of those that vary. Just its words if no template fits it exactly."""
    walk = _Walk(grammar, example)
    parts = Choice((Sequence(()), *map(Rule, intent.parts)))
    whole = Sequence((Choice(tuple(intent.sentences())), *[parts] * _MOST_PARTS))
    found = (walk.through(each, {0: ()}, 0).get(len(walk.words)) for each in (whole, Sequence((parts, whole))))
    return next(filter(None, found), walk.words)


def _fixedness(pattern: Pattern) -> tuple[int, int]:
    return sum(isinstance(item, str) for item in pattern), len(pattern)


def _keep(reached: _Reached, end: int, pattern: Pattern) -> None:
    if end not in reached or _fixedness(pattern) > _fixedness(reached[end]):
        reached[end] = pattern


class _Walk:
    def __init__(self, grammar: Grammar, example: str) -> None:
        self._grammar = grammar
        self._tokens = tokens = tokenize(example)
        self.words = tuple(token.word for token in tokens)
        self._capital = [example[token.start].isupper() for token in tokens]

    def through(self, item: Expression, starts: _Reached, depth: int) -> _Reached:
        if not starts or depth > _DEEPEST or isinstance(item, Mark):
            return starts if isinstance(item, Mark) else {}
        if isinstance(item, str):
            forms = ((item,), (f"{item}s",), ("an" if item == "a" else f"{item}es",))
            return {at + 1: (*way, self.words[at]) for at, way in starts.items() if self.words[at : at + 1] in forms}
        if isinstance(item, Rule):
            return self.through(self._grammar.rules[item.name], starts, depth + 1)
        if isinstance(item, Sequence):
            for part in item.items:
                starts = self.through(part, starts, depth + 1)
            return starts
        reached: _Reached = {}
        if isinstance(item, Choice):
            for branch in item.items:
                for end, way in self.through(branch, starts, depth + 1).items():
                    _keep(reached, end, way)
        else:
            for at, way in starts.items():
                for end in self._ends(item, at, depth):
                    _keep(reached, end, (*way, item))
                    if self.words[end : end + 1] == ("'s",):  # Templates leave it out, since the parser skips it.
                        _keep(reached, end + 1, (*way, item, "'s"))
        return reached

    def _ends(self, slot: Slot, at: int, depth: int) -> Iterator[int]:
        kind, rest = self._grammar.kind_of(slot), range(at, len(self.words))
        if slot.kind in self._grammar.values:
            yield from self.through(Choice(tuple(said for said, _ in self._grammar.values[slot.kind])), {at: ()}, depth)
        elif kind in NUMBER_KINDS:
            word = self.words[at] if rest else ""
            if word.isdecimal() or word in lexicon().numbers or (kind == "count" and word in ("a", "an")):
                yield at + 1
        elif kind == "live" and rest and self._capital[at]:
            yield next(last + 1 for last in rest if not self._in_a_name(last + 1))
        elif kind == "question":
            if rest and self.words[at] in lexicon().auxiliaries:
                yield next((end for end in rest[1:] if self._tokens[end].after_pause), len(self.words))
        elif kind != "live" or not any(self._capital[at:]):
            yield from (last + 1 for last in rest if not self._in_a_name(last + 1))

    def _in_a_name(self, place: int) -> bool:
        """Whether the words on both sides of this place are one name, as in "Shadow Walker"."""
        capitals = place < len(self.words) and all(self._capital[place - 1 : place + 1])
        return capitals and not self._tokens[place].after_pause
