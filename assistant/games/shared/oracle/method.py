"""What each oracle game supplies: its dice, and how to speak of them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from assistant.engine.play import Play
from assistant.rules.oracle import Answer, Outcome

ANSWERS: dict[Outcome, str] = {
    "yes-and": "Yes, and",
    "yes": "Yes",
    "yes-but": "Yes, but",
    "no-but": "No, but",
    "no": "No",
    "no-and": "No, and",
}


@dataclass(frozen=True)
class Engine:
    """The pure functions take counts of Chance and Risk, before cancelling."""

    pool: Callable[[int, int], tuple[str, ...]]
    answer: Callable[[Sequence[int], int, int], Answer]
    odds: Callable[[int, int], dict[Outcome, Fraction]]
    pool_words: Callable[[int, int], str]
    """As in "with two chance dice"; empty for a plain roll."""
    kept_words: Callable[[Answer], str]
    instructions: Callable[[int, int], str]
    """Which dice to pick up, and which to keep."""
    take_faces: Callable[[Play], None]
    """Puts the faces that a player reported in the pool's order, or asks what is unclear about them."""
    solo: bool = False


def engine_of(play: Play) -> Engine:
    return play.game.each(Engine)[-1]
