"""Turns and rounds: passing them on, delaying, dropping out, and ending the fight."""

from collections.abc import Iterator
from dataclasses import replace

from assistant.campaign.table import Table
from assistant.commands.table import cast
from assistant.commands.table.cast import CAST
from assistant.engine.asking import Refusal
from assistant.engine.buttons import Button, Buttons
from assistant.engine.kit import Kit
from assistant.engine.offers import Fact, Facts, Flags, Hints, Picture, Pictures, Recap, State
from assistant.engine.play import Play
from assistant.games.plain.commands import conditions, targets
from assistant.games.plain.commands.records import FIGHT, FOUGHT, TIMERS, is_down
from assistant.games.plain.rules import Fight
from assistant.language.words.wording import counted, listed, spelt

KIT = Kit("games/plain/fights")

NO_FIGHT = "There is no initiative order yet. Say: roll initiative."


def _state(table: Table) -> dict[str, object]:
    fight = table.get(FIGHT)
    if not fight.order:
        return {}
    order = [[cast.name_of(table, place.who), place.score] for place in fight.order]
    return {"up": cast.name_of(table, fight.up), "round": fight.round, "initiative": order}


def order_of(table: Table) -> list[str]:
    return [
        f"{cast.name_of(table, place.who)}, {spelt(place.score)}{', down' * is_down(table, place.who)}"
        for place in table.get(FIGHT).order
    ]


def _facts(table: Table) -> Iterator[Fact]:
    if (fight := table.get(FIGHT)).order:
        yield Fact("Fight", "Round", spelt(fight.round))
        yield Fact("Fight", "Up", cast.name_of(table, fight.up))
        yield Fact("Fight", "Order", "; ".join(order_of(table)))


def _order(table: Table) -> Iterator[Picture]:
    fight = table.get(FIGHT)
    steps = tuple(f"{cast.name_of(table, place.who)} {place.score}" for place in fight.order)
    yield Picture("Fight", "Order", steps, fight.at)


def _recap(table: Table) -> Iterator[str]:
    if (fight := table.get(FIGHT)).order:
        yield f"It is round {spelt(fight.round)} of a fight, and {cast.name_of(table, fight.up)} is up"


def _hints(table: Table) -> list[str]:
    fight = table.get(FIGHT)
    up = [f"{cast.name_of(table, who)} takes 6 damage" for who in fight.fighters[-1:]]
    return ["next turn", *up, "hit points", "end the fight"] if up else []


KIT.offer(
    State(_state),
    Facts(_facts),
    Pictures(_order),
    Recap(_recap),
    Hints(_hints),
    Flags(lambda table: ["fight:on"] * bool(table.get(FIGHT).order)),
    cast.OnRemoval(lambda play, who: drop(play, who)),
    Buttons(
        (
            Button("Next turn", "next turn"),
            Button("Initiative", "roll initiative"),
            Button("End fight", "end the fight"),
        )
    ),
)


def under_way(play: Play) -> Fight:
    if not (fight := play.table.get(FIGHT)).order:
        raise Refusal(NO_FIGHT)
    return fight


def _fighter(play: Play, slot: str) -> int:
    fight = under_way(play)
    if len(said := play.slots.all(slot)) == 1 and isinstance(said[0], tuple):
        # "The goblin's turn" is that of the goblin who is up, or of the next.
        ahead = (fight.stepped(by).up for by in range(slot == "next", len(fight.order) + 1))
        names = (cast.name_of(play.table, who) for who in ahead if who == fight.up or who not in out_of_it(play.table))
        if "ended" in play.slots or slot == "next":
            play.slots.set(slot, next((name for name in names if name in said[0]), said[0]))
    who = targets.pick_all(play, "Who?", slot)
    some = [each for each in who if each in fight.fighters]
    if not some:
        raise Refusal(f"{targets.named(play.table, who)} is not in the initiative order.")
    return (min if slot in ("next", "before") else max)(some, key=fight.fighters.index)


def out_of_it(table: Table) -> set[int]:
    """A hero who is down still has a turn, to roll against death."""
    every = ((who, table.one(CAST, who)) for who in table.get(FIGHT).fighters)
    return {who for who, each in every if each.gone or (each.kind != "pc" and is_down(table, who))}


def announce(play: Play, before: Fight) -> None:
    fight = play.table.get(FIGHT)
    character = play.table.one(CAST, fight.up)
    if fight.round != before.round:
        play.say(f"Round {spelt(fight.round)}")
    states = [*["down"] * is_down(play.table, fight.up), *conditions.lasting(play.table, fight.up, timed=False)]
    ended = conditions.run_out(play)
    states = [state for state in states if (fight.up, state) not in ended]
    play.say(f"{character.name} is up{f', and is {listed(states)}' * bool(states)}")
    conditions.tell(play, ended)
    play.slots.mention(character.name)


def _advanced(table: Table, fight: Fight) -> Fight:
    return list(fight.onward(out_of_it(table)))[-1]


@KIT.handles("next_turn")
def next_turn(play: Play) -> None:
    slots, table = play.slots, play.table
    before = fight = under_way(play)
    if slots.all("character") in (["@i"], ["@he"], ["@she"], ["@it"], ["@his"], ["@her"], ["@my"]):
        slots.set("character")  # Whoever says "I'm done" may be speaking for a monster.
    if "skipped" in slots and "next" in slots:
        slots.set("character")  # Everyone up to the next is skipped.
    if "character" in slots:
        last = _fighter(play, "character")
        done = cast.pick_all(play)
        if "skipped" in slots and fight.up not in done and _advanced(table, fight).up in done:
            fight = _advanced(table, fight)
        if fight.up not in done:
            raise Refusal(f"It is {cast.name_of(table, fight.up)}'s turn, not {cast.name_of(table, last)}'s.")
        while fight.up != last and _advanced(table, fight).up in done and _advanced(table, fight).at > fight.at:
            fight = _advanced(table, fight)
    if "next" in slots:
        who = _fighter(play, "next")
        if who == fight.up and "ended" not in slots:
            play.say(f"{cast.name_of(table, who)} is up already")
            return
        fight = fight.stepped((fight.fighters.index(who) - fight.at - 1) % len(fight.order) + 1)
    else:
        fight = _advanced(table, replace(fight, at=len(fight.order) - 1) if "top" in slots else fight)
    table.set(FIGHT, fight)
    announce(play, before)


