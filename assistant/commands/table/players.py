"""The people at the table: their names, their characters, and who runs the game."""

import re
import string
from collections.abc import Iterator
from dataclasses import replace

from assistant.campaign.table import Table
from assistant.commands import roster
from assistant.commands.roster import PLAYERS, Player
from assistant.commands.table import cast
from assistant.commands.table.cast import CAST
from assistant.commands.table.scenes import SCENE
from assistant.engine.kit import Kit
from assistant.engine.offers import Fact, Facts, Names
from assistant.engine.play import Play
from assistant.engine.seats import HERE, seat_of
from assistant.language.words.wording import listed, summed_up

_PLAYS = re.compile(r"\s+(?:plays|is playing|playing|as)\s+", re.IGNORECASE)
_RUNS = re.compile(r"\s+(?:is|as)\s+(?:the\s+|our\s+)?(?:gm|dm|game master)$", re.IGNORECASE)
_SELF = re.compile(r"^i(?:\W?m| am|\W?ll be| will be) ", re.IGNORECASE)
_I_RUN = re.compile(r"(?:the |our |your )?(?:gm|dm|game master)|running (?:it|the game)", re.IGNORECASE)


def _role(table: Table, player: Player) -> str:
    played = [cast.name_of(table, number) for number in player.characters if table.find(CAST, number)]
    return listed([*["is the GM"] * player.gm, *[f"plays {listed(played)}"] * bool(played)])


def _facts(table: Table) -> Iterator[Fact]:
    return (Fact("Players", player.name, _role(table, player)) for player in table.get(PLAYERS))


KIT = Kit("commands/table/players")
KIT.offer(
    Facts(_facts),
    Names("player", lambda table: (player.name for player in table.get(PLAYERS))),
    Names("playable", lambda table: cast.names(table).values()),
)


def _player(table: Table, name: str) -> Player:
    return roster.called(table, name) or Player(string.capwords(name) if name.islower() else name)


def _assign(table: Table, name: str, number: int) -> Player:
    """A character has one player, and a player may have several characters."""
    for other in table.get(PLAYERS):
        roster.put(table, replace(other, characters=tuple(each for each in other.characters if each != number)))
    player = _player(table, name)
    roster.put(table, replace(player, characters=(*player.characters, number)))
    return player


def whose(table: Table, source: str, speaker: str | None) -> str:
    """What to call the person at another seat, if anything is known of them."""
    if seat_of(source) == HERE:
        return ""
    number = cast.played_at(table, source, speaker)
    return roster.label(table, source) or (cast.name_of(table, number) if number else "")


@KIT.handles("set_player")
def set_player(play: Play) -> None:
    slots, table = play.slots, play.table
    name = slots.name("player", "What is the player's name?")
    if "name" in slots and not slots.could_be(
        new := slots.name("name", "Whom do they play?"), [*cast.names(table).values()]
    ):
        gathering = play.outside.line.islower() and not (table.get(SCENE).number or cast.called(table, name))
        if not (new[0].isupper() or roster.called(table, name) or (gathering and "tag" in slots)):
            # "Varik plays the lute", "Wren plays dead".
            play.perform("narrate", (("words", play.outside.line),))
            return
        play.perform("add_character", tuple(pair for pair in slots.pairs if pair[0] != "player"))
    slots.set("character", *slots.all("character"), *slots.all("name"))
    slots.set("name")
    number = cast.pick(play, ask="Whom do they play?")
    play.say(f"{_assign(table, name, number).name} plays {cast.name_of(table, number)}")


@KIT.handles("set_protagonist")
def set_protagonist(play: Play) -> None:
    table, outside = play.table, play.outside
    if "player" in play.slots:
        _sit(play)
    if name := _newcomer(play):
        play.perform("add_character", (("kind", "pc"), ("name", name), ("mine", 1)))
        return
    number = cast.pick(play)
    if "loosely" in play.slots and (number not in cast.party(table) or table.get(SCENE).number):
        play.perform("narrate", (("words", outside.line),))  # In play, "I've got Moss" is said as he falls.
        return
    cast.claim(play, number)
    # At the machine itself, several people may share the one microphone.
    known = "player" in play.slots or seat_of(outside.source) != HERE
    name = table.get(roster.sitter(outside.source)) * known
    if name:
        _assign(table, name, number)
    play.say(f"{name} plays {cast.name_of(table, number)}" if name else f"You are {cast.name_of(table, number)}")
    if (each := table.one(CAST, number)).kind == "npc":
        play.say(f"That is an NPC. To change that, say: make {each.name} a player character")


