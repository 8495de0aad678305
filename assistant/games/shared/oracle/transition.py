"""What follows a scene, and the Meanwhile, step by step."""

import re

from assistant.campaign.table import Entry, Table
from assistant.commands import interviews
from assistant.commands.table.scenes import SceneEnd, SceneStart
from assistant.commands.table.tracks import TRACKS
from assistant.engine.asking import Ask, Question
from assistant.engine.kit import Kit
from assistant.engine.offers import Flags
from assistant.engine.play import Play
from assistant.engine.slots import SKIPPED
from assistant.games.shared.oracle import clocks, hosts, rolls
from assistant.language.words.wording import listed, spelt
from assistant.rules.oracle import Outcome, is_yes, transition

_NEXT = {"dramatic": "Dramatic scene next", "quiet": "Quiet scene next", "meanwhile": "Meanwhile"}
_MOST_PRESSURES = 3
_OPPOSITION = Ask("What does the opposition do next?", "text", "words")
_ALLY = Ask("Shall I ask if an ally acts?", "go", "yes", everyone=True)
_DUE: Entry[tuple[tuple[int, int], ...]] = Entry("oracle", "beats_due", tuple[tuple[int, int], ...], ())
"""Each running Clock, with its boxes when the Meanwhile began."""


def _roll(play: Play, rolled: bool) -> None:
    if not rolled:
        return
    [face] = play.throw([("table", 6)], "Roll one die for the transition. What did you get?")
    play.doing.outcome, play.doing.kept = transition(face), (0,)
    play.say(f"{_NEXT[play.doing.outcome]}, on a {spelt(face)}")


def _begin_meanwhile(play: Play) -> None:
    table = play.table
    table.set(_DUE, tuple((clock, table.one(TRACKS, clock).boxes) for clock in clocks.running(table)))
    interviews.lead(play, _OPPOSITION, "meanwhile")


def _lead_on(play: Play, rolled: bool) -> None:
    hosts.rotate(play, meanwhile=play.doing.outcome == "meanwhile")
    if play.doing.outcome == "meanwhile":
        _begin_meanwhile(play)


def _owed(table: Table) -> dict[int, str]:
    """The running Clocks, less those that the table has moved by hand since the Meanwhile began."""
    moved = {clock for clock, boxes in table.get(_DUE) if (now := table.find(TRACKS, clock)) and now.boxes > boxes}
    return {clock: name for clock, name in clocks.running(table).items() if clock not in moved}


def _which(owed: dict[int, str]) -> Ask:
    return Ask(f"Which Clocks get a beat: {listed(owed.values(), 'or')}?", "clocks", "choice", tuple(owed.values()))


def _ally_is_next(table: Table) -> list[str]:
    stage = table.get(interviews.STAGE)
    return ["meanwhile:ally"] if stage and stage.intent == "ally_question" else []


def _at_first_step(table: Table) -> bool:
    stage = table.get(interviews.STAGE)
    return stage is not None and stage.intent == "meanwhile"


def _steps(table: Table) -> list[str]:
    return ["meanwhile:opposition"] if _at_first_step(table) else _ally_is_next(table)


def tag_updated(play: Play) -> None:
    play.gloss("When the opposition is up to date, ask: does an ally act?" * _at_first_step(play.table))


def _cut_short(play: Play) -> None:
    if play.table.get(_DUE) and (owed := _owed(play.table)):
        play.gloss(f"The Meanwhile was cut short, so I filled no box on {listed(owed.values(), 'or')}")
    play.table.set(_DUE, ())


# Scene-end hooks run last to first, and other kits' come between these two.
FIRST = Kit("games/shared/oracle/transition", offers=[SceneEnd(_lead_on)])
KIT = Kit("games/shared/oracle/transition", offers=[SceneEnd(_roll), SceneStart(_cut_short), Flags(_steps)])


@KIT.handles("meanwhile", recalled_as="Meanwhile: ")
def meanwhile(play: Play) -> None:
    slots = play.slots
    if not slots.pairs:
        play.say("Meanwhile")
        _begin_meanwhile(play)
        return
    if "text" in slots and (text := slots.text("text", _OPPOSITION.text)):
        slots.set("text", text := re.sub(r"^meanwhile\W+(?=\w)", "", text, flags=re.IGNORECASE))
        play.say(f"Meanwhile: {text}")
    # The opposition is one pressure, so up to two Clocks always get their beat.
    if len(clocks.running(play.table)) >= _MOST_PRESSURES and (owed := _owed(play.table)) and "clocks" not in slots:
        interviews.lead(play, _which(owed), "meanwhile")
        return
    _give_beats(play)
    interviews.lead(play, _ALLY, "ally_question")


def _give_beats(play: Play) -> None:
    for clock in _beats(play, _owed(play.table)):
        clocks.fill(play, clock)
    play.table.set(_DUE, ())


def _beats(play: Play, running: dict[int, str]) -> list[int]:
    slots = play.slots
    if "clocks" not in slots:
        return list(running)
    if SKIPPED in slots.all("clocks"):
        return []
    names = slots.pick_all("clocks", list(running.values()), "running Clock")
    too_many = len(names) > _MOST_PRESSURES or (
        len(names) == _MOST_PRESSURES and not slots.agrees("theirs", "Is one of those the opposition's own?")
    )
    if too_many:
        said = tuple(pair for pair in slots.pairs if pair[0] in ("clocks", "theirs"))
        text = "At most three pressures get a beat, counting the opposition. Which Clocks?"
        raise Question(Ask(text, "clocks", "choice", tuple(running.values()), said))
    return [number for number, name in running.items() if name in names]


@KIT.handles("ally_question")
def ally_question(play: Play) -> None:
    # The table has gone on to the second step, and the Clocks are still owed the first.
    early = _at_first_step(play.table)
    crowded = len(clocks.running(play.table)) >= _MOST_PRESSURES
    if early and crowded and (owed := _owed(play.table)) and "clocks" not in play.slots:
        raise Question(_which(owed))
    if early or _ally_is_next(play.table):
        interviews.finish(play)
    if play.slots.word("go") == "no":
        play.say("The Meanwhile is over")
        return

    def acts(outcome: Outcome) -> None:
        play.say(
            "An ally acts, unknown to you: choose the one most affected" if is_yes(outcome) else "Your allies hold"
        )
        if early:
            _give_beats(play)

    rolls.ask(play, acts, closes=False)


@KIT.handles("turn_scene")
def turn_scene(play: Play) -> None:
    """The story has said what kind of scene comes next, so no transition is rolled."""
    play.slots.set("mood", play.slots.word("mood", "dramatic"))
    play.perform("start_scene", play.slots.pairs)


@KIT.handles("goal_settled")
def goal_settled(play: Play) -> None:
    """A goal that is resolved, blocked or abandoned closes its scene."""
    play.record.journalled = True
    if "go" not in play.slots:
        play.prompt(Ask("That closes the scene. Shall I roll the transition?", "go", "yes"), "goal_settled")
    elif play.slots.word("go") == "yes":
        play.perform("end_scene", ())
    else:
        play.say("Then the scene goes on")
