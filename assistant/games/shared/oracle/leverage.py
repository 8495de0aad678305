"""Banking a Yes, and, and spending it."""

from collections.abc import Iterator
from dataclasses import replace

from assistant.campaign.table import Table
from assistant.campaign.turn import Step
from assistant.commands.table import cast, tracks
from assistant.commands.table.tracks import TRACKS
from assistant.engine.asking import Refusal
from assistant.engine.kit import Kit
from assistant.engine.offers import Afterthought, Fact, Facts, Recap, Sequel, State
from assistant.engine.play import Play, with_slots
from assistant.games.shared.oracle import pool
from assistant.games.shared.oracle.method import engine_of
from assistant.games.shared.oracle.records import BOOSTS, CLOSING, LATEST, LEVERAGE, SAVABLE, Boost
from assistant.rules.oracle import OUTCOMES, softened


def _facts(table: Table) -> Iterator[Fact]:
    for who, text in table.all(LEVERAGE).items():
        yield Fact("Leverage", f"{cast.name_of(table, who)}'s Leverage", text or "held")
    if boosts := table.get(BOOSTS):
        yield Fact("Leverage", "Chance dice for the next roll", str(len(boosts)))


def _lines(table: Table, who: int) -> list[str]:
    text = table.find(LEVERAGE, who)
    return [] if text is None else [f"Leverage: {text or 'held'}"]


def _softens(play: Play, old: Step) -> bool:
    """Once a No is known, Leverage softens it. It no longer buys a die."""
    if "leverage" not in play.slots or old.outcome not in ("no", "no-and"):
        return False
    play.perform("spend_leverage", tuple(("character", said) for said in play.slots.all("leverage") if said != "@"))
    return True


KIT = Kit("games/shared/oracle/leverage")
KIT.offer(
    State(lambda table: {"leverage": [cast.name_of(table, who) for who in table.all(LEVERAGE)]}),
    Facts(_facts),
    Afterthought(_softens),
    Sequel(("bank_leverage", "carry")),
    Recap(lambda table: map(str, _facts(table)), minor=True),
    cast.SheetLines(_lines),
    cast.OnRemoval(lambda play, who: play.table.remove(LEVERAGE, who)),
)


def _give(play: Play, likely: int | None = None) -> None:
    table = play.table
    who = cast.pick(play, ask="Whose Leverage?", likely=[likely] if likely else cast.names(table, "pc"))
    name, old = cast.name_of(table, who), table.find(LEVERAGE, who)
    if who not in cast.names(table, "pc"):
        raise Refusal(f"Only a player's character holds Leverage, and {name} is not one.")
    text = play.slots.text("text", "What does it stand for?") if "text" in play.slots else ""
    table.put(LEVERAGE, who, text)
    play.say(
        f"{name} holds Leverage{': ' * bool(text)}{text}", "" if old is None else f"It replaces {old or 'the old one'}"
    )


@KIT.handles("bank_leverage")
def bank(play: Play) -> None:
    latest = play.table.get(LATEST)
    if "outright" in play.slots and (latest is None or latest.outcome != "yes-and" or latest.banked):
        play.perform("set_leverage", play.slots.pairs)
        return
    if latest is None or latest.outcome != "yes-and":
        raise Refusal("Leverage is banked right after a Yes, and. The last roll in this scene was not one.")
    if latest.banked:
        raise Refusal("That Yes, and has been used already.")
    _give(play, latest.roller if latest.roller in cast.names(play.table) else None)
    banked = replace(latest, banked=True, carries=False)
    play.table.set(LATEST, banked)
    if latest.closes:
        play.table.set(CLOSING, banked)
    # The same good fortune cannot also be carried forward.
    carried = Boost(not_for=latest.roller)
    if carried in play.table.get(BOOSTS):
        play.table.set(BOOSTS, tuple(boost for boost in play.table.get(BOOSTS) if boost != carried))
        play.say("The carried chance die is gone")


@KIT.handles("set_leverage")
def set_(play: Play) -> None:
    _give(play)


@KIT.handles("spend_leverage")
def spend(play: Play) -> None:
    who, latest = pool.holder(play, "character"), play.table.get(LATEST)
    name = cast.name_of(play.table, who)
    # The ally question of a Meanwhile comes between the two scenes, and does not shut the door.
    savable = None if play.table.get(CLOSING) else play.table.get(SAVABLE)
    if "ahead" not in play.slots and savable and (track := play.table.find(TRACKS, savable[0])):
        play.table.remove(LEVERAGE, who)
        play.table.set(SAVABLE, None)
        play.say(f"{name} spends Leverage", "The scene closed on No, but")
        tracks.move(play, savable[0], track.boxes + savable[1])
        return
    if "ahead" not in play.slots and latest and softened(latest.outcome):
        found = play.latest(lambda step: step.outcome in OUTCOMES)
        if latest.leveraged or found is None:
            raise Refusal("Only one Leverage can be spent on a roll." if found else "That roll is too long ago.")
        turn, at = found
        play.amend(turn, at, with_slots(turn.steps[at], (("softened", name),)))
        return
    if any(boost.leverage for boost in play.table.get(BOOSTS)):
        raise Refusal("Only one Leverage can be spent on a roll.")
    gain = "advantage" if engine_of(play).solo else "a chance die"
    if not play.slots.agrees("ahead", f"There is no No to soften. Spend it for {gain} on the next roll?"):
        play.say(f"{name} keeps it")
        return
    play.table.remove(LEVERAGE, who)
    play.table.set(BOOSTS, (*play.table.get(BOOSTS), Boost(leverage=True)))
    play.say(f"{name} spends Leverage", f"The next roll gets {gain}")


@KIT.handles("drop_leverage")
def drop(play: Play) -> None:
    who = pool.holder(play, "character")
    play.table.remove(LEVERAGE, who)
    play.say(f"{cast.name_of(play.table, who)}'s Leverage is gone")


@KIT.handles("read_leverage")
def read(play: Play) -> None:
    if "character" in play.slots:
        who = cast.pick(play)
        play.say(*(f"Yes. {line}" for line in _lines(play.table, who)))
        play.say("" if _lines(play.table, who) else f"{cast.name_of(play.table, who)} holds no Leverage")
    else:
        play.say(*[str(fact) for fact in _facts(play.table)] or ["Nobody holds Leverage"])
