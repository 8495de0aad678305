"""The kits of an oracle game, short of its dice."""

from assistant.commands import adventures
from assistant.commands.common import COMMON
from assistant.commands.kit import Kit
from assistant.commands.oracle import (
    blows,
    conflict,
    hosts,
    inspiration,
    leverage,
    pursuits,
    review,
    rolls,
    status,
    transition,
    twist,
)
from assistant.commands.rulebook import Glossary

_RULES_HELP = Kit("rulebook")
Glossary("oracle_glossary.yaml").install(_RULES_HELP)

ORACLE = (
    *COMMON,
    transition.FIRST,
    rolls.KIT,
    twist.KIT,
    conflict.KIT,
    blows.KIT,
    leverage.KIT,
    status.KIT,
    pursuits.KIT,
    hosts.KIT,
    review.KIT,
    inspiration.KIT,
    adventures.STARTER,
    transition.KIT,
    _RULES_HELP,
)
