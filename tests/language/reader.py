"""Reads lines with a real game's grammar, at a small table."""

from assistant.engine import catalog
from assistant.language.match.parser import Moment

PARSER = catalog.game("ensemble").parser
NAMES = {"character": ("Varik", "Lirael", "Lord Varron", "Guard 2"), "track": ("Alarm", "Siege", "Rising Tide")}
MOMENT = Moment(NAMES, last_intent="tick")


def read(text):
    return PARSER.read([text], MOMENT)
