"""Conditions that run out. Each is a tag on the sheet, with a timer beside it."""

from collections.abc import Iterator
from dataclasses import replace

from assistant.campaign.table import Table
from assistant.commands.table import cast, tags, untagging
from assistant.commands.table.cast import CAST, Tag
from assistant.engine.asking import Refusal
from assistant.engine.kit import Kit
from assistant.engine.offers import Fact, Facts
from assistant.engine.play import Play
from assistant.games.plain.commands import rolling, targets
from assistant.games.plain.commands.records import FIGHT, TIMERS, is_down
from assistant.games.plain.rules import MOST, Timer, checked, next_round_of
from assistant.language.words.names import key
from assistant.language.words.wording import counted, listed, spelt

KIT = Kit("games/plain/conditions")

_ROUNDS_A_MINUTE = 10
_STATES = ("prone", "asleep", "hidden", "shaken", "blind", "deaf", "drunk", "sick", "ill", "hurt", "on", "out", "wet")
_WHOLE_FIGHT = 20 * MOST
Ended = list[tuple[int, str]]


def _held(table: Table, who: int, condition: str) -> Tag | None:
    character = table.find(CAST, who)
    return next((tag for tag in character.tags if key(tag.text) == key(condition)), None) if character else None


def timers(table: Table) -> list[Timer]:
    return [each for each in table.get(TIMERS) if _held(table, each.who, each.condition)]


def _until(table: Table, timer: Timer) -> str:
    if timer.round == _WHOLE_FIGHT:
        return "until the fight ends"
    if timer.anchor is None or table.find(CAST, timer.anchor) is None:
        return f"until round {spelt(timer.round)}"
    turn = f"{'the end of ' * timer.at_end}{cast.name_of(table, timer.anchor)}'s turn"
    return f"until {turn} in round {spelt(timer.round)}"


def _worded(condition: str) -> str:
    """So that it can follow "is": "poisoned", but "under faerie fire"."""
    words = condition.lower().split()
    a_state = any(word.endswith(("ed", "ing", "ble", "ous", "y", "ish")) or word in _STATES for word in words)
    return f"{'' if a_state else 'under '}{condition.lower()}"


def lasting(table: Table, who: int, *, timed: bool = True) -> list[str]:
    ends = {key(each.condition): f" {_until(table, each)}" for each in timers(table) if timed and each.who == who}
    return [_worded(text) + ends.get(key(text), "") for text in table.one(CAST, who).tagged("condition")]


def _facts(table: Table) -> Iterator[Fact]:
    for each in timers(table):
        yield Fact("Conditions", f"{cast.name_of(table, each.who)}, {each.condition.lower()}", _until(table, each))


def _forget(play: Play, who: int) -> None:
    play.table.set(TIMERS, tuple(each for each in play.table.get(TIMERS) if each.who != who))


KIT.offer(Facts(_facts), cast.OnRemoval(_forget))


def end_with_the_fight(play: Play, last_round: int) -> Ended:
    """What has over a minute left goes on, and is counted down in the next fight."""
    kept = [each for each in timers(play.table) if last_round + _ROUNDS_A_MINUTE < each.round < _WHOLE_FIGHT]
    ended = _end(play, [each for each in timers(play.table) if each not in kept])
    play.table.set(TIMERS, tuple(Timer(each.who, each.condition, each.round - last_round + 1) for each in kept))
    return ended


def run_out(play: Play) -> Ended:
    return _end(play, [each for each in timers(play.table) if each.is_due(play.table.get(FIGHT))])


def _end(play: Play, due: list[Timer]) -> Ended:
    table = play.table
    for each in due:
        if tag := _held(table, each.who, each.condition):
            tags.swap(play, each.who, tag)
    table.set(TIMERS, tuple(timers(table)))
    return [(each.who, _worded(each.condition)) for each in due]


def tell(play: Play, ended: Ended) -> None:
    for condition in dict.fromkeys(text for _, text in ended):
        some = [who for who, text in ended if text == condition]
        play.say(f"{targets.named(play.table, some)} {'is' if len(some) == 1 else 'are'} no longer {condition}")


def _span(play: Play) -> tuple[Timer | None, str]:
    """When it ends, for nobody yet, and how to say so."""
    slots, fight = play.slots, play.table.get(FIGHT)
    if "this_fight" in slots:
        return Timer(0, "", _WHOLE_FIGHT), " until the fight ends"
    if "this_round" in slots:
        after = fight.round + slots.number("this_round")
        return Timer(0, "", after), f" until round {spelt(after - 1)} ends"
    if "until" in slots:
        anchor, edge = targets.pick(play, "Until whose turn?", "until"), slots.word("edge_of_turn")
        told = f" until the {edge} of {cast.name_of(play.table, anchor)}'s next turn"
        return Timer(0, "", next_round_of(fight, anchor), anchor, edge == "end"), told
    if dice := rolling.said_dice(play):
        rounds = play.doing.total = max(rolling.roll(play, dice)[0], 1)
    elif "rounds" in slots or "minutes" in slots:
        rounds = slots.number("rounds") if "rounds" in slots else slots.number("minutes") * _ROUNDS_A_MINUTE
    else:
        return None, ". I count only rounds, so tell me when it ends" * ("hours" in slots)
    timer = Timer(0, "", fight.round + checked(rounds, "The number of rounds", 1), fight.up if fight.order else None)
    return timer, f" for {counted(rounds, 'round')}"


