"""The record of characters, which every game shares."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from assistant.campaign.table import Register, Table
from assistant.commands import roster
from assistant.commands.table import genders
from assistant.engine.asking import Refusal
from assistant.engine.play import Play
from assistant.language.grammar.graph import Value
from assistant.language.words.names import key

KINDS = {"pc": "player character", "npc": "NPC", "faction": "faction", "place": "place", "mob": "mob"}
ONE_EACH = ("concept", "goal", "motive", "nemesis")
EVERYONE, BOTH = "@everyone", "@both"
_THIRD = ("@he", "@him", "@his", "@she", "@her")
_SO_CALLED = re.compile(r"(?:an? |the )?(.+?) (?:named|called) (.+)", re.IGNORECASE)
_SELF = ("@i", "@me", "@my", "@myself")


@dataclass(frozen=True)
class Tag:
    kind: str
    """A `relationship` is only a phrase; once earned it is a `bond`."""
    text: str


@dataclass(frozen=True)
class Character:
    name: str
    kind: str = "pc"
    tags: tuple[Tag, ...] = ()
    gone: bool = False

    def tagged(self, *kinds: str) -> list[str]:
        return [tag.text for tag in self.tags if tag.kind in kinds]


@dataclass(frozen=True)
class OnRemoval:
    """Lets a kit forget a character, by number, that is about to be removed."""

    run: Callable[[Play, int], None]


@dataclass(frozen=True)
class SheetLines:
    """What a kit adds when a character, by number, is described."""

    of: Callable[[Table, int], Iterable[str]]


@dataclass(frozen=True)
class SheetFigure:
    """Takes one of a kit's `SheetLines` back from an imported sheet. False if the line is not its own."""

    take: Callable[[Play, int, str], bool]


@dataclass(frozen=True)
class Ailments:
    """What a kit adds to the conditions on the running list."""

    of: Callable[[Table], Iterable[str]]


@dataclass(frozen=True)
class OwnTag:
    """Takes off a tag that a kit keeps for itself, such as a status. False if nobody meant has it."""

    remove: Callable[[Play], bool]


CAST = Register("cast", Character)


def names(table: Table, *kinds: str) -> dict[int, str]:
    return {number: each.name for number, each in table.all(CAST).items() if not kinds or each.kind in kinds}


def name_of(table: Table, number: int) -> str:
    return table.one(CAST, number).name


def called(table: Table, name: str) -> int | None:
    return next((number for number, each in names(table).items() if key(each) == key(name)), None)


def check_free(table: Table, name: str, but: int | None = None) -> None:
    if (taken := called(table, name)) not in (None, but):
        raise Refusal(f"There is already a character called {name_of(table, taken or 0)}.")


def add(play: Play, character: Character) -> int:
    check_free(play.table, character.name)
    play.slots.mention(character.name)
    return play.table.add(CAST, character)


def met(said: str, kind: str) -> Character:
    """A nemesis may have been written down as "a rival salvager named Dace Korrin", or "Voss, who runs a tug"."""
    if parts := _SO_CALLED.fullmatch(said):
        return Character(parts[2], kind, (Tag("concept", parts[1]),))
    return Character(said.partition(", ")[0], kind)


def played_at(table: Table, source: str, speaker: str | None) -> int | None:
    """The character that a seat has claimed or chosen, or else that of the player who sits there."""
    player = roster.called(table, roster.label(table, source))
    chosen = (table.get(roster.claim(source, speaker)), called(table, speaker) if speaker else None)
    present = names(table)
    return next((each for each in (*chosen, *(player.characters if player else ())) if each in present), None)


def claim(play: Play, number: int) -> None:
    """Makes this character "I" at the seat that is speaking."""
    play.table.set(roster.claim(play.outside.source, play.outside.speaker), number)


