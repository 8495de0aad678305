"""Each Moment's bag of two-sided tokens, and the Wear and Impact that they deal."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from assistant.campaign.table import Entry, Table
from assistant.commands.table import cast
from assistant.engine import content
from assistant.engine.asking import Ask, Refusal
from assistant.engine.dice_source import rolls_own
from assistant.engine.kit import Kit
from assistant.engine.offers import Fact, Facts, Recap
from assistant.engine.play import Play
from assistant.engine.slots import SKIPPED
from assistant.games.shared.points import Purse
from assistant.games.worldkeeper import CONTENT
from assistant.games.worldkeeper.commands import challenges
from assistant.games.worldkeeper.commands.challenges import hero_name
from assistant.games.worldkeeper.commands.house import HOUSE
from assistant.games.worldkeeper.rules import MOMENTS, Moment, Side, Token
from assistant.language.words.wording import counted, spelt


@dataclass(frozen=True)
class Draw:
    who: int | None
    moment: Moment
    side: Side


PURSES = {side: Purse("worldkeeper", side, side.capitalize(), side.capitalize()) for side in ("wear", "impact")}
REAL_BAGS = Entry("worldkeeper", "real_bags", bool, False)
OWED: Entry[tuple[Draw, ...]] = Entry("worldkeeper", "owed", tuple[Draw, ...], ())
"""Draws from a real bag that have not been reported."""

_MOST_TOKENS = 40


def _bag(moment: Moment) -> Entry[tuple[Token, ...]]:
    ours = tuple(Token(*sides) for sides in content.load(CONTENT / "bags.yaml")[moment])
    return Entry("worldkeeper/bags", moment, tuple[Token, ...], ours)


def _drawn(moment: Moment) -> Entry[tuple[Token, ...]]:
    return Entry("worldkeeper/drawn", moment, tuple[Token, ...], ())


def left_in(table: Table, moment: Moment) -> list[Token]:
    """A bag that has run out is filled again."""
    bag = table.get(_bag(moment))
    if HOUSE.choice(table, "drawn tokens") == "returned":
        return list(bag)
    return list((Counter(bag) - Counter(table.get(_drawn(moment)))).elements()) or list(bag)


def draws_own(play: Play, who: int | None) -> bool:
    return "for_them" not in play.slots and (play.table.get(REAL_BAGS) or rolls_own(play.table, who))


def _take(play: Play, who: int | None, side: str, amount: int) -> str:
    purse = PURSES[side]
    total = amount if who is None or not amount else purse.gain(play.table, who, amount)
    return purse.told(amount) + (f", {spelt(total)} in all" if total != amount else "")


def draw(play: Play, owed: Draw) -> None:
    table, tokens = play.table, left_in(play.table, owed.moment)
    play.doing.roller = owed.who
    # A draw is recorded as a die with a face for each token, so that a correction cannot fish for another.
    [face] = play.throw([("table", len(tokens))])
    token = tokens[face - 1]
    if HOUSE.choice(table, "drawn tokens") != "returned":
        full = len(tokens) == len(table.get(_bag(owed.moment)))
        table.set(_drawn(owed.moment), (*(() if full else table.get(_drawn(owed.moment))), token))
    play.say(_take(play, owed.who, owed.side, token.read(owed.side)))


def _asking(table: Table, owed: Draw) -> str:
    name = hero_name(table, owed.who)
    return (
        f"{name[0].upper()}{name[1:]} draws from the {owed.moment.capitalize()} bag. How much {owed.side.capitalize()}?"
    )


def ask_for(play: Play, owed: list[Draw]) -> None:
    play.table.set(OWED, tuple(owed))
    if owed:
        play.prompt(Ask(_asking(play.table, owed[0]), "amount", "number"), "report_token")


def _facts(table: Table) -> Iterator[Fact]:
    if table.get(REAL_BAGS):
        yield Fact("Tokens", "Real bags", "on")
    for moment in MOMENTS:
        if (bag := table.get(_bag(moment))) != _bag(moment).default:
            yield Fact("Tokens", f"{moment.capitalize()} bag", counted(len(bag), "token"))
    yield from _owed_facts(table)


def _owed_facts(table: Table) -> Iterator[Fact]:
    for owed in table.get(OWED):
        yield Fact("Tokens", f"{hero_name(table, owed.who)}'s draw", f"{owed.side.capitalize()}, not yet reported")


KIT = Kit("games/worldkeeper/tokens")
KIT.offer(
    Facts(_facts),
    Recap(lambda table: map(str, _owed_facts(table))),
    cast.OnRemoval(lambda play, who: play.table.set(OWED, tuple(d for d in play.table.get(OWED) if d.who != who))),
)
for _purse in PURSES.values():
    _purse.install(KIT)


@KIT.handles("report_token")
def report(play: Play) -> None:
    slots, waiting = play.slots, list(play.table.get(OWED))
    who = waiting[0].who if waiting and "character" not in slots else challenges.heroes(play)[0]
    owed = next((each for each in waiting if each.who == who), None)
    sides = [side for side in PURSES if side in slots]
    if owed is None and len(sides) != 1:
        raise Refusal(f"No draw is due from {hero_name(play.table, who)}. Say how much Wear, or how much Impact.")
    if owed and sides and owed.side not in sides:
        result = "success" if owed.side == "wear" else "failure"
        raise Refusal(f"That was a {result}, so turn the token over and read its {owed.side.capitalize()}.")
    side = owed.side if owed else sides[0]
    play.record.journalled = True
    if SKIPPED in slots.all("amount"):
        slots.set("amount", 0)
    amount = challenges.checked(slots.number(side if sides else "amount", f"How much {side.capitalize()}?"), "token")
    play.say(f"{hero_name(play.table, who)} takes {_take(play, who, side, amount)}")
    ask_for(play, [each for each in waiting if each != owed])


@KIT.handles("set_real_bags")
def set_real_bags(play: Play) -> None:
    real = play.slots.word("real") == "on"
    play.table.set(REAL_BAGS, real)
    play.say("You draw the tokens, and I will ask what they show" if real else "I will draw the tokens")
    if not real and rolls_own(play.table, None):
        play.say("But not while you roll your own dice")


def _moment(play: Play) -> Moment:
    play.slots.pick("moment", MOMENTS, "bag", "Which bag?")
    return challenges.moment_of(play) or MOMENTS[0]


def _sides(token: Token) -> str:
    return f"Wear {spelt(token.wear)}, Impact {spelt(token.impact)}"


@KIT.handles("read_bag")
def read_bag(play: Play) -> None:
    moment = _moment(play)
    tokens = left_in(play.table, moment)
    kinds = (f"{spelt(count)} with {_sides(token)}" for token, count in Counter(tokens).items())
    play.say(f"The {moment.capitalize()} bag holds {counted(len(tokens), 'token')}", *kinds)
    if play.table.get(_bag(moment)) == _bag(moment).default:
        play.say("That is a house rule")


@KIT.handles("change_bag")
def change_bag(play: Play) -> None:
    slots, moment = play.slots, _moment(play)
    change, tokens = slots.word("change"), list(play.table.get(_bag(moment)))
    if change == "reset":
        tokens = list(_bag(moment).default)
    else:
        token = Token(*(challenges.checked(slots.number(s, f"How much {s.capitalize()}?"), "token") for s in PURSES))
        if change == "add":
            tokens.append(token)
        elif token in tokens:
            tokens.remove(token)
        else:
            raise Refusal(f"That bag has no token with {_sides(token)}.")
    if not 1 <= len(tokens) <= _MOST_TOKENS:
        raise Refusal(f"A bag holds from one to {spelt(_MOST_TOKENS)} tokens.")
    play.table.set(_bag(moment), tuple(tokens))
    play.table.set(_drawn(moment), ())
    play.say(f"The {moment.capitalize()} bag holds {counted(len(tokens), 'token')}")
