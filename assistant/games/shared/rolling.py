"""What any game's own roll needs: who rolls, and its odds in words.

A game that takes this kit handles `odds` and `what_to_roll`, and gives both the parts of its roll.
"""

from fractions import Fraction

from assistant.commands.table import cast
from assistant.engine.kit import Kit
from assistant.engine.play import Play
from assistant.language.match.line import PRONOUN

KIT = Kit("games/shared/rolling")


def roller(play: Play) -> int | None:
    """Whoever was named, or else "I". A pronoun is not worth a question, since a roll needs no character."""
    slots = play.slots
    slots.set("character", *(said for said in slots.all("character") if not str(said).startswith(PRONOUN)))
    play.doing.roller = cast.pick(play) if "character" in slots else cast.me(play)
    return play.doing.roller


def last_said(play: Play, *slots: str) -> str:
    """Which of some slots that stand for one another was said last. A follow-up's come after those it inherits."""
    return next((slot for slot, _ in reversed(play.slots.pairs) if slot in slots), "")


def percent(chance: Fraction) -> str:
    if (hundredths := 10_000 * chance).denominator == 1:
        return f"{hundredths.numerator / 100:g}%"
    tenths = round(1000 * chance)
    if 0 < chance < 1 and tenths in (0, 1000):
        return "over 99.9%" if tenths else "under 0.1%"
    return f"{tenths / 10:g}%"


def to_succeed(chance: Fraction) -> str:
    exact = f", or {chance.numerator} in {chance.denominator}" if 0 < chance < 1 else ""
    return f"{percent(chance)} to succeed{exact}"
