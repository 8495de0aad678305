"""The kits that make up the game."""

from assistant.commands.common import COMMON
from assistant.engine.kit import Game
from assistant.games.shared import points, rolling
from assistant.games.worldkeeper.commands import bags, challenges, clashes, escalation, resolving

GAME = Game(
    "worldkeeper",
    "WorldKeeper",
    (*COMMON, rolling.KIT, challenges.KIT, resolving.KIT, clashes.KIT, escalation.KIT, bags.KIT, points.KIT),
    tips=("challenge at difficulty five", "advance with performance six", "resolve the challenge"),
)
