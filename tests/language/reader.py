"""Reads lines with a real game's grammar, at a small table."""

from assistant.engine import catalog
from assistant.language.match.doubt import decide
from assistant.language.match.parser import Moment

PARSER = catalog.game("ensemble").parser
CHARACTERS = ("Varik", "Lirael", "Bandit", "Lord Varron", "Guard 2")
TRACKS = ("Alarm", "Siege", "Torches", "Ritual", "Rising Tide", "Berries", "🔥")
TAGS = ("Shadow Walker", "Injured", "Extremely Vigilant")
NAMES = {"character": CHARACTERS, "named": CHARACTERS, "track": TRACKS, "tag": TAGS}
MOMENT = Moment(NAMES, last_intent="tick")


def read(text):
    return PARSER.read([text], MOMENT)


def outcome(text):
    """As in "act: tick track=Alarm"."""
    if (reading := read(text)) is None:
        return "refuse"
    requests = (
        " ".join((request.intent, *(f"{slot}={value}" for slot, value in request.slots if slot != "_")))
        for request in reading.requests
    )
    return f"{decide(reading.doubt)}: {'; '.join(requests)}"
