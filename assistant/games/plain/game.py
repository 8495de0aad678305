"""The kits that make up the game."""

from functools import partial

from assistant.commands.common import COMMON
from assistant.commands.reference.rules_help import RulesHelp
from assistant.engine.kit import Game, Kit
from assistant.engine.offers import Reader
from assistant.games.plain import CONTENT
from assistant.games.plain.commands import (
    attacks,
    checks,
    conditions,
    corrections,
    creatures,
    health,
    initiative,
    no_oracle,
    rests,
    sheets,
    turns,
)
from assistant.games.plain.commands.records import HOUSE
from assistant.games.plain.reading.reader import read

_MODULES = (health, creatures, turns, initiative, conditions, sheets, checks, attacks, rests, corrections, no_oracle)
_KITS = tuple(module.KIT for module in _MODULES)
_OWN = frozenset(intent for kit in _KITS for intent, command in kit.commands.items() if not command.overrides)

_WORDS = Kit("games/plain/words")
_WORDS.offer(Reader(_OWN, partial(read, _OWN)))
HOUSE.install(_WORDS)
RulesHelp(CONTENT / "rules_help.yaml").install(_WORDS)

GAME = Game(
    "plain",
    "Plain",
    (*COMMON, _WORDS, *_KITS),
    tips=("roll a d20 plus five", "add three goblins with 7 hit points", "roll initiative"),
)
