"""Whether the players roll their own dice, or the assistant does."""

from collections.abc import Iterator

from assistant.campaign.table import Table
from assistant.commands.table import cast
from assistant.engine.dice_source import OWN_DICE, OWN_DICE_OF
from assistant.engine.kit import Kit
from assistant.engine.offers import Fact, Facts, OneOff
from assistant.engine.play import FACE, Play


def _facts(table: Table) -> Iterator[Fact]:
    if table.get(OWN_DICE):
        yield Fact("Dice", "Own dice", "on")
    for number, own in table.all(OWN_DICE_OF).items():
        yield Fact("Dice", f"Own dice for {cast.name_of(table, number)}", "on" if own else "off")


KIT = Kit("commands/dice/own_dice")
KIT.offer(
    Facts(_facts), OneOff((FACE, "for_them")), cast.OnRemoval(lambda play, who: play.table.remove(OWN_DICE_OF, who))
)


@KIT.handles("set_own_dice")
def set_own_dice(play: Play) -> None:
    own = play.slots.word("own") == "on"
    if "character" in play.slots:
        for number in cast.pick_all(play):
            play.table.put(OWN_DICE_OF, number, own)
            play.say(f"I will {'ask for' if own else 'roll'} {cast.name_of(play.table, number)}'s dice")
        return
    play.table.set(OWN_DICE, own)
    for number in play.table.all(OWN_DICE_OF):
        play.table.remove(OWN_DICE_OF, number)
    play.say("You roll the dice, and I will ask for the faces" if own else "I will roll the dice")


@KIT.handles("who_rolls")
def who_rolls(play: Play) -> None:
    play.say("You roll the dice" if play.table.get(OWN_DICE) else "I roll the dice")
    play.say(*(str(fact) for fact in _facts(play.table) if fact.label != "Own dice"))
