"""Story Points: the play that earns them, and what they buy."""

from assistant.commands.table import cast
from assistant.engine.asking import Ask, Question, Refusal
from assistant.engine.kit import Kit
from assistant.engine.play import Play
from assistant.games.lots import rules
from assistant.games.lots.commands import casting, disciplines
from assistant.games.lots.commands.casting import HOUSE
from assistant.games.shared.points import Purse
from assistant.language.words.wording import listed

STORY = Purse("lots", "story_points", "Story Point", "Story Points")
DEVELOPMENT = Purse("lots", "development_points", "Development Point", "Development Points")
PORTENTS = Purse("lots", "portents", "Portent", "Portents")

_PRICES = {PORTENTS: "portent price", DEVELOPMENT: "development price"}

KIT = Kit("games/lots/points")
for _purse in (STORY, DEVELOPMENT, PORTENTS):
    _purse.install(KIT)


def _hero(play: Play, purse: Purse) -> int:
    return cast.pick(play, likely=purse.holders(play.table) or cast.names(play.table, "pc"))


@KIT.handles("convert")
def convert(play: Play) -> None:
    table, slots, who = play.table, play.slots, _hero(play, STORY)
    if "into" not in slots:
        raise Question(Ask("Into Portents, or Development Points?", "into", "choice", tuple(p.many for p in _PRICES)))
    purse = next((purse for purse in _PRICES if slots.word("into") in (purse.key, purse.many)), None)
    if purse is None:
        raise Refusal("Story Points become Portents or Development Points, and never the other way.")
    price = HOUSE.number(table, _PRICES[purse])
    paid = STORY.held(table, who) if "all" in slots else slots.number("bought", default=1) * price
    paid = slots.number("paid", default=paid)
    if paid < price or paid % price or slots.number("bought", default=paid // price) * price != paid:
        raise Refusal(f"By house rule, each {purse.one} costs {STORY.told(price)}.")
    STORY.spend(table, who, paid)
    held = purse.gain(table, who, paid // price)
    play.say(f"{cast.name_of(table, who)} now has {purse.told(held)} and {STORY.told(STORY.held(table, who))}")


@KIT.handles("raise_discipline")
def raise_discipline(play: Play) -> None:
    who, name = _hero(play, DEVELOPMENT), disciplines.said(play)
    held = disciplines.find(play.table, who, name)
    now = held[1].tier if held else 0
    tier = rules.check_tier(play.slots.number("tier", default=now + play.slots.number("by", default=1)))
    if tier <= now:
        raise Refusal(f"That would not raise {name}.")
    cost = HOUSE.number(play.table, "tier price") * sum(range(now + 1, tier + 1))
    left = DEVELOPMENT.spend(play.table, who, cost)
    disciplines.store(play, who, name, tier)
    play.say(f"That cost {DEVELOPMENT.told(cost)}: {left}")


@KIT.handles("prescribe")
def prescribe(play: Play) -> None:
    lot = casting.latest(play.table).lot
    if lot is None:
        raise Refusal("The last roll had no Lot, so there is no result to prescribe.")
    play.perform("note", (("text", f"{lot.capitalize()}: {play.slots.text('text', 'What happens?')}"),))
    play.gloss("The GM may award a Story Point")


@KIT.handles("share_failure")
def share_failure(play: Play) -> None:
    table = play.table
    failed = casting.latest(table, cast.pick(play, "other") if "other" in play.slots else None)
    if failed.by_gm or (failed.outcome != "failure" and failed.lot != "fumble"):
        raise Refusal("Only a player character's failure can be shared.")
    others = [who for who in cast.names(table, "pc") if who != failed.who]
    sharers = cast.pick_all(play, ask="Who shares it?", likely=others)
    if failed.who in sharers:
        raise Refusal("That failure is their own already.")
    play.record.journalled = True
    whose = "the" if failed.who is None else f"{cast.name_of(table, failed.who)}'s"
    how = f": {play.slots.text('text', 'How?')}" if "text" in play.slots else ""
    play.say(
        f"{listed(cast.name_of(table, who) for who in sharers)} share{'s' * (len(sharers) == 1)} {whose} failure{how}"
    )
    play.gloss("The GM may award a Story Point")
