"""Assessing a target's Tier, and how long that takes."""

from dataclasses import replace

from assistant.engine.asking import Refusal
from assistant.engine.kit import Kit
from assistant.engine.play import Play
from assistant.games.lots import rules
from assistant.games.lots.commands import casting, checks, disciplines
from assistant.games.lots.commands.casting import HOUSE, Terms
from assistant.language.words.wording import counted

KIT = Kit("games/lots/assess")


def _asked(play: Play, who: int | None) -> tuple[Terms, int]:
    """The bare comparison, and its minutes."""
    proficiency = disciplines.proficiency(play, who)
    tier = rules.check_tier(play.slots.number("difficulty", "What is the target's Tier?"))
    least, living = (HOUSE.number(play.table, name) for name in ("least minutes", "living minutes"))
    minutes = living if "living" in play.slots else rules.assessment_minutes(tier, proficiency, least)
    return Terms(proficiency, tier), minutes


@KIT.handles("assess")
def assess(play: Play) -> None:
    slots, cast = play.slots, checks.begun(play, "assessment")
    terms, minutes = _asked(play, cast.who)
    allowed, pace = slots.number("minutes", default=minutes), slots.word("pace")
    pace = "rushed" if allowed < minutes else pace
    paces = {"rushed": -HOUSE.number(play.table, "pressure"), "patient": HOUSE.number(play.table, "patience")}
    change = rules.ENGAGEMENTS[slots.word("engagement", "inspecting")] + paces.get(pace, 0) + checks.modifier(play)
    casting.throw(play, replace(cast, terms=replace(terms, modifier=change)))
    if pace == "rushed":
        play.gloss("You had to rush")
    elif play.doing.outcome == "success":
        # After a failure, the time would give the Tier away.
        play.say(f"It takes {'over ' * (pace == 'patient')}{counted(minutes, 'minute')}")


@KIT.handles("assess_time")
def assess_time(play: Play) -> None:
    play.say(counted(_asked(play, disciplines.roller(play))[1], "minute"))


@KIT.handles("assess_by_doing")
def assess_by_doing(play: Play) -> None:
    cast = casting.latest(play.table)
    if cast.terms is None:
        raise Refusal("Only a Check can count as an Assessment.")
    play.record.journalled = True
    play.say(casting.learnt(cast))
