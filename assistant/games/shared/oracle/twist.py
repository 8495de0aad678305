"""The twist counter and the Twist table."""

from collections.abc import Iterator

from assistant.campaign.table import Entry, Table
from assistant.commands.dice import tables
from assistant.commands.table import cast
from assistant.engine import content
from assistant.engine.asking import Ask, Refusal
from assistant.engine.dice_source import rolls_own
from assistant.engine.effects import Cue
from assistant.engine.kit import Kit
from assistant.engine.offers import Fact, Facts, Recap, State, TurningPoints
from assistant.engine.play import FACE, Play
from assistant.engine.slots import SKIPPED
from assistant.games.shared.oracle import CONTENT
from assistant.games.shared.oracle.method import engine_of
from assistant.games.shared.oracle.records import CONFLICT, LEVERAGE
from assistant.language.words.wording import listed, spelt
from assistant.rules.oracle import TWIST_AT, raise_twist

COUNTER = Entry("oracle", "twist", int, 0)
_DUE = Entry("oracle", "twist_due", bool, False)
_TWIST = "Twist!"
_ENDS_SCENE = "ends the scene"


def _facts(table: Table) -> Iterator[Fact]:
    yield Fact("Oracle", "Twist counter", spelt(table.get(COUNTER)), (table.get(COUNTER), TWIST_AT))
    if table.get(_DUE):
        yield Fact("Oracle", "Twist", "waiting for its dice")


KIT = Kit("games/shared/oracle/twist")
KIT.offer(
    State(lambda table: {"twist": table.get(COUNTER)}),
    Facts(_facts),
    Recap(lambda table: ["A Twist waits for its dice: say roll the twist"] if table.get(_DUE) else []),
    TurningPoints(lambda turn, _: [""] * (_TWIST in turn.reply)),
)


def add_point(play: Play) -> None:
    counter, twists = raise_twist(play.table.get(COUNTER))
    play.table.set(COUNTER, counter)
    if not twists:
        _tell(play)
        return
    play.effects.append(Cue.SURPRISE)
    # The roll stands at once, even if its Twist must wait for the players' dice.
    waits = rolls_own(play.table, play.doing.roller) and not any(die.role == "table" for die in play.doing.earlier)
    play.say(_TWIST if waits else f"{_TWIST} {_rolled(play)}")
    if holders := play.table.all(LEVERAGE):
        names = listed(cast.name_of(play.table, who) for who in holders)
        play.say(f"{names} {'lose their' if len(holders) > 1 else 'loses'} Leverage")
        for who in holders:
            play.table.remove(LEVERAGE, who)
    _tell(play)
    if waits:
        play.table.set(_DUE, True)
        play.prompt(Ask("Roll two dice, for subject and action. What did you get?", FACE, "faces"), "roll_twist")


def _rolled(play: Play) -> str:
    columns = content.load(CONTENT / "tables.json")
    who, what = tables.draw(play, columns["Twist subject"], columns["Twist action"])
    after = ". Say end the scene when it has played out" if what == _ENDS_SCENE else ""
    if who == "The characters":
        what = what.replace("the characters", "each other")
    if engine_of(play).solo:
        # "The protagonist helps themselves" would sound like theft.
        subject = "Your own doing" if who == "The characters" else who
        return f"{subject} {what}".replace("the characters", "you").replace("each other", "you") + after
    if who == "The characters":
        verb, _, rest = what.partition(" ")
        what = f"{verb.removesuffix('s')} {rest}"
    return f"{who} {what}{after}"


def _tell(play: Play) -> None:
    play.say(f"Twist counter {spelt(play.table.get(COUNTER))}")


@KIT.handles("roll_twist")
def roll_twist(play: Play) -> None:
    """Reads the table, for a Twist that is due or just for an idea. The counter stays as it is."""
    if SKIPPED in play.slots.all(FACE):
        raise Refusal("The Twist can wait. Say roll the twist when you are ready.")
    play.say(_rolled(play))
    play.table.set(_DUE, False)


@KIT.handles("twist_counter")
def read(play: Play) -> None:
    _tell(play)
    play.say("It is paused during the conflict" if play.table.get(CONFLICT) else "")
    play.say("A Twist still waits for its dice" if play.table.get(_DUE) else "")


@KIT.handles("set_twist")
def set_counter(play: Play) -> None:
    value = play.slots.number("value", "Set the twist counter to what?")
    if not 0 <= value < TWIST_AT:
        raise Refusal("The twist counter holds zero, one or two. At three a Twist happens.")
    play.table.set(COUNTER, value)
    _tell(play)


@KIT.handles("raise_twist")
def raise_counter(play: Play) -> None:
    change = play.slots.number("change", default=1) * (-1 if "lower" in play.slots else 1)
    counter = play.table.get(COUNTER)
    if not 0 <= counter + change <= TWIST_AT:
        raise Refusal(f"The twist counter is at {spelt(counter)}. It runs from zero to three.")
    play.table.set(COUNTER, counter + change - 1)
    add_point(play)
