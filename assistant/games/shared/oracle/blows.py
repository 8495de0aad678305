"""One exchange of a conflict. A hero always rolls, whether striking or dodging."""

from dataclasses import replace

from assistant.campaign.turn import SlotPairs
from assistant.commands.table import cast, framing
from assistant.engine.asking import Refusal
from assistant.engine.kit import Kit
from assistant.engine.offers import OneOff
from assistant.engine.play import Play
from assistant.games.shared.oracle import conflict, pool, rolls, status
from assistant.games.shared.oracle.method import engine_of
from assistant.games.shared.oracle.records import BOOSTS, CONFLICT, LATEST, Boost, Fighter
from assistant.language.words.sheet_words import sheet_words
from assistant.language.words.tokens import words_of
from assistant.language.words.wording import spelt
from assistant.rules.oracle import OUTCOMES, Outcome
from assistant.rules.tracks import harm

KIT = Kit("games/shared/oracle/blows")
KIT.offer(OneOff(("dodges", "carried")))


@KIT.handles("attack", recalled_as="")
def attack(play: Play) -> None:
    if play.table.get(CONFLICT) is None:
        _zoomed_out(play)
        return
    if "words" in play.slots and not _crosses_sides(play):
        play.perform("narrate", (("words", play.slots.word("words")),))
        return
    _step_in(play)
    hero, foe = _opponents(play)
    play.doing.roller = hero
    giver = _giver(play)
    if "carried" in play.slots and not any(boost.not_for for boost in play.table.get(BOOSTS)):
        _carry(play)

    fallen: list[int] = []

    def land(outcome: Outcome) -> None:
        dealt = harm(outcome)
        for who in [foe] if dealt > 0 else [hero, *giver]:
            luck = conflict.fighter_of(play, who).luck
            conflict.set_luck(play, who, luck - abs(dealt), f"takes {spelt(abs(dealt))}")
            fallen.extend([who] * (luck <= abs(dealt)))
        conflict.settle(play)
        still, latest = play.table.get(CONFLICT), play.table.get(LATEST)
        if (
            outcome == "yes-and"
            and latest
            and still
            and len(still.standing(heroes=True)) > 1
            and not engine_of(play).solo
        ):
            play.table.set(LATEST, replace(latest, carries=True))
            play.say("You may carry it forward")

    rolls.ask(play, land, support=len(giver))
    status.offer(play, fallen)


@KIT.handles("count_as_attack")
def count_as_attack(play: Play) -> None:
    """Plays a side question again as an exchange, on the same dice."""
    conflict.running(play)
    if told := rolls.just_narrated(play):
        play.perform("attack", (*_doer_of(play, told), *play.slots.pairs))
        return
    last, found = play.last_step(), play.latest(lambda step: step.outcome in OUTCOMES)
    if found is None or found[0].steps[found[1]] != last:
        raise Refusal("That was not a roll. Say who attacks whom.")
    if last.intent == "attack":
        raise Refusal("That was an exchange already, and Luck has changed.")
    play.say("Corrected")
    slots = (*rolls.as_exchange(play, last.slots), *play.slots.pairs)
    if "attacker" not in dict(slots) and cast.me(play):
        slots += (("attacker", "@i"),)
    play.amend(*found, replace(last, intent="attack", slots=slots))


def _doer_of(play: Play, told: str) -> SlotPairs:
    heroes = [cast.name_of(play.table, who) for who in conflict.running(play).standing(heroes=True)]
    named = framing.named_in(told, heroes)[:1] or ["@i"] * bool(cast.me(play))
    return tuple(("attacker", name) for name in named if "attacker" not in play.slots)


def _zoomed_out(play: Play) -> None:
    if not all(slot in play.slots for slot in ("attacker", "target")):
        conflict.running(play)
    everyone = cast.names(play.table)
    for said in play.slots.all("target"):
        if isinstance(said, str) and said[0] != "@" and not play.slots.could_be(said, list(everyone.values())):
            raise Refusal(f"There is no character called {said}. To begin, say: start a conflict against {said}.")
    play.doing.roller = cast.pick(play, "attacker")
    if play.doing.roller == cast.pick(play, "target", likely=set(everyone) - {play.doing.roller}):
        raise Refusal("I do not know who the opponent is. Say: start a conflict against, and a name.")
    if play.doing.roller not in cast.names(play.table, "pc"):
        raise Refusal("Opponents never roll. Ask whether a player character avoids it.")
    support = bool(pool.supporters(play))
    rolls.ask(play, lambda _: play.say("No conflict is running, so no Luck changes"), support=support)


def _step_in(play: Play) -> None:
    """A hero who strikes has joined the fight."""
    running, said = conflict.running(play), play.slots.all("attacker")
    who = cast.me(play) if said == ["@i"] else cast.called(play.table, str(said[0])) if len(said) == 1 else None
    if who and who in cast.party(play.table) and not running.fighter(who):
        conflict.enter(play, Fighter(who, True))


def _crosses_sides(play: Play) -> bool:
    """A blow that was told as story is only story, if it is between friends or touches an onlooker."""
    running, everyone = conflict.running(play), {name: who for who, name in cast.names(play.table).items()}
    said = [*play.slots.all("attacker"), *play.slots.all("target")]
    me = cast.me(play) if "@i" in said else None
    fighters = [running.fighter(who) for who in (me, *(everyone.get(str(name)) for name in said)) if who]
    return None not in fighters and len({each.hero for each in fighters if each}) == len(fighters)


def _opponents(play: Play) -> tuple[int, int]:
    running = conflict.running(play)
    # In "he swings at me", the pronoun is an opponent.
    aimed_at = [cast.called(play.table, str(said)) for said in play.slots.all("target")]
    at_hero = play.slots.all("target") in (["@i"], ["@me"]) or any(
        who in running.standing(heroes=True) for who in aimed_at
    )
    first = conflict.fighter_of(play, cast.pick(play, "attacker", "Who rolls?", running.standing(heroes=not at_hero)))
    second = conflict.fighter_of(
        play, cast.pick(play, "target", "Against whom?", running.standing(heroes=not first.hero))
    )
    names = [cast.name_of(play.table, each.who) for each in (first, second)]
    if first.hero == second.hero:
        raise Refusal(f"{names[0]} and {names[1]} are on the same side.")
    if first.hero:
        return first.who, second.who
    defends = not sheet_words().defences.isdisjoint(words_of(play.outside.line))
    if not (defends or play.slots.agrees("dodges", f"Opponents never roll. Does {names[1]} roll against {names[0]}?")):
        raise Refusal("Then I rolled nothing.")
    return second.who, first.who


def _giver(play: Play) -> list[int]:
    """However many support, the first named gives the one die, and shares the harm."""
    if "supporter" not in play.slots:
        return []
    supporters = pool.supporters(play, conflict.running(play).standing(heroes=True))
    for who in supporters:
        if not conflict.fighter_of(play, who).hero:
            raise Refusal(f"{cast.name_of(play.table, who)} cannot support this roll.")
    return supporters[:1]


def _carry(play: Play) -> None:
    latest = play.table.get(LATEST)
    if latest is None or not latest.carries or play.table.get(CONFLICT) is None:
        raise Refusal("Only a fresh Yes, and in a group conflict can be carried forward.")
    if play.doing.roller == latest.roller:
        raise Refusal("A carried die goes to the next character, not to the one who earned it.")
    play.table.set(LATEST, replace(latest, carries=False))
    play.table.set(BOOSTS, (*play.table.get(BOOSTS), Boost(not_for=latest.roller)))


def carry(play: Play) -> None:
    _carry(play)
    play.say("The next character to roll gets a chance die")
