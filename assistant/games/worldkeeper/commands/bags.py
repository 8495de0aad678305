"""Each Moment's bag of two-sided tokens, and the Wear and Impact that they deal."""

from collections import Counter
from collections.abc import Iterator

from assistant.campaign.table import Entry, Table
from assistant.commands.table import cast
from assistant.engine import content
from assistant.engine.asking import Ask, Refusal
from assistant.engine.dice_source import rolls_own
from assistant.engine.kit import Kit
from assistant.engine.offers import Fact, Facts
from assistant.engine.play import Play
from assistant.engine.slots import SKIPPED
from assistant.games.shared import unfinished
from assistant.games.shared.points import Purse
from assistant.games.worldkeeper import CONTENT, rules
from assistant.games.worldkeeper.commands import challenges
from assistant.games.worldkeeper.commands.challenges import HOUSE, hero_name
from assistant.games.worldkeeper.rules import MOMENTS, Draw, Moment, Token
from assistant.language.words.wording import counted, sentence, spelt

PURSES = {side: Purse("worldkeeper", side, side.capitalize(), side.capitalize()) for side in rules.SIDES}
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
    bag, kept = table.get(_bag(moment)), HOUSE.choice(table, "drawn tokens") == "kept"
    return rules.left_in(bag, table.get(_drawn(moment))) if kept else list(bag)


def _take(play: Play, who: int | None, side: rules.Side, amount: int) -> str:
    purse = PURSES[side]
    total = amount if who is None or not amount else purse.gain(play.table, who, amount)
    return purse.told(amount) + (f", {spelt(total)} in all" if total != amount else "")


def draw(play: Play, owed: Draw) -> bool:
    """False if it is for the player to draw."""
    table, bag, out = play.table, _bag(owed.moment), _drawn(owed.moment)
    if "for_them" not in play.slots and (table.get(REAL_BAGS) or rolls_own(table, owed.who)):
        return False
    play.doing.roller, tokens = owed.who, left_in(table, owed.moment)
    # A draw is recorded as a die with a face for each token, so that a correction cannot fish for another.
    [face] = play.throw([("table", len(tokens))])
    if HOUSE.choice(table, "drawn tokens") == "kept":
        table.set(out, rules.kept_out(table.get(bag), table.get(out), tokens[face - 1]))
    play.say(_take(play, owed.who, owed.side, tokens[face - 1].read(owed.side)))
    return True


def ask_for(play: Play, owed: list[Draw]) -> None:
    play.table.set(OWED, tuple(owed))
    if first := next(iter(owed), None):
        draws = sentence(f"{hero_name(play.table, first.who)} draws from the {first.moment.capitalize()} bag")
        play.prompt(Ask(f"{draws} How much {first.side.capitalize()}?", "amount", "number"), "report_token")


def _facts(table: Table) -> Iterator[Fact]:
    if table.get(REAL_BAGS):
        yield Fact("Tokens", "Real bags", "on")
    for moment in MOMENTS:
        if (bag := table.get(_bag(moment))) != _bag(moment).default:
            yield Fact("Tokens", f"{moment.capitalize()} bag", counted(len(bag), "token"))


def _owed_facts(table: Table) -> Iterator[Fact]:
    for owed in table.get(OWED):
        yield Fact("Tokens", f"{hero_name(table, owed.who)}'s draw", f"{owed.side.capitalize()}, not yet reported")


KIT = Kit("games/worldkeeper/tokens")
KIT.offer(
    Facts(_facts),
    cast.OnRemoval(lambda play, who: play.table.set(OWED, tuple(d for d in play.table.get(OWED) if d.who != who))),
)
unfinished.install(KIT, _owed_facts)
for _purse in PURSES.values():
    _purse.install(KIT)


@KIT.handles("report_token")
def report(play: Play) -> None:
    slots, waiting = play.slots, list(play.table.get(OWED))
    who = waiting[0].who if waiting and "character" not in slots else challenges.heroes(play)[0]
    owed = next((each for each in waiting if each.who == who), None)
    sides = [side for side in rules.SIDES if side in slots]
    if owed is None and len(sides) != 1:
        raise Refusal(f"No draw is due from {hero_name(play.table, who)}. Say how much Wear, or how much Impact.")
    side = rules.side_to_read(owed, sides)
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
