"""Grammar files: hassil's YAML format, with the additions described in docs/grammars.md."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

from assistant import paths
from assistant.language.grammar.template import (
    Choice,
    Expression,
    GrammarError,
    Mark,
    Rule,
    Sequence,
    Slot,
    parse_template,
)
from assistant.language.grammar.tuning import TUNING
from assistant.language.words.lexicon import read_yaml

NUMBER_KINDS = ("number", "count", "signed", "sides")
TEXT_KINDS = ("name", "phrase", "text", "question")
MEANS = "means"
"""The slot that holds the sentence that one of a user's `phrases` stands for."""
_NO_BOUND = 10**15


@dataclass(frozen=True, eq=False)
class Wording:
    """Sentences that share their fixed slots and the moment at which they apply."""

    sentences: tuple[Expression, ...]
    moment: frozenset[str] = frozenset()


@dataclass(frozen=True, eq=False)
class Intent:
    name: str
    wordings: tuple[Wording, ...]
    examples: tuple[str, ...] = ()
    topic: str = ""
    parts: tuple[str, ...] = ()
    """Rules that may be said anywhere in the sentence, in any order."""
    reads: bool = False
    """It changes nothing, so it may be matched more loosely."""
    inherits: bool = False
    """It also takes the parts of the last request."""
    weight: float = 1.0
    """How often it is said, for the recogniser."""

    def sentences(self, flags: frozenset[str] | None = None) -> list[Expression]:
        """Those that apply under these flags, or all of them."""
        return [s for each in self.wordings if flags is None or each.moment <= flags for s in each.sentences]

    def whole(self, flags: frozenset[str] | None = None) -> Expression:
        return Choice((*self.sentences(flags), *map(Rule, self.parts)))


@dataclass(frozen=True, eq=False)
class Grammar:
    intents: Mapping[str, Intent] = field(default_factory=dict)
    rules: Mapping[str, Expression] = field(default_factory=dict)
    values: Mapping[str, tuple[tuple[Expression, int | str], ...]] = field(default_factory=dict)
    """Fixed lists: each wording, and the value that it gives."""
    kinds: Mapping[str, str] = field(default_factory=dict)
    """Other lists, and which built-in kind each is; "live" ones come from the campaign."""
    pronouns: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    keywords: frozenset[str] = frozenset()
    """Words that change what a request means in this game, beside those of words.yaml."""
    closed: frozenset[str] = frozenset()
    """Live lists whose slots take only their own names: none may be left out, and no stranger stands in."""
    ranges: Mapping[str, range] = field(default_factory=dict)
    """The numbers that a list takes, where it does not take all."""

    def kind_of(self, slot: Slot) -> str:
        return self.kinds.get(slot.kind, slot.kind)


@cache
def shipped(name: str) -> Grammar:
    return from_data(read_yaml(paths.grammars() / f"{name}.yaml"))


def from_data(data: Mapping[str, Any]) -> Grammar:
    values, kinds, pronouns = {}, {}, {}
    for name, spec in data.get("lists", {}).items():
        if "values" in spec:
            values[name] = tuple(map(_value, spec["values"]))
        else:
            kinds[name] = "number" if "range" in spec else "phrase" if "wildcard" in spec else "live"
            pronouns[name] = tuple(spec.get("pronouns", ()))
    rules = {name: _any_of(body) for name, body in data.get("expansion_rules", {}).items()}
    intents = {name: _intent(name, spec, data.get("topic", "")) for name, spec in data.get("intents", {}).items()}
    if phrases := data.get("phrases"):
        meanings = (
            Sequence((_template(said), Mark(((MEANS, means),), TUNING.own_phrase))) for said, means in phrases.items()
        )
        intents["use_saying"] = Intent("use_saying", (Wording(tuple(meanings)),))
    closed = frozenset(name for name, spec in data.get("lists", {}).items() if spec.get("closed") == "true")
    ranges = {name: _range(spec["range"]) for name, spec in data.get("lists", {}).items() if spec.get("range")}
    kinds |= {name: "signed" for name, numbers in ranges.items() if numbers.start < 0}
    keywords = frozenset(data.get("keywords", "").split())
    return Grammar(intents, rules, values, kinds, pronouns, keywords, closed, ranges)


def _range(spec: Mapping[str, str]) -> range:
    numbers = range(int(spec.get("from", 0)), int(spec.get("to", _NO_BOUND)) + 1, int(spec.get("step", 1)))
    if not numbers or numbers.step < 0:
        raise ValueError("a range must run upward")
    return numbers


