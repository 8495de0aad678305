"""The kits that every game has."""

from assistant.commands import guidance, history, plain_dice

COMMON = (history.KIT, guidance.KIT, plain_dice.KIT)
