"""What a game has left open on the table, such as a Challenge or a scene's stakes."""

from collections.abc import Callable, Iterable

from assistant.campaign.table import Table
from assistant.engine.kit import Kit
from assistant.engine.offers import Fact, Facts, Recap


def install(
    kit: Kit, facts: Callable[[Table], Iterable[Fact]], read: str = "", none: str = "", *, minor: bool = False
) -> None:
    """Shows the facts, and tells them in a recap. The intent `read` says them, or else `none`."""
    kit.offer(Facts(facts), Recap(lambda table: map(str, facts(table)), minor=minor))
    if read:
        kit.handles(read)(lambda play: play.say(*[str(fact) for fact in facts(play.table)] or [none]))