def _template(text: str) -> Expression:
    try:
        return parse_template(text)
    except GrammarError as error:
        raise GrammarError(f"{error} in {text!r}") from None


def _texts(one_or_more: str | list[str]) -> tuple[str, ...]:
    return (one_or_more,) if isinstance(one_or_more, str) else tuple(one_or_more)


def _any_of(templates: str | list[str]) -> Expression:
    return Choice(tuple(map(_template, _texts(templates))))


def _scalar(text: str) -> int | str:
    return int(text) if text.removeprefix("-").isdecimal() else text


def _value(spec: str | Mapping[str, str]) -> tuple[Expression, int | str]:
    return (_template(spec), spec) if isinstance(spec, str) else (_template(spec["in"]), _scalar(spec["out"]))


def _intent(name: str, spec: Mapping[str, Any], topic: str) -> Intent:
    wordings = []
    for block in spec.get("data", ()):
        fixed = Mark(tuple((slot, _scalar(value)) for slot, value in block.get("slots", {}).items()))
        moment = frozenset(f"{key}:{value}" for key, value in block.get("requires_context", {}).items())
        wordings.append(
            Wording(tuple(Sequence((_template(text), fixed)) for text in _texts(block["sentences"])), moment)
        )
    return Intent(
        name,
        tuple(wordings),
        examples=_texts(spec.get("examples", ())),
        topic=spec.get("topic", topic),
        parts=_texts(spec.get("parts", ())),
        reads=spec.get("reads") == "true",
        inherits=spec.get("inherits") == "true",
        weight=float(spec.get("weight", 1)),
    )


def merge(grammars: Iterable[Grammar]) -> Grammar:
    """Later files add wordings to the intents, rules and lists of earlier ones."""
    whole = Grammar()
    for part in grammars:
        intents, rules, values = dict(whole.intents), dict(whole.rules), dict(whole.values)
        for name, new in part.intents.items():
            old = intents.get(name)
            intents[name] = new if old is None else _extended(old, new)
        for name, body in part.rules.items():
            rules[name] = Choice((rules[name], body)) if name in rules else body
        for name, more in part.values.items():
            values[name] = values.get(name, ()) + more
        kinds, pronouns = {**whole.kinds, **part.kinds}, {**whole.pronouns, **part.pronouns}
        keywords, closed = whole.keywords | part.keywords, whole.closed | part.closed
        whole = Grammar(intents, rules, values, kinds, pronouns, keywords, closed, {**whole.ranges, **part.ranges})
    return whole


def _extended(old: Intent, new: Intent) -> Intent:
    return replace(
        old, wordings=old.wordings + new.wordings, examples=old.examples + new.examples, parts=old.parts + new.parts
    )


def number_slots(grammar: Grammar, name: str) -> set[str]:
    """The slots of an intent that a player fills with a number. Others hold one only as a flag."""
    whole = grammar.intents.get(name, Intent(name, ())).whole()
    slots = (leaf for leaf in leaves(grammar, whole) if isinstance(leaf, Slot))
    return {slot.name for slot in slots if grammar.kind_of(slot) in NUMBER_KINDS}


def leaves(grammar: Grammar, expression: Expression) -> Iterator[str | Slot]:
    """Every word and open slot that an expression can reach. Raises if it names something undefined."""
    return (leaf for leaf in reachable(grammar, expression) if not isinstance(leaf, Mark))


def reachable(grammar: Grammar, expression: Expression) -> Iterator[str | Slot | Mark]:
    """As `leaves`, with a mark for each slot that it can fix."""
    seen: set[str] = set()
    waiting = [expression]
    while waiting:
        item = waiting.pop()
        if isinstance(item, str | Mark):
            yield item
        elif isinstance(item, Sequence | Choice):
            waiting += item.items
        elif isinstance(item, Rule) and f"<{item.name}" not in seen:
            if item.name not in grammar.rules:
                raise GrammarError(f"there is no rule <{item.name}>")
            seen.add(f"<{item.name}")
            waiting.append(grammar.rules[item.name])
        elif isinstance(item, Slot):
            if item.kind not in grammar.values:
                if grammar.kind_of(item) not in (*NUMBER_KINDS, *TEXT_KINDS, "live"):
                    raise GrammarError(f"there is no list {{{item.kind}}}")
                yield item
                continue
            yield Mark(tuple((item.name, value) for _, value in grammar.values[item.kind]))
            if item.kind not in seen:
                seen.add(item.kind)
                waiting += (wording for wording, _ in grammar.values[item.kind])
