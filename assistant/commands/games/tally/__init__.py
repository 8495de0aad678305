"""Tally, compatible with Tag & Tally: scenes with a level, an intent and stakes, and one d20."""

from assistant.commands.common import COMMON
from assistant.commands.games.tally import actions, colour, levels, loop
from assistant.commands.kit import Game
from assistant.commands.optional import clues, rolling

GAME = Game(
    "tally",
    "Tally",
    (*COMMON, rolling.KIT, actions.KIT, levels.KIT, colour.KIT, loop.KIT, clues.KIT),
    tips=("start a scene", "roll eased by one", "scene level"),
)
