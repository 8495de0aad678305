"""The record of characters, which every game shares."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from assistant.campaign.table import Entry, Register, Table
from assistant.engine.asking import Refusal
from assistant.engine.play import Play
from assistant.language.words.names import key

KINDS = {"pc": "player character", "npc": "NPC", "faction": "faction", "place": "place", "mob": "mob"}
ONE_EACH = ("concept", "goal", "motive", "nemesis")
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
class Ailments:
    """What a kit adds to the conditions on the running list."""

    of: Callable[[Table], Iterable[str]]


CAST = Register("cast", Character)
PROTAGONIST: Entry[int | None] = Entry("table", "protagonist", int, None)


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


def me(play: Play) -> int | None:
    """Who "I" is: the speaker's character, the chosen protagonist, or the only player character."""
    players = list(names(play.table, "pc"))
    chosen = (called(play.table, play.outside.speaker) if play.outside.speaker else None) or play.table.get(PROTAGONIST)
    return chosen or (players[0] if len(players) == 1 else None)


def pick(play: Play, slot: str = "character", ask: str = "", likely: Iterable[int] | None = None) -> int:
    """The character in a slot, by number. A pronoun, or no name at all, means one of the `likely`."""
    return play.slots.pick_one(slot, _among(play, slot, likely), "character", ask)


def pick_all(play: Play, slot: str = "character", ask: str = "", likely: Iterable[int] | None = None) -> list[int]:
    among = _among(play, slot, likely)
    numbers = {name: number for number, name in among.items()}
    return [numbers[name] for name in play.slots.pick_all(slot, list(numbers), "character", ask)]


def _among(play: Play, slot: str, likely: Iterable[int] | None) -> dict[int, str]:
    everyone, said = names(play.table), play.slots.all(slot)
    if any(value in _SELF for value in said):
        if (number := me(play)) is None:
            # "I" is never simply whoever was mentioned last.
            players = tuple(names(play.table, "pc").values())
            if not players:
                raise Refusal("You have no character yet. Say: add a character named, and the name.")
            play.slots.set(slot, *(players if value in _SELF else value for value in said))
            return everyone
        said = [everyone[number] if value in _SELF else value for value in said]
        play.slots.set(slot, *said)
    if likely is not None and all(isinstance(value, str) and value.startswith("@") for value in said):
        return {number: everyone[number] for number in likely} or everyone
    return everyone
