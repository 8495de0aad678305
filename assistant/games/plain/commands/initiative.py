"""Initiative, called out or rolled."""

from itertools import groupby

from assistant.commands.table import cast
from assistant.engine.asking import Refusal
from assistant.engine.dice_source import rolls_own
from assistant.engine.kit import Kit
from assistant.engine.play import Play
from assistant.games.plain.commands import rolling, sheets, targets, turns
from assistant.games.plain.commands.records import FIGHT, HOUSE
from assistant.games.plain.rules import Fight, checked
from assistant.language.words.wording import spelt

KIT = Kit(turns.KIT.grammar)

_DIE = "initiative die"


def place(play: Play, scores: list[tuple[list[int], int]], *, remarks: dict[int, str] | None = None) -> None:
    table = play.table
    fight = before = table.get(FIGHT)
    for some, score in scores:
        checked(abs(score), "Initiative")
        for who in some:
            fight = fight.joined(who, score)
    table.set(FIGHT, fight)
    for some, score in sorted(scores, key=lambda pair: -pair[1]):
        remark = (remarks or {}).get(some[0], "").lower()
        label = "initiative " * (len(scores) == 1)
        play.say(f"{targets.named(table, some)}, {label}{spelt(score)}{f', a {remark}' * bool(remark)}")
    if not before.order or fight.up != before.up or len(scores) > 1:
        play.say(f"{cast.name_of(table, fight.up)} is up")


@KIT.handles("set_initiative")
def set_initiative(play: Play) -> None:
    slots = play.slots
    targets.enlist(play)
    if "ranked" in slots:
        # With no numbers said, they count down.
        slots.set("each", 1)
        ranked = targets.pick_all(play, "Who?")
        place(play, [([who], len(ranked) - at) for at, who in enumerate(ranked)])
        return
    said = [pair for pair in slots.pairs if pair[0] in ("character", "score")]
    groups = [[name for _, name in run] for slot, run in groupby(said, lambda pair: pair[0]) if slot == "character"]
    scores = slots.numbers("score")
    if len(scores) < 2:
        slots.set("each", 1)
        place(play, [(targets.pick_all(play, "Whose initiative?"), slots.number("score", "What is the initiative?"))])
        return
    if len(groups) != len(scores) or (cast.me(play) is None and any("@i" in group for group in groups)):
        raise Refusal("Say a name for each initiative.")
    placed = []
    for group, score in zip(groups, scores, strict=True):
        slots.pairs = (*(("character", name) for name in group), ("each", 1))
        placed.append((targets.pick_all(play, "Whose initiative?"), score))
    slots.pairs = ()
    for some, score in placed:
        slots.pairs += (*(("character", cast.name_of(play.table, who)) for who in some), ("score", score))
    place(play, placed)


def _rollers(play: Play) -> list[int]:
    table, fight = play.table, play.table.get(FIGHT)
    if play.slots.all("character") == [cast.EVERYONE]:
        play.slots.set("character")
    if "character" in play.slots:
        targets.enlist(play)
        play.slots.set("each", 1)
        return targets.pick_all(play, "For whom?")
    everyone = sorted({*cast.party(table), *targets.foes(table)})
    missing = [who for who in everyone if who not in fight.fighters]
    if fight.order and ("anew" in play.slots or not missing):
        if "anew" not in play.slots and not play.slots.agrees("agreed", "Everyone has initiative. Roll it afresh?"):
            raise Refusal("Then the order stands.")
        table.set(FIGHT, Fight(round=fight.round))
        return [who for who in fight.fighters if who in everyone] + missing
    return missing


@KIT.handles("roll_initiative")
def roll_initiative(play: Play) -> None:
    table, said = play.table, rolling.said_bonus(play)
    if not (rollers := _rollers(play)):
        play.perform("roll_dice", (("sides", HOUSE.number(table, _DIE)), *[("plus", said or 0)] * bool(said)))
        play.say("To keep an order, add some characters first")
        return
    checks = {}
    # The players' own faces come in the order asked for, so theirs are taken first.
    for who in sorted(rollers, key=lambda who: not rolls_own(table, who)):
        saved = sheets.find(table, who, sheets.INITIATIVE)
        bonus = said if said is not None else (saved.bonus or 0) if saved else 0
        ask = f"Roll a d{HOUSE.number(table, _DIE)} for {cast.name_of(table, who)}. What does the die show?"
        checks[who] = rolling.check(play, who, bonus, _DIE, ask)
    play.doing.total = checks[rollers[0]].total if len(rollers) == 1 else None
    place(
        play,
        [([who], checks[who].total) for who in rollers],
        remarks={who: each.remark for who, each in checks.items()},
    )


@KIT.handles("read_initiative")
def read(play: Play) -> None:
    table, fight = play.table, play.table.get(FIGHT)
    if "character" in play.slots:
        for who in targets.pick_all(play, "Whose?", standing=False):
            name, saved = cast.name_of(table, who), sheets.find(table, who, sheets.INITIATIVE)
            if who in fight.fighters:
                at = fight.fighters.index(who)
                where = f"after {cast.name_of(table, fight.fighters[at - 1])}" if at else "first"
                play.say(f"{name} has initiative {spelt(fight.order[at].score)}, and goes {where}")
            else:
                play.say(f"{name} is not in the initiative order", f"{name}'s {sheets.told(saved)}" if saved else "")
    elif fight.order:
        play.say(*turns.order_of(table))
        if not any(step.intent in ("next_turn", "previous_turn") for step in play.steps):
            play.say(f"{cast.name_of(table, fight.up)} is up, in round {spelt(fight.round)}")
    else:
        play.say(turns.NO_FIGHT)