@KIT.handles("set_condition")
def set_condition(play: Play) -> None:
    table = play.table
    if "same" in play.slots:
        if not (last := play.last_step()) or last.intent != "set_condition":
            raise Refusal("Say who has which condition, and for how long.")
        play.slots.pairs += tuple(pair for pair in last.slots if pair[0] in ("character", "tag"))
        play.slots.set("same")
    timer, told = _span(play)
    some = targets.pick_all(play, "Who?")
    play.slots.name("tag", "Which condition?")
    texts = [
        targets.titled(each if isinstance(each, str) else str(each[0]))
        for each in play.slots.all("tag")
        if not isinstance(each, int)
    ]
    for who in some:
        for text in texts:
            others = tuple(each for each in timers(table) if (each.who, key(each.condition)) != (who, key(text)))
            if not _held(table, who, text):
                character = table.one(CAST, who)
                table.put(CAST, who, replace(character, tags=(*character.tags, Tag("condition", text))))
            elif timer is None:
                continue
            table.set(TIMERS, (*others, replace(timer, who=who, condition=text)) if timer else others)
    play.slots.mention(texts[-1])
    play.say(f"{targets.named(table, some)} {'is' if len(some) == 1 else 'are'} {listed(map(_worded, texts))}{told}")


@KIT.handles("end_condition")
def end_condition(play: Play) -> None:
    table, slots = play.table, play.slots
    said = [text for each in slots.all("tag") for text in (each if isinstance(each, tuple) else (str(each),))]
    if "character" not in slots:
        holders = [cast.name_of(table, who) for text in said for who in tags.holders(table, text)]
        slots.set("character", *[tuple(holders)] * bool(holders))
    some = targets.pick_all(play, "Whose?")
    if "every" in slots:
        said = [text for who in some for text in table.one(CAST, who).tagged("condition")]
        if not said:
            raise Refusal(f"{targets.named(table, some)} {'has' if len(some) == 1 else 'have'} no conditions.")
    held = [(who, tag) for who in some for text in dict.fromkeys(said) if (tag := _held(table, who, text))]
    if not held and "if_any" in slots:
        keep_as_story(play)
        return
    if not held:
        raise Refusal(
            f"{targets.named(table, some)} {'is' if len(some) == 1 else 'are'} not {listed(map(_worded, said), 'or')}."
        )
    for who, tag in held:
        tags.swap(play, who, tag)
    table.set(TIMERS, tuple(timers(table)))
    tell(play, [(who, _worded(tag.text)) for who, tag in held])


def keep_as_story(play: Play) -> None:
    """For words that could have been a request, and turn out to be only what happens."""
    if all(step.intent != "narrate" for step in play.steps):
        play.perform("narrate", (("words", play.outside.line.strip()),))


@KIT.handles("remove_tag", overrides=True)
def remove_tag(play: Play) -> None:
    """Or the condition would end early, the next time that it is given."""
    untagging.remove(play)
    play.table.set(TIMERS, tuple(timers(play.table)))


@KIT.handles("has_tag", overrides=True)
def has_tag(play: Play) -> None:
    """The common answer would read out every saved roll."""
    table, who, asked = play.table, cast.pick(play), play.slots.all("tag")
    known = [value for kind in ("condition", "passing_state") for _, value in play.game.parser.grammar.values[kind]]
    if len(asked) != 1 or asked[0] not in known:
        tags.has(play)
        return
    down = ["down at zero hit points"] * is_down(table, who)
    play.say("Yes" if _held(table, who, str(asked[0])) else "" if down else "No")
    states = [*down, *lasting(table, who)]
    play.say(f"{cast.name_of(table, who)} {f'is {listed(states)}' if states else 'has no conditions'}")


@KIT.handles("read_conditions")
def read(play: Play) -> None:
    table = play.table
    some = targets.pick_all(play, "Whose?") if "character" in play.slots else targets.present(table, "pc", "npc", "mob")
    told = [f"{cast.name_of(table, who)} is {listed(states)}" for who in some if (states := lasting(table, who))]
    play.say(
        *told or [f"{targets.named(table, some)} has no conditions" if len(some) == 1 else "Nobody has a condition"]
    )
