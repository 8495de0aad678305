"""From what an exchange came to, to its turn in the log; and from a turn to its reply."""

import time
from dataclasses import replace

from assistant import settings
from assistant.campaign.store import Store
from assistant.campaign.turn import Turn
from assistant.dialogue.exchange import Result
from assistant.dialogue.messages import Reply, Utterance
from assistant.engine import catalog
from assistant.engine.effects import Effect, LastLook
from assistant.language.words.wording import first_page, for_the_ear


def record(store: Store, utterance: Utterance, result: Result) -> Turn:
    turn = Turn(
        time.time(), catalog.game_of(store.table()).id, utterance.source, result.text, result.status, result.reply
    )
    turn = replace(turn, speaker=utterance.speaker, request_id=utterance.request_id, secret=result.secret)
    if (play := result.play) is None:
        return turn
    turn = replace(
        turn,
        steps=tuple(play.steps),
        changes=play.table.changes(),
        extras=play.record.extras,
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
    written, _ = first_page(text)
    return Reply(
        turn.text,
        turn.status,
        written,
        for_the_ear(written, settings.current().pronunciations),
        turn.dice,
        turn.outcome,
        turn.total,
        state,
        turn.extras,
        effects,
        turn=turn.id or None,
        secret=turn.secret,
    )
