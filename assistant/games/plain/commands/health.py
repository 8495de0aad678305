"""Hit points: setting and reading them, damage and healing."""

from collections.abc import Iterator
from dataclasses import replace

from assistant.campaign.table import Table
from assistant.campaign.turn import Step, Turn
from assistant.commands.table import cast
from assistant.commands.table.cast import CAST
from assistant.engine.asking import Refusal
from assistant.engine.kit import Kit
from assistant.engine.offers import Fact, Facts, Recap, State
from assistant.engine.play import Play, is_request
from assistant.engine.screen import Screen, Veil
from assistant.games.plain.commands import potions, rolling, targets, turns
from assistant.games.plain.commands.records import FIGHT, FOUGHT, HEALTH, is_down
from assistant.games.plain.rules import Health, checked
from assistant.language.words.wording import counted, spelt

KIT = Kit("games/plain/health")


def reading(health: Health, unit: str = "") -> str:
    temporary = f", and {spelt(health.temporary)} temporary" * bool(health.temporary)
    return f"{spelt(health.now)} of {spelt(health.most)}{unit}{temporary}"


def _by_name(table: Table) -> dict[str, Health]:
    return {cast.name_of(table, who): health for who, health in table.all(HEALTH).items()}


def _state(table: Table) -> dict[str, object]:
    every = _by_name(table)
    temporary = {name: health.temporary for name, health in every.items() if health.temporary}
    return {"hp": {name: [health.now, health.most] for name, health in every.items()}, "temporary_hp": temporary}


def _facts(table: Table) -> Iterator[Fact]:
    for name, health in _by_name(table).items():
        yield Fact("Hit points", name, reading(health), (health.now, health.most))


def _veils(table: Table) -> Iterator[Veil]:
    for who, health in table.all(HEALTH).items():
        if table.one(CAST, who).kind != "pc":
            looks = "down" if not health.now else "hurt" if health.now < health.most else "unhurt"
            figures = (reading(health, " hit points"), counted(health.most, "hit point"))
            wordings = (*((each, "hidden hit points") for each in figures), (reading(health), looks))
            yield Veil("Hit points", cast.name_of(table, who), wordings, looks)


def _wounded(table: Table) -> Iterator[str]:
    for who in cast.party(table):
        if (health := table.find(HEALTH, who)) and health.now < health.most:
            yield f"{cast.name_of(table, who)} has {reading(health, ' hit points')}"


KIT.offer(
    State(_state),
    Facts(_facts),
    Recap(_wounded),
    Screen(_veils, writes=("add_creatures", "set_hit_points")),
    cast.SheetLines(lambda table, who: [f"Hit points: {reading(each)}" for each in [table.find(HEALTH, who)] if each]),
    cast.OnRemoval(lambda play, who: play.table.remove(HEALTH, who)),
    cast.OnRemoval(lambda play, who: play.table.remove(FOUGHT, who)),
)


def _health(play: Play, who: int) -> Health:
    if health := play.table.find(HEALTH, who):
        return health
    most = play.slots.number(f"most of {who}", f"How many hit points does {cast.name_of(play.table, who)} have?")
    return Health(checked(most, "Hit points", 1), most)


@KIT.handles("set_hit_points")
def set_hit_points(play: Play) -> None:
    slots = play.slots
    targets.enlist(play, one_by_one=True)
    told: dict[str, list[int]] = {}
    for who in targets.pick_all(play, "Whose?"):
        old = play.table.find(HEALTH, who)
        most = checked(slots.number("most"), "Hit points", 1) if "most" in slots else None
        if "fewer" in slots or "further" in slots:
            old = _health(play, who)
            most = checked(old.most + sum(slots.numbers("further")) - sum(slots.numbers("fewer")), "Hit points", 1)
        if most and "now" not in slots:
            health = old.with_most(most) if old else Health(most, most)
        else:
            now = checked(slots.number("now" if "now" in slots else "points", "How many hit points?"), "Hit points")
            old = old if now else _health(play, who)
            # A monster that was down and is given hit points is another of its sort.
            fresh = "points" in slots and is_down(play.table, who) and play.table.one(CAST, who).kind != "pc"
            if most and now > most:
                raise Refusal(f"{spelt(now).capitalize()} is more than the most, {spelt(most)}.")
            most = most or (max(old.most, now) if old and not (fresh and now) else checked(now, "Hit points", 1))
            health = Health(now, most, old.temporary if old else 0)
        play.table.put(HEALTH, who, health)
        play.table.remove(FOUGHT, who)
        whole = health == Health(health.most, health.most)
        told.setdefault(counted(health.most, "hit point") if whole else reading(health, " hit points"), []).append(who)
    for points, some in told.items():
        play.say(f"{targets.named(play.table, some)} {f'has {points}' if len(some) == 1 else f'have {points} each'}")


