"""Bringing in characters with their numbers, and monsters by the handful."""

import re
from dataclasses import replace

from assistant.campaign.table import Table
from assistant.commands.table import cast
from assistant.commands.table.cast import CAST, Character, Tag
from assistant.engine.asking import Refusal
from assistant.engine.kit import Kit
from assistant.engine.play import Play
from assistant.games.plain.commands import initiative, rolling, sheets, targets
from assistant.games.plain.commands.records import HEALTH, SHEETS, Saved, is_down, sheet_of
from assistant.games.plain.reading.people import singular
from assistant.games.plain.rules import Health, checked
from assistant.language.words.lexicon import lexicon
from assistant.language.words.names import key
from assistant.language.words.numbers import in_digits
from assistant.language.words.wording import counted, listed, spelt

KIT = Kit("games/plain/creatures")

_PLACES = (
    "under",
    "behind",
    "near",
    "over",
    "inside",
    "outside",
    "beside",
    "above",
    "below",
    "through",
    "across",
    "down",
)
_VERB = re.compile(r"^[a-z]{2,}([^su]s|ed|\w\wing|ly)$")


def _sort_of(name: str) -> str:
    stem, _, last = name.rpartition(" ")
    return stem if stem and last.isdecimal() else name


def _numbered(table: Table, sort: str, count: int) -> list[str]:
    """They go on from the highest number that their sort has. A lone one needs no number."""
    taken = [0]
    for name in cast.names(table).values():
        stem, _, last = key(name).rpartition(" ")
        taken += [int(last)] if stem == key(sort) and last.isdecimal() else [1] * (key(name) == key(sort))
    return [sort] if count == 1 and not max(taken) else [f"{sort} {max(taken) + at + 1}" for at in range(count)]


def _noun(words: list[str], *, several: bool) -> list[str]:
    """ "Four giant rats swarm out" ends with its plural, and "a guard dog runs in" before its verb."""
    for at, word in enumerate(words):
        if several and singular(word) != word:
            return words[: at + 1]
        follows_of = word == "of" or words[at - 1] == "of"
        if not several and at and not follows_of and (word in lexicon().known or word in _PLACES or _VERB.search(word)):
            return words[:at]
    return [] if several else words


def _names(play: Play) -> list[str]:
    slots = play.slots
    for like in slots.all("like")[:1]:
        slots.set("name", _sort_of(str(like[0] if isinstance(like, tuple) else like)))
    said = slots.name("name", "What is it called?")
    if "number" not in slots:
        parts = (str(name).rpartition(" ") for name in slots.all("name"))
        return [targets.titled(f"{first} {in_digits([last])[0]}") for first, _, last in parts]
    words = f"{said} {slots.word('more')}".split()
    *first, last = _noun(words, several=slots.all("number") != [1]) or said.split()
    count = slots.number("number")
    if not 1 <= count <= targets.MOST_AT_ONCE:
        raise Refusal(f"I add from 1 to {targets.MOST_AT_ONCE} at once.")
    sort = " ".join((*slots.word("sort").split(), *first, singular(last) if count > 1 else last))
    return _numbered(play.table, targets.titled(sort), count)


@KIT.handles("add_creatures")
def add(play: Play) -> None:
    slots, table, names = play.slots, play.table, _names(play)
    usually = slots.word("usually")
    hero = usually == "pc" or (
        usually == "named" and slots.word("name")[:1].isupper() and not targets.is_a_creature(play, names[0])
    )
    kind, old = slots.word("kind", "pc" if hero else "npc"), cast.called(table, names[0])
    # The next fight may have another ogre.
    again = old and ("known" in slots or (is_down(table, old) and table.one(CAST, old).kind == kind != "pc"))
    added = [old] if old and again else [cast.add(play, Character(name, kind)) for name in names]
    if "mine" in slots:
        cast.claim(play, added[0])
    if concept := slots.word("concept"):
        level = f"level {slots.number('level')} " if "level" in slots else ""
        character = table.one(CAST, added[0])
        others = (tag for tag in character.tags if tag.kind != "concept")
        table.put(CAST, added[0], replace(character, tags=(*others, Tag("concept", level + concept))))
    told = []
    kin = [who for who, name in cast.names(table).items() if who not in added and _sort_of(name) == _sort_of(names[0])]
    if "number" in slots and kin:
        # More of a sort are like the last, but for what is said.
        for who in added:
            if sheet := table.find(SHEETS, kin[-1]):
                table.put(SHEETS, who, sheet)
        if "points" not in slots and "sides" not in slots and (health := table.find(HEALTH, kin[-1])):
            slots.set("points", health.most)
    if "points" in slots or "sides" in slots:
        dice = rolling.said_dice(play)
        each = [
            max(rolling.roll(play, dice)[0], 1) if dice else checked(slots.number("points"), "Hit points", 1)
            for _ in added
        ]
        for who, points in zip(added, each, strict=True):
            table.put(HEALTH, who, Health(points, points))
        same = counted(each[0], "hit point") + " each" * (len(each) > 1)
        told.append(same if len(set(each)) == 1 else f"{listed(map(spelt, each))} hit points")
    if "armour" in slots:
        armour = checked(slots.number("armour"), "Armor class")
        for who in added:
            table.put(SHEETS, who, replace(sheet_of(table, who), armour=armour))
        told.append(f"armor class {spelt(armour)}")
    if (bonus := rolling.said_bonus(play)) is not None:
        for who in added:
            sheets.keep(table, who, Saved(sheets.INITIATIVE, bonus))
        told.append(f"initiative {rolling.signed(bonus)}")
    span = listed(names) if len(names) < 3 else f"{names[0]} to {names[-1]}"
    span += ", a player character" * (kind == "pc" and (old is None or "known" not in slots))
    play.say(f"{'Added ' * (old is None or 'known' not in slots)}{span}{f', with {listed(told)}' * bool(told)}")
    for name in names:
        slots.mention(name)
    if "score" in slots:
        initiative.place(play, [(added, slots.number("score"))])
