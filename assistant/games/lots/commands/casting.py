"""Casting Lots for any purpose, saying the result, and remembering it for retries and Portents."""

from dataclasses import dataclass, replace

from assistant.campaign.table import Entry, Table
from assistant.commands.rulebook import HouseRules
from assistant.commands.table import cast as characters
from assistant.engine.asking import Ask, Question, Refusal
from assistant.engine.play import FACE, Play
from assistant.games.lots import CONTENT, rules
from assistant.games.lots.rules import FOURS, Lot, Outcome
from assistant.language.words.wording import spelt


@dataclass(frozen=True)
class Terms:
    proficiency: int
    difficulty: int
    modifier: int = 0

    @property
    def margin(self) -> int:
        return self.proficiency + self.modifier - self.difficulty


@dataclass(frozen=True)
class Cast:
    kind: str = "check"
    """Or attack, defence, maintenance, assessment or mystery."""
    who: int | None = None
    by_gm: bool = False
    terms: Terms | None = None
    """None for bare Lots, and for a Mystery Roll, whose terms are a secret."""
    lot: Lot | None = None
    outcome: Outcome | None = None
    blotted: bool = False


HOUSE = HouseRules(CONTENT / "house_rules.yaml", "lots")
CASTS: Entry[tuple[Cast, ...]] = Entry("lots", "casts", tuple[Cast, ...], ())
"""Each roller's latest, oldest first."""

_DICE = ("weal", "woe")
_LOTS: dict[Lot | None, str] = {
    "crit": "Crit: a great benefit",
    "fumble": "Fumble: a serious setback",
    "waste": "Waste: the effort is lost",
    "weal": "Weal: a benefit",
    "woe": "Woe: a setback",
    None: "No Lot",
}
_MEANS = {
    "attack": {"success": "The attack lands", "failure": "The attack misses"},
    "defence": {"success": "The defence holds", "failure": "The attack gets through"},
    "maintenance": {"success": "The effect holds", "failure": "The effect ends"},
}
_GAPS = ("just beyond you", "clearly beyond you", "clearly beyond you", "far beyond you")


def readings(table: Table) -> rules.Readings:
    return rules.Readings(
        HOUSE.choice(table, "crit and fumble") == "overturn",
        "success" if HOUSE.choice(table, "mastered fumble") == "success" else "waste",
        "success" if HOUSE.choice(table, "mastered waste") == "success" else "waste",
    )


def latest(table: Table, who: int | None = None) -> Cast:
    """The last cast, or the last by one character."""
    cast = next((each for each in reversed(table.get(CASTS)) if who in (None, each.who)), None)
    if cast is None:
        raise Refusal("No Lots have been cast." if who is None else f"{characters.name_of(table, who)} has not rolled.")
    if cast.blotted:
        raise Refusal("That roll was blotted out.")
    return cast


def remember(table: Table, cast: Cast, instead_of: Cast | None = None) -> None:
    def superseded(old: Cast) -> bool:
        # Only one Mystery Roll's terms are kept.
        return old == instead_of or (old.who, old.by_gm) == (cast.who, cast.by_gm) or old.kind == cast.kind == "mystery"

    table.set(CASTS, (*(old for old in table.get(CASTS) if not superseded(old)), cast))


def _take_faces(play: Play) -> None:
    """Faces that were named by their die, in any order."""
    slots = play.slots
    if "both_face" in slots:
        slots.set(FACE, *[slots.number("both_face")] * 2)
    elif any(f"{die}_face" in slots for die in _DICE):
        earlier = {die.role: die.face for die in play.doing.earlier}
        for die in _DICE:
            if f"{die}_face" not in slots and die not in earlier:
                raise Question(Ask(f"And the {die.capitalize()} die?", f"{die}_face", "faces"))
        slots.set(FACE, *(slots.number(f"{die}_face", default=earlier.get(die)) for die in _DICE))


def throw(play: Play, cast: Cast, instead_of: Cast | None = None) -> None:
    _take_faces(play)
    play.doing.roller = cast.who
    weal, woe = play.throw([(die, rules.SIDES) for die in _DICE], "Cast Lots. What are the Weal die and the Woe die?")
    lot = rules.lot(weal, woe)
    outcome = rules.outcome(cast.terms.margin, lot, readings(play.table)) if cast.terms else None
    cast = replace(cast, lot=lot, outcome=outcome)
    remember(play.table, cast, instead_of)
    play.doing.outcome, play.doing.kept, play.record.extras["lot"] = outcome, (0, 1), lot
    play.say(*result(cast))
    if cast.kind == "assessment":
        play.say(learnt(cast))
        return
    dice = f"the dice were {spelt(weal)} and {spelt(woe)}"
    play.gloss(f"{compared(cast.terms)}; {dice}" if cast.terms else dice)
    if cast.terms and outcome != "success" and rules.may_retry(cast.terms.margin, lot):
        play.gloss("You may retry, if the story allows")


def compared(terms: Terms) -> str:
    modifier = f" {'plus' if terms.modifier > 0 else 'minus'} {spelt(abs(terms.modifier))}" if terms.modifier else ""
    return f"{spelt(terms.proficiency)}{modifier} against {spelt(terms.difficulty)}"


def result(cast: Cast) -> list[str]:
    if cast.terms is None or cast.outcome is None:
        return [_LOTS[cast.lot]]
    if cast.outcome == "waste":
        mastered = "A Fumble, but with Mastery you cannot fully fail" if cast.lot == "fumble" else ""
        return ["Waste: neither success nor failure, and the effort is lost", mastered]
    told = [cast.outcome, _MEANS.get(cast.kind, {}).get(cast.outcome, ""), _LOTS[cast.lot] if cast.lot else ""]
    if cast.lot in ("fumble", "waste") and cast.terms.margin >= FOURS:
        told.append("With Mastery you cannot fully fail")
    # An assessment says how wide the gap is in its own way.
    if cast.lot == "crit" and cast.terms.margin <= -FOURS and cast.kind != "assessment":
        told.append("It is past your Limit, even with a Crit")
    return told


def learnt(cast: Cast) -> str:
    """What an assessment shows. Short of success, it gives away no number."""
    if cast.terms is None or cast.outcome == "waste":
        return "You learn nothing"
    if cast.outcome == "success":
        return f"It is Tier {spelt(cast.terms.difficulty)}, and you see its obvious qualities"
    gap = -cast.terms.margin
    return f"It is {_GAPS[min(gap, len(_GAPS)) - 1]}" if gap > 0 else "You misread it, and learn nothing"