@KIT.handles("previous_turn")
def previous_turn(play: Play) -> None:
    before = fight = under_way(play)
    who = _fighter(play, "character") if "character" in play.slots else None
    if who == fight.up:
        play.say(f"{cast.name_of(play.table, fight.up)} is up already")
        return
    if not fight.begun:
        raise Refusal("This is the first turn.")
    fight = fight.stepped(-1)
    while fight.begun and (fight.up != who if who else fight.up in out_of_it(play.table)):
        fight = fight.stepped(-1)
    if who not in (None, fight.up):
        raise Refusal(f"{targets.named(play.table, [who or 0])} has not had a turn yet.")
    last = next(play.store.journal(), None)
    if last and [step.intent for step in last.steps] == ["next_turn"] and _advanced(play.table, fight) == before:
        play.perform("undo", ())  # That brings back whatever ran out.
        return
    play.table.set(FIGHT, fight)
    announce(play, before)


@KIT.handles("whose_turn")
def whose_turn(play: Play) -> None:
    table, fight = play.table, play.table.get(FIGHT)
    if not fight.order:
        play.say(NO_FIGHT)
    elif "coming" in play.slots and "character" in play.slots:
        who = _fighter(play, "character")
        after = _advanced(table, replace(fight, at=fight.fighters.index(who))).up
        play.say(f"{cast.name_of(table, after)} goes after {cast.name_of(table, who)}")
    elif "coming" in play.slots:
        play.say(f"{cast.name_of(table, _advanced(table, fight).up)} is next, after {cast.name_of(table, fight.up)}")
    else:
        play.say(f"{cast.name_of(table, fight.up)} is up, in round {spelt(fight.round)}")


@KIT.handles("delay")
def delay(play: Play) -> None:
    slots, table = play.slots, play.table
    before = under_way(play)
    if "character" not in slots or (slots.all("character") == ["@i"] and cast.me(play) is None):
        slots.set("character", cast.name_of(table, before.up))
    who = _fighter(play, "character")
    name, side = cast.name_of(table, who), next((slot for slot in ("after", "before") if slot in slots), "")
    if not side and "last" not in slots and "now" not in slots:
        if who != before.up:
            raise Refusal(f"It is not {name}'s turn. Say whom {name} goes after.")
        play.say(f"{name} delays")
        play.gloss(f"When ready, say: {name} acts now")
        table.set(FIGHT, _advanced(table, before))
        announce(play, before)
        return
    other = _fighter(play, side) if side else before.up if "now" in slots else before.fighters[-1]
    if other == who:
        raise Refusal(f"{name} is there already.")
    after = side == "after" or "last" in slots
    fight = before.moved(who, other, after=after)
    if "now" in slots:
        fight = replace(fight, at=fight.fighters.index(who))
    else:
        play.say(f"{name} now goes {'after' if after else 'before'} {cast.name_of(table, other)}")
        if who == before.up:
            # The turn passes to whoever would have come next.
            coming = _advanced(table, before)
            fight = (
                Fight(fight.order, fight.fighters.index(coming.up), coming.round)
                if after or fight.at > before.at
                else fight
            )
        elif not before.begun:
            fight = replace(fight, at=0)
    table.set(FIGHT, fight)
    if fight.up != before.up:
        announce(play, before)


def drop(play: Play, who: int) -> None:
    table, before = play.table, play.table.get(FIGHT)
    if who not in before.fighters:
        return
    # What would have ended on their turn ends as the next one's starts.
    heir = replace(before, at=before.fighters.index(who), round=0).stepped()
    table.set(
        TIMERS,
        tuple(
            replace(each, anchor=heir.up, round=each.round + heir.round, at_end=False) if each.anchor == who else each
            for each in table.get(TIMERS)
        ),
    )
    table.set(FIGHT, fight := before.without(who))
    if not fight.order:
        conditions.tell(play, conditions.end_with_the_fight(play, before.round))
    elif before.up == who:
        if fight.up in out_of_it(table):
            table.set(FIGHT, _advanced(table, fight))
        announce(play, before)


@KIT.handles("leave_fight")
def leave(play: Play) -> None:
    fight, leaving = under_way(play), targets.pick_all(play, "Who?", standing=False)
    if not (some := [who for who in leaving if who in fight.fighters]):
        raise Refusal(f"{targets.named(play.table, leaving)} is not in the initiative order.")
    play.say(f"{targets.named(play.table, some)} {'is' if len(some) == 1 else 'are'} out of the fight")
    for who in sorted(some, key=lambda who: who == fight.up):
        play.table.put(FOUGHT, who, True)
        drop(play, who)


@KIT.handles("end_fight")
def end_fight(play: Play) -> None:
    fight = play.table.get(FIGHT)
    play.table.set(FIGHT, Fight())
    for who in fight.fighters:
        play.table.put(FOUGHT, who, True)
    play.say(f"The fight is over, after {counted(fight.round, 'round')}" if fight.order else "No fight was under way")
    conditions.tell(play, conditions.end_with_the_fight(play, fight.round) if fight.order else [])
