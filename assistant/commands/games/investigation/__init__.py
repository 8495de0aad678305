"""Investigation: a hidden Truth, a question with tags in its way, and events that run down meanwhile."""

from assistant.commands.common import COMMON
from assistant.commands.games.investigation import events, ladder, question, rolls, trails, truth
from assistant.commands.kit import Game
from assistant.commands.optional import clues, points, rolling

_OWN = (question.KIT, events.KIT, truth.KIT, trails.KIT, clues.KIT, rolls.KIT, ladder.KIT)

GAME = Game(
    "investigation",
    "Investigation",
    (*COMMON, rolling.KIT, *_OWN, points.KIT),
    tips=(
        "roll four steps against a d6",
        "open the question who killed Anselm at challenge four",
        "study with four steps",
    ),
)
