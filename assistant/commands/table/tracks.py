"""Rows of boxes: Clocks and Challenge Tracks fill, and Counters run down."""

from dataclasses import dataclass, replace
from itertools import pairwise

from assistant.campaign.table import Register, Table
from assistant.campaign.turn import SlotPairs
from assistant.engine.asking import Refusal
from assistant.engine.kit import Kit
from assistant.engine.offers import Fact, Facts, Names, Recap, State
from assistant.engine.play import Play
from assistant.language.grammar.graph import Value
from assistant.language.words.names import hinted_at, key
from assistant.language.words.wording import counted, listed, spelt, summed_up
from assistant.rules.tracks import CHALLENGE_SIZES, within

_MOST_BOXES = 1_000
_WHEN_FULL = {
    "clock": "It happens now",
    "challenge track": "The pursuit can close",
    "reversed track": "The threat is now a fact",
}


@dataclass(frozen=True)
class Track:
    name: str
    kind: str
    """clock, counter, challenge track or reversed track."""
    size: int
    boxes: int
    """Filled; for a Counter, left."""

    @property
    def reading(self) -> str:
        return f"{spelt(self.boxes)} of {spelt(self.size)}{' left' * (self.kind == 'counter')}"

    @property
    def fact(self) -> Fact:
        return Fact("Tracks", self.name, self.reading, (self.boxes, self.size), kind=self.kind)

    def __str__(self) -> str:
        return f"{self.name}, {self.reading}"


TRACKS = Register("tracks", Track)


def names(table: Table, *kinds: str) -> dict[int, str]:
    return {number: track.name for number, track in table.all(TRACKS).items() if not kinds or track.kind in kinds}


KIT = Kit("commands/table/tracks")
KIT.offer(
    Names("track", lambda table: names(table).values()),
    State(lambda table: {"tracks": {track.name: [track.boxes, track.size] for track in table.all(TRACKS).values()}}),
    Facts(lambda table: [track.fact for track in table.all(TRACKS).values()]),
    Recap(
        lambda table: [str(t) for t in table.all(TRACKS).values() if t.kind != "counter" and 0 < t.boxes < t.size],
        background=True,
    ),
)


def pick(play: Play, *likely: str) -> int:
    return pick_all(play, *likely, just_one=True)[0]


def pick_all(play: Play, *likely: str, just_one: bool = False) -> list[int]:
    """With no name, "the clock" or "it" means a track of that kind, or else of a `likely` one."""
    table, slots = play.table, play.slots
    among, kind = names(table), slots.word("kind")
    if all(str(said).startswith("@") for said in slots.all("track")):
        family = ("challenge track", "reversed track") if kind == "challenge track" else (kind,)
        among = names(table, *family) if kind else (names(table, *likely) or among)
        # "Make a clock, and mark one" means that clock.
        made = among.keys() - names(play.store.table()).keys()
        among = {number: among[number] for number in made} or among
    if "of_size" in slots:
        size = slots.number("of_size")
        among = {number: name for number, name in among.items() if table.one(TRACKS, number).size == size}
        if not among:
            raise Refusal(f"There is no {kind or 'track'} with {counted(size, 'box')}.")
    if "every" in slots and among and not just_one:
        if (count := slots.number("every")) and count != len(among):
            raise Refusal(f"Name them, please: I have {listed(among.values())}.")
        slots.set("track", *among.values())
        slots.set("every")
    if just_one:
        return [slots.pick_one("track", among, kind or "track")]
    picked = slots.pick_all("track", list(among.values()), kind or "track")
    return [number for name in picked for number, each in among.items() if each == name]


def create(play: Play, name: str, kind: str, size: int) -> Track:
    _check_name(play.table, name)
    _check_size(kind, size)
    track = Track(name, kind, size, size if kind == "counter" else 0)
    play.table.add(TRACKS, track)
    play.slots.mention(name)
    return track


def _check_name(table: Table, name: str, but: int | None = None) -> None:
    if any(key(old) == key(name) and number != but for number, old in names(table).items()):
        raise Refusal(f"There is already a track called {name}.")


def _check_size(kind: str, size: int) -> None:
    if kind.endswith("track") and size not in CHALLENGE_SIZES:
        raise Refusal("A challenge track has four or six boxes.")
    if not 1 <= size <= _MOST_BOXES:
        raise Refusal(f"A {kind} has from 1 to {_MOST_BOXES:,} boxes.")


def move(play: Play, number: int, boxes: int) -> None:
    """Set a track as near to `boxes` as it goes, and announce it."""
    old = play.table.one(TRACKS, number)
    track = replace(old, boxes=within(boxes, old.size))
    play.table.put(TRACKS, number, track)
    if track.kind == "counter" and track.boxes == 0:
        play.say(f"{track.name}: none left")
    elif track.kind != "counter" and old.boxes < track.boxes == track.size:
        play.say(f"{track.name} is full, {track.reading}", _WHEN_FULL[track.kind])
    else:
        play.say(str(track))