def _newcomer(play: Play) -> str:
    """Before play, whoever has no character yet and says "I'm playing Dev" is bringing one."""
    table, outside, said = play.table, play.outside, play.slots.all("character")
    free = not table.get(SCENE).number and cast.played_at(table, outside.source, outside.speaker) is None
    name = said[0] if len(said) == 1 and isinstance(said[0], str) and said[0][0] != "@" else ""
    new = name and "playing" in outside.line and not play.slots.could_be(name, list(cast.names(table).values()))
    return name if free and new else ""


def _sit(play: Play) -> Player:
    player = _player(play.table, play.slots.name("player", "What is your name?"))
    roster.put(play.table, player)
    play.table.set(roster.sitter(play.outside.source), player.name)
    return player


@KIT.handles("introduce")
def introduce(play: Play) -> None:
    if number := cast.called(play.table, play.slots.name("player", "What is your name?")):
        play.perform("set_protagonist", (("character", cast.name_of(play.table, number)),))
    else:
        play.say(f"Hello, {_sit(play).name}")


@KIT.handles("set_gm")
def set_gm(play: Play) -> None:
    own = roster.label(play.table, play.outside.source)
    if "self" in play.slots and (not own or "player" in play.slots):
        own = _sit(play).name
    _crown(play, own if "self" in play.slots else play.slots.name("player", "Who is the GM?"))


def _crown(play: Play, name: str) -> None:
    for other in play.table.get(PLAYERS):
        roster.put(play.table, replace(other, gm=False))
    roster.put(play.table, player := replace(_player(play.table, name), gm=True))
    play.say(f"{player.name} is the GM")


def seat_all(play: Play, said: str) -> None:
    """From a list such as "Robin plays Varik, Sam, and Dana is the GM"."""
    plain: list[str] = []
    for said_part in filter(None, (each.strip(" .") for each in re.split(r"[,;.&]|\band\b", said))):
        part = _SELF.sub("", said_part)
        name, *character = _PLAYS.split(part, 1)
        if _I_RUN.fullmatch(part):
            # "Dana, the GM" is said of Dana.
            own = "" if part == said_part else roster.label(play.table, play.outside.source)
            own = own or "".join(plain[-1:] if part == said_part or len(plain) == 1 else ())
            _crown(play, own or play.slots.name("player", "What is the GM's name?"))
        elif _RUNS.search(part):
            _crown(play, _RUNS.sub("", part))
        elif character:
            play.perform("set_player", (("player", name), ("name", character[0][:1].upper() + character[0][1:])))
        elif name.lower() not in ("me", "i", "myself"):
            roster.put(play.table, player := _player(play.table, name))
            plain.append(player.name)
    play.say(f"Welcome, {listed(plain)}" if plain else "")


@KIT.handles("add_players")
def add_players(play: Play) -> None:
    seat_all(play, play.slots.text("names", "What are their names?"))
    play.nod = "I heard no names, so nothing changed"


@KIT.handles("remove_player")
def remove_player(play: Play) -> None:
    players = play.table.get(PLAYERS)
    name = play.slots.pick("player", [player.name for player in players], "player")
    play.table.set(PLAYERS, tuple(player for player in players if player.name != name))
    play.say(f"{name} has left the table")


@KIT.handles("list_players", aside=True)
def list_players(play: Play) -> None:
    table, players = play.table, play.table.get(PLAYERS)
    none = "No players are named. Say, for one: Robin plays Varik"
    if "character" in play.slots:
        number = cast.pick(play)
        players = tuple(player for player in players if number in player.characters)
        none = f"Nobody is down as playing {cast.name_of(table, number)}"
    elif "player" in play.slots:
        name = play.slots.pick("player", [player.name for player in players], "player")
        players = tuple(player for player in players if player.name == name and _role(table, player))
        none = f"{name} has no character yet"
    elif "gm" in play.slots:
        players, none = tuple(player for player in players if player.gm), "Nobody is down as the GM"
    elif not players and cast.names(table, "pc"):
        play.perform("list_cast", (("kind", "pc"),))
        return
    told = [f"{player.name} {_role(table, player)}".strip() for player in players]
    play.say(told[0] if len(told) == 1 and play.slots.pairs else summed_up(told, "player", none))
