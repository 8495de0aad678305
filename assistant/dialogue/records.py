"""From what an exchange came to, to its turn in the log; and from a turn to its reply."""

import time
from collections.abc import Sequence
from dataclasses import replace

from assistant import settings
from assistant.campaign.store import Store
from assistant.campaign.turn import Step, Turn
from assistant.dialogue.exchange import Result
from assistant.dialogue.messages import Reply, Utterance
from assistant.dialogue.questions import WAITING
from assistant.engine import catalog
from assistant.engine.effects import Cue, Effect, LastLook
from assistant.engine.kit import Game
from assistant.engine.seats import ANYONE, HERE, seat_of
from assistant.engine.secrecy import MARKS
from assistant.language.match.reading import Request
from assistant.language.words.wording import first_page, for_the_ear


def _is_unsigned(result: Result, game: Game) -> bool:
    """Whether it is a pause, a line or a veil, or a question about one."""
    asked = result.pending.requests if result.pending and result.status == "question" else ()
    requests: Sequence[Step | Request] = result.play.steps if result.play else asked
    return any(game.all_are([each], lambda command: command.unsigned) for each in requests)


def record(store: Store, utterance: Utterance, result: Result) -> Turn:
    turn = Turn(
        time.time(), catalog.game_of(store.table()).id, utterance.source, result.text, result.status, result.reply
    )
    waiting: dict[str, int | str | None] = {WAITING: result.pending.stored()} if result.pending else {}
    waiting |= result.marks
    turn = replace(
        turn, speaker=utterance.speaker, request_id=utterance.request_id, secret=result.secret, extras=waiting
    )
    if _is_unsigned(result, catalog.game_of(store.table())):
        # The reason for a pause could give its speaker away as surely as their seat.
        text = "pause the game" if result.play and Cue.PAUSE in result.play.effects else turn.text
        turn = replace(turn, source=turn.source if seat_of(turn.source) == HERE else ANYONE, speaker=None, text=text)
    if (play := result.play) is None:
        return turn
    turn = replace(
        turn,
        steps=tuple(play.steps),
        changes=play.table.changes(),
        extras=play.record.extras | waiting,
        amends=play.record.amends,
    )
    return (
        replace(turn, standing="played") if turn.changes or turn.dice or turn.amends or play.record.journalled else turn
    )


def save(store: Store, utterance: Utterance, result: Result) -> Turn:
    turn = record(store, utterance, result)
    if result.play:
        store.write(result.play.table)
    return store.append(turn, result.play.record.restood if result.play else {})


def reply_to(store: Store, turn: Turn, text: str, effects: tuple[Effect, ...] = ()) -> Reply:
    state = catalog.game_of(store.table()).state(store.table())
    for effect in effects:
        state |= effect.state if isinstance(effect, LastLook) else {}
    written, _ = first_page(text, at_length=Cue.AT_LENGTH in effects)
    totals = {"totals": list(turn.totals)} if turn.totals else {}
    return Reply(
        turn.text,
        turn.status,
        written,
        for_the_ear(written, settings.current().pronunciations),
        turn.dice,
        turn.outcome,
        turn.total,
        state,
        {key: value for key, value in turn.extras.items() if key not in (WAITING, *MARKS)} | totals,
        effects,
        turn=turn.id or None,
        secret=turn.secret,
    )
