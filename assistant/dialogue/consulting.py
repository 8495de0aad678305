"""A second opinion on a question: if the rules answer it well, it was about the rules, and if not, it was not.

"How much luck does a boss start with?" looks like a read-out, and "does a No tick Alarm?" like an order. The network
has never met the words of the players' own book at all.
"""

import re
from contextlib import suppress
from dataclasses import replace

from assistant.campaign.table import Table
from assistant.commands.reference import questions, shelf
from assistant.engine.asking import Refusal
from assistant.engine.kit import Game
from assistant.language.grammar.intents import Grammar
from assistant.language.learned.labels import HANDLERS, WORDS, Miss, Talk, is_talk
from assistant.language.match.account import Role
from assistant.language.match.doubt import Reason
from assistant.language.match.parser import Moment, Reading, Request
from assistant.language.match.reading import ANSWER, PAUSE, QUESTION
from assistant.language.search.tuning import TUNING
from assistant.language.words.lexicon import lexicon
from assistant.language.words.tokens import UNHEARD, words_of

_EXPLAIN, _LOOK_UP, _WONDER = "explain", HANDLERS[Talk.RULES], HANDLERS[Talk.OPEN]
_SECOND_THOUGHT = re.compile(r"[.;?!]\s+\w|,? (and|then|also) (then )?(?!.*\b(too|as well)\W*$)", re.IGNORECASE)
_HOW_IT_WORKS = re.compile(r"(\w+,? )?how (\w+ ){2,5}work( again)?\W*", re.IGNORECASE)
_LONGEST = 40


def consulted(found: Reading | Miss, text: str, game: Game, table: Table, moment: Moment) -> Reading | Miss:
    if for_the_oracle := _of_the_fiction(found, game, table, moment):
        return for_the_oracle
    if not _is_open_to_doubt(found, text, moment):
        return found
    from assistant.language.learned.clauses import Parted

    parted = Parted(text, game.parser.grammar, moment)
    chances = parted.clause(0, len(parted.tokens)).chances
    of_rules = max(chances[Talk.RULES], *(clause.chances[Talk.RULES] for clause in parted.clauses))
    in_help = _needed(found, of_rules, chances.get(_EXPLAIN, 0))
    in_book = min(in_help, _needed_in_a_book(found, in_help, game.parser.grammar)) if shelf.imported(table) else in_help
    if in_help > TUNING.lowest:
        if min(in_help, in_book) >= TUNING.highest:
            return found
        answer = None
        # A book that cannot be read is told of when a question is plainly put to it.
        with suppress(Refusal):
            answer = questions.search(game, table, text, at_a_glance=min(in_help, in_book) >= TUNING.obvious)
        if not answer or answer.answer.score < (in_help if answer.book == shelf.HELP else in_book):
            return found
    looked_up = Reading.exact(text, Request(_LOOK_UP, ((WORDS, text.strip()),)), may_go_on=True, role=Role.NARRATION)
    return replace(looked_up, cost=TUNING.loosely_read)


def _of_the_fiction(found: Reading | Miss, game: Game, table: Table, moment: Moment) -> Reading | None:
    """A yes-or-no question with no word of the game, which the rules do not answer, is offered to the oracle."""
    if isinstance(found, Miss) or _intents(found) != [_LOOK_UP] or shelf.imported(table):
        return None
    text, grammar = found.text, game.parser.grammar
    read = (
        game.parser.read([text], moment) if not {*lexicon().keywords, *grammar.keywords} & {*words_of(text)} else None
    )
    if not (read and read.sure and read.asks_the_oracle):
        return None
    answer = questions.search(game, table, text.strip())
    return None if answer and answer.answer.score >= TUNING.near else read.doubted(Reason.UNLIKELY)


def _intents(found: Reading | Miss) -> list[str]:
    return [request.intent for request in found.requests] if isinstance(found, Reading) else []


def _is_open_to_doubt(found: Reading | Miss, text: str, moment: Moment) -> bool:
    intents, said, words = _intents(found), words_of(text), lexicon()
    if intents == [_LOOK_UP] or {ANSWER, PAUSE} & {*intents} or "asking:words" in moment.flags:
        return False
    opening = next((word for word in said if word not in words.fillers.single), "")
    asks = text.rstrip().endswith("?") or opening in words.question_words | words.auxiliaries
    if not (asks or intents == [_EXPLAIN]) or UNHEARD in text or len(said) > _LONGEST:
        return False
    if len(intents) > 1:
        # One question may have been cut in two, but a request that follows a question must not be lost.
        cut = _LOOK_UP in intents or (isinstance(found, Reading) and not found.sure)
        return cut and not _SECOND_THOUGHT.search(text)
    return isinstance(found, Miss) or found.cost > TUNING.word_for_word or not found.sure


def _needed(found: Reading | Miss, of_rules: float, of_a_term: float) -> float:
    """The score that an answer needs to displace the reading. The likelier a rules question, the less."""
    needed = next(score for chance, score in TUNING.needed if of_rules >= chance)
    if isinstance(found, Miss):
        return needed
    if _intents(found) == [_EXPLAIN]:
        if found.cost <= TUNING.plainly_a_term or (of_a_term > 0.5 and _HOW_IT_WORKS.fullmatch(found.text.strip())):
            return TUNING.highest
        # Its wide sentences take any question that has a term in it, which a definition seldom answers.
        return TUNING.beats_a_term if of_a_term > 0.5 else TUNING.lowest if of_rules >= TUNING.unlikely else needed
    if found.sure and found.cost < TUNING.closely_read:
        return max(needed, TUNING.answers) + TUNING.beats_a_sentence if of_rules >= TUNING.arguable else TUNING.highest
    return needed


def _needed_in_a_book(found: Reading | Miss, in_help: float, grammar: Grammar) -> float:
    """Less, unless the reading would roll, change something or look back on the story."""
    if isinstance(found, Miss):
        return TUNING.in_a_book
    request = found.requests[0]
    if request.intent == _WONDER:
        # What the book says beats what would be made up, and what somebody can do is never made up.
        return TUNING.lowest if "can" in words_of(found.text) else TUNING.answers
    only_reads = grammar.intents[request.intent].reads and not is_talk(request) and QUESTION not in dict(request.slots)
    return TUNING.in_a_book if only_reads and found.cost >= TUNING.closely_read else TUNING.highest