def me(play: Play) -> int | None:
    """Who "I" is: this seat's character, or the only player character."""
    players = list(names(play.table, "pc"))
    chosen = played_at(play.table, play.outside.source, play.outside.speaker)
    return chosen or (players[0] if len(players) == 1 else None)


def _as_character(table: Table, said: Value) -> Value:
    """A player's name stands for their character, unless a character has it too."""
    player = roster.called(table, said) if isinstance(said, str) and not called(table, said) else None
    played = tuple(each.name for number in (player.characters if player else ()) if (each := table.find(CAST, number)))
    return played[0] if len(played) == 1 else played or said


def pick(play: Play, slot: str = "character", ask: str = "", likely: Iterable[int] | None = None) -> int:
    """The character in a slot, by number. A pronoun, or no name at all, means one of the `likely`."""
    return play.slots.pick_one(slot, _among(play, slot, likely), "character", ask)


def pick_all(play: Play, slot: str = "character", ask: str = "", likely: Iterable[int] | None = None) -> list[int]:
    among = _among(play, slot, likely)
    numbers = {name: number for number, name in among.items()}
    return [numbers[name] for name in play.slots.pick_all(slot, list(numbers), "character", ask)]


def party(table: Table) -> list[int]:
    """The player characters who are still in the story."""
    return [number for number, each in table.all(CAST).items() if each.kind == "pc" and not each.gone]


def _spell_out_group(play: Play, slot: str) -> None:
    """ "Everyone" is the party. "Both" is a party of two, unless two others were just spoken of together."""
    said, everyone = play.slots.all(slot), names(play.table)
    if "each" in play.slots:
        # "Both guards" fits Guard 1 and Guard 2 equally, and means them all.
        play.slots.set(slot, *(name for value in said for name in (value if isinstance(value, tuple) else (value,))))
    if EVERYONE not in said and BOTH not in said:
        return
    group = [everyone[number] for number in party(play.table)]
    if "spared" in play.slots:
        spared = play.slots.pick_all("spared", list(everyone.values()), "character")
        group = [name for name in group if name not in spared]
    if BOTH in said:
        last = play.last_step()
        pair = list(
            dict.fromkeys(str(value) for _, value in (last.slots if last else ()) if value in everyone.values())
        )
        group = pair if len(pair) == 2 else group
        if len(group) != 2:
            raise Refusal("I do not know which two you mean. Say their names.")
    if not group:
        raise Refusal("There is no player character yet.")
    play.slots.set(slot, *(value for value in said if value not in (EVERYONE, BOTH)), *group)


def _among(play: Play, slot: str, likely: Iterable[int] | None) -> dict[int, str]:
    _spell_out_group(play, slot)
    play.slots.pairs = tuple(
        (name, _as_character(play.table, value) if name == slot else value) for name, value in play.slots.pairs
    )
    everyone, said = names(play.table), play.slots.all(slot)
    likely = None if likely is None else list(likely)
    if any(value in _SELF for value in said):
        if (number := me(play)) is None:
            # "I" is never simply whoever was mentioned last.
            heroes = names(play.table, "pc")
            players = tuple(heroes[each] for each in likely or () if each in heroes) or tuple(heroes.values())
            if not players:
                raise Refusal("You have no character yet. Say: add a character named, and the name.")
            play.slots.set(slot, *(players if value in _SELF else value for value in said))
            return everyone
        said = [everyone[number] if value in _SELF else value for value in said]
        play.slots.set(slot, *said)
    if len(said) == 1 and said[0] in _THIRD and (others := genders.ruled_out(play, everyone)):
        likely = [each for each in (everyone if likely is None else likely) if each not in others] or likely
    if likely is None or not all(isinstance(value, tuple) or str(value).startswith("@") for value in said):
        return everyone
    fitting = {number: everyone[number] for number in likely}
    # Of several that a name or a pronoun could mean, it is the one that the request fits.
    fits = all(set(value) & set(fitting.values()) for value in said if isinstance(value, tuple))
    return fitting if fitting and fits else everyone
