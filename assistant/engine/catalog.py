"""Finds the games: each is a folder of games/ whose game.py has one GAME value."""

import importlib
from functools import cache
from pathlib import Path

from assistant.campaign.table import GAME_ID, Table
from assistant.engine.kit import Game, T


@cache
def game_ids() -> tuple[str, ...]:
    return tuple(sorted(path.parent.name for path in Path(__file__).parents[1].glob("games/*/game.py")))


@cache
def game(game_id: str) -> Game:
    """Imported on first use, so that a start pays for one game only."""
    found: Game = importlib.import_module(f"assistant.games.{game_id}.game").GAME
    return found


def game_of(table: Table) -> Game:
    return game(table.get(GAME_ID))


def in_every_game(kind: type[T]) -> list[T]:
    """Each such offer once, whichever game is being played. The others keep their state meanwhile."""
    return list({id(offer): offer for game_id in game_ids() for offer in game(game_id).each(kind)}.values())
