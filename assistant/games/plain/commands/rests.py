"""Counters that belong to a character, and the rests that refill them."""

from collections.abc import Iterator
from dataclasses import replace

from assistant.campaign.table import Table
from assistant.commands.table import cast, tracks
from assistant.commands.table.tracks import TRACKS
from assistant.engine.asking import Refusal
from assistant.engine.kit import Kit
from assistant.engine.offers import Fact, Facts, Names
from assistant.engine.play import Play
from assistant.games.plain.commands import targets
from assistant.games.plain.commands.records import HEALTH, REFILLS
from assistant.games.plain.reading.people import singular
from assistant.games.plain.rules import Health
from assistant.language.words.numbers import in_digits
from assistant.language.words.tokens import words_of
from assistant.language.words.wording import listed

KIT = Kit("games/plain/rests")

_POWERS = {
    "slot",
    "spell",
    "ki",
    "rage",
    "sorcery",
    "inspiration",
    "superiority",
    "divinity",
    "shape",
    "surge",
    "focus",
}
_ORDINALS = {"first": "1", "second": "2", "third": "3", "fourth": "4", "fifth": "5"}


def _words(name: str) -> set[str]:
    words = {_ORDINALS.get(word, singular(word)) for word in in_digits(words_of(name))}
    return words - {"'s", "'", "point", "st", "nd", "rd", "th"} - ({"spell"} if "slot" in words else set())


def _refilled_by(table: Table, number: int) -> str:
    words = _words(table.one(TRACKS, number).name)
    usual = not _POWERS.isdisjoint(words) or {"hit", "dice"} <= words or {"2", "wind"} <= words
    return table.find(REFILLS, number) or ("long" if usual else "never")


def _owner(table: Table, counter: str) -> int | None:
    return next((who for who, name in cast.names(table).items() if _words(name) <= _words(counter)), None)


def _resources(table: Table) -> Iterator[str]:
    for number, name in tracks.names(table, "counter").items():
        if _refilled_by(table, number) != "never":
            yield name.rpartition("'s ")[2]


def _facts(table: Table) -> Iterator[Fact]:
    for number, name in tracks.names(table, "counter").items():
        if (rest := _refilled_by(table, number)) != "never":
            yield Fact("Rests", f"Refill of {name}", f"{rest} rest")


KIT.offer(Names("resource", _resources), Facts(_facts))


def _said(play: Play) -> str:
    what = play.slots.name("what", "Which counter?")
    return f"level {play.slots.number('level')} {what}" if "level" in play.slots else what


def _refill_on(play: Play, number: int, rest: str) -> None:
    play.table.put(REFILLS, number, rest := "short" if rest == "any" else rest)
    name = play.table.one(TRACKS, number).name
    play.say(f"{'No' if rest == 'never' else 'Any' if rest == 'short' else 'A long'} rest refills {name}")


@KIT.handles("add_resource")
def add(play: Play) -> None:
    table, name = play.table, _said(play)
    name = (
        targets.titled(name)
        if "nobody" in play.slots
        else f"{cast.name_of(table, targets.pick(play, 'Whose?'))}'s {name}"
    )
    size = play.slots.number("size", "How many?")
    number = next(
        (number for number, old in tracks.names(table, "counter").items() if _words(old) == _words(name)), None
    )
    if number is None:
        play.say(f"New counter: {tracks.create(play, name, 'counter', size)}")
        number = max(tracks.names(table))
    else:
        track = ("track", table.one(TRACKS, number).name)
        if size > table.one(TRACKS, number).size:
            play.perform("resize_track", (track, ("size", size)))
        play.perform("set_track", (track, ("boxes", size)))
    if "rest" in play.slots or _refilled_by(table, number) == "never":
        _refill_on(play, number, play.slots.word("rest", "long"))


@KIT.handles("set_refill")
def set_refill(play: Play) -> None:
    number = tracks.pick(play, "counter")
    if play.table.one(TRACKS, number).kind != "counter":
        raise Refusal("A rest refills only counters.")
    _refill_on(play, number, play.slots.word("rest", "long"))


def _counters(play: Play) -> list[str]:
    """The character's own, or else those that are nobody's."""
    table, said = play.table, _said(play)
    targets.attacker_goes_on(play)
    fitting = [name for name in tracks.names(table, "counter").values() if _words(said) <= _words(name)]
    if (
        fitting
        and "character" in play.slots
        and (play.slots.all("character") != ["@i"] or cast.me(play) or len(fitting) != 1)
    ):
        who = targets.pick(play, "Whose?")
        fitting = [each for each in fitting if _owner(table, each) == who] or [
            each for each in fitting if not _owner(table, each)
        ]
    elif me := cast.played_at(table, play.outside.source, play.outside.speaker):
        fitting = [each for each in fitting if _owner(table, each) == me] or fitting
    if not fitting and "beside" not in play.slots and "if_any" not in play.slots:
        raise Refusal(f"I have no counter for {said}. First say who has how many.")
    return fitting


@KIT.handles("use_resource")
def use(play: Play) -> None:
    if "tag" in play.slots:
        # To rage is a condition, and spends a rage where those are counted.
        said = tuple(pair for pair in play.slots.pairs if pair[0] != "tag")
        raging = (pair for pair in play.slots.pairs if pair[0] in ("character", "tag"))
        play.perform("set_condition", (*raging, ("this_fight", 1)))
        play.perform("use_resource", (*said, ("if_any", 1)))
        return
    if not (fitting := _counters(play)):
        # It must not hold up the healing that it was said with.
        play.gloss(f"I have no counter for {_said(play)}" * ("if_any" not in play.slots))
        return
    if len(fitting) > 1 and all("level" in _words(name) for name in fitting):
        play.slots.number("level", "Which level?")
    name = play.slots.pick("track", fitting, "counter")
    slots = (("track", name), ("boxes", play.slots.number("boxes", default=1)))
    play.perform("raise_track" if "back" in play.slots else "lower_track", slots)


@KIT.handles("read_resource")
def read(play: Play) -> None:
    play.perform("read_track", tuple(("track", name) for name in _counters(play)))


@KIT.handles("rest")
def rest(play: Play) -> None:
    table, kind = play.table, play.slots.word("rest", "long")
    whole_party = play.slots.all("character") in ([], [cast.EVERYONE]) and "spared" not in play.slots
    resting = cast.party(table) if whole_party else targets.pick_all(play, "Who rests?", standing=False)
    healed = [
        who
        for who in resting
        if kind == "long" and (old := table.find(HEALTH, who)) and old != Health(old.most, old.most)
    ]
    for who in healed:
        most = table.one(HEALTH, who).most
        table.put(HEALTH, who, Health(most, most))
    refilled = []
    for number, name in tracks.names(table, "counter").items():
        track, owner = table.one(TRACKS, number), _owner(table, name)
        if _refilled_by(table, number) in (kind, "short") and track.boxes < track.size and owner in (None, *resting):
            table.put(TRACKS, number, replace(track, boxes=track.size))
            refilled.append(name)
    play.record.journalled = True
    play.say(f"A {kind} rest")
    if healed:
        play.say(f"{targets.named(table, healed)} {'is' if len(healed) == 1 else 'are'} back to full hit points")
    play.say(f"Refilled: {listed(refilled)}" if refilled else "" if healed else "Nothing was refilled")
