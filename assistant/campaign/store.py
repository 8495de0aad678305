"""One campaign's SQLite file: the log of turns, with the current state beside it."""

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

import msgspec

from assistant.campaign import schema
from assistant.campaign.schema import CampaignError
from assistant.campaign.table import Table
from assistant.campaign.turn import Standing, Turn

_COLUMNS = [field.name for field in fields(Turn)]
_AS_JSON = ("steps", "changes", "extras")
_PAGE = 64


class Store:
    def __init__(self, path: Path, name: str) -> None:
        """Open the file, or create it as a campaign called `name`."""
        self.path = path
        self.revision = 0
        """Rises whenever the state changes, so that what is derived from it can be cached."""
        self._state: dict[str, dict[str, str]] = {}
        self._data_version: int | None = None
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        except (sqlite3.Error, OSError) as error:
            raise CampaignError(f"I cannot open the campaign {name} at {path}: {error}.") from error
        try:
            self.name = self._prepare(name)
        except sqlite3.Error as error:
            self._db.close()
            raise CampaignError(f"I cannot open the campaign {name} at {path}: {error}.") from error
        except CampaignError:
            self._db.close()
            raise

    def _prepare(self, name: str) -> str:
        if schema.version(self._db) != len(schema.MIGRATIONS):
            self._db.execute("BEGIN IMMEDIATE")
            schema.migrate(self._db)
            self._db.execute("INSERT OR IGNORE INTO about VALUES ('name', ?)", (name,))
            self._db.execute("COMMIT")
        self._db.execute("PRAGMA journal_mode = WAL")
        # FULL: an answered turn must survive a power cut, not only a crash.
        self._db.execute("PRAGMA synchronous = FULL")
        self._refresh()
        return str(self._db.execute("SELECT value FROM about WHERE key = 'name'").fetchone()[0])

    def close(self) -> None:
        self._db.close()

    def table(self) -> Table:
        """A fresh draft over the latest saved state."""
        self._refresh()
        return Table(self._state)

    def _refresh(self) -> None:
        # data_version moves only when another program has written.
        seen = self._db.execute("PRAGMA data_version").fetchone()[0]
        if seen != self._data_version:
            state: dict[str, dict[str, str]] = {}
            for section, key, value in self._db.execute("SELECT section, key, value FROM state"):
                state.setdefault(section, {})[key] = value
            self._state, self._data_version = state, seen
            self.revision += 1

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Holds the write lock from reading the state to saving the turn. All of it is kept, or none."""
        try:
            self._db.execute("BEGIN IMMEDIATE")
            yield
            self._db.execute("COMMIT")
        except BaseException as error:
            self._data_version = None
            with suppress(sqlite3.Error):
                self._db.execute("ROLLBACK")
            if isinstance(error, sqlite3.Error):
                raise CampaignError(f"I could not save that, so nothing changed: {error}.") from error
            raise

    def write(self, table: Table) -> None:
        for section, key, text in table.writes():
            self.revision += 1
            if text is None:
                self._db.execute("DELETE FROM state WHERE section = ? AND key = ?", (section, key))
                self._state.get(section, {}).pop(key, None)
            else:
                self._db.execute("REPLACE INTO state VALUES (?, ?, ?)", (section, key, text))
                self._state.setdefault(section, {})[key] = text

    def append(self, turn: Turn, restood: Mapping[int, Standing]) -> Turn:
        """Log a turn, with the new standing of the turns that it undid or redid."""
        self._db.executemany("UPDATE turns SET standing = ? WHERE id = ?", [(to, id_) for id_, to in restood.items()])
        if turn.standing == "played":
            self._db.execute("UPDATE turns SET standing = 'dropped' WHERE standing = 'undone'")
        row: dict[str, Any] = {name: getattr(turn, name) for name in _COLUMNS} | {"id": None}
        row |= {name: msgspec.json.encode(row[name]).decode() for name in _AS_JSON}
        marks = ", ".join(f":{name}" for name in _COLUMNS)
        cursor = self._db.execute(f"INSERT INTO turns ({', '.join(_COLUMNS)}) VALUES ({marks})", row)
        return replace(turn, id=cursor.lastrowid or 0)

    def reword(self, turn_id: int, text: str) -> None:
        """Replace what a turn is recorded as saying, when a second hearing improves it."""
        self._db.execute("UPDATE turns SET text = ? WHERE id = ?", (text, turn_id))

    def turn(self, turn_id: int) -> Turn | None:
        return next(iter(self._select("id = ?", turn_id)), None)

    def answered(self, request_id: str) -> Turn | None:
        return next(iter(self._select("request_id = ?", request_id)), None)

    def turns(self, standing: Standing | None = None, *, newest_first: bool = True) -> Iterator[Turn]:
        """Read in growing pages, so that looking at the last turn costs the same in any campaign."""
        beyond, order, edge = ("<", "DESC", 2**62) if newest_first else (">", "ASC", 0)
        which, values = ("standing = ? AND ", (standing,)) if standing else ("", ())
        size = 1
        while page := self._select(f"{which}id {beyond} ? ORDER BY id {order} LIMIT {size}", *values, edge):
            yield from page
            edge, size = page[-1].id, min(4 * size, _PAGE)

    def journal(self) -> Iterator[Turn]:
        """The turns that stand, newest first, without those that were amended."""
        amended = set()
        for turn in self.turns("played"):
            amended.add(turn.amends)
            if turn.id not in amended:
                yield turn

    def _select(self, where: str, *values: object) -> list[Turn]:
        rows = self._db.execute(f"SELECT {', '.join(_COLUMNS)} FROM turns WHERE {where}", values).fetchall()
        return [_turn(dict(zip(_COLUMNS, row, strict=True))) for row in rows]


def _turn(row: dict[str, Any]) -> Turn:
    decoded = {name: msgspec.json.decode(row[name]) for name in _AS_JSON}
    return msgspec.convert(row | decoded | {"secret": bool(row["secret"])}, Turn)
