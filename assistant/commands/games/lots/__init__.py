"""Lots: Checks that a comparison decides and two dice colour, and Portents that rewrite them."""

from assistant.commands.common import COMMON
from assistant.commands.games.lots import assessing, checks, disciplines, portents, story
from assistant.commands.kit import Game
from assistant.commands.optional import points, rolling

GAME = Game(
    "lots",
    "Lots",
    (*COMMON, rolling.KIT, checks.KIT, assessing.KIT, disciplines.KIT, portents.KIT, story.KIT, points.KIT),
    tips=("check proficiency four against difficulty five", "cast lots", "assess tier four with proficiency three"),
)
