"""When the assistant listens, and how it hears names."""

from assistant.engine.effects import LearnName, OpenMicrophone, Rest
from assistant.engine.kit import Kit
from assistant.engine.play import Play

KIT = Kit("commands/session/listening")

RESUME = "start_listening"


@KIT.handles("stop_listening", needs_disk=False)
def stop_listening(play: Play) -> None:
    play.effects.append(Rest(True))
    play.say("Not listening", "To bring me back, call me and say: start listening")


@KIT.handles(RESUME, needs_disk=False)
def start_listening(play: Play) -> None:
    play.effects.append(Rest(False))
    play.say("Listening again")


@KIT.handles("open_microphone")
def open_microphone(play: Play) -> None:
    play.effects.append(OpenMicrophone(True))
    play.say("Just speak", "To go back, say: wait for the wake phrase")


@KIT.handles("wake_phrase")
def wake_phrase(play: Play) -> None:
    play.effects.append(OpenMicrophone(False))
    play.say("I will wait to be called")


@KIT.handles("learn_name")
def learn_name(play: Play) -> None:
    lists = play.game.names(play.table)
    kinds = ("character", "track", "tag") if "name" in play.slots else ("character",)
    names = list(dict.fromkeys(name for kind in kinds for name in lists.get(kind, ())))
    name = play.slots.pick("name", names, "name")
    play.effects.append(LearnName(name))
    play.say(f"Say {name} now, on its own")
