"""Procedures that take several turns. The current step is stored, so other commands and a restart do not lose it."""

from dataclasses import dataclass

from assistant.campaign.table import Entry
from assistant.campaign.turn import SlotPairs
from assistant.engine.asking import Ask, Refusal
from assistant.engine.kit import Kit
from assistant.engine.offers import Flags, Recap
from assistant.engine.play import Play
from assistant.engine.slots import SKIPPED


@dataclass(frozen=True)
class Stage:
    ask: Ask
    intent: str
    slots: SlotPairs


STAGE: Entry[Stage | None] = Entry("table", "stage", Stage, None)

KIT = Kit("commands/interviews")
KIT.offer(
    Flags(lambda table: ["guide:on"] if table.get(STAGE) else []),
    Recap(lambda table: ["A question is still open: say continue"] if table.get(STAGE) else [], background=True),
)


def lead(play: Play, ask: Ask, intent: str, slots: SlotPairs = ()) -> None:
    play.table.set(STAGE, Stage(ask, intent, slots))
    play.prompt(ask, intent, slots)


def finish(play: Play) -> None:
    play.table.set(STAGE, None)


def _stage(play: Play) -> Stage:
    if stage := play.table.get(STAGE):
        return stage
    raise Refusal("No question is open.")


@KIT.handles("resume", aside=True)
def resume(play: Play) -> None:
    if "asked" in play.slots and not play.table.get(STAGE):
        play.perform(*(("help", ()) if play.outside.asked else ("recap", play.slots.pairs)))
        return
    stage = _stage(play)
    play.prompt(stage.ask, stage.intent, stage.slots)


@KIT.handles("skip_step")
def skip(play: Play) -> None:
    stage = _stage(play)
    play.perform(stage.intent, (*stage.slots, (stage.ask.slot, "no" if stage.ask.kind == "yes" else SKIPPED)))


@KIT.handles("leave_guide")
def leave(play: Play) -> None:
    _stage(play)
    finish(play)
    play.say("No more questions", "What you answered is kept")
