"""Checksums of what a campaign file holds. SQLite has none, so a changed letter would pass for a saved one."""

import sqlite3
import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import msgspec

from assistant.campaign.disk import Damaged

Row = tuple[Any, ...]
State = dict[str, dict[str, str]]


def seal(cells: Iterable[object]) -> int:
    return zlib.crc32("\0".join(map(str, cells)).encode())


def sealed(cells: Sequence[object]) -> Row:
    return (*cells, seal(cells))


def is_intact(row: Row) -> bool:
    """For a row whose last cell is its seal."""
    return bool(row[-1] == seal(row[:-1]))


def intact(row: Row) -> Row:
    if not is_intact(row):
        raise Damaged("a row is not as it was saved")
    return row


def state_in(db: sqlite3.Connection) -> State:
    state: State = {}
    for section, key, value in db.execute("SELECT section, key, value FROM state"):
        state.setdefault(section, {})[key] = value
    return state


def entries(state: Mapping[str, Mapping[str, str]]) -> list[tuple[str, str, str]]:
    return [(section, key, value) for section, values in state.items() for key, value in values.items()]


def sum_of(state: State) -> int:
    return sum(map(seal, entries(state)))


@dataclass(frozen=True)
class Head:
    """What a campaign file says of itself. Its sums can be kept up turn by turn, and show a missing row too."""

    name: str
    version: int
    last_turn: int = 0
    log_sum: int = 0
    state_sum: int = 0
    offer: str = ""
    """After damage that may have cost turns, what to tell the player. Play waits until they accept it."""
    news: str = ""
    """After damage that was mended, what the player has yet to be told."""


def read_head(db: sqlite3.Connection) -> Head:
    about = dict(db.execute("SELECT key, value FROM about"))
    if about.get("seal") != str(seal((about.get("name"), about.get("head")))):
        raise Damaged("its head is not as it was saved")
    return msgspec.json.decode(about["head"], type=Head)


def write_head(db: sqlite3.Connection, head: Head) -> None:
    # The name also stands alone, where every version's list of campaigns looks for it.
    text = msgspec.json.encode(head).decode()
    rows = (("name", head.name), ("head", text), ("seal", seal((head.name, text))))
    db.executemany("REPLACE INTO about VALUES (?, ?)", rows)


def summed(db: sqlite3.Connection, head: Head) -> Head:
    """The head, with the sums of what the file holds now."""
    last, log_sum = db.execute("SELECT coalesce(max(id), 0), coalesce(sum(seal), 0) FROM turns").fetchone()
    return replace(head, last_turn=last, log_sum=log_sum, state_sum=sum_of(state_in(db)))


def renew(db: sqlite3.Connection, head: Head) -> None:
    """Seals a file as it stands, after a migration or an import."""
    columns = ", ".join(row[1] for row in db.execute("PRAGMA table_info(turns)") if row[1] != "seal")
    db.create_function("seal_of", -1, lambda *cells: seal(cells))
    db.execute(f"UPDATE turns SET seal = seal_of({columns})")
    db.execute("DELETE FROM edits")
    db.execute("DELETE FROM about")
    write_head(db, summed(db, head))
