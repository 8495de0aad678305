"""An attack and its damage, in one breath."""

from assistant.commands.table import cast
from assistant.engine.asking import Ask, Refusal
from assistant.engine.kit import Kit
from assistant.engine.offers import OneOff
from assistant.engine.play import Play
from assistant.games.plain.commands import checks, conditions, health, rolling, sheets, targets
from assistant.games.plain.commands.records import ANYONE, FIGHT, HEALTH, HOUSE, sheet_of
from assistant.language.words.wording import spelt

KIT = Kit(sheets.KIT.grammar)
KIT.offer(OneOff(("dealt",)))

_ARMS = ("what", "bonus", "penalty", "count", "sides", "plus", "minus")
_NUMBERS = ("bonus", "penalty", "sides", "target", "face", "edge", "asked")
_WEAPONS = {
    "far": ("bow", "sling", "gun", "pistol", "rifle", "musket"),
    "near": (
        *("sword", "blade", "rapier", "scimitar", "dagger", "knife", "axe", "spear", "glaive", "halberd"),
        *("mace", "hammer", "maul", "club", "staff", "flail", "morningstar"),
    ),
}
"""How their names end."""
_SHOT_FROM = {"arrow": ("bow",), "bolt": ("crossbow",)}


def _weapon(play: Play, who: int) -> str:
    """The one named, or the only one."""
    if "what" in play.slots:
        return sheets.said_name(play)
    weapons = [each.name for each in sheet_of(play.table, who).saved if each.dice and each.bonus is not None]
    if not weapons or sheets.find(play.table, who, sheets.ATTACK) or rolling.said_bonus(play) is not None:
        return sheets.ATTACK
    return play.slots.pick("what", weapons, "weapon", "With what?")


def _weapon_meant(play: Play, who: int) -> None:
    """In a fight, "I shoot the goblin" is with the only bow, and "my axe" is the only battleaxe."""
    slots, said = play.slots, sheets.said_name(play) if "what" in play.slots else ""
    if not ("victim" in slots and play.table.get(FIGHT).order) or sheets.find(play.table, who, said):
        return
    if any(slot in slots for slot in ("sides", "same", "told")) or rolling.said_bonus(play) is not None:
        return
    endings = _SHOT_FROM.get(said) or ((said,) if said else _WEAPONS.get(slots.word("reach", ""), ()))
    armed = (each for each in sheet_of(play.table, who).saved if each.dice and each.bonus is not None)
    if len(fitting := [each.name for each in armed if each.name.endswith(endings)]) == 1:
        slots.set("what", fitting[0])
        play.gloss(f"With the {fitting[0]}")


def _keep_unrolled(play: Play, who: int) -> None:
    conditions.keep_as_story(play)
    if who == ANYONE:
        return
    needed = f"To roll it, I need {cast.name_of(play.table, who)}'s bonus to hit"
    if who in play.table.get(FIGHT).fighters:
        armed = any(each.dice and each.bonus is not None for each in sheet_of(play.table, who).saved)
        play.say("Kept as story only")
        play.gloss("To roll it, name a saved weapon or the bonus to hit" if armed else needed)
    elif "loosely" not in play.slots:
        play.gloss(f"Kept. {needed}")


def _is_only_told(play: Play, who: int) -> bool:
    """With nothing to roll, "the goblin attacks Mira" is story."""
    slots = play.slots
    if any(slot in slots for slot in _NUMBERS):
        return False
    if "what" in slots:
        general = "loosely" not in slots and sheets.find(play.table, who, sheets.ATTACK)
        return not (sheets.find(play.table, who, sheets.said_name(play)) or general)
    armed = any(
        each.name == sheets.ATTACK or (each.dice and each.bonus is not None) for each in sheet_of(play.table, who).saved
    )
    return "loosely" in slots or not armed


def _is_only_dice(play: Play, who: int) -> bool:
    """A saved roll that has no bonus to hit, and is aimed at nobody."""
    saved = "what" in play.slots and sheets.find(play.table, who, sheets.said_name(play))
    aimed = any(slot in play.slots for slot in ("victim", *_NUMBERS) if slot != "asked")
    return bool(saved and saved.bonus is None and not aimed and not sheets.find(play.table, who, sheets.ATTACK))


def _needs_no_hit(play: Play, who: int) -> bool:
    """As in "Mira casts shatter on the ogre, 3d8 thunder": there is damage, and nothing to roll to hit with."""
    slots = play.slots
    if "sides" not in slots or "victim" not in slots or any(slot in slots for slot in _NUMBERS if slot != "sides"):
        return False
    saved = sheets.find(play.table, who, sheets.said_name(play) if "what" in slots else sheets.ATTACK)
    return "loosely" in slots and not (saved and saved.bonus is not None)


