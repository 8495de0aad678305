"""What the plain game keeps of each character, and of the fight."""

from dataclasses import dataclass

from assistant.campaign.table import Entry, Register, Table
from assistant.commands.rulebook import HouseRules
from assistant.games.plain import CONTENT
from assistant.games.plain.rules import Fight, Health, Timer

ANYONE = 0
"""Holds the saved rolls that belong to no character."""


@dataclass(frozen=True)
class Saved:
    """A bonus for the d20, some dice, or, for a weapon, both."""

    name: str
    bonus: int | None = None
    dice: str = ""
    figure: int | None = None
    """A number that is only looked up, such as a spell save DC."""


@dataclass(frozen=True)
class Sheet:
    saved: tuple[Saved, ...] = ()
    armour: int | None = None


HOUSE = HouseRules(CONTENT / "house_rules.yaml", "plain")
HEALTH = Register("plain/health", Health)
SHEETS = Register("plain/sheets", Sheet)
REFILLS = Register("plain/refills", str)
"""The rest that refills a counter, by the track's number: short, long or never."""
FOUGHT = Register("plain/fought", bool)
"""Those whose fight is over, or who have left it."""
FIGHT = Entry("plain", "fight", Fight, Fight())
TIMERS: Entry[tuple[Timer, ...]] = Entry("plain", "timers", tuple[Timer, ...], ())


def sheet_of(table: Table, who: int) -> Sheet:
    return table.find(SHEETS, who) or Sheet()


def is_down(table: Table, who: int) -> bool:
    health = table.find(HEALTH, who)
    return health is not None and health.now == 0
