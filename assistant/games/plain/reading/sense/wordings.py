"""The wordings of the cues, by the word that each can start with."""

from functools import cache
from typing import NamedTuple

from assistant.games.plain.reading.sense.cues import Cue
from assistant.language.grammar.intents import Grammar, merge, shipped
from assistant.language.grammar.template import Choice, Expression, Mark, Rule, Sequence

ANY_WORD, _NO_WORD = "*", ""


class Wordings(NamedTuple):
    grammar: Grammar
    starting: dict[str, list[tuple[Expression, Cue]]]


def _first_words(grammar: Grammar, item: Expression) -> set[str]:
    if isinstance(item, str):
        return {item}
    if isinstance(item, Mark):
        return {_NO_WORD}
    if isinstance(item, Rule):
        return _first_words(grammar, grammar.rules[item.name])
    if isinstance(item, Choice):
        return {word for each in item.items for word in _first_words(grammar, each)}
    if isinstance(item, Sequence):
        words = {_NO_WORD}
        for each in item.items:
            if _NO_WORD in words:
                words = words - {_NO_WORD} | _first_words(grammar, each)
        return words
    if item.kind not in grammar.values:
        return {ANY_WORD}
    return {word for wording, _ in grammar.values[item.kind] for word in _first_words(grammar, wording)}


@cache
def wordings(of_the_game: Grammar) -> Wordings:
    found = Wordings(merge((of_the_game, shipped("games/plain/cues"))), {})
    for whole, cue in found.grammar.values["cue"]:
        for wording in whole.items if isinstance(whole, Choice) else (whole,):
            for word in _first_words(found.grammar, wording):
                found.starting.setdefault(word, []).append((wording, Cue(str(cue))))
    return found
