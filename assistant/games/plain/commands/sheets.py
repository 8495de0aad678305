"""Each character's saved bonuses, rolls and armor class."""

from collections.abc import Iterator
from dataclasses import replace

from assistant.campaign.table import Table
from assistant.commands.table import cast
from assistant.engine.asking import Refusal
from assistant.engine.kit import Kit
from assistant.engine.offers import Fact, Facts, Names
from assistant.engine.play import Play
from assistant.games.plain.commands import rolling, targets
from assistant.games.plain.commands.records import ANYONE, SHEETS, Saved, Sheet, sheet_of
from assistant.games.plain.rules import checked, modifier
from assistant.language.words.names import key
from assistant.language.words.wording import spelt

KIT = Kit("games/plain/checks")

INITIATIVE, ATTACK, DAMAGE, SAVE = "initiative", "attack", "damage", " save"
_ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
_LOWEST_SCORE = 6
"""Below this, a bare number for an ability is its modifier."""


def _worth(saved: Saved) -> str:
    if saved.figure is not None:
        return spelt(saved.figure)
    bonus = "" if saved.bonus is None else rolling.signed(saved.bonus)
    return f"{bonus}{' to hit, for ' * bool(bonus and saved.dice)}{rolling.aloud(saved.dice)}"


def told(saved: Saved) -> str:
    return f"{saved.name} is {_worth(saved)}"


def _entries(table: Table, who: int) -> dict[str, str]:
    sheet = sheet_of(table, who)
    armour = {} if sheet.armour is None else {"armor class": spelt(sheet.armour)}
    return armour | {saved.name: _worth(saved) for saved in sheet.saved}


def _lines(table: Table, who: int) -> list[str]:
    return [f"{name} is {worth}" for name, worth in _entries(table, who).items()]


def _owner(table: Table, who: int) -> str:
    return "The table's" if who == ANYONE else f"{cast.name_of(table, who)}'s"


def _facts(table: Table) -> Iterator[Fact]:
    for who in table.all(SHEETS):
        for label, value in _entries(table, who).items():
            yield Fact("Saved rolls", f"{_owner(table, who)} {label}", value)


def _names(table: Table) -> Iterator[str]:
    every = (
        saved.name.removesuffix(SAVE)
        for sheet in table.all(SHEETS).values()
        for saved in sheet.saved
        if saved.figure is None
    )
    return (name for name in every if name not in (INITIATIVE, ATTACK, DAMAGE))


KIT.offer(
    Names("saved", _names),
    Facts(_facts),
    cast.SheetLines(_lines),
    cast.OnRemoval(lambda play, who: play.table.remove(SHEETS, who)),
)


def _same(name: str) -> str:
    return key(name).replace(" ", "")


def find(table: Table, who: int, name: str) -> Saved | None:
    every = (saved for owner in (who, ANYONE) for saved in sheet_of(table, owner).saved)
    return next((saved for saved in every if _same(saved.name) == _same(name)), None)


def keep(table: Table, who: int, saved: Saved) -> Saved:
    """A weapon's bonus and its dice may be given apart."""
    sheet = sheet_of(table, who)
    if old := next((each for each in sheet.saved if _same(each.name) == _same(saved.name)), None):
        saved = Saved(old.name, old.bonus if saved.bonus is None else saved.bonus, saved.dice or old.dice, saved.figure)
    every = tuple(saved if each is old else each for each in sheet.saved) if old else (*sheet.saved, saved)
    table.put(SHEETS, who, replace(sheet, saved=every))
    return saved


def said_name(play: Play, ask: str = "Which roll?") -> str:
    slots = play.slots
    if several := next((each for each in slots.all("what") if isinstance(each, tuple)), None):
        slots.pick("what", several, "saved roll")
    return slots.name("what", ask).lower().replace(" dc", " DC") + SAVE * ("save" in slots)


