"""Help, and the courtesies that change nothing."""

from assistant.commands.kit import Kit
from assistant.commands.play import Play
from assistant.language.wording import listed

KIT = Kit("common")

_MOST_EXAMPLES = 8


@KIT.handles("help")
def help_(play: Play) -> None:
    topics = play.game.topics
    if "topic" in play.details:
        topic = play.details.pick("topic", list(topics), "help topic")
        play.say(f"For {topic}, try these", *topics[topic][:_MOST_EXAMPLES])
    else:
        play.say(f"Try: {'; '.join((*play.game.tips, 'roll 2d6 plus three', 'undo', 'repeat'))}")
        play.say(f"For more, say help with {listed(topics, 'or')}")


@KIT.handles("never_mind")
def never_mind(play: Play) -> None:
    play.say("Nothing changed")


@KIT.handles("goodnight")
def goodnight(play: Play) -> None:
    play.cues.append("goodnight")
    play.say("Goodnight", "Everything is saved")
