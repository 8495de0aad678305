"""Which turns are secret, and what a seat may see of one."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache

from assistant.campaign.turn import Turn
from assistant.engine.kit import Game
from assistant.language.grammar.intents import leaves
from assistant.language.grammar.template import Choice
from assistant.language.words.lexicon import lexicon
from assistant.language.words.tokens import words_of

_KEPT_BACK = {
    "done": "Done. That was for the GM, so it is not shown here.",
    "question": "That may be for the GM, so it is not shown here. It needs another detail or a yes: nothing changed.",
    "refused": "Nothing changed. That may be for the GM, so the reason is not shown here.",
    "unknown": "I did not understand. That may be for the GM, so it is not shown here.",
}


def seen(turn: Turn) -> Turn:
    """What any seat may see of a turn. Only the reply to the seat that asked ever holds a secret."""
    return replace(turn, text="", reply=_KEPT_BACK[turn.status], steps=(), changes=()) if turn.secret else turn


def shared(turns: Iterable[Turn]) -> Iterator[Turn]:
    """Those that every seat may see whole."""
    return (turn for turn in turns if seen(turn) is turn)


def may_be_secret(game: Game, text: str) -> bool:
    """For a line that was not carried out. A mistyped secret never reached the command that would have marked it."""
    telling, stands_for = _telling_words(game), game.parser.vocabulary.stands_for
    return any(not telling.isdisjoint(stands_for((word,))) for word in words_of(text))


@cache
def _telling_words(game: Game) -> set[str]:
    """The words that more of the secret commands' examples have than all the others'."""
    grammar, secret, others = game.parser.grammar, Counter[str](), Counter[str]()
    for name, command in game.commands.items():
        intent = grammar.intents[name]
        words = {word for example in intent.examples for word in words_of(example)}
        if command.secret:
            templates = Choice(tuple(sentence for wording in intent.wordings for sentence in wording.sentences))
            secret.update(words.intersection(leaves(grammar, templates)))
        else:
            others.update(words)
    return set(secret - others) - lexicon().known