@KIT.handles("add_track")
def add(play: Play) -> None:
    slots = play.slots
    kind = "reversed track" if "reversed" in slots else slots.word("kind", "clock")
    name = slots.name("name", f"What is the {kind} called?")
    sizes = sorted(set(slots.numbers("size")))
    if "start" in slots and sizes and (len(sizes) > 1 or kind != "counter"):
        # "Starting at two" is a counter's size, if it has no other; for a clock it is what is filled.
        slots.set("boxes", sizes[0])
        slots.set("size", *sizes[1:])
        slots.set("start")
    if len(set(slots.all("size"))) > 1 and (ending := _after_name(slots.pairs)) is not None:
        # The size was given elsewhere, so this is the end of "Boiler 6".
        name = f"{name} {ending}"
        slots.set("size", *(size for size in slots.all("size") if size != ending))
        slots.set("name", name)
    size = slots.number("size", f"How many {name}?", default=None if kind == "counter" else 4)
    play.say(f"New {kind}: {create(play, name, kind, size)}")
    if "boxes" in slots:
        _set(play, max(names(play.table)))


def _after_name(pairs: SlotPairs) -> Value | None:
    said = [pair for pair in pairs if pair[0] in ("name", "size")]
    return next((value for (before, _), (_, value) in pairwise(said) if before == "name"), None)


def _amount(play: Play) -> int:
    amount = play.slots.number("boxes", default=1)
    if amount < 1:
        raise Refusal("That would change nothing.")
    return amount


def _lower(play: Play, number: int) -> None:
    track, amount = play.table.one(TRACKS, number), _amount(play)
    if amount > track.boxes:
        has = f"only {spelt(track.boxes)}" if track.boxes else "none"
        raise Refusal(f"{track.name} has {has} {'left' if track.kind == 'counter' else 'filled'}.")
    move(play, number, track.boxes - amount)


def _raise(play: Play, number: int) -> None:
    track, amount = play.table.one(TRACKS, number), _amount(play)
    if track.kind == "counter":
        _check_size(track.kind, track.boxes + amount)
        play.table.put(TRACKS, number, replace(track, size=max(track.size, track.boxes + amount)))
    elif track.boxes == track.size:
        raise Refusal(f"{track.name} is already full.")
    move(play, number, track.boxes + amount)


@KIT.handles("tick")
def tick(play: Play) -> None:
    """Moves a track toward its end, which for a Counter is down."""
    boxes = play.slots.all("boxes")
    for at, number in enumerate(pick_all(play, "clock")):
        if "first" in play.slots:
            # "Tick Leak once and Mutiny twice."
            play.slots.set("boxes", *(boxes if at else play.slots.all("first")))
        (_lower if play.table.one(TRACKS, number).kind == "counter" else _raise)(play, number)


@KIT.handles("lower_track")
def lower(play: Play) -> None:
    for number in pick_all(play, *["counter"] * ("spent" in play.slots)):
        _lower(play, number)


@KIT.handles("raise_track")
def raise_(play: Play) -> None:
    for number in pick_all(play):
        _raise(play, number)


@KIT.handles("set_track")
def set_(play: Play) -> None:
    _set(play, pick(play))


def _set(play: Play, number: int) -> None:
    track = play.table.one(TRACKS, number)
    ends = {"full": track.size, "start": track.size if track.kind == "counter" else 0}
    end = play.slots.word("end")
    boxes = ends[end] if end else play.slots.number("boxes", f"Set {track.name} to what?")
    if not 0 <= boxes <= track.size:
        raise Refusal(f"{track.name} runs from zero to {spelt(track.size)}.")
    move(play, number, boxes)


@KIT.handles("resize_track")
def resize(play: Play) -> None:
    number = pick(play)
    track, size = play.table.one(TRACKS, number), play.slots.number("size", "How many boxes?")
    _check_size(track.kind, size)
    if size < track.boxes:
        raise Refusal(f"{track.name} is at {spelt(track.boxes)}. Lower it first.")
    play.table.put(TRACKS, number, replace(track, size=size))
    play.say(f"{track.name} has {counted(size, 'box')}", play.table.one(TRACKS, number).reading)


@KIT.handles("read_track")
def read(play: Play) -> None:
    play.say(*(str(play.table.one(TRACKS, number)) for number in pick_all(play)))


@KIT.handles("list_tracks")
def list_(play: Play) -> None:
    kind = play.slots.word("kind", "track")
    tracks = [
        str(track)
        for track in play.table.all(TRACKS).values()
        if kind == "track" or track.kind.split()[-1] == kind.split()[-1]
    ]
    play.say(summed_up(tracks, kind, f"There are no {kind}s"))


@KIT.handles("rename_track")
def rename(play: Play) -> None:
    number = pick(play)
    track, name = play.table.one(TRACKS, number), play.slots.name("name", "What is the new name?")
    _check_name(play.table, name, but=number)
    play.table.put(TRACKS, number, replace(track, name=name))
    play.say(f"{track.name} is now called {name}")


@KIT.handles("remove_track")
def remove(play: Play) -> None:
    unnamed = all(str(said).startswith("@") for said in play.slots.all("track"))
    if unnamed and (hinted := hinted_at(play.outside.line, names(play.table).values())):
        play.slots.set("track", tuple(hinted))
    for number in pick_all(play):
        track = play.table.one(TRACKS, number)
        play.table.remove(TRACKS, number)
        play.say(f"Removed the {track.kind} {track.name}")
