"""Finds the games: each is a module or package in commands/games with one GAME value."""

import importlib
import pkgutil
from functools import cache

from assistant.campaign.table import Table
from assistant.commands.kit import GAME_ID, Game, T

_PACKAGE = "assistant.commands.games"


@cache
def game_ids() -> tuple[str, ...]:
    return tuple(found.name for found in pkgutil.iter_modules(importlib.import_module(_PACKAGE).__path__))


@cache
def game(game_id: str) -> Game:
    """Imported on first use, so that a start pays for one game only."""
    found: Game = importlib.import_module(f"{_PACKAGE}.{game_id}").GAME
    return found


def game_of(table: Table) -> Game:
    return game(table.get(GAME_ID))


def in_every_game(kind: type[T]) -> list[T]:
    """Each such offer once, whichever game is being played. The others keep their state meanwhile."""
    return list({id(offer): offer for game_id in game_ids() for offer in game(game_id).each(kind)}.values())
