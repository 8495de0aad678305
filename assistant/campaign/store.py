"""One campaign's SQLite file: the log of turns, with the current state beside it."""

import errno
import sqlite3
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from assistant.campaign import backup, disk, index, library, mending, schema, seals
from assistant.campaign.schema import CampaignError
from assistant.campaign.seals import Head
from assistant.campaign.table import Table
from assistant.campaign.turn import COLUMNS, Standing, Turn, cells_of, turn_from

_PAGE = 64
_NOT_AMENDED = "NOT EXISTS (SELECT 1 FROM turns AS later WHERE later.amends = turns.id AND +later.standing = 'played')"
_BACKUP_TURNS = 50
_BACKUP_SECONDS = 60

T = TypeVar("T")


class Mended(CampaignError):
    """Damage cut a job short. The file is sound again, so the job can be done afresh."""


class Store:
    def __init__(self, path: Path, name: str, *, thorough: bool = False) -> None:
        """Open the file, or create it as a campaign called `name`. `thorough` checks it whole, however large."""
        self.path = path
        self._head = self._saved_head = Head(name, 0)
        self.discard: Callable[[], None] | None = None
        """Only a copy has this, and nothing that is done on one may reach beyond it."""
        self.as_read: Callable[[Turn], Turn] = lambda turn: turn
        """Every turn that is read passes through this, so that a seat's commands find only what it may know."""
        self._revision = 0
        self._state: seals.State = {}
        self._overwritten: list[tuple[str, str, str | None]] = []
        self._data_version: int | None = None
        self._identity = disk.identity(path)
        self._sound = False
        self._db = disk.in_memory()
        self._not_backed_up, self._backup_due, self._written = 0, 0.0, False
        try:
            if self._identity is None:
                self._create()
            self._connect(thorough)
        except disk.FAULTS as error:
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
    def name(self) -> str:
        return self._head.name

    @property
    def offer(self) -> str:
        """After damage, what to tell the player. Until they accept the backup, it can be read but not played."""
        return self._head.offer

    @property
    def news(self) -> str:
        """A word about damage that was mended, until `news_told`."""
        return self._head.news

    @property
    def revision(self) -> object:
        """Changes with the state and with the players' tables, so that what is derived from them can be cached."""
        return self._revision, library.stamp()

    def _create(self) -> None:
        if backup.path_of(self.path).exists():
            mending.mend(self.path, self.name)
            return
        with suppress(FileExistsError), disk.new_file(self.path) as db:
            schema.create(db, self.name)

    def _connect(self, thorough: bool = False) -> None:
        self._identity, self._sound = disk.identity(self.path), False
        db, writable = disk.connect_somehow(self.path)
        self._db.close()
        self._db, self._data_version = db, None
        with disk.transaction(db, to_write=False):
            found = schema.version_of(db)
            old = found < len(schema.MIGRATIONS)
            schema.check(db, whole=old or thorough or disk.is_small(self.path))
            if found < schema.SEALED:
                mending.check_unsealed(db, self.path)
        if old:
            writable = self._migrate(writable)
        self._refresh()
        self._sound = writable
        if old and writable:
            self.back_up(closing_it=True)

    def _migrate(self, writable: bool) -> bool:
        """Returns whether the file itself took it."""
        if writable:
            try:
                with disk.transaction(self._db):
                    schema.migrate(self._db, schema.head_of(self._db))
                return True
            except sqlite3.OperationalError as error:
                if disk.is_damage(error):
                    raise
        self._db = disk.moved_to_memory(self._db)
        schema.migrate(self._db, schema.head_of(self._db))
        return False

    def _recover(self) -> None:
        self._db.close()
        self._sound = False
        try:
            # Another program may have mended it already.
            if disk.identity(self.path) == self._identity:
                mending.mend(self.path, self.name)
            self._connect()
        except disk.FAULTS as error:
            raise CampaignError(
                f"The file of {self.name} is damaged, and I cannot mend it: {disk.cause(error)}."
            ) from error

    def close(self) -> None:
        try:
            self._come_to_rest()
        except (KeyboardInterrupt, SystemExit):
            # A closing terminal ends the input, and its signal comes a moment later.
            self._come_to_rest()
            raise
        finally:
            self._db.close()
            if self.discard:
                self.discard()

    def _come_to_rest(self) -> None:
        if self._written and self._sound:
            self._db.rollback()
            self.back_up(closing_it=True)
        self._written = False

    def back_up(self, *, closing_it: bool = False) -> None:
        self._not_backed_up, self._backup_due = 0, time.monotonic() + _BACKUP_SECONDS
        try:
            if not self.offer and disk.identity(self.path) == self._identity:
                backup.update(self._db, self.path, closing_it=closing_it)
        except disk.FAULTS as error:
            # The turn itself is safe, and the next backup makes up for this one.
            if disk.is_damage(error):
                with suppress(CampaignError):
                    self._recover()

    def accept_backup(self) -> None:
        self._head = replace(self._head, offer="", news="")

    def news_told(self) -> None:
        self._head = replace(self._head, news="")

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
            with self._reading():
                self._head, self._state = schema.read_state(self._db)
            self._saved_head, self._data_version = self._head, seen
            self._revision += 1

    def _reading(self) -> AbstractContextManager[None]:
        return nullcontext() if self._db.in_transaction else disk.transaction(self._db, to_write=False)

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
                    raise OSError(errno.EIO, "The disk is full or failing")
            disk.begin_writing(self._db)
            self._refresh()
            yield
            if self._head != self._saved_head:
                seals.write_head(self._db, self._head)
            self._written = True
            self._db.execute("COMMIT")
            self._saved_head = self._head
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
            self._data_version, self._head = None, self._saved_head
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
            if self.offer:
                raise CampaignError(self.offer) from error
            raise Mended(f"{failure}: the file was damaged. I have mended it, so try again.") from error

    def write(self, table: Table) -> None:
        for section, key, text in table.writes():
            if text is None:
                self._db.execute("DELETE FROM state WHERE section = ? AND key = ?", (section, key))
            else:
                self._db.execute("REPLACE INTO state VALUES (?, ?, ?)", (section, key, text))
            old = self._state.get(section, {}).get(key)
            gone, come = (0 if each is None else seals.seal((section, key, each)) for each in (old, text))
            self._head = replace(self._head, state_sum=self._head.state_sum - gone + come)
            self._overwritten.append((section, key, old))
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
        for turn_id, standing in restood.items():
            self._edit(turn_id, standing=standing)
        if turn.standing == "played":
            for (turn_id,) in self._db.execute("SELECT id FROM turns WHERE standing = 'undone'").fetchall():
                self._edit(turn_id, standing="dropped")
        turn = replace(turn, id=self._head.last_turn + 1)
        row = seals.sealed(cells_of(turn))
        self._db.execute(f"INSERT INTO turns VALUES ({', '.join('?' * len(row))})", row)
        section, key = index.SCENE_KEY
        index.put(self._db, turn, index.scene_number(self._state.get(section, {}).get(key)))
        self._head = replace(self._head, last_turn=turn.id, log_sum=self._head.log_sum + row[-1])
        return turn

    def _edit(self, turn_id: int, **cells: object) -> None:
        old = self._db.execute("SELECT * FROM turns WHERE id = ?", (turn_id,)).fetchone()
        if old is None:
            raise disk.Damaged(f"turn {turn_id} is missing")
        cells["seal"] = seal = seals.seal((dict(zip(COLUMNS, seals.intact(old), strict=False)) | cells).values())
        changed = ", ".join(f"{name} = ?" for name in cells)
        self._db.execute(f"UPDATE turns SET {changed} WHERE id = ?", (*cells.values(), turn_id))
        self._head = replace(self._head, log_sum=self._head.log_sum - old[-1] + seal)

    def turn(self, turn_id: int) -> Turn | None:
        return next(iter(self._select("id = ?", turn_id)), None)

    def answered(self, request_id: str) -> Turn | None:
        return next(iter(self._select("request_id = ?", request_id)), None)

    def turns(self, standing: Standing | None = None, *, newest_first: bool = True) -> Iterator[Turn]:
        return self._paged(*("standing = ?", standing) if standing else ("1",), newest_first=newest_first)

    def journal(self) -> Iterator[Turn]:
        """The turns that stand, newest first, without those that were amended."""
        return self._paged(f"standing = 'played' AND {_NOT_AMENDED}")

    def search(self, sought: index.Sought, most: int, *, newest_first: bool = True) -> list[tuple[Turn, int]]:
        """Turns of the journal, each with the number of its scene. None is a secret."""
        return self._rows(
            "SELECT turns.*, mentions.scene FROM mentions CROSS JOIN turns ON turns.id = mentions.rowid "
            "WHERE mentions MATCH ? AND mentions.rowid > ? AND mentions.rowid <= ? AND standing = 'played' "
            f"AND NOT secret AND {_NOT_AMENDED} ORDER BY mentions.rowid {'DESC' if newest_first else 'ASC'} LIMIT ?",
            lambda row: (self.as_read(turn_from(seals.intact(row[:-1]))), int(row[-1])),
            *(sought.query, sought.after, sought.until, most),
        )

    def times(self, most: int, leaving: str) -> list[tuple[int, float, bool]]:
        """The latest turns' numbers and times, newest first, and whether each has the intent `leaving`."""
        return self._rows(
            "SELECT id, time, instr(steps, ?) FROM turns ORDER BY id DESC LIMIT ?",
            lambda row: (row[0], row[1], bool(row[2])),
            *(f'{{"intent":"{leaving}"', most),
        )

    def _paged(self, where: str, *values: object, newest_first: bool = True) -> Iterator[Turn]:
        """Read in growing pages, so that looking at the last turn costs the same in any campaign."""
        beyond, order, edge = ("<", "DESC", 2**62) if newest_first else (">", "ASC", 0)
        size = 1
        while page := self._select(f"{where} AND id {beyond} ? ORDER BY id {order} LIMIT {size}", *values, edge):
            yield from page
            edge, size = page[-1].id, min(4 * size, _PAGE)

    def _select(self, where: str, *values: object) -> list[Turn]:
        query = f"SELECT * FROM turns WHERE {where}"
        return self._rows(query, lambda row: self.as_read(turn_from(seals.intact(row))), *values)

    def _rows(self, query: str, read: Callable[[seals.Row], T], *values: object) -> list[T]:
        try:
            return list(map(read, self._db.execute(query, values)))
        except sqlite3.Error:
            if self._in_transaction():
                raise
            # Greeting and listening go on without the log; the next turn reports the fault.
            self._sound = False
            return []


def read_turns(db: sqlite3.Connection, where: str, *values: object) -> Iterator[Turn]:
    return map(turn_from, map(seals.intact, db.execute(f"SELECT * FROM turns WHERE {where}", values)))
