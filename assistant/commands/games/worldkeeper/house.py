"""The text gives few numbers, so nearly every part of this game reads a house rule."""

from assistant.commands.rulebook import HouseRules

HOUSE = HouseRules("worldkeeper_house_rules.yaml", "worldkeeper")
