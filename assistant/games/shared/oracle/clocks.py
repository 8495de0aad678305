"""What fills a Clock: a roll that is tied to it, a cost, or passing time."""

from collections.abc import Iterator
from dataclasses import dataclass

from assistant.campaign.table import Entry, Table
from assistant.commands.table import tracks
from assistant.commands.table.scenes import SceneEnd
from assistant.commands.table.tracks import TRACKS
from assistant.engine.asking import Ask, Refusal
from assistant.engine.kit import Kit
from assistant.engine.offers import Fact, Flags, Passing, Sequel
from assistant.engine.play import Play
from assistant.engine.slots import SKIPPED
from assistant.games.shared import unfinished
from assistant.language.words.wording import listed
from assistant.rules.oracle import Outcome
from assistant.rules.tracks import fills_clock


@dataclass(frozen=True)
class Tie:
    """Every roll bears on this Clock."""

    clock: int
    lasting: bool = False
    """Whether it outlasts the scene."""


_TIE: Entry[Tie | None] = Entry("oracle", "tie", Tie, None)
_LAST_TIED = Entry("oracle", "last_tied", int, 0)
"""The Clock of a single roll in this scene, which later ones may or may not bear on."""


def running(table: Table) -> dict[int, str]:
    return {number: t.name for number, t in table.all(TRACKS).items() if t.kind == "clock" and t.boxes < t.size}


def fill(play: Play, clock: int) -> None:
    tracks.move(play, clock, play.table.one(TRACKS, clock).boxes + 1)


def _standing(table: Table) -> Tie | None:
    tie = table.get(_TIE)
    return tie if tie and tie.clock in running(table) else None


def _facts(table: Table) -> Iterator[Fact]:
    if tie := _standing(table):
        yield Fact("Scene", "Rolls are tied to", running(table)[tie.clock])


def _scene_ends(play: Play, _: bool) -> None:
    play.table.set(_LAST_TIED, 0)
    if (tie := _standing(play.table)) and not tie.lasting:
        play.gloss(f"Rolls are no longer tied to {running(play.table)[tie.clock]}")
    if not (tie and tie.lasting):
        play.table.set(_TIE, None)


KIT = Kit("games/shared/oracle/clocks")
KIT.offer(
    Flags(lambda table: ["clock:running"] if running(table) else []),
    Passing((_LAST_TIED,)),
    Sequel(("clock_cost",)),
    SceneEnd(_scene_ends),
)
unfinished.install(KIT, _facts, "read_tie", "Rolls are tied to no Clock", minor=True)


def _named(play: Play) -> int:
    clock = tracks.pick(play, "clock")
    if clock not in running(play.table):
        name = play.table.one(TRACKS, clock).name
        raise Refusal(f"Only a running Clock can be tied to a roll, and {name} is not one.")
    return clock


def tied(play: Play, *, in_scene: bool) -> int | None:
    """The Clock that this roll bears on. A standing tie holds only for what the characters do `in_scene`."""
    if "untied" in play.slots:
        return None
    if "track" in play.slots:
        play.table.set(_LAST_TIED, clock := _named(play))
        return clock
    tie = _standing(play.table)
    return tie.clock if tie and in_scene else None


def offer(play: Play, clock: int | None, outcome: Outcome) -> None:
    """Asks about the box that only the table can judge."""
    names, last = running(play.table), play.table.get(_LAST_TIED)
    if clock in names and outcome == "yes-but":
        play.prompt(Ask(f"Is {names[clock]} the cost?", "cost", "yes"), "clock_cost", (("track", names[clock]),))
    elif not clock and last in names and fills_clock(outcome) and "untied" not in play.slots:
        ask = Ask(f"Was that tied to {names[last]} too?", "cost", "yes")
        play.prompt(ask, "clock_cost", (("track", names[last]),))


@KIT.handles("clock_cost")
def clock_cost(play: Play) -> None:
    if play.slots.word("cost", "yes") == "yes":
        tracks.tick(play)
    else:
        play.say("Then it stays as it is")


@KIT.handles("tie_rolls")
def tie_rolls(play: Play) -> None:
    old, tie = _standing(play.table), Tie(_named(play), "lasting" in play.slots)
    play.table.set(_TIE, tie)
    names = running(play.table)
    play.say(f"Rolls are tied to {names[tie.clock]}, until {'it fills' if tie.lasting else 'the scene ends'}")
    if old and old.clock != tie.clock:
        play.say(f"They are no longer tied to {names[old.clock]}")


@KIT.handles("untie_rolls")
def untie_rolls(play: Play) -> None:
    play.table.set(_TIE, None)
    play.table.set(_LAST_TIED, 0)
    play.say("Rolls are tied to no Clock")


@KIT.handles("time_passes")
def time_passes(play: Play) -> None:
    slots, clocks = play.slots, running(play.table)
    names = tuple(clocks.values())
    play.record.journalled = True
    if slots.word("advances") == "no" or SKIPPED in slots.all("track"):
        play.say("Then no Clock moves")
    elif "track" in slots or ("every" in slots and names):
        for name in names if "every" in slots else slots.pick_all("track", names, "running Clock"):
            fill(play, next(number for number in clocks if clocks[number] == name))
    else:
        # It is story first, and may go on to say what happened in that time.
        play.perform("narrate", (("words", play.outside.line),))
        if len(names) == 1:
            ask = Ask(f"Time passes. Does that fill a box on {names[0]}?", "advances", "yes")
            play.prompt(ask, "time_passes", (("track", names[0]),))
        elif names:
            text = f"Time passes. Which Clocks fill a box: {listed((*names, 'none'), 'or')}?"
            play.prompt(Ask(text, "track", "choice", names), "time_passes")
