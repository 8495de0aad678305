"""Whom a request is about: one character, several, all the foes, or somebody new."""

import re
from itertools import islice, pairwise

from assistant.campaign.table import Table
from assistant.commands.table import cast
from assistant.commands.table.cast import CAST, Character
from assistant.engine.asking import Ask, Question, Refusal
from assistant.engine.play import Play
from assistant.games.plain.commands.records import FIGHT, HEALTH, is_down
from assistant.games.plain.reading.people import singular
from assistant.games.plain.reading.verbatim import STRANGER
from assistant.language.grammar.graph import Value
from assistant.language.words.names import key
from assistant.language.words.numbers import in_digits
from assistant.language.words.tokens import words_of
from assistant.language.words.wording import listed

FOES = "@foes"
_THEM = ("@they", "@them", "@their")
MOST_AT_ONCE = 30
_JUST_TOLD = 3
_SMALL_WORDS = ("of", "the")


def present(table: Table, *kinds: str) -> list[int]:
    return [who for who, each in table.all(CAST).items() if each.kind in kinds and not each.gone]


def foes(table: Table) -> list[int]:
    """Those still standing. The innkeeper, who has no hit points, is left out if any other has some."""
    others = [who for who in present(table, "npc", "mob") if not is_down(table, who)]
    return [who for who in others if table.find(HEALTH, who) or who in table.get(FIGHT).fighters] or others


def named(table: Table, numbers: list[int]) -> str:
    """Three or more of a sort, in order, are "Goblin 1 to Goblin 3"."""
    names = [cast.name_of(table, who) for who in numbers]
    sort, _, first = names[0].rpartition(" ") if names else ("", "", "")
    in_a_row = first.isdecimal() and names == [f"{sort} {int(first) + at}" for at in range(len(names))]
    return f"{names[0]} to {names[-1]}" if in_a_row and len(names) > 2 else listed(names)


def titled(name: str) -> str:
    words = name.split()
    return " ".join(
        word if at and word in _SMALL_WORDS else word[0].upper() + word[1:] for at, word in enumerate(words)
    )


def is_a_creature(play: Play, name: str) -> bool:
    words = set(map(singular, key(name).split()))
    return any(sort in words for _, sort in play.game.parser.grammar.values["creature"])


def enlist(play: Play, *, one_by_one: bool = False) -> None:
    """Brings in whoever is named and is not at the table yet. Unless `one_by_one`, a plural may be one character."""
    for (slot, name), (mark, kind) in pairwise(play.slots.pairs):
        if mark == STRANGER and slot == "character" and cast.called(play.table, str(name)) is None:
            if _all_of_a_sort(play.table, str(name)):
                continue
            count = _announced(play, str(name))
            if count == 1 and one_by_one and singular(str(name)) != name and is_a_creature(play, str(name)):
                count = play.slots.number("many", f"How many {name} are there?")
            if not 1 <= count <= MOST_AT_ONCE:
                raise Refusal(f"I add from 1 to {MOST_AT_ONCE} at once.")
            if count > 1:
                sort = titled(singular(str(name)))
                added = [cast.add(play, Character(f"{sort} {at + 1}", "npc")) for at in range(count)]
                play.say(f"Added {named(play.table, added)}")
                continue
            alike = any(
                key(other).split()[0] == key(str(name)).split()[0] for other in cast.names(play.table, "npc").values()
            )
            character = Character(titled(str(name)), "npc" if alike or is_a_creature(play, str(name)) else str(kind))
            cast.add(play, character)
            play.say(f"Added {character.name}")
    play.slots.set(STRANGER)


def _all_of_a_sort(table: Table, plural: str) -> list[str]:
    sort = key(singular(plural))
    return [name for name in cast.names(table).values() if sort != key(plural) and key(name).rpartition(" ")[0] == sort]


def _announced(play: Play, plural: str) -> int:
    """How many the story has just told of, as in "three wolves close in". One, if it has not."""
    told = [play.outside.line, *(turn.text for turn in islice(play.store.journal(), _JUST_TOLD))]
    pattern = rf"\b(\d{{1,2}}) (?:[a-z]+ ){{0,2}}?{re.escape(key(plural))}\b"
    found = (re.search(pattern, " ".join(in_digits(words_of(text)))) for text in told)
    return next((int(each[1]) for each in found if each and singular(plural) != plural), 1)


def _spelt_out(play: Play, said: Value, *, standing: bool) -> list[Value]:
    table = play.table
    if said == FOES:
        if not (some := foes(table)):
            raise Refusal("There are no foes standing.")
        return [cast.name_of(table, who) for who in some]
    if isinstance(said, str) and not cast.called(table, said) and (sort := _all_of_a_sort(table, said)):
        return [*sort]
    if said in _THEM and (group := play.outside.recent.meant(list(cast.names(table).values()))):
        return [*group]
    if isinstance(said, tuple) and standing:
        # "The goblin" is the one that is left.
        left = tuple(name for name in said if not is_down(table, cast.called(table, name) or 0))
        return [left[0] if len(left) == 1 else left or said]
    return [said]


def _spare_the_last(play: Play) -> None:
    """ "Everyone else" leaves out whoever was just dealt with."""
    last, party = play.last_step(), [cast.name_of(play.table, who) for who in cast.party(play.table)]
    if not (done := [name for slot, name in (last.slots if last else ()) if slot == "character" and name in party]):
        raise Refusal("I do not know who else you mean. Say their names.")
    play.slots.set("spared", *done)
    play.slots.set("others")


def pick_all(play: Play, ask: str, slot: str = "character", *, standing: bool = True, guess: bool = True) -> list[int]:
    """Without `guess`, no name at all is asked about, whoever was spoken of last."""
    slots, table = play.slots, play.table
    if "others" in slots and cast.EVERYONE in slots.all(slot):
        _spare_the_last(play)
    slots.set(slot, *(each for said in slots.all(slot) for each in _spelt_out(play, said, standing=standing)))
    able = [who for who in present(table, "pc", "npc", "mob") if cast.name_of(table, who) not in slots.all("by")]
    if slot not in slots and not guess and len(able) > 1:
        raise Question(Ask(ask, slot, "choice", tuple(cast.name_of(table, who) for who in able)))
    if slots.all(slot) in (["@it"], ["@its"]):
        able = [who for who in able if table.one(CAST, who).kind != "pc"] or able
    if slot == "victim":
        able = [who for who in able if cast.name_of(table, who) not in slots.all("character")]
    return cast.pick_all(play, slot, ask, able)


def attacker_goes_on(play: Play) -> None:
    """After an attack, "he" who does something more is the one who made it."""
    last = play.last_step()
    if play.slots.all("character") in (["@he"], ["@she"], ["@it"]) and last and "victim" in dict(last.slots):
        play.slots.set("character", dict(last.slots).get("character", "@he"))


def pick(play: Play, ask: str, slot: str = "character") -> int:
    pick_all(play, ask, slot)
    return cast.pick(play, slot, ask)


def at_hand(play: Play) -> int | None:
    """Whose roll it is when nobody is named: the seat's character, or whoever is up."""
    fight = play.table.get(FIGHT)
    seated = cast.played_at(play.table, play.outside.source, play.outside.speaker)
    return seated or (fight.up if fight.order else cast.me(play))
