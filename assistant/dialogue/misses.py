"""The reply to a line that held no request: what was caught, in under twelve words, and not the same twice."""

import re

from assistant.commands.session.helping import reminder
from assistant.engine.offers import Oracle
from assistant.engine.play import Play
from assistant.language.grammar.intents import Intent
from assistant.language.learned.labels import Miss, Talk
from assistant.language.match.reading import AMEND
from assistant.language.words.lexicon import lexicon
from assistant.language.words.tokens import words_of

_SAMPLES = {"character": re.compile(r"\b(Varik|Lirael)\b"), "track": re.compile(r"\b(Alarm|Torches)\b")}
_MOST_WORDS = 11
_BY_TALK = {
    Talk.STORY: ("That sounds like story. To keep it, say story first.", "I took that as story, so nothing changed."),
    Talk.ASIDE: ("I heard no request in that, so nothing changed.", "That seemed not to be for me. Nothing changed."),
    Talk.FILLER: ("I am listening. Say help for ideas.", "Go on. I am listening."),
    Talk.RULES: ("I found no rule for that.", "The rules that I have do not say."),
    Talk.OPEN: ("I do not know that. It is yours to decide.", "That is an open question, so you decide."),
    Talk.RECALL: ("I do not know that.", "The story does not say."),
    Talk.OTHER: ("I cannot do that. Say help for what I can.", "That is beyond me, so nothing changed."),
}
_OPEN_TO_THE_ORACLE = ("Ask that as a yes-or-no question, or say inspire me.", "The oracle answers only yes or no.")
_OPENINGS = ("I missed that.", "Not understood.")


def told(miss: Miss, play: Play, misses: int) -> str:
    """`misses` is how many this seat has had."""
    turn = misses % 2
    if miss.talk is Talk.OPEN and play.game.each(Oracle):
        return _OPEN_TO_THE_ORACLE[turn]
    if miss.talk is not Talk.FILLER and (coaching := reminder(play)):
        return f"{_OPENINGS[turn]} {coaching}"
    if miss.talk:
        return _BY_TALK[miss.talk][turn]
    if miss.intent == AMEND:
        return f"{_OPENINGS[turn]} Say undo, and then what you meant."
    intent = play.game.parser.grammar.intents.get(miss.intent)
    examples = [_at_this_table(each, intent.name, play) for each in _fitting(intent, play)] if intent else []
    replies = (
        *(f"I caught {name}, but not what to do." for name in miss.names[:1] if not (turn and examples)),
        *(f"{_OPENINGS[turn]} Try: {example}{'.' * (example[-1] != '?')}" for example in examples),
    )
    short = (reply for reply in replies if len(reply.split()) <= _MOST_WORDS)
    return next(short, f"{_OPENINGS[turn]} Say it another way, or say help.")


def _fitting(intent: Intent, play: Play) -> list[str]:
    """Those that share a telling word with the line, the most first. Any other would lead astray."""
    said = set(words_of(play.outside.line))
    said |= {"npc"} if play.game.names(play.table).get("character") and "character" not in said else set()
    shared = {each: said.intersection(words_of(each)) - lexicon().glue for each in intent.examples}
    return sorted((each for each in shared if shared[each] or len(shared) == 1), key=lambda each: -len(shared[each]))


def _at_this_table(example: str, intent: str, play: Play) -> str:
    """A name from another table would only puzzle."""
    names = play.game.names(play.table)
    for kind, sample in _SAMPLES.items():
        if intent != f"add_{kind}" and (own := names.get(kind)) and (found := sample.search(example)):
            example = f"{example[: found.start()]}{own[0]}{example[found.end() :]}"
    return example
