"""Random tables, whoever supplies them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from assistant.commands.kit import Kit, Names
from assistant.commands.play import Play
from assistant.language.wording import summed_up

KIT = Kit("tables")


@dataclass(frozen=True)
class Tables:
    names: Callable[[], Iterable[str]]
    roll: Callable[[Play, str], str]
    """Rolls on one of them, and returns what came up."""

    def install(self, kit: Kit) -> None:
        kit.offer(self, Names("table", lambda _: self.names()))


def draw(play: Play, *tables: Sequence[str] | Sequence[Sequence[str]]) -> list[str]:
    """One entry of each table, in one throw. A list takes one die; a grid takes one for the row, then the column."""
    shapes = [(len(table),) if isinstance(table[0], str) else (len(table), len(table[0])) for table in tables]
    faces = iter(play.throw([("table", sides) for shape in shapes for sides in shape]))
    rows = (table[next(faces) - 1] for table in tables)
    return [row if isinstance(row, str) else row[next(faces) - 1] for row in rows]


def _sources(play: Play) -> dict[str, Tables]:
    # The players' own tables are offered first, and win over a game's of the same name.
    return {name: source for source in reversed(play.game.each(Tables)) for name in source.names()}


@KIT.handles("roll_table")
def roll(play: Play) -> None:
    sources = _sources(play)
    name = play.details.pick("table", list(sources), "table")
    play.say(sources[name].roll(play, name), f"From {name}")


@KIT.handles("list_tables")
def list_tables(play: Play) -> None:
    play.say(summed_up(_sources(play), "table", "There are no tables"))
