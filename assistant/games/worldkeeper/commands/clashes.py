"""Physical Conflict: Clashes that move Position, until one side has control."""

from collections.abc import Iterator

from assistant.campaign.table import Entry, Table
from assistant.commands.table import cast
from assistant.engine.asking import Refusal
from assistant.engine.kit import Kit
from assistant.engine.offers import Fact, State
from assistant.engine.play import Play
from assistant.games.shared import unfinished
from assistant.games.worldkeeper import rules
from assistant.games.worldkeeper.commands import challenges, escalation
from assistant.games.worldkeeper.commands.challenges import HOUSE
from assistant.language.words.wording import spelt

POSITION: Entry[int | None] = Entry("worldkeeper", "position", int, None)
"""Positive toward the Heroes; None outside a Physical Conflict."""


def _told(position: int) -> str:
    return f"{spelt(abs(position))} to {'the Heroes' if position > 0 else 'the foes'}" if position else "even"


def _facts(table: Table) -> Iterator[Fact]:
    if (position := table.get(POSITION)) is not None:
        length = HOUSE.number(table, "board length")
        yield Fact("Conflict", "Position", _told(position), (rules.within(position, length) + length, 2 * length))


KIT = Kit("games/worldkeeper/conflicts")
KIT.offer(State(lambda table: {} if (position := table.get(POSITION)) is None else {"position": position}))
unfinished.install(KIT, _facts, "read_position", "There is no Physical Conflict")


def _move(play: Play, position: int) -> None:
    winner = rules.in_control(position, HOUSE.number(play.table, "board length"))
    play.table.set(POSITION, None if winner else position)
    play.say(f"The {winner} take control, and the conflict is over" if winner else f"Position: {_told(position)}")


@KIT.handles("start_conflict")
def start(play: Play) -> None:
    if (position := play.table.get(POSITION)) is not None:
        raise Refusal(f"A conflict is running, with Position {_told(position)}. End it first.")
    play.say("Physical Conflict")
    _move(play, 0)


def _heroes_first(play: Play) -> None:
    """In "the Bandit clashes with Mira, six against four", the six is the Bandit's."""
    slots, players = play.slots, cast.names(play.table, "pc")
    if "character" in slots and "foe" in slots:
        first, second = cast.pick(play), cast.pick(play, "foe")
        if first not in players and second in players:
            for one, other in (("character", "foe"), ("performance", "difficulty")):
                ones, others = slots.all(one), slots.all(other)
                slots.set(one, *others)
                slots.set(other, *ones)


@KIT.handles("clash")
def clash(play: Play) -> None:
    table, slots = play.table, play.slots
    _heroes_first(play)
    foe = cast.pick(play, "foe") if "foe" in slots else None
    who = challenges.heroes(play)[0] if "character" in slots else cast.me(play)
    foe_name, name = "the foe" if foe is None else cast.name_of(table, foe), challenges.hero_name(table, who)
    ours = challenges.performance(play, who)
    known = None if foe is None else table.find(challenges.BASE, foe)
    theirs = challenges.checked(slots.number("difficulty", f"What is {foe_name}'s total?", default=known), "total")
    tie, decisive = rules.TIES[HOUSE.choice(table, "clash ties")], HOUSE.number(table, "decisive margin")
    shift = rules.position_shift(ours, theirs, decisive=decisive, tie=tie)
    play.record.journalled = True
    if shift:
        play.doing.outcome = "success" if shift > 0 else "failure"
        play.say(f"{name} {'wins' if shift > 0 else 'loses'} the Clash, {spelt(ours)} against {spelt(theirs)}")
    else:
        play.say(f"A tie at {spelt(ours)}")
    _move(play, (table.get(POSITION) or 0) + shift)
    if shift and (moment := challenges.moment_of(play)):
        escalation.respond(play, [(moment, shift > 0)])


@KIT.handles("set_position")
def set_position(play: Play) -> None:
    amount = play.slots.number("amount", "To what?")
    amount = -abs(amount) if play.slots.word("side") == "foes" else amount
    play.record.journalled = True
    if "shift" in play.slots:
        _move(play, (play.table.get(POSITION) or 0) + amount)
    else:
        _move(play, challenges.check_reach(play.table, "Position", amount, "board length"))


@KIT.handles("end_conflict")
def end(play: Play) -> None:
    if (position := play.table.get(POSITION)) is None:
        raise Refusal("There is no Physical Conflict.")
    play.table.set(POSITION, None)
    play.say(f"The conflict is over, with Position {_told(position)}")
