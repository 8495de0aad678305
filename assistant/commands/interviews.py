"""Procedures that take several turns. The current step is stored, so other commands and a restart do not lose it."""

from collections.abc import Callable
from dataclasses import dataclass

from assistant.campaign.table import Entry, Table
from assistant.campaign.turn import SlotPairs, Turn
from assistant.engine.asking import Ask, Refusal
from assistant.engine.kit import Kit
from assistant.engine.offers import Recap
from assistant.engine.play import Play
from assistant.engine.seats import HERE, seat_of
from assistant.engine.slots import SKIPPED


@dataclass(frozen=True)
class Stage:
    ask: Ask
    intent: str
    slots: SlotPairs
    seat: str = HERE
    """The seat that was asked."""


@dataclass(frozen=True)
class StepBack:
    """An interview whose answers may each settle several questions goes back by itself, since undo would go too far."""

    intent: str
    run: Callable[[Play, Stage], None]


STAGE: Entry[Stage | None] = Entry("table", "stage", Stage, None)
"""The whole table's, which any seat may take up by saying continue."""
_STAGES = "stages"

KIT = Kit("commands/interviews")


def _own(source: str) -> Entry[Stage | None]:
    """One seat's alone, so that several players can make their characters at once."""
    return Entry(_STAGES, seat_of(source), Stage, None)


def stage_at(table: Table, source: str) -> Stage | None:
    return table.get(_own(source)) or table.get(STAGE)


def current(play: Play) -> Stage | None:
    return stage_at(play.table, play.outside.source)


def moved_by(turn: Turn) -> bool:
    return any(
        each.section == _STAGES or (each.section, each.key) == (STAGE.section, STAGE.key) for each in turn.changes
    )


KIT.offer(
    Recap(lambda table: ["A question is still open: say continue"] * bool(stage_at(table, "chat")), background=True)
)


def lead(play: Play, ask: Ask, intent: str, slots: SlotPairs = (), *, own: bool = False) -> None:
    finish(play, own=own)
    source = play.outside.source
    play.table.set(_own(source) if own else STAGE, Stage(ask, intent, slots, seat_of(source)))
    play.prompt(ask, intent, slots)


def finish(play: Play, *, own: bool = False) -> None:
    """With `own`, a question that the table has open at another seat is left to it."""
    play.table.set(_own(play.outside.source), None)
    if (shared := play.table.get(STAGE)) and (not own or shared.seat == seat_of(play.outside.source)):
        play.table.set(STAGE, None)


def _stage(play: Play) -> Stage:
    stage = current(play)
    if stage is None:
        raise Refusal("No question is open.")
    if stage.seat != seat_of(play.outside.source) and play.outside.asked != stage.ask:
        raise Refusal("That question is open at another seat. Say continue to take it up.")
    return stage


@KIT.handles("resume", aside=True)
def resume(play: Play) -> None:
    stage = current(play)
    if play.outside.asked and ("asked" in play.slots or not stage):
        play.say(play.outside.asked.text)
    elif stage:
        play.prompt(stage.ask, stage.intent, stage.slots)
    elif "asked" in play.slots:
        play.perform("recap", play.slots.pairs)
    else:
        raise Refusal("No question is open.")


def ask_again(play: Play) -> None:
    if stage := current(play):
        play.prompt(stage.ask, stage.intent, stage.slots)


@KIT.handles("skip_step")
def skip(play: Play) -> None:
    stage = _stage(play)
    play.perform(stage.intent, (*stage.slots, (stage.ask.slot, "no" if stage.ask.kind == "yes" else SKIPPED)))


@KIT.handles("leave_guide")
def leave(play: Play) -> None:
    finish(play, own=_stage(play) != play.table.get(STAGE))
    play.say("No more questions", "What you answered is kept")
