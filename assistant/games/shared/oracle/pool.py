"""Counts the Chance and Risk that a request brings: by number, by tag, or by Leverage."""

import re
from collections.abc import Iterable

from assistant.campaign.table import Table
from assistant.commands.table import cast, tags
from assistant.commands.table.cast import CAST
from assistant.engine.asking import Ask, Question, Refusal
from assistant.engine.play import Play
from assistant.games.shared.oracle.method import engine_of
from assistant.games.shared.oracle.records import BOOSTS, LEVERAGE, Boost
from assistant.language.match.circumstances import LIKELIHOOD, MENTIONED
from assistant.language.words.names import key
from assistant.language.words.tokens import words_of
from assistant.language.words.wording import listed, sentence

_SIDES = ("helps", "hinders", "either")
_BURDENS = ("frailty", "condition", "nemesis")
_TELLING = ("skill", "frailty", "condition", "trait")


def counts(play: Play) -> tuple[int, int]:
    """What the words of the request give. Nothing is spent."""
    slots = play.slots
    totals = {}
    # In "a chance die (Nimble)", the die is the tag's own.
    bracketed = {key(text) for text in re.findall(r"\bdi(?:e|ce) ?\(([^()]*)\)", play.outside.line, re.IGNORECASE)}
    if bracketed and ("chance" in slots or "risk" in slots):
        slots.pairs = tuple(pair for pair in slots.pairs if pair[0] not in _SIDES or key(str(pair[1])) not in bracketed)
    for side, named in (("chance", "helps"), ("risk", "hinders")):
        said = sum(slots.numbers(side, f"How many {side} dice?"))
        if f"more_{side}" in slots:
            # Folded in, so that a second "one more" builds on the first.
            said += sum(slots.numbers(f"more_{side}")) * (-1 if "fewer" in slots else 1)
            slots.set(side, said)
            slots.set(f"more_{side}")
        totals[side] = said + len(_tags(play, named))
    slots.set("fewer")
    for tag in _tags(play, "either"):
        totals[_side_of(play, tag)] += 1
    if both := set(slots.all("helps")) & set(slots.all("hinders")):
        raise Refusal(f"{both.pop()} cannot both help and hinder one roll.")
    edges = slots.all("edge")
    likely = slots.number(LIKELIHOOD, default=0)
    return (
        totals["chance"] + ("advantage" in edges) + max(likely, 0),
        totals["risk"] + ("disadvantage" in edges) + max(-likely, 0),
    )


def reckoning(play: Play) -> list[str]:
    """What was made of words that a player might expect to count."""
    likely, passed = play.slots.number(LIKELIHOOD, default=0), map(str, play.slots.all(MENTIONED))
    telling = [text for text in passed if _might_count(play, text)]
    odd = [text for text in map(str, play.slots.all("helps")) if natural_sides(play.table, text) == {"risk"}]
    # Whether a foe's tag is a strength or a weakness is only a guess.
    theirs = (text for text in map(str, play.slots.all("either")) if natural_sides(play.table, text) == {"risk"})
    guessed = (text for text in theirs if f"side {text}" not in play.slots)
    against = [text for text in guessed if set(cast.party(play.table)).isdisjoint(tags.holders(play.table, text))]
    return [
        f"I counted {listed(odd)} as a help" * bool(odd),
        f"I counted {listed(against)} against you" * bool(against),
        f"I took it as {'very ' * (abs(likely) > 1)}{'likely' if likely > 0 else 'unlikely'}" * bool(likely),
        f"I did not count {listed(telling, 'or')}" * bool(telling),
    ]


def _might_count(play: Play, text: str) -> bool:
    """Questions name gear in passing all the time, but a deed that names it may be using it."""
    asked = set(words_of(" ".join(map(str, play.slots.all("question")))))
    in_a_deed = asked.isdisjoint(words_of(text)) and natural_sides(play.table, text) != {"risk"}
    return in_a_deed or any(tag.kind in _TELLING for tag in tags.holders(play.table, text).values())


def _tags(play: Play, slot: str) -> list[str]:
    picked = tags.invoked(play, slot)
    for text in picked:
        kinds = {tag.kind for tag in tags.holders(play.table, text).values()}
        if kinds == {"relationship"}:
            raise Refusal(f"{sentence(text)[:-1]} is a relationship that play has not earned yet, so it gives no die.")
    return picked


