"""The text gives few numbers, so nearly every part of this game reads a house rule."""

from assistant.commands.rulebook import HouseRules
from assistant.games.worldkeeper import CONTENT

HOUSE = HouseRules(CONTENT / "house_rules.yaml", "worldkeeper")