def _bonus(play: Play, who: int, weapon: str) -> int:
    """A bonus said with an attack is the whole of it."""
    if (said := rolling.said_bonus(play)) is not None:
        return said
    saved, general = sheets.find(play.table, who, weapon), sheets.find(play.table, who, sheets.ATTACK)
    return checks.bonus_for(play, who, sheets.ATTACK if general and (not saved or saved.bonus is None) else weapon)


def _several_times(play: Play, victim: int | None, weapon: str) -> None:
    slots = play.slots
    if victim and "target" not in slots and sheet_of(play.table, victim).armour is None:
        # Only one "Does that hit?" can wait for its answer.
        raise Refusal(f"I do not have {cast.name_of(play.table, victim)}'s armor class. Say one attack at a time.")
    one = (*(pair for pair in slots.pairs if pair[0] not in ("times", "what")), ("what", weapon))
    for _ in range(slots.number("times")):
        play.perform("attack", one)


@KIT.handles("attack")
def attack(play: Play) -> None:
    slots, table = play.slots, play.table
    if "landed" in slots:
        if slots.word("landed") == "yes":
            play.perform("damage", (("character", slots.word("victim")), ("amount", slots.number("dealt"))))
        else:
            play.say("A miss")
        return
    [who, *_] = (
        [ANYONE]
        if "nobody" in slots
        else checks.rollers(play, sheets.said_name(play) if "what" in slots else sheets.ATTACK)
    )
    if len(slots.all("character")) > 1:
        others = tuple(pair for pair in slots.pairs if pair[0] != "character")
        for name in slots.all("character"):
            play.perform("attack", (("character", name), *others))
        return
    if "same" in slots and (found := play.latest(lambda step: step.intent == "attack" and bool(step.dice), own=True)):
        slots.set("same")
        slots.pairs += tuple(
            each for each in found[0].steps[found[1]].slots if each[0] in _ARMS and each[0] not in slots
        )
    _weapon_meant(play, who)
    if _is_only_dice(play, who):
        play.perform("roll_check", tuple(pair for pair in slots.pairs if pair[0] != "asked"))
        return
    if _needs_no_hit(play, who):
        said = (pair for pair in slots.pairs if pair[0] in ("count", "sides", "plus", "minus"))
        play.perform("damage", (*(("character", name) for name in slots.all("victim")), *said))
        return
    if _is_only_told(play, who):
        _keep_unrolled(play, who)
        return
    if (
        "again" in slots
        and "victim" not in slots
        and (found := play.latest(lambda step: step.intent == "attack", own=True))
    ):
        slots.set("victim", *health.aimed_at(found[0].steps[found[1]]))
    victim = targets.pick(play, "Against whom?", "victim") if "victim" in slots else None
    weapon = _weapon(play, who)
    if "times" in slots:
        _several_times(play, victim, weapon)
        return
    target = slots.number("target") if "target" in slots else sheet_of(table, victim).armour if victim else None
    check = rolling.check(play, who or None, _bonus(play, who, weapon))
    play.doing.total, hits = check.total, target is None or check.total >= target
    if target is None:
        play.say(f"{spelt(check.total)} to hit", check.remark)
    else:
        play.doing.outcome = "success" if hits else "failure"
        play.say(f"{'A hit' if hits else 'A miss'}: {spelt(check.total)} against {spelt(target)}", check.remark)
    play.gloss(check.how)
    dice = rolling.said_dice(play) or checks.damage_dice(play, who, weapon)
    if (
        not (dice := dice or checks.damage_dice(play, who, sheets.DAMAGE) * (not sheets.find(table, who, weapon)))
        or not hits
    ):
        return
    if check.natural == check.sides and HOUSE.choice(table, "critical hits") == "doubled":
        dice = rolling.doubled(dice)
    amount = max(rolling.roll(play, dice)[0], 0)
    slots.set("dealt", amount)
    play.doing.totals = (check.total, amount)
    play.say(f"{spelt(amount)} damage, on {rolling.aloud(dice)}")
    if victim is None or (before := table.find(HEALTH, victim)) is None:
        return
    if target is not None:
        health.wound(play, victim, before, amount)
    else:
        name = cast.name_of(table, victim)
        play.prompt(Ask(f"Does that hit {name}?", "landed", "yes"), "attack", (("victim", name), ("dealt", amount)))


KIT.handles("tell_blow")(conditions.keep_as_story)
