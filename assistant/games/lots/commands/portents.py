"""Blot-out and Re-tell. Unlike undo, they cost Portents and leave the first roll in the journal."""

from collections.abc import Iterator
from dataclasses import replace

from assistant.campaign.table import Table
from assistant.commands.table import cast as characters
from assistant.engine.asking import Ask, Question, Refusal
from assistant.engine.kit import Kit
from assistant.engine.offers import Recap
from assistant.engine.play import Play
from assistant.games.lots import rules
from assistant.games.lots.commands import casting
from assistant.games.lots.commands.casting import CASTS, Cast
from assistant.games.lots.commands.story import PORTENTS
from assistant.language.match.line import PRONOUN
from assistant.language.words.wording import listed

_GM = "the GM"


def _recap(table: Table) -> Iterator[str]:
    return ("The last roll was blotted out" for cast in table.get(CASTS)[-1:] if cast.blotted)


KIT = Kit("games/lots/points")
KIT.offer(Recap(_recap))


def _target(play: Play, user: int) -> tuple[Cast, Cast]:
    """The roll that is meant: as it is stored, and with its roller known."""
    table, slots = play.table, play.slots
    casts, heroes = table.get(CASTS), characters.names(table, "pc")
    whose = slots.word("whose")
    named = "other" in slots and not str(slots.all("other")[0]).startswith(PRONOUN)
    owner = characters.pick(play, "other") if named else user if whose == "own" else None
    nobodys = casts[-1].who is None and not casts[-1].by_gm
    if whose == "gm" and not nobodys:
        if not (by_gm := [cast for cast in casts if cast.by_gm and not cast.blotted]):
            raise Refusal("The GM has not rolled.")
        return by_gm[-1], by_gm[-1]
    cast = casting.latest(table, None if nobodys else owner)
    if not nobodys:
        return cast, cast
    if owner is None and not whose:
        names = (*heroes.values(), _GM)
        raise Question(Ask(f"Whose roll was that: {listed(names, 'or')}?", "whose", "choice", names))
    owner = owner or characters.called(table, whose)
    return cast, replace(cast, who=owner, by_gm=owner not in heroes)


def _paid(play: Play) -> tuple[Cast, Cast, str]:
    table = play.table
    if not table.get(CASTS):
        raise Refusal("No Lots have been cast.")
    user = characters.pick(play, ask="Whose Portents?", likely=PORTENTS.holders(table) or characters.names(table, "pc"))
    stored, cast = _target(play, user)
    cost = rules.PORTENT_COSTS["own" if cast.who == user else "gm" if cast.by_gm else "player"]
    left = PORTENTS.spend(table, user, cost)
    return stored, cast, f"{characters.name_of(table, user)} spends {PORTENTS.told(cost)}: {left}"


@KIT.handles("retell")
def retell(play: Play) -> None:
    stored, cast, spent = _paid(play)
    casting.throw(play, cast, stored)
    play.say(spent)


@KIT.handles("blot_out")
def blot_out(play: Play) -> None:
    stored, cast, spent = _paid(play)
    casting.remember(play.table, replace(cast, blotted=True), stored)
    whose = f"{characters.name_of(play.table, cast.who)}'s" if cast.who else "The GM's"
    play.say(f"{whose} roll is blotted out, and its effort is lost", spent)
