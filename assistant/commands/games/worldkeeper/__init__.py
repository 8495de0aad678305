"""WorldKeeper: Challenges that Heroes meet together, consequence tokens, and Escalation."""

from assistant.commands.common import COMMON
from assistant.commands.games.worldkeeper import bags, challenges, clashes, escalation, resolving
from assistant.commands.kit import Game
from assistant.commands.optional import points, rolling

GAME = Game(
    "worldkeeper",
    "WorldKeeper",
    (*COMMON, rolling.KIT, challenges.KIT, resolving.KIT, clashes.KIT, escalation.KIT, bags.KIT, points.KIT),
    tips=("challenge at difficulty five", "advance with performance six", "resolve the challenge"),
)
