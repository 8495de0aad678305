"""The twist counter and the Twist table."""

from assistant import content
from assistant.campaign.table import Entry
from assistant.commands.asking import Refusal
from assistant.commands.kit import Fact, Facts, Kit, State
from assistant.commands.play import Play
from assistant.language.wording import spelt
from assistant.rules.oracle import TWIST_AT, raise_twist

COUNTER = Entry("oracle", "twist", int, 0)

KIT = Kit("oracle/twist")
KIT.offer(
    State(lambda table: {"twist": table.get(COUNTER)}),
    Facts(lambda table: [Fact("Oracle", "Twist counter", spelt(table.get(COUNTER)), (table.get(COUNTER), TWIST_AT))]),
)


def add_point(play: Play) -> None:
    counter, twists = raise_twist(play.table.get(COUNTER))
    play.table.set(COUNTER, counter)
    if twists:
        _roll_twist(play)
    read(play)


def _roll_twist(play: Play) -> None:
    tables = content.load("ensemble_tables.json")
    subject, action = play.throw([("table", 6)] * 2)
    who, what = tables["Twist subject"][subject - 1], tables["Twist action"][action - 1]
    if who == "The characters":
        verb, _, rest = what.partition(" ")
        what = f"{verb.removesuffix('s')} {rest}"
    play.cues.append("twist")
    play.say(f"Twist! {who} {what}")


@KIT.handles("twist_counter")
def read(play: Play) -> None:
    play.say(f"Twist counter {spelt(play.table.get(COUNTER))}")


@KIT.handles("set_twist")
def set_counter(play: Play) -> None:
    value = play.details.number("value", "Set the twist counter to what?")
    if not 0 <= value < TWIST_AT:
        raise Refusal("The twist counter holds zero, one or two. At three a Twist happens.")
    play.table.set(COUNTER, value)
    read(play)


@KIT.handles("raise_twist")
def raise_counter(play: Play) -> None:
    change = play.details.number("change", default=1) * (-1 if "lower" in play.details else 1)
    counter = play.table.get(COUNTER)
    if not 0 <= counter + change <= TWIST_AT:
        raise Refusal(f"The twist counter is at {spelt(counter)}. It runs from zero to three.")
    play.table.set(COUNTER, counter + change - 1)
    add_point(play)