def _amount(play: Play, ask: str) -> int:
    """Dice are rolled once, however many they are for."""
    slots = play.slots
    if dice := rolling.said_dice(play):
        play.doing.total, how = rolling.roll(play, dice)
        play.say(f"{spelt(play.doing.total)}, on {rolling.aloud(dice)}")
        play.gloss(how)
        return max(play.doing.total, 0)
    slots.set("amount", checked(slots.number("amount", ask), "An amount"))
    return checked(max(rolling.said_sum(play), 0), "An amount")


def _latest(play: Play) -> tuple[Turn, int] | None:
    """Any seat's, since one player rolls and another takes it. A secret roll is only its own seat's."""
    found = play.latest(is_request)
    return play.latest(is_request, own=True) if found and found[0].secret else found


def _last_amount(play: Play) -> None:
    """For "the goblin takes that"."""
    found = None if play.steps else _latest(play)
    last = found[0].steps[found[1]] if found else play.last_step()
    rolled = last.total if last and last.outcome is None and last.intent != "attack" else None
    if last and (amount := dict(last.slots).get("dealt", rolled)) is not None:
        play.slots.set("amount", amount)
    play.slots.set("same")


def _halved_after_all(play: Play) -> bool:
    """ "Mira saves for half", of damage that she has just taken in full."""
    found = _latest(play)
    if any(step.intent == "damage" for step in play.steps):
        hurt_now = {value for step in play.steps for slot, value in step.slots if slot == "character"}
        if "character" not in play.slots or not hurt_now.isdisjoint(play.slots.all("character")):
            raise Refusal("Say the damage first, and then who takes half.")
        return False
    if found is None or found[0].steps[found[1]].intent != "damage":
        return False
    turn, at = found
    step = turn.steps[at]
    hurt = [str(value) for slot, value in step.slots if slot == "character"]
    spared = (
        [cast.name_of(play.table, who) for who in targets.pick_all(play, "Who?")] if "character" in play.slots else hurt
    )
    if not set(spared) <= set(hurt):
        return False
    if "half" in dict(step.slots) or all(("halved", name) in step.slots for name in spared):
        raise Refusal("That was halved already.")
    play.say("Corrected")
    play.amend(turn, at, replace(step, slots=(*step.slots, *(("halved", name) for name in spared))))
    return True


def aimed_at(last: Step | None) -> list[str]:
    return [str(value) for slot, value in last.slots if slot == "victim"] if last and last.intent == "attack" else []


