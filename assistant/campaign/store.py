"""One campaign's SQLite file: the log of turns, with the current state beside it."""

import sqlite3
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

import msgspec

from assistant.campaign import backup, disk, library, schema
from assistant.campaign.schema import CampaignError
from assistant.campaign.table import Table
from assistant.campaign.turn import Standing, Step, Turn

JSON_COLUMNS = ("steps", "changes", "extras")

_COLUMNS = [field.name for field in fields(Turn)]
_PAGE = 64
_CHECKED_WHOLE = 2_000_000
_BACKUP_TURNS = 50
_BACKUP_SECONDS = 60


class Store:
    def __init__(self, path: Path, name: str) -> None:
        """Open the file, or create it as a campaign called `name`."""
        self.path, self.name = path, name
        self._revision = 0
        self.offer = ""
        """After damage, what to tell the player. Until they accept the backup, it can be read but not played."""
        self._state: dict[str, dict[str, str]] = {}
        self._overwritten: list[tuple[str, str, str | None]] = []
        self._data_version: int | None = None
        self._identity = disk.identity(path)
        self._sound = False
        self._db = sqlite3.connect(":memory:", check_same_thread=False)
        self._not_backed_up, self._backup_due = 0, 0.0
        try:
            if self._identity is None:
                self._create()
            self._connect()
        except (*disk.FAULTS, UnicodeError) as error:
            self._db.close()
            if not disk.is_damage(error):
                raise CampaignError(
                    f"I cannot open the campaign {name} in {path.parent}: {disk.cause(error)}."
                ) from error
            self._recover()
        except CampaignError:
            self._db.close()
            raise

    @property
    def revision(self) -> object:
        """Changes with the state and with the players' tables, so that what is derived from them can be cached."""
        return self._revision, library.stamp()

    def _create(self) -> None:
        if backup.path_of(self.path).exists():
            backup.stand_in(self.path, f"The file of {self.name} is missing.")
            return
        with suppress(FileExistsError), disk.new_file(self.path) as db:
            schema.create(db, self.name)

    def _connect(self) -> None:
        self._identity, size = disk.identity(self.path), self.path.stat().st_size
        if not size:
            raise disk.Damaged("it is empty")
        db, writable = disk.connect_somehow(self.path)
        self._db.close()
        self._db, self._data_version = db, None
        found = schema.version(db)
        schema.check_known(found)
        if found < 1:
            raise disk.Damaged("it is not a campaign")
        # A large file is checked as it is read, so that opening takes no longer as the years pass.
        if size <= _CHECKED_WHOLE:
            disk.check(db)
        if found < len(schema.MIGRATIONS):
            db.execute("BEGIN IMMEDIATE")
            schema.migrate(db)
            db.execute("COMMIT")
        self._refresh()
        self._sound = writable

    def _recover(self) -> None:
        """Sets the damaged file aside, and opens a copy of the backup in its place."""
        self._db.close()
        trouble = f"The file of {self.name} is damaged"
        try:
            # Another program may have done so already.
            if disk.identity(self.path) == self._identity:
                aside = disk.set_aside(self.path, self.path.parent / "damaged")
                backup.stand_in(self.path, f"{trouble}, so I set it aside in the folder called {aside.parent.name}.")
            self._connect()
        except disk.FAULTS as error:
            raise CampaignError(f"{trouble}, and I cannot open its backup: {disk.cause(error)}.") from error

    def close(self) -> None:
        if self._not_backed_up and self._sound:
            self.back_up()
        self._db.close()

    def back_up(self) -> None:
        self._not_backed_up, self._backup_due = 0, time.monotonic() + _BACKUP_SECONDS
        # The turn itself is safe, and the next backup makes up for this one.
        with suppress(*disk.FAULTS):
            if not self.offer and disk.identity(self.path) == self._identity:
                backup.update(self._db, self.path)

    def accept_backup(self) -> None:
        self._db.execute("DELETE FROM about WHERE key = ?", (backup.OFFER,))
        self.offer = ""

    def table(self) -> Table:
        """A fresh draft over the latest saved state."""
        if not self._in_transaction():
            # The state last read still serves to answer with; the next turn reports the fault.
            with suppress(sqlite3.Error):
                self._refresh()
        return Table(self._state)

    def _in_transaction(self) -> bool:
        with suppress(sqlite3.ProgrammingError):
            return self._db.in_transaction
        return False

    def _refresh(self) -> None:
        # data_version moves only when another program has written.
        seen = self._db.execute("PRAGMA data_version").fetchone()[0]
        if seen != self._data_version:
            schema.check_state(self._db)
            state: dict[str, dict[str, str]] = {}
            for section, key, value in self._db.execute("SELECT section, key, value FROM state"):
                state.setdefault(section, {})[key] = value
            self.name = schema.name_in(self._db)
            self.offer = dict(self._db.execute("SELECT key, value FROM about")).get(backup.OFFER, "")
            self._state, self._data_version = state, seen
            self._revision += 1

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Holds the write lock from reading the state to saving the turn. All of it is kept, or none."""
        with self._guarded("I could not save that, so nothing changed"):
            if not self._sound or disk.identity(self.path) != self._identity:
                if disk.identity(self.path) is None:
                    if not backup.path_of(self.path).exists():
                        raise CampaignError(f"The file of {self.name} is gone, so I did not play that.")
                    self._db.close()
                    self._create()
                self._connect()
                if not self._sound:
                    # For the true cause: the connection that is left can only say that it is read-only.
                    disk.connect_to_write(self.path).close()
            self._db.execute("BEGIN IMMEDIATE")
            self._refresh()
            yield
            self._db.execute("COMMIT")
            self._overwritten.clear()
        self._not_backed_up += 1
        if self._not_backed_up >= _BACKUP_TURNS or time.monotonic() >= self._backup_due:
            self.back_up()

    @contextmanager
    def snapshot(self) -> Iterator[sqlite3.Connection]:
        """A long read of one moment, which does not hold up other programs' turns."""
        if self._in_transaction():
            yield self._db
            return
        with self._guarded(f"I could not read {self.name}", (sqlite3.Error,)):
            self._db.execute("BEGIN")
            self._refresh()
            yield self._db
            self._db.execute("COMMIT")

    @contextmanager
    def _guarded(self, failure: str, faults: tuple[type[Exception], ...] = disk.FAULTS) -> Iterator[None]:
        try:
            yield
        except BaseException as error:
            self._data_version = None
            with suppress(sqlite3.Error):
                self._db.execute("ROLLBACK")
            while self._overwritten:
                self._remember(*self._overwritten.pop())
            if not isinstance(error, faults):
                raise
            self._sound = False
            if not disk.is_damage(error):
                raise CampaignError(f"{failure}: {disk.cause(error)}.") from error
            self._recover()
            raise CampaignError(self.offer or f"{failure}: the file was damaged. Try again.") from error

    def write(self, table: Table) -> None:
        for section, key, text in table.writes():
            if text is None:
                self._db.execute("DELETE FROM state WHERE section = ? AND key = ?", (section, key))
            else:
                self._db.execute("REPLACE INTO state VALUES (?, ?, ?)", (section, key, text))
            self._overwritten.append((section, key, self._state.get(section, {}).get(key)))
            self._remember(section, key, text)

    def _remember(self, section: str, key: str, text: str | None) -> None:
        self._revision += 1
        if text is None:
            self._state.get(section, {}).pop(key, None)
        else:
            self._state.setdefault(section, {})[key] = text

    def append(self, turn: Turn, restood: Mapping[int, Standing]) -> Turn:
        """Log a turn, with the new standing of the turns that it undid or redid."""
        if self.offer and (restood or turn.standing == "played" or turn.status == "unknown"):
            raise CampaignError(self.offer)
        self._db.executemany("UPDATE turns SET standing = ? WHERE id = ?", [(to, id_) for id_, to in restood.items()])
        if turn.standing == "played":
            self._db.execute("UPDATE turns SET standing = 'dropped' WHERE standing = 'undone'")
        row: dict[str, Any] = {name: getattr(turn, name) for name in _COLUMNS} | {"id": None}
        row |= {name: msgspec.json.encode(row[name]).decode() for name in JSON_COLUMNS}
        marks = ", ".join(f":{name}" for name in _COLUMNS)
        cursor = self._db.execute(f"INSERT INTO turns ({', '.join(_COLUMNS)}) VALUES ({marks})", row)
        return replace(turn, id=cursor.lastrowid or 0)

    def reword(self, turn_id: int, text: str, steps: tuple[Step, ...] | None = None) -> None:
        """Replace what a turn is recorded as saying, when a second hearing improves it."""
        self._db.execute("UPDATE turns SET text = ? WHERE id = ?", (text, turn_id))
        if steps is not None:
            self._db.execute("UPDATE turns SET steps = ? WHERE id = ?", (msgspec.json.encode(steps).decode(), turn_id))

    def turn(self, turn_id: int) -> Turn | None:
        return next(iter(self._select("id = ?", turn_id)), None)

    def answered(self, request_id: str) -> Turn | None:
        return next(iter(self._select("request_id = ?", request_id)), None)

    def turns(self, standing: Standing | None = None, *, newest_first: bool = True) -> Iterator[Turn]:
        return self._paged(*("standing = ?", standing) if standing else ("1",), newest_first=newest_first)

    def journal(self, containing: str = "") -> Iterator[Turn]:
        """The turns that stand, newest first, without those that were amended.

        With `containing`, only those whose steps hold that text, in any case of ASCII letters.
        """
        wanted = msgspec.json.encode(containing).decode()[1:-1]
        return self._paged(
            "standing = 'played' AND instr(lower(steps), lower(?)) AND NOT EXISTS (SELECT 1 FROM turns AS later "
            "WHERE later.amends = turns.id AND +later.standing = 'played')",
            wanted,
        )

    def _paged(self, where: str, *values: object, newest_first: bool = True) -> Iterator[Turn]:
        """Read in growing pages, so that looking at the last turn costs the same in any campaign."""
        beyond, order, edge = ("<", "DESC", 2**62) if newest_first else (">", "ASC", 0)
        size = 1
        while page := self._select(f"{where} AND id {beyond} ? ORDER BY id {order} LIMIT {size}", *values, edge):
            yield from page
            edge, size = page[-1].id, min(4 * size, _PAGE)

    def _select(self, where: str, *values: object) -> list[Turn]:
        try:
            return list(read_turns(self._db, where, *values))
        except sqlite3.Error:
            if self._in_transaction():
                raise
            # Greeting and listening go on without the log; the next turn reports the fault.
            self._sound = False
            return []


def read_turns(db: sqlite3.Connection, where: str, *values: object) -> Iterator[Turn]:
    for cells in db.execute(f"SELECT {', '.join(_COLUMNS)} FROM turns WHERE {where}", values):
        row = dict(zip(_COLUMNS, cells, strict=True))
        try:
            decoded = {name: msgspec.json.decode(row[name]) for name in JSON_COLUMNS}
            turn = msgspec.convert(row | decoded | {"secret": bool(row["secret"])}, Turn)
        except (msgspec.MsgspecError, TypeError) as error:
            raise disk.Damaged(f"turn {row['id']}: {error}") from error
        yield turn
