"""Harm & Luck: who is in a conflict, how they stand, and when it is over."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

import msgspec

from assistant.campaign.table import Entry, Table
from assistant.campaign.turn import Turn
from assistant.commands.table import cast
from assistant.commands.table.cast import CAST
from assistant.commands.table.scenes import SceneEnd
from assistant.engine.asking import Ask, Question, Refusal
from assistant.engine.effects import LastLook
from assistant.engine.kit import Kit
from assistant.engine.offers import Fact, Facts, Flags, Hints, Recap, State, TurningPoints
from assistant.engine.play import Play
from assistant.games.shared.oracle import status
from assistant.games.shared.oracle.records import BOOSTS, CONFLICT, Conflict, Fighter
from assistant.language.grammar.graph import Value
from assistant.language.words.wording import listed, spelt
from assistant.rules.tracks import STARTING_LUCK, within

_LETHAL_NEXT = Entry("oracle", "lethal_next", bool, False)
_OVER = "The conflict is over"


def _luck(table: Table) -> dict[str, int]:
    conflict = table.get(CONFLICT)
    return {cast.name_of(table, each.who): each.luck for each in conflict.fighters} if conflict else {}


def _standing(each: Fighter) -> str:
    return "withdrawn" if each.withdrawn else spelt(each.luck) if each.luck else "out at zero"


def _facts(table: Table) -> Iterator[Fact]:
    conflict = table.get(CONFLICT)
    for each in conflict.fighters if conflict else ():
        yield Fact("Conflict", f"{cast.name_of(table, each.who)}'s Luck", _standing(each), (each.luck, STARTING_LUCK))
    if (conflict and conflict.lethal) or table.get(_LETHAL_NEXT):
        yield Fact("Conflict", "Stakes", "lethal")


def told(table: Table) -> str:
    conflict = table.get(CONFLICT)
    if conflict is None:
        return ""
    sides = (
        ", ".join(
            f"{cast.name_of(table, each.who)} {_standing(each)}" for each in conflict.fighters if each.hero == hero
        )
        for hero in (True, False)
    )
    return f"Luck{' in a lethal conflict' * conflict.lethal}: {', against '.join(sides)}"


def _lines(table: Table, who: int) -> list[str]:
    conflict = table.get(CONFLICT)
    fighter = conflict.fighter(who) if conflict else None
    return [f"Luck: {_standing(fighter)}"] if fighter else []


def _hints(table: Table) -> list[str]:
    if (conflict := table.get(CONFLICT)) is None:
        return []
    players, names = cast.names(table, "pc"), cast.names(table)
    hero = next((names[each.who] for each in conflict.fighters if each.who in players), None)
    foe = next((names[each.who] for each in conflict.fighters if each.who not in players), None)
    return [*([f"{hero} attacks {foe}", f"{hero} dodges {foe}"] if hero and foe else []), "luck", "end the conflict"]


def _how_it_ended(turn: Turn, table: Table) -> Iterator[str]:
    """The last blow clears the conflict from the table, so only its reply says who was left standing."""
    _, over, rest = turn.reply.partition(_OVER)
    for change in turn.changes if over else ():
        if (change.section, change.key) != (CONFLICT.section, CONFLICT.key) or not change.before:
            continue
        fighters, names = msgspec.json.decode(change.before, type=Conflict).fighters, cast.names(table)
        heroes, foes = ([names[f.who] for f in fighters if f.hero == ours and f.who in names] for ours in (True, False))
        standing = re.split(", | and ", found[1]) if (found := re.match(", with (.*?) standing", rest)) else []
        won, lost = (not set(side).isdisjoint(standing) for side in (heroes, foes))
        fled = any(step.intent == "withdraw" for step in turn.steps)
        how = "won against" if won and not fled else ("withdrew from" if fled else "lost against") if lost else ""
        yield f"You {how} {listed(foes)}." if how and foes else ""


def _forget(play: Play, who: int) -> None:
    if conflict := play.table.get(CONFLICT):
        play.table.set(
            CONFLICT, replace(conflict, fighters=tuple(each for each in conflict.fighters if each.who != who))
        )
        settle(play)


def _end_with_scene(play: Play, _: bool) -> None:
    if play.table.get(CONFLICT):
        end(play)


KIT = Kit("games/shared/oracle/conflict")
KIT.offer(
    State(lambda table: {"luck": luck} if (luck := _luck(table)) else {}),
    Flags(lambda table: ["conflict:on"] if table.get(CONFLICT) else []),
    Facts(_facts),
    Hints(_hints),
    Recap(lambda table: ["A conflict is unfinished", told(table)] if table.get(CONFLICT) else []),
    TurningPoints(_how_it_ended),
    cast.SheetLines(_lines),
    cast.OnRemoval(_forget),
    SceneEnd(_end_with_scene),
)


def running(play: Play) -> Conflict:
    if conflict := play.table.get(CONFLICT):
        return conflict
    raise Refusal("No conflict is running. Say: start a conflict, and who is against whom.")


def fighter_of(play: Play, who: int, *, standing: bool = True) -> Fighter:
    fighter, name = running(play).fighter(who), cast.name_of(play.table, who)
    if fighter is None:
        raise Refusal(f"{name} is not in this conflict. Say: {name} joins the conflict.")
    if standing and not fighter.standing:
        raise Refusal(f"{name} is out of this conflict.")
    return fighter


def _put(play: Play, fighter: Fighter) -> None:
    conflict = running(play)
    fighters = {each.who: each for each in (*conflict.fighters, fighter)}
    play.table.set(CONFLICT, replace(conflict, fighters=tuple(fighters.values())))


def set_luck(play: Play, who: int, luck: int, how: str) -> None:
    fighter = replace(fighter_of(play, who, standing=False), luck=within(luck, STARTING_LUCK))
    _put(play, fighter)
    name = cast.name_of(play.table, who)
    if fighter.luck:
        play.say(f"{name} {how}, Luck {spelt(fighter.luck)}" if how else f"{name} has Luck {spelt(fighter.luck)}")
    else:
        deadly = ". The stakes are lethal" if fighter.hero and running(play).lethal else ""
        play.say(f"{name} {how + ', and ' if how else ''}is out of Luck{deadly}")


def settle(play: Play) -> None:
    """Ends the conflict if a side has nobody standing."""
    conflict = running(play)
    heroes, foes = conflict.standing(heroes=True), conflict.standing(heroes=False)
    if not (heroes and foes):
        play.effects.append(LastLook({"luck": _luck(play.table)}))
        names = [cast.name_of(play.table, who) for who in heroes + foes]
        _close(play, f"{_OVER}{f', with {listed(names)} standing' * bool(names)}")


def _close(play: Play, text: str) -> None:
    play.table.set(CONFLICT, None)
    play.table.set(BOOSTS, tuple(boost for boost in play.table.get(BOOSTS) if boost.leverage))
    play.say(text)


def _is_new(play: Play, said: Value, known: list[str]) -> bool:
    return isinstance(said, str) and not said.startswith("@") and not play.slots.could_be(said, known)


def _newcomers(play: Play, slot: str) -> None:
    """An opponent needs no sheet beforehand."""
    known = list(cast.names(play.table).values())
    for (before, _), (name, said) in pairwise((("", ""), *play.slots.pairs)):
        if name == slot and _is_new(play, said, known):
            new = cast.met(str(said), "mob" if before == "mob" else "npc")
            play.slots.set(slot, *(new.name if each == said else each for each in play.slots.all(slot)))
            if not cast.called(play.table, new.name):
                cast.add(play, new)
                known.append(new.name)
                play.say(f"Added {new.name}, {'a mob' if new.kind == 'mob' else 'an NPC'}")


def _sides(play: Play) -> tuple[list[int], list[int]]:
    table, slots = play.table, play.slots
    if "foe" not in slots:
        # "A fight with the thugs" names the other side.
        known = list(cast.names(table).values())
        slots.pairs = tuple(
            ("foe" if slot == "hero" and _is_new(play, said, known) else slot, said) for slot, said in slots.pairs
        )
    players = cast.party(table)
    if "sudden" in slots and "foe" not in slots:
        # "Let's fight" sets the whole party against whoever was just spoken of.
        others = [each.name for each in table.all(CAST).values() if each.kind in ("npc", "mob") and not each.gone]
        lately = ["@"] * bool(others and slots.all("sudden") != ["new"])
        slots.set("foe", *[said for said in slots.all("hero") if said in others] or lately)
        slots.set("hero")
    _newcomers(play, "foe")
    heroes = cast.pick_all(play, "hero", likely=players) if "hero" in slots else []
    if "foe" in slots:
        foes = cast.pick_all(play, "foe", likely=cast.names(table, "npc", "mob", "faction"))
    elif not (
        foes := [who for who in heroes if who not in players]
        or (heroes[1:] if len(heroes) == 2 and "between" in slots else [])
    ):
        raise Question(Ask("Against whom?", "foe", "words"))
    else:
        heroes = [who for who in heroes if who not in foes]
    heroes = heroes or [who for who in players if who not in foes]
    if not set(heroes) & set(players) and set(foes) & set(players):
        heroes, foes = foes, heroes
    if not heroes or not foes:
        raise Refusal("A conflict needs a character on each side. Add a player character first.")
    if both := set(heroes) & set(foes):
        raise Refusal(f"{cast.name_of(table, both.pop())} cannot be on both sides.")
    return heroes, foes


@KIT.handles("start_conflict")
def start(play: Play) -> None:
    if play.table.get(CONFLICT):
        raise Refusal("A conflict is running already. End it first, or have someone join it.")
    heroes, foes = _sides(play)
    lethal = "lethal" in play.slots or play.table.get(_LETHAL_NEXT)
    play.table.set(_LETHAL_NEXT, False)
    play.table.set(CONFLICT, Conflict(tuple(Fighter(who, who in heroes) for who in heroes + foes), lethal))
    sides = (listed(cast.name_of(play.table, who) for who in side) for side in (heroes, foes))
    play.say(f"{'Lethal conflict' if lethal else 'Conflict'}: {' against '.join(sides)}")
    if (luck := play.slots.number("foe_luck", default=STARTING_LUCK)) == STARTING_LUCK:
        play.say("Luck six each")
        return
    if not 0 < luck < STARTING_LUCK:
        raise Refusal("An opponent starts with one to six Luck.")
    for who in foes:
        set_luck(play, who, luck, "")


@KIT.handles("end_conflict")
def end(play: Play) -> None:
    if play.table.get(CONFLICT) is None and play.store.table().get(CONFLICT) and play.steps:
        return  # "He yields, end the fight" has ended it already.
    running(play)
    _close(play, _OVER)


@KIT.handles("lethal_stakes")
def lethal_stakes(play: Play) -> None:
    lethal, conflict = "off" not in play.slots, play.table.get(CONFLICT)
    if conflict and lethal and not conflict.lethal:
        raise Refusal("Lethal stakes must be named before the conflict begins.")
    if conflict:
        play.table.set(CONFLICT, replace(conflict, lethal=lethal))
    else:
        play.table.set(_LETHAL_NEXT, lethal)
    play.say(
        f"{'This' if conflict else 'The next'} conflict is {'lethal' if lethal else 'not lethal'}",
        "At zero Luck, death is possible" * lethal,
    )


@KIT.handles("join_conflict")
def join(play: Play) -> None:
    conflict = running(play)
    _newcomers(play, "character")
    for who in cast.pick_all(play, likely=[who for who in cast.names(play.table) if not conflict.fighter(who)]):
        character, old = play.table.one(CAST, who), conflict.fighter(who)
        if old and not (old.withdrawn and old.luck):
            raise Refusal(f"{character.name} is {'in this conflict already' if old.luck else 'out of this conflict'}.")
        hero = play.slots.word("side", "ours" if character.kind == "pc" else "theirs") == "ours"
        if "beside" in play.slots:
            hero = fighter_of(play, cast.pick(play, "beside"), standing=False).hero
        enter(play, replace(old, withdrawn=False) if old else Fighter(who, hero))


def enter(play: Play, fighter: Fighter) -> None:
    _put(play, fighter)
    side = "your side" if fighter.hero else "the opposition"
    play.say(f"{cast.name_of(play.table, fighter.who)} joins {side}, Luck {spelt(fighter.luck)}")


@KIT.handles("withdraw")
def withdraw(play: Play) -> None:
    # "He yields" is as often said of an opponent.
    either = {"@he", "@she", "@they"}.intersection(play.slots.all("character"))
    likely = [each.who for each in running(play).fighters if each.standing and (each.hero or either)]
    for who in cast.pick_all(play, ask="Who withdraws?" * bool(either), likely=likely):
        _put(play, replace(fighter_of(play, who), withdrawn=True))
        play.say(f"{cast.name_of(play.table, who)} withdraws")
    settle(play)


@KIT.handles("set_luck")
def change_luck(play: Play) -> None:
    if play.table.get(CONFLICT) is None:
        raise Refusal("No conflict is running. Luck counts only in one, and everyone starts it at six.")
    fallen = []
    for who in cast.pick_all(play, ask="Whose Luck?", likely=[each.who for each in running(play).fighters]):
        luck = play.slots.number("luck", "How much Luck?")
        if sign := play.slots.number("sign", default=0):
            luck = within(fighter_of(play, who, standing=False).luck + sign * luck, STARTING_LUCK)
        if not 0 <= luck <= STARTING_LUCK:
            raise Refusal("Luck runs from zero to six.")
        set_luck(play, who, luck, "")
        fallen += [who] * (luck == 0)
    settle(play)
    status.offer(play, fallen)


@KIT.handles("read_luck")
def read(play: Play) -> None:
    if play.table.get(CONFLICT) is None:
        play.say("No conflict is running", "Everyone starts one at Luck six")
    elif "character" in play.slots:
        for who in cast.pick_all(play):
            play.say(f"{cast.name_of(play.table, who)} has Luck {spelt(fighter_of(play, who, standing=False).luck)}")
            play.say("Withdrawn" * fighter_of(play, who, standing=False).withdrawn)
    else:
        play.say(told(play.table))
