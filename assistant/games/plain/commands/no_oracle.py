"""Other games answer a yes-or-no question about the fiction. This one says that it does not."""

from assistant.engine.kit import Kit
from assistant.engine.play import Play

KIT = Kit("games/plain/no_oracle")


@KIT.handles("no_oracle", aside=True)
def no_oracle(play: Play) -> None:
    play.say("This game has no oracle", "Decide it yourselves, or say: flip a coin")