def natural_sides(table: Table, text: str) -> set[str]:
    """A hero's strengths help and their burdens hinder, and a foe's do the reverse."""
    return {
        "chance" if (table.one(CAST, who).kind == "pc") != (tag.kind in _BURDENS) else "risk"
        for who, tag in tags.holders(table, text).items()
    }


def _may_cut_both_ways(play: Play, text: str) -> bool:
    """An NPC's bare tag may be Slow or Ruthless, and the NPC a friend."""
    held = tags.holders(play.table, text)
    opposed = not {"but", "though", "against", "despite"}.isdisjoint(words_of(play.outside.line))
    return not opposed and all(who not in cast.party(play.table) and tag.kind == "trait" for who, tag in held.items())


def _side_of(play: Play, text: str) -> str:
    """For a tag that was named with no side."""
    slot, sides = f"side {text}", natural_sides(play.table, text)
    if len(sides) == 1 and not _may_cut_both_ways(play, text):
        return sides.pop()
    if slot not in play.slots:
        raise Question(Ask(f"Does {text} help or hinder?", slot, "choice", ("help", "hinder")))
    return "chance" if play.slots.word(slot) == "help" else "risk"


def supporters(play: Play, able: Iterable[int] | None = None) -> list[int]:
    """Who helps the roller. However many they are, they add one die, and the first gives it."""
    slots, table, roller = play.slots, play.table, play.doing.roller
    if "supporter" not in slots:
        return []
    allies = [who for who in (cast.party(table) if able is None else able) if who != roller]
    if cast.EVERYONE in slots.all("supporter"):
        if not allies:
            raise Refusal("There is nobody else to support that roll.")
        named = [said for said in slots.all("supporter") if said != cast.EVERYONE]
        slots.set("supporter", *named, *(cast.name_of(table, who) for who in allies))
    helping = cast.pick_all(play, "supporter", "Who supports?", allies)
    if roller is not None and roller in helping:
        raise Refusal(f"{cast.name_of(table, roller)} cannot support this roll.")
    if "jointly" in slots and roller is not None:
        leader, other = (cast.name_of(table, who) for who in (roller, helping[0]))
        if not slots.agrees("leads", f"Only one rolls. Does {leader} lead, with {other} in support?"):
            raise Refusal("Then say who attacks, and who supports.")
    # A supporter's own tag is what their die stands for, and no second one.
    givers = []
    for slot in ("helps", "either", "_"):
        owners = {said: tags.holders(table, str(said)).keys() for said in slots.all(slot)}
        lent = [said for said, held in owners.items() if held and held <= set(helping)]
        givers += [who for said in lent for who in owners[said]]
        slots.set(slot, *(said for said in owners if said not in lent))
    helping.sort(key=lambda who: who not in givers)
    slots.set("supporter", *(cast.name_of(table, who) for who in helping))
    return helping


def waiting(play: Play) -> list[Boost]:
    """The dice promised to the next roll that this roller may use."""
    roller = play.doing.roller
    return [boost for boost in play.table.get(BOOSTS) if boost.not_for is None or roller not in (None, boost.not_for)]


def holder(play: Play, slot: str) -> int:
    """Whose Leverage is meant."""
    holders = play.table.all(LEVERAGE)
    if not holders:
        raise Refusal("Nobody holds Leverage.")
    who = cast.pick(play, slot, "Whose Leverage?", likely=holders)
    if who not in holders:
        raise Refusal(f"{cast.name_of(play.table, who)} holds no Leverage.")
    return who


def spend(play: Play, chance: int, risk: int) -> tuple[int, bool]:
    """Uses up Leverage and waiting dice. Returns the Chance with them, and whether Leverage was among them."""
    boosts = waiting(play)
    play.table.set(BOOSTS, tuple(boost for boost in play.table.get(BOOSTS) if boost not in boosts))
    chance += len(boosts)
    leveraged = any(boost.leverage for boost in boosts)
    if "leverage" in play.slots:
        if leveraged or len(set(play.slots.all("leverage")) - {"@"}) > 1:
            raise Refusal("Only one Leverage can be spent on a roll.")
        play.slots.set("leverage", *[said for said in play.slots.all("leverage") if said != "@"])
        who, pool = holder(play, "leverage"), engine_of(play).pool
        if pool(chance + 1, risk) == pool(chance, risk):
            raise Refusal("Leverage would not change these dice, so keep it.")
        play.table.remove(LEVERAGE, who)
        return chance + 1, True
    return chance, leveraged
