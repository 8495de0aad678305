"""Resolving everyone's action together, and the Opening that a Social Conflict may give."""

from collections.abc import Iterator
from dataclasses import replace

from assistant.campaign.table import Entry, Table
from assistant.commands.table import cast
from assistant.commands.table.scenes import SceneEnd
from assistant.engine.asking import Refusal
from assistant.engine.kit import Kit
from assistant.engine.offers import Fact
from assistant.engine.play import Play
from assistant.games.shared import rolling, unfinished
from assistant.games.worldkeeper import rules
from assistant.games.worldkeeper.commands import bags, challenges, escalation
from assistant.games.worldkeeper.commands.challenges import CHALLENGE, HOUSE, hero_name, hero_names
from assistant.games.worldkeeper.rules import MOMENTS, Action, Challenge, Opening, succeeds
from assistant.language.words.wording import listed, spelt

OPENING: Entry[Opening | None] = Entry("worldkeeper", "opening", Opening, None)


def _facts(table: Table) -> Iterator[Fact]:
    if opening := table.get(OPENING):
        yield Fact("Challenge", "Opening", hero_names(table, opening.earned()))


def _forget(play: Play, who: int) -> None:
    if opening := play.table.get(OPENING):
        actions = tuple(action for action in opening.actions if action.who != who)
        play.table.set(OPENING, replace(opening, actions=actions) if actions else None)


KIT = Kit("games/worldkeeper/rolls")
KIT.offer(cast.OnRemoval(_forget), SceneEnd(lambda play, _: play.table.set(OPENING, None)))
unfinished.install(KIT, _facts)


def _compared(play: Play, action: Action, difficulty: int) -> str:
    verb = "succeeds" if succeeds(action.performance, difficulty) else "fails"
    return f"{hero_name(play.table, action.who)} {verb}, {spelt(action.performance)} against {spelt(difficulty)}"


def _settle(play: Play, challenge: Challenge, difficulty: int) -> None:
    table, actions = play.table, challenge.actions
    wins = {succeeds(action.performance, difficulty) for action in actions}
    if len(wins) == 1:
        play.doing.outcome = "success" if all(wins) else "failure"
    owed, attacks_draw = [], HOUSE.choice(table, "attack draw") == "token"
    for action in actions:
        play.say(_compared(play, action, difficulty))
        draw = rules.draw_for(action, challenge.kind, difficulty, attacks_draw=attacks_draw)
        if draw and not bags.draw(play, draw):
            owed.append(draw)
    if challenge.kind == "attack":
        play.say(f"Stakes of a hit: {challenge.stakes}")
    escalation.respond(play, [(each.moment, succeeds(each.performance, difficulty)) for each in actions if each.moment])
    table.set(OPENING, opening := rules.opening(challenge, difficulty, HOUSE.number(table, "opening margin")))
    if opening:
        play.say(f"An Opening: {hero_names(table, opening.earned(), 'or')} may press further")
    bags.ask_for(play, owed)


@KIT.handles("resolve")
def resolve(play: Play) -> None:
    slots, challenge = play.slots, challenges.with_terms(play, challenges.current(play))
    if not challenge.actions:
        raise Refusal("Nobody has declared yet. Say who prepares, advances or breaks through, and their Performance.")
    late = hero_names(play.table, challenge.undeclared())
    if late and not slots.agrees("anyway", f"I have nothing from {late}. Resolve it anyway?"):
        raise Refusal(f"Then I will wait for {late}.")
    difficulty = slots.number("difficulty", "What Difficulty?", default=challenge.difficulty)
    if challenge.kind == "attack" and not challenge.stakes:
        challenge = replace(challenge, stakes=slots.text("stakes", "First, what are the stakes of a hit?"))
    play.table.set(CHALLENGE, None)
    _settle(play, challenge, difficulty)


@KIT.handles("social_exchange")
def social_exchange(play: Play) -> None:
    """A whole Social Conflict in one sentence."""
    heroes = challenges.heroes(play)
    actions = tuple(Action(who, challenges.moment_of(play), challenges.performance(play, who)) for who in heroes)
    against = challenges.checked(play.slots.number("difficulty", "Against what total?"), "total")
    play.record.journalled = True
    _settle(play, Challenge("social", actions=actions), against)


@KIT.handles("press_further")
def press_further(play: Play) -> None:
    opening = play.table.get(OPENING)
    if opening is None:
        raise Refusal("There is no Opening. A Social Conflict can give one, and it is pressed only once.")
    earned = opening.earned()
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
            if draw := rules.draw_for(action, challenge.kind, challenge.difficulty, attacks_draw=False):
                _bag_odds(play, draw.moment, draw.side)
    elif named:
        for side in rules.SIDES:
            _bag_odds(play, named, side)
    else:
        play.say(f"Ask for the odds of {listed((moment.capitalize() for moment in MOMENTS), 'or')} to hear its cost")


def _bag_odds(play: Play, moment: rules.Moment, side: rules.Side) -> None:
    each = rules.odds(bags.left_in(play.table, moment), side)
    told = {bags.PURSES[side].told(amount): chance for amount, chance in each.items()}
    play.chart(told.items())
    play.say("; ".join(f"{label}: {rolling.percent(chance)}" for label, chance in told.items()))


@KIT.handles("what_to_roll", names_dice=True)
def what_to_roll(play: Play) -> None:
    play.say(
        "No dice. Compare your Performance with the Difficulty, then draw one token from your Moment's bag",
        "Read Wear if you succeed, and Impact if you fail",
    )
