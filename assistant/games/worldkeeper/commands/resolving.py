"""Resolving everyone's action together, and the Opening that a Social Conflict may give."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from assistant.campaign.table import Entry, Table
from assistant.commands.table import cast
from assistant.commands.table.scenes import SceneEnd
from assistant.engine.asking import Refusal
from assistant.engine.kit import Kit
from assistant.engine.offers import Fact, Facts, Recap
from assistant.engine.play import Play
from assistant.games.shared import rolling
from assistant.games.worldkeeper import rules
from assistant.games.worldkeeper.commands import bags, challenges, escalation
from assistant.games.worldkeeper.commands.challenges import CHALLENGE, Action, Challenge, hero_name
from assistant.games.worldkeeper.commands.house import HOUSE
from assistant.games.worldkeeper.rules import MOMENTS, succeeds
from assistant.language.words.wording import listed, spelt


@dataclass(frozen=True)
class Opening:
    actions: tuple[Action, ...]
    """Those that earned it."""
    against: int


OPENING: Entry[Opening | None] = Entry("worldkeeper", "opening", Opening, None)


def _facts(table: Table) -> Iterator[Fact]:
    if opening := table.get(OPENING):
        yield Fact("Challenge", "Opening", listed(hero_name(table, action.who) for action in opening.actions))


def _forget(play: Play, who: int) -> None:
    if opening := play.table.get(OPENING):
        actions = tuple(action for action in opening.actions if action.who != who)
        play.table.set(OPENING, replace(opening, actions=actions) if actions else None)


KIT = Kit("games/worldkeeper/rolls")
KIT.offer(
    Facts(_facts),
    Recap(lambda table: map(str, _facts(table))),
    cast.OnRemoval(_forget),
    SceneEnd(lambda play, _: play.table.set(OPENING, None)),
)


def _ready(play: Play) -> tuple[Challenge, int]:
    slots = play.slots
    challenge = challenges.with_terms(play, challenges.current(play))
    if not challenge.actions:
        raise Refusal("Nobody has declared yet. Say who prepares, advances or breaks through, and their Performance.")
    late = challenges.undeclared(play.table, challenge)
    if late and not slots.agrees("anyway", f"I have nothing from {listed(late)}. Resolve it anyway?"):
        raise Refusal(f"Then I will wait for {listed(late)}.")
    difficulty = slots.number("difficulty", "What Difficulty?", default=challenge.difficulty)
    if challenge.kind == "attack" and not challenge.stakes:
        challenge = replace(challenge, stakes=slots.text("stakes", "First, what are the stakes of a hit?"))
    return challenge, difficulty


def _compared(play: Play, action: Action, difficulty: int) -> str:
    verb = "succeeds" if succeeds(action.performance, difficulty) else "fails"
    return f"{hero_name(play.table, action.who)} {verb}, {spelt(action.performance)} against {spelt(difficulty)}"


def _settle(play: Play, challenge: Challenge, difficulty: int) -> None:
    table, actions = play.table, challenge.actions
    wins = [succeeds(action.performance, difficulty) for action in actions]
    if len(set(wins)) == 1:
        play.doing.outcome = "success" if wins[0] else "failure"
    draws = challenge.kind == "instant" or (
        challenge.kind == "attack" and HOUSE.choice(table, "attack draw") == "token"
    )
    owed = []
    for action, won in zip(actions, wins, strict=True):
        play.say(_compared(play, action, difficulty))
        if draws and action.moment:
            draw = bags.Draw(action.who, action.moment, rules.side(won))
            if bags.draws_own(play, action.who):
                owed.append(draw)
            else:
                bags.draw(play, draw)
    if challenge.kind == "attack":
        play.say(f"Stakes of a hit: {challenge.stakes}")
    escalation.respond(play, [(action.moment, won) for action, won in zip(actions, wins, strict=True) if action.moment])
    margin = HOUSE.number(table, "opening margin")
    earned = [action for action in actions if challenge.kind == "social" and action.performance - difficulty >= margin]
    table.set(OPENING, Opening(tuple(earned), difficulty) if earned else None)
    if earned:
        play.say(f"An Opening: {listed((hero_name(table, action.who) for action in earned), 'or')} may press further")
    bags.ask_for(play, owed)


@KIT.handles("resolve")
def resolve(play: Play) -> None:
    challenge, difficulty = _ready(play)
    play.table.set(CHALLENGE, None)
    _settle(play, challenge, difficulty)


@KIT.handles("social_exchange")
def social_exchange(play: Play) -> None:
    """A whole Social Conflict in one sentence."""
    actions = [
        Action(who, challenges.moment_of(play), challenges.performance(play, who)) for who in challenges.heroes(play)
    ]
    against = challenges.checked(play.slots.number("difficulty", "Against what total?"), "total")
    play.record.journalled = True
    _settle(play, Challenge("social", actions=tuple(actions)), against)


@KIT.handles("press_further")
def press_further(play: Play) -> None:
    opening = play.table.get(OPENING)
    if opening is None:
        raise Refusal("There is no Opening. A Social Conflict can give one, and it is pressed only once.")
    earned = {action.who: action for action in opening.actions}
    who = None if None in earned else cast.pick(play, ask="Who presses?", likely=[each for each in earned if each])
    if who not in earned:
        raise Refusal(f"The Opening is not {hero_name(play.table, who)}'s.")
    against = play.slots.number("difficulty", default=opening.against + HOUSE.number(play.table, "pressing cost"))
    action = replace(earned[who], performance=challenges.performance(play, who, earned[who].performance))
    play.table.set(OPENING, None)
    play.doing.outcome = "success" if succeeds(action.performance, challenges.checked(against, "total")) else "failure"
    play.say(_compared(play, action, against), "That ends the Social Conflict")


@KIT.handles("odds")
def odds(play: Play) -> None:
    challenge, named = play.table.get(CHALLENGE), challenges.moment_of(play)
    play.say("No dice decide success: your Performance must meet the Difficulty")
    if challenge and challenge.difficulty is not None and challenge.actions and not named:
        for action in challenge.actions:
            won = succeeds(action.performance, challenge.difficulty)
            play.say(f"{hero_name(play.table, action.who)} will {'succeed' if won else 'fail'}")
            if action.moment and challenge.kind == "instant":
                _bag_odds(play, action.moment, rules.side(won))
    elif named:
        _bag_odds(play, named, "wear")
        _bag_odds(play, named, "impact")
    else:
        play.say(f"Ask for the odds of {listed((moment.capitalize() for moment in MOMENTS), 'or')} to hear its cost")


def _bag_odds(play: Play, moment: rules.Moment, side: rules.Side) -> None:
    each = rules.odds(bags.left_in(play.table, moment), side)
    told = {bags.PURSES[side].told(amount): chance for amount, chance in each.items()}
    play.chart((label, chance) for label, chance in told.items())
    play.say("; ".join(f"{label}: {rolling.percent(chance)}" for label, chance in told.items()))


@KIT.handles("what_to_roll", names_dice=True)
def what_to_roll(play: Play) -> None:
    play.say(
        "No dice. Compare your Performance with the Difficulty, then draw one token from your Moment's bag",
        "Read Wear if you succeed, and Impact if you fail",
    )
