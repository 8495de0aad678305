"""What the other side does next: a die that steps down until it happens."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from assistant.campaign.table import Register, Table
from assistant.commands.table.scenes import SceneEnd
from assistant.engine.asking import Refusal
from assistant.engine.kit import Kit
from assistant.engine.offers import Fact, Facts, Names, Recap, State
from assistant.engine.play import Play
from assistant.games.investigation import rules
from assistant.games.investigation.commands import ladder
from assistant.games.investigation.commands.ladder import HOUSE, a_die
from assistant.language.words.names import key
from assistant.language.words.wording import summed_up


@dataclass(frozen=True)
class Event:
    name: str
    sides: int
    worked: bool = False
    """In this scene."""
    after: int | None = None
    """The event, by number, that must happen before this one starts."""


EVENTS = Register("investigation/events", Event)


def running(table: Table) -> dict[int, Event]:
    return {number: event for number, event in table.all(EVENTS).items() if event.after is None}


def pick(play: Play, slot: str = "event", *, planned: bool = False) -> int:
    among = play.table.all(EVENTS) if planned else running(play.table)
    return play.slots.pick_one(slot, {number: event.name for number, event in among.items()}, "event")


def _told(event: Event) -> str:
    return f"{event.name}, at {a_die(event.sides)}{', worked this scene' * event.worked}"


def _summary(table: Table) -> str:
    return summed_up(map(_told, running(table).values()), "event")


def _facts(table: Table) -> Iterator[Fact]:
    rungs = ladder.top(table)
    for event in running(table).values():
        meter = (min(event.sides // 2, rungs), rungs)
        yield Fact("Events", event.name, f"{a_die(event.sides)}{', worked' * event.worked}", meter)


def _finish(play: Play, number: int) -> bool:
    """Removes an event and starts any that waited for it. False if none did."""
    play.table.remove(EVENTS, number)
    following = {each: event for each, event in play.table.all(EVENTS).items() if event.after == number}
    for each, event in following.items():
        play.table.put(EVENTS, each, replace(event, after=None))
        play.say(f"Next: {_told(event)}")
    return bool(following)


def step_down(play: Play, number: int) -> None:
    event = play.table.one(EVENTS, number)
    if sides := rules.stepped_down(event.sides):
        play.table.put(EVENTS, number, replace(event, sides=sides))
        last = "" if rules.stepped_down(sides) else ", its last"
        play.say(f"{event.name} steps down to {a_die(sides)}{last}")
    else:
        _happen(play, number)


def _happen(play: Play, number: int) -> None:
    play.say(f"{play.table.one(EVENTS, number).name} runs out, and happens")
    if not _finish(play, number):
        play.gloss("Add their next move as a new event")


def step_up(play: Play, number: int) -> None:
    event = play.table.one(EVENTS, number)
    sides = rules.stepped_up(event.sides, ladder.top(play.table))
    play.table.put(EVENTS, number, replace(event, sides=sides))
    play.say(f"{event.name} {'stays at' if sides == event.sides else 'steps up to'} {a_die(sides)}")


def work(play: Play, number: int, *, won: bool) -> None:
    event = play.table.one(EVENTS, number)
    worked = won or event.worked or HOUSE.choice(play.table, "failed work") == "counts"
    play.table.put(EVENTS, number, replace(event, worked=worked))
    if won:
        step_up(play, number)
    else:
        play.say(f"{event.name} stays at {a_die(event.sides)}")


def _scene_ends(play: Play, _: bool) -> None:
    for number, event in running(play.table).items():
        if event.worked:
            play.table.put(EVENTS, number, replace(event, worked=False))
            play.say(f"{event.name} was worked, and holds at {a_die(event.sides)}")
        else:
            step_down(play, number)


KIT = Kit("games/investigation/events")
KIT.offer(
    Facts(_facts),
    Recap(lambda table: [_summary(table)]),
    *(
        Names(kind, lambda table: (each.name for each in table.all(EVENTS).values()))
        for kind in ("event", "named_event")
    ),
    State(lambda table: {"events": {event.name: event.sides for event in running(table).values()}}),
    SceneEnd(_scene_ends),
)


def _sides(play: Play) -> int:
    return ladder.die(play.table, ladder.steps(play, "size", "At what die?", asks_for_die=True))


@KIT.handles("add_event")
def add(play: Play) -> None:
    table, name = play.table, play.slots.name("name", "What will they do next?")
    if any(key(event.name) == key(name) for event in table.all(EVENTS).values()):
        raise Refusal("That event is there already.")
    after = pick(play, "after", planned=True) if "after" in play.slots else None
    table.add(EVENTS, event := Event(name, _sides(play), after=after))
    play.slots.mention(name)
    play.say(f"After {table.one(EVENTS, after).name}: {_told(event)}" if after else f"New event: {_told(event)}")


@KIT.handles("tip_hand")
def tip_hand(play: Play) -> None:
    play.record.journalled = True
    numbers = [pick(play)] if "event" in play.slots else list(running(play.table))
    if not numbers:
        play.say("They are onto you, but no event is running")
    for number in numbers:
        step_down(play, number)


@KIT.handles("step_event")
def step(play: Play) -> None:
    {"up": step_up, "down": step_down, "out": _happen}[play.slots.word("way")](play, pick(play))


@KIT.handles("set_event")
def set_(play: Play) -> None:
    number = pick(play, planned=True)
    play.table.put(EVENTS, number, event := replace(play.table.one(EVENTS, number), sides=_sides(play)))
    play.say(_told(event))


@KIT.handles("remove_event")
def remove(play: Play) -> None:
    number = pick(play, planned=True)
    event = play.table.one(EVENTS, number)
    play.say(f"Removed the event {event.name}")
    # Whatever waited for a planned event now waits for the one before it.
    for each, later in play.table.all(EVENTS).items():
        if event.after and later.after == number:
            play.table.put(EVENTS, each, replace(later, after=event.after))
    _finish(play, number)


@KIT.handles("read_events")
def read(play: Play) -> None:
    if "event" in play.slots:
        event = play.table.one(EVENTS, pick(play, planned=True))
        play.say(_told(event), "It has not started" if event.after else "")
    else:
        play.say(_summary(play.table) or "No event is running")
