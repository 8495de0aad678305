"""Steps and dice: each can be said for the other."""

from assistant.campaign.table import Table
from assistant.commands.kit import Kit
from assistant.commands.play import Play
from assistant.commands.rulebook import Glossary, HouseRules
from assistant.rules.games import investigation

HOUSE = HouseRules("investigation_house_rules.yaml", "investigation")

KIT = Kit("games/investigation")
HOUSE.install(KIT)
Glossary("investigation_glossary.yaml").install(KIT)

_ANSWERED = "answered_die"


def top(table: Table) -> int:
    return HOUSE.number(table, "most steps")


def die(table: Table, steps: int) -> int:
    return investigation.die(steps, top(table))


def a_die(sides: int) -> str:
    return f"a d{sides}"


def said(play: Play, slot: str) -> bool:
    return slot in play.details or f"{slot}_die" in play.details


def steps(play: Play, slot: str, ask: str) -> int:
    """The steps in a slot, or those of the die in `slot`_die. Either may answer the question."""
    details = play.details
    if not said(play, slot) and (answers := details.all(_ANSWERED)):
        details.set(f"{slot}_die", answers[0])
        details.set(_ANSWERED, *answers[1:])
    if slot not in details and f"{slot}_die" in details:
        return investigation.steps_of(details.number(f"{slot}_die", ask), top(play.table))
    return details.number(slot, ask)
