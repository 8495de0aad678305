"""Reads a grammar file that a user wrote, and says where it is broken."""

from collections.abc import Iterator
from pathlib import Path

import yaml

from assistant.language.grammar.graph import Graph
from assistant.language.grammar.intents import Grammar, from_data, leaves, merge
from assistant.language.grammar.template import Choice, GrammarError, Rule, parse_template

_LARGEST = 1_000_000
_SECTIONS = ("expansion_rules", "lists", "intents", "phrases")
_DEEPEST = 12
_MOST_NODES = 100_000


def load(path: Path, beside: Grammar | None = None) -> Grammar:
    """The file's own grammar, which may use the rules, lists and intents of `beside`. Raises GrammarError."""
    try:
        if path.stat().st_size > _LARGEST:
            raise GrammarError(f"{path.name} is over {_LARGEST:,} bytes.")
        raw = path.read_bytes()
    except OSError as error:
        raise GrammarError(f"I cannot read {path}: {error.strerror}.") from error
    try:
        root = yaml.compose(raw, yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        hint = " Put quotation marks round a sentence that starts with a bracket or holds a colon."
        raise GrammarError(f"{path.name}, line {line}: {error.problem}.{hint}") from error
    except (yaml.YAMLError, RecursionError) as error:
        raise GrammarError(f"{path.name} is not YAML text. Save it as UTF-8.") from error
    try:
        return _checked(root, raw, beside or Grammar())
    except _Fault as fault:
        raise GrammarError(f"{path.name}, line {fault.line}: {fault}.") from None


class _Fault(Exception):
    def __init__(self, node: yaml.Node | None, cause: str) -> None:
        super().__init__(cause)
        self.line = node.start_mark.line + 1 if node else 1


def _checked(root: yaml.Node | None, raw: bytes, beside: Grammar) -> Grammar:
    if root is None or not {"intents", "phrases"} & set(_mapping(root, "the file")):
        raise _Fault(root, "there is no intents or phrases section")
    _check_size(root)
    if beside.intents and (intents := _mapping(root, "the file").get("intents")):
        for name, node in _mapping(intents, "intents").items():
            if name not in beside.intents:
                raise _Fault(node, f"this game has no intent called {name}")
    templates = list(_templates(root))
    for node in templates:
        try:
            parse_template(node.value)
        except (GrammarError, RecursionError) as error:
            raise _Fault(node, str(error)) from None
    try:
        grammar = from_data(yaml.load(raw, yaml.BaseLoader))
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise _Fault(root, f"a setting has the wrong form ({error})") from None
    whole = merge((beside, grammar))
    graph = Graph(whole, forgiving=True)
    parts = Choice(tuple(Rule(part) for intent in grammar.intents.values() for part in intent.parts))
    for place, expression in [*((node, parse_template(node.value)) for node in templates), (root, parts)]:
        try:
            list(leaves(whole, expression))
            graph.exits(graph.start(expression))
        except GrammarError as error:
            raise _Fault(place, str(error)) from None
    return grammar


def _check_size(root: yaml.Node) -> None:
    """YAML aliases can make a small file endless."""
    waiting, seen = [(root, 0)], 0
    while waiting:
        node, depth = waiting.pop()
        seen += 1
        if depth > _DEEPEST or seen > _MOST_NODES:
            raise _Fault(node, "the file nests or repeats too much")
        if isinstance(node, yaml.CollectionNode):
            waiting += ((item[1] if isinstance(item, tuple) else item, depth + 1) for item in node.value)


def _mapping(node: yaml.Node, what: str) -> dict[str, yaml.Node]:
    if not isinstance(node, yaml.MappingNode):
        raise _Fault(node, f"{what} must be made of name: value lines")
    return {str(key.value): value for key, value in node.value}


def _items(node: yaml.Node, what: str) -> list[yaml.Node]:
    if not isinstance(node, yaml.SequenceNode):
        raise _Fault(node, f"{what} must be a list, each item after a dash")
    return list(node.value)


def _texts(node: yaml.Node) -> Iterator[yaml.Node]:
    for item in node.value if isinstance(node, yaml.SequenceNode) else [node]:
        if not isinstance(item, yaml.ScalarNode):
            raise _Fault(item, "a sentence that starts with a bracket or holds a colon needs quotation marks")
        yield item


def _needed(node: yaml.Node, key: str, what: str) -> yaml.Node:
    found = _mapping(node, what).get(key)
    if found is None:
        raise _Fault(node, f"{what} has no {key}")
    return found


def _templates(root: yaml.Node) -> Iterator[yaml.Node]:
    top = {name: _mapping(node, name) for name, node in _mapping(root, "the file").items() if name in _SECTIONS}
    for rule in top.get("expansion_rules", {}).values():
        yield from _texts(rule)
    for name, listed in top.get("lists", {}).items():
        values = _mapping(listed, f"the list {name}").get("values")
        for value in _items(values, "values") if values else ():
            if isinstance(value, yaml.MappingNode):
                _needed(value, "out", "the value")
            yield from _texts(_needed(value, "in", "the value") if isinstance(value, yaml.MappingNode) else value)
    for said, means in _mapping(root, "the file")["phrases"].value if "phrases" in top else ():
        if not isinstance(said, yaml.ScalarNode) or not isinstance(means, yaml.ScalarNode):
            raise _Fault(said, "a phrase or sentence that starts with a bracket needs quotation marks")
        yield said
    for name, intent in top.get("intents", {}).items():
        for block in _items(_needed(intent, "data", f"the intent {name}"), "data"):
            yield from _texts(_needed(block, "sentences", "this block"))
