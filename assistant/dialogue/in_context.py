"""Reads a line at its seat: beside the question that waits there, and the words that came before it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from assistant.dialogue import and_then, answers, asking_again, dictation, pronouns, second_thoughts
from assistant.dialogue.aiming import aimed
from assistant.dialogue.consulting import consulted
from assistant.dialogue.foresight import foreseen
from assistant.dialogue.questions import CONFIRM
from assistant.dialogue.reactions import reaction
from assistant.dialogue.remarks import remarked
from assistant.dialogue.remembering import recollected
from assistant.dialogue.seat import Seat
from assistant.dialogue.taking_back import taken_back
from assistant.engine.play import Play
from assistant.language.dice.fractions import with_whole_numbers
from assistant.language.dice.lines import with_dice
from assistant.language.learned.labels import Miss
from assistant.language.learned.shapes import shapes_of
from assistant.language.learned.understanding import understood
from assistant.language.match.parser import Moment, Parser, Reading
from assistant.language.match.replies import Remark
from assistant.language.words.tokens import words_of


def read_at(
    seat: Seat, texts: Sequence[str], parser: Parser, unasked: Moment, play: Play, *, learned: bool, called: bool
) -> Reading | Miss:
    """`unasked` is the moment as it would be with no question open. `play` is only looked at."""
    text, pending = texts[0], seat.waiting(play.store)
    if unasked.last_intent and "not" in words_of(text) and not _may_have_named_a_tag(unasked.last_intent, parser):
        # "That should be two, not one" is then about a number.
        unasked = replace(unasked, barred=unasked.barred | {"split_tag"})
    moment = pending.widen(unasked) if pending else unasked

    def ordinarily(moment: Moment, line: str) -> Reading | Miss:
        guesses = texts if line == text else [line]
        if not (learned and words_of(line)):
            return parser.read(guesses, moment) or Miss()
        found = understood(parser, guesses, moment, partial(foreseen, play))
        return recollected(consulted(found, line, play.game, play.table, moment), line, play, moment)

    def read(moment: Moment, line: str = text) -> Reading | Miss:
        return with_whole_numbers(with_dice(line, parser, moment, partial(ordinarily, moment)))

    def opening(head: str) -> Reading | None:
        if pending:
            return answers.opening(pending, head, seat.source)
        return reaction(head, Miss(), play) or second_thoughts.swap_in(head, play)

    remark = pending and answers.as_remark(pending, text, seat.source, lambda: parser.read(texts, moment))
    # The listener weighs all the talk in the room, which is full of "um" and "hang on".
    if remark and (learned or remark.requests != remarked(text, Remark.WAIT).requests):
        return remark
    reading = read(moment)
    if learned:
        if seat.dictating and not (pending or called):
            return dictation.taken_down(reading, text)
        if not (pending and pending.ask.kind == "words"):
            reading = taken_back(text, reading, partial(read, unasked), play.store)
        if (
            pending
            and pending.ask.slot == CONFIRM
            and (meant := asking_again.in_its_place(text, partial(ordinarily, unasked)))
        ):
            return meant
        answering = pending and pending.text
        if not answering and (anew := asking_again.reworded(text, seat.last_line, play, partial(ordinarily, unasked))):
            return anew
        if not pending and (meant := reaction(text, reading, play)):
            return meant
        if again := second_thoughts.reread(text, reading, pending, seat.last_line, play):
            return aimed(again, moment, play)
        offered = pending.requests if pending and pending.ask.kind == "yes" else ()
        if both := and_then.in_two(text, reading, opening, lambda rest: read(unasked, rest), offered):
            return both
        reading = aimed(pronouns.after_story(text, reading, moment, play.read) or reading, moment, play)
    if pending is None or not (learned or pending.ask.kind in ("words", "faces")):
        return reading
    return answers.taken(pending, text, reading, moment, lambda: read(unasked))


def _may_have_named_a_tag(intent: str, parser: Parser) -> bool:
    return intent not in parser.grammar.intents or not {"tag", "text"}.isdisjoint(
        shapes_of(parser.grammar, intent).kinds
    )
