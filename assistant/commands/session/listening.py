"""When the assistant listens, and how it hears names. The voice front end acts on the cues."""

from assistant.engine.kit import Kit
from assistant.engine.play import Play

KIT = Kit("commands/session/listening")

# Each is both an intent and its cue.
REST = "stop_listening"
RESUME = "start_listening"
OPEN_MICROPHONE = "open_microphone"
WAKE_PHRASE = "wake_phrase"

LEARN = "learn:"
"""Starts a cue that ends with the name to be learnt."""


@KIT.handles(REST)
def stop_listening(play: Play) -> None:
    play.cues.append(REST)
    play.say("Not listening", "To bring me back, call me and say: start listening")


@KIT.handles(RESUME)
def start_listening(play: Play) -> None:
    play.cues.append(RESUME)
    play.say("Listening again")


@KIT.handles(OPEN_MICROPHONE)
def open_microphone(play: Play) -> None:
    play.cues.append(OPEN_MICROPHONE)
    play.say("Just speak", "To go back, say: wait for the wake phrase")


@KIT.handles(WAKE_PHRASE)
def wake_phrase(play: Play) -> None:
    play.cues.append(WAKE_PHRASE)
    play.say("I will wait to be called")


@KIT.handles("learn_name")
def learn_name(play: Play) -> None:
    lists = play.game.names(play.table)
    kinds = ("character", "track", "tag") if "name" in play.details else ("character",)
    names = list(dict.fromkeys(name for kind in kinds for name in lists.get(kind, ())))
    name = play.details.pick("name", names, "name")
    play.cues.append(LEARN + name)
    play.say(f"Say {name} now, on its own")