@KIT.handles("damage")
def damage(play: Play) -> None:
    slots = play.slots
    if "same" in slots:
        if "half" in slots and _halved_after_all(play):
            return
        _last_amount(play)
    if "character" not in slots and (last := play.last_step()) and last.outcome != "failure":
        slots.set("character", *aimed_at(last))
    hurt = targets.pick_all(play, "Who takes it?", guess=False)
    halved = targets.pick_all(play, "Who takes half?", "halved") if "halved" in slots else []
    hurt += (who for who in halved if who not in hurt)
    before = {who: _health(play, who) for who in hurt}
    amount = _amount(play, "How much damage?")
    slots.set("dealt", amount)
    amount *= 2 if "double" in slots else 1
    for who, health in before.items():
        half = "half" in slots or who in halved
        wound(play, who, health, amount // 2 if half else amount, ", halved" * half)


def wound(play: Play, who: int, health: Health, amount: int, how: str = "") -> None:
    after, name = health.hurt(amount), cast.name_of(play.table, who)
    play.table.put(HEALTH, who, after)
    takes = f"{name} takes {spelt(amount)}{how}"
    play.say(f"{takes}: {reading(after)}" if after.now else f"{takes}, and is down at zero")
    if health.temporary and not after.temporary:
        play.say("The temporary hit points are gone")
    if after.now and amount and "Concentrating" in play.table.one(CAST, who).tagged("condition"):
        play.say(f"{name} is concentrating")
    if health.now and not after.now:
        _tell_if_won(play, who)


def _tell_if_won(play: Play, fallen: int) -> None:
    fighters, others = play.table.get(FIGHT).fighters, targets.present(play.table, "npc", "mob")
    if fallen in fighters and fallen in others and all(is_down(play.table, who) for who in fighters if who in others):
        play.gloss("No foe is left standing")


@KIT.handles("heal")
def heal(play: Play) -> None:
    if "same" in play.slots:
        _last_amount(play)
    if "gift" in play.slots and "amount" in play.slots:
        # "Give the goblin nine hit points" sets them, if it has none.
        some = targets.pick_all(play, "Whose?", standing=False)
        if not any(play.table.find(HEALTH, who) for who in some):
            names = (("character", name) for name in play.slots.all("character"))
            play.perform("set_hit_points", (*names, ("points", play.slots.number("amount"))))
            return
    targets.attacker_goes_on(play)
    reflexive = play.slots.all("by") == play.slots.all("character")
    play.slots.set("by", *[] if reflexive else play.slots.all("by"))
    before = {who: _health(play, who) for who in targets.pick_all(play, "Who is healed?", standing=False, guess=False)}
    amount = None if "full" in play.slots else _amount(play, "How many hit points?")
    for who, health in before.items():
        after, name = health.healed(health.most if amount is None else amount), cast.name_of(play.table, who)
        play.table.put(HEALTH, who, after)
        regains = f"regains {spelt(after.now - health.now)}" if health.now < health.most else "is unhurt"
        play.say(f"{name} {regains}{', and is up again' * (health.now == 0 < after.now)}: {reading(after)}")
    potions.use_up(play, list(before))


@KIT.handles("temporary_hit_points")
def temporary(play: Play) -> None:
    before = {who: _health(play, who) for who in targets.pick_all(play, "Whose?")}
    amount = _amount(play, "How many temporary hit points?")
    for who, health in before.items():
        name = cast.name_of(play.table, who)
        if 0 < amount < health.temporary:
            play.say(f"{name} keeps {counted(health.temporary, 'temporary hit point')}, since they do not add up")
        else:
            play.table.put(HEALTH, who, replace(health, temporary=amount))
            play.say(f"{name} has {counted(amount, 'temporary hit point')}")


@KIT.handles("fall")
def fall(play: Play) -> None:
    for who in targets.pick_all(play, "Who?"):
        health, name = play.table.find(HEALTH, who), cast.name_of(play.table, who)
        if health:
            play.table.put(HEALTH, who, Health(0, health.most))
        if health and not health.now and play.steps:
            continue  # "The goblin takes nine, and dies."
        play.say(f"{name} is down{' at zero' * bool(health)}")
        if play.table.one(CAST, who).kind != "pc":
            if not health:
                play.table.put(CAST, who, replace(play.table.one(CAST, who), gone=True))
                turns.drop(play, who)
            _tell_if_won(play, who)


@KIT.handles("read_hit_points")
def read(play: Play) -> None:
    table = play.table
    if "character" in play.slots:
        for who in targets.pick_all(play, "Whose?", standing=False):
            health, name = table.find(HEALTH, who), cast.name_of(table, who)
            play.say(f"{name} has {reading(health, ' hit points') if health else 'no hit points written down'}")
        return
    fighters, party = table.get(FIGHT).fighters, cast.party(table)
    told = [
        f"{cast.name_of(table, who)}, {reading(health)}"
        for who, health in table.all(HEALTH).items()
        if who in party
        or who in fighters
        or (health.now and not (table.one(CAST, who).gone or table.find(FOUGHT, who)))
    ]
    play.say(*told or ["Nobody has hit points yet"])
