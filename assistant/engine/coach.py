"""Private: how the tutorial and the solo guide add a word after a turn."""

from collections.abc import Callable
from dataclasses import dataclass

from assistant.engine.play import Play


@dataclass(frozen=True)
class Coach:
    follow: Callable[[Play], None]
    """Runs after a turn is saved. It may speak and prompt, but not change the table. The journal keeps none of it."""
    reminder: Callable[[Play], str]
    """What to do now, for a player who asks for help or is not understood. Empty while it is not coaching."""
