"""Rolling a saved bonus or a saved roll."""

from assistant.commands.dice import plain_dice
from assistant.commands.table import cast
from assistant.engine.asking import Ask, Question, Refusal
from assistant.engine.buttons import Button, Buttons, Stepper
from assistant.engine.kit import Kit
from assistant.engine.play import Play
from assistant.games.plain.commands import health, rolling, sheets, targets
from assistant.games.plain.commands.records import ANYONE, HEALTH, SHEETS, Saved, sheet_of
from assistant.games.plain.reading import asked_bonus
from assistant.games.plain.rules import checked
from assistant.language.words.wording import spelt

KIT = Kit(sheets.KIT.grammar)
KIT.offer(Buttons((Button("Roll a d20", "roll a d20"),), (Stepper("Bonus", "plus {}", most=15),)))

_DEATH_SAVE, _DEATH_TARGET = "death save", 10


def rollers(play: Play, name: str) -> list[int]:
    """With no name said, it is the one character who has that roll, or whoever is at hand."""
    table, slots = play.table, play.slots
    vague = slots.all("character") == ["@i"] and cast.me(play) is None
    targets.attacker_goes_on(play)
    if "character" in slots and not vague:
        return targets.pick_all(play, "Who rolls?")
    about = [name for name in slots.all("about") if name in cast.names(table, "pc").values()]
    if about and not vague:
        # "A perception check on Mira" may be hers, or about her.
        me = cast.played_at(table, play.outside.source, play.outside.speaker)
        slots.set("character", (*map(str, about), cast.name_of(table, me)) if me else about[0])
        return targets.pick_all(play, "Who rolls?")
    owners = [who for who in table.all(SHEETS) if sheets.find(table, who, name) in sheet_of(table, who).saved]
    at_hand = targets.at_hand(play)
    if len(owners) == 1 and (saved := sheets.find(table, owners[0], name)) and saved.bonus is None:
        at_hand = None  # Dice that only one character has are theirs.
    if at_hand and (at_hand in owners or not owners or cast.me(play) == at_hand):
        who = at_hand
    elif len(owners) == 1 or ANYONE in owners or not cast.names(table):
        who = owners[0] if len(owners) == 1 else ANYONE
    else:
        return targets.pick_all(play, "Who rolls?", guess=False)
    slots.set("character", *[cast.name_of(table, who)] if who != ANYONE else [])
    return [who]


def bonus_for(play: Play, who: int, name: str) -> int:
    """A bonus said with the roll comes on top of a saved one. With neither, it is asked for once and saved."""
    table, said = play.table, rolling.said_bonus(play)
    saved = sheets.find(table, who, name) or sheets.find(table, who, name.removesuffix(sheets.SAVE))
    saved = saved or sheets.find(table, who, name + sheets.SAVE)
    if saved and saved.bonus is not None:
        # The very same number may only be the saved one, said aloud.
        ask = f"Is that on top of the saved {rolling.signed(saved.bonus)}?"
        return saved.bonus + ((said or 0) if said != saved.bonus or play.slots.agrees("on_top", ask) else 0)
    if said is not None or who == ANYONE or name in ("", _DEATH_SAVE):
        return said or 0
    slot = asked_bonus.slot_for(name, who)
    if slot not in play.slots and asked_bonus.is_for_all(play.outside.line):
        answers = [value for each, value in play.slots.pairs if each.startswith(asked_bonus.slot_for(name, ""))]
        play.slots.set(slot, *answers[-1:])
    if slot not in play.slots:
        # One seat calls for the roll, and another has the sheet.
        raise Question(Ask(f"What is {cast.name_of(table, who)}'s {name} bonus?", slot, "number", everyone=True))
    bonus = play.slots.number(slot)
    checked(abs(bonus), "A bonus")
    sheets.keep(table, who, Saved(name, bonus))
    return bonus


def _their_dc(play: Play) -> None:
    """For "a wisdom save against my DC"."""
    if "target" not in play.slots:
        saved = sheets.find(play.table, targets.pick(play, "Against whose DC?", "dc_of"), "spell save DC")
        play.slots.set("target", (saved and saved.figure) or play.slots.number("target", "What is the DC?"))