@KIT.handles("save_bonus")
def save_bonus(play: Play) -> None:
    slots, table = play.slots, play.table
    if "same" in slots and (last := play.last_step()):
        slots.pairs += tuple(pair for pair in last.slots if pair[0] in ("what", "save"))
    if "what" not in slots:
        slots.set("what", ATTACK)
    name, dice, bonus, score = said_name(play), rolling.said_dice(play), rolling.said_bonus(play), None
    figure = checked(slots.number("figure"), "That") if "figure" in slots else None
    if "plain_number" in slots or (bonus is None and figure is None and not dice):
        bonus = checked(slots.number("plain_number", "What is the bonus?"), "A bonus")
        if name in _ABILITIES and bonus >= _LOWEST_SCORE:
            score, bonus = bonus, modifier(bonus)
    elif bonus is None and slots.numbers("sides") == [20] and slots.numbers("count") in ([], [1]):
        bonus, dice = rolling.said_sum(play), ""
    targets.enlist(play)
    seated = cast.played_at(table, play.outside.source, play.outside.speaker)
    if "character" not in slots and play.steps and play.steps[-1].intent == "save_bonus":
        slots.set("character", *(value for slot, value in play.steps[-1].slots if slot == "character"))
    nameless = "character" not in slots and all(step.intent in ("save_bonus", "narrate") for step in play.steps)
    mine = slots.all("character") == ["@i"] and cast.me(play) is None and bool(dice)
    for who in [seated or ANYONE] if nameless or mine else targets.pick_all(play, "Whose?"):
        saved = keep(table, who, Saved(name, bonus, dice, figure))
        source = f", from a score of {spelt(score)}" if score else ""
        play.say(f"{_owner(table, who)} {told(saved)}{source}" if who != ANYONE else f"Saved: {told(saved)}")


@KIT.handles("set_armour")
def set_armour(play: Play) -> None:
    targets.enlist(play)
    armour = checked(play.slots.number("armour", "What armor class?"), "Armor class")
    for who in (some := targets.pick_all(play, "Whose?")):
        play.table.put(SHEETS, who, replace(sheet_of(play.table, who), armour=armour))
    play.say(f"{targets.named(play.table, some)} {'has' if len(some) == 1 else 'have'} armor class {spelt(armour)}")


@KIT.handles("read_bonus")
def read(play: Play) -> None:
    table, slots = play.table, play.slots
    if "character" not in slots and "what" not in slots:
        play.say(*[str(fact) for fact in _facts(table)] or ["No rolls are saved yet"])
        return
    for who in targets.pick_all(play, "Whose?", guess=False):
        name, owner, armour = (
            said_name(play) if "what" in slots else "",
            _owner(table, who),
            sheet_of(table, who).armour,
        )
        if name == "armour" and armour is not None:
            verdict = ("Yes" if slots.number("total") >= armour else "No") if "total" in slots else ""
            play.say(verdict, f"{owner} armor class is {spelt(armour)}")
        elif saved := find(table, who, name):
            play.say(f"{owner} {told(saved)}")
        elif name:
            play.say(f"I do not have {owner} {'armor class' if name == 'armour' else name}")
        else:
            play.say(cast.name_of(table, who), *_lines(table, who) or ["Nothing is saved yet"])


@KIT.handles("forget_bonus")
def forget(play: Play) -> None:
    table, name = play.table, said_name(play)
    owners = [
        who for who, sheet in table.all(SHEETS).items() if any(_same(each.name) == _same(name) for each in sheet.saved)
    ]
    who = owners[0] if len(owners) == 1 and "character" not in play.slots else targets.pick(play, "Whose?")
    if who not in owners:
        raise Refusal(f"I do not have {_owner(table, who)} {name}.")
    sheet = sheet_of(table, who)
    left = replace(sheet, saved=tuple(each for each in sheet.saved if _same(each.name) != _same(name)))
    if left == Sheet():
        table.remove(SHEETS, who)
    else:
        table.put(SHEETS, who, left)
    play.say(f"{_owner(table, who)} {name} is forgotten")