def _last_weapon(play: Play) -> None:
    """For "roll damage" after an attack."""
    last = play.last_step()
    if last and last.intent in ("attack", "roll_check"):
        own = play.slots.all("character") in ([], ["@i"], [dict(last.slots).get("character")])
        wanted = ("character", "what") if own else ()
        for slot, value in last.slots:
            if slot in wanted and (slot not in play.slots or slot == "character"):
                play.slots.set(slot, value)


def _just_hit(play: Play) -> list[str]:
    last = play.last_step()
    if last and last.intent == "damage":
        return [str(value) for slot, value in last.slots if slot == "character"]
    if last and last.outcome == "failure" and not play.steps:
        raise Refusal("That attack missed.")
    return health.aimed_at(last) if last and last.outcome == "success" else []


def damage_dice(play: Play, who: int, name: str) -> str:
    every = [sheets.find(play.table, who, each) for each in (name, sheets.DAMAGE, sheets.ATTACK)]
    armed = [each for each in sheet_of(play.table, who).saved if each.dice]
    general = name in (sheets.DAMAGE, sheets.ATTACK)
    return next(
        (
            each.dice
            for each in (*every[: 3 if general else 1], *armed * (general and len(armed) == 1))
            if each and each.dice
        ),
        "",
    )


def _roll_saved(play: Play, who: int, name: str, dice: str) -> None:
    if "edge" in play.slots or "target" in play.slots:
        raise Refusal(f"{name.capitalize()} is saved as {rolling.aloud(dice)}, with no d20 to roll.")
    bonus = rolling.said_bonus(play)
    dice += rolling.said_extras(play)
    dice = (rolling.doubled(dice) if "critical" in play.slots else dice) + (f"{bonus:+}" if bonus else "")
    play.doing.roller = who or None
    play.doing.total, how = rolling.roll(play, dice)
    play.say(f"{spelt(play.doing.total)}, on {rolling.aloud(dice)} for {name}")
    play.gloss(how)
    if "victim" in play.slots:
        victim = targets.pick(play, "Against whom?", "victim")
        if (before := play.table.find(HEALTH, victim)) is None:
            raise Refusal(f"{cast.name_of(play.table, victim)} has no hit points written down.")
        health.wound(play, victim, before, max(play.doing.total, 0))


@KIT.handles("roll_check")
def roll_check(play: Play) -> None:
    slots, table = play.slots, play.table
    if "added" in slots:
        slots.set("victim", *_just_hit(play))
        slots.set("added")
        if play.steps and play.steps[-1].outcome == "failure":
            return
    elif "damage" in slots:
        _last_weapon(play)
    if "dc_of" in slots:
        _their_dc(play)
    name = sheets.said_name(play) if "what" in slots else sheets.DAMAGE * ("damage" in slots)
    some = rollers(play, name) if name or "character" in slots else [ANYONE]
    for who in some:
        saved, whose = sheets.find(table, who, name), f"{cast.name_of(table, who)}'s " if who else ""
        if "damage" in slots or (saved and saved.bonus is None):
            if not (dice := damage_dice(play, who, name)):
                raise Refusal(f"I do not have the dice for {whose}{name}. Say them, as in: roll 1d8 plus three.")
            _roll_saved(play, who, name, dice)
            continue
        bonus = bonus_for(play, who, name)
        target = slots.number("target") if "target" in slots else _DEATH_TARGET if name == _DEATH_SAVE else None
        asked = f"Roll the die for {whose}{name}. What does it show?" if name else ""
        check = rolling.check(play, who or None, bonus, ask=asked)
        outcome = None if target is None else "success" if check.total >= target else "failure"
        result = spelt(check.total) + (f" for {whose}{name or 'roll'}" if whose or name else "")
        play.say(result if target is None else f"{outcome}: {result}, against {spelt(target)}", check.remark)
        play.gloss(check.how)
        if "stakes" in slots and outcome != "success":
            play.say(f'I left out "{slots.word("stakes")}"')
        play.doing.totals += (check.total,) * (len(some) > 1)
        if len(some) == 1:
            play.doing.total, play.doing.outcome = check.total, outcome


@KIT.handles("roll_dice", overrides=True)
def roll_dice(play: Play) -> None:
    """Tells a natural twenty or one, where a single d20 counts."""
    plain_dice.KIT.commands["roll_dice"].run(play)
    dice, kept = play.doing.dice, play.doing.kept
    counted = [die for at, die in enumerate(dice) if die.sides == 20 and (not kept or at in kept)]
    if len(counted) == 1:
        play.say(rolling.natural(20, counted[0].face))
