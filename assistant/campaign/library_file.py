"""The file of the players' tables: its format, its checksums and its backup."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from assistant import paths
from assistant.campaign import backup, disk, seals
from assistant.rules.dice import RuleError

# Never edit a released step: append another.
MIGRATIONS: disk.Migrations = (
    (
        "CREATE TABLE tables (key TEXT PRIMARY KEY, heading TEXT NOT NULL, links TEXT NOT NULL)",
        "CREATE TABLE rows (key TEXT, low INTEGER, row TEXT NOT NULL, PRIMARY KEY (key, low)) WITHOUT ROWID",
    ),
    (
        "ALTER TABLE tables ADD COLUMN seal INTEGER",
        "ALTER TABLE rows ADD COLUMN seal INTEGER",
        "CREATE TABLE about (version INTEGER, headings_sum INTEGER, rows_sum INTEGER)",
    ),
)
_SEALED = 2
_CELLS = {"tables": "key, heading, links", "rows": "key, low, row"}


def path() -> Path:
    return paths.home() / "tables" / "tables.sqlite"


def exists() -> bool:
    return bool(disk.identity(path()) or disk.identity(backup.path_of(path())))


@contextmanager
def reading(*, thorough: bool) -> Iterator[sqlite3.Connection]:
    """`thorough` checks every row first. Either way, a reader checks the seal of each row that it uses."""
    with closing(_connect(path(), thorough=thorough)) as db, disk.transaction(db, to_write=False):
        yield db


@contextmanager
def writing() -> Iterator[sqlite3.Connection]:
    if not exists():
        with suppress(FileExistsError), disk.new_file(path()) as fresh:
            _migrate(fresh)
    _connect(path(), thorough=True).close()
    with closing(disk.connect_to_write(path())) as db:
        with disk.transaction(db):
            yield db
            _sum_up(db)
        _back_up(db)


def _connect(file: Path, *, thorough: bool) -> sqlite3.Connection:
    if not file.exists():
        raise disk.Damaged("it is missing")
    db, writable = disk.connect_somehow(file)
    try:
        with disk.transaction(db, to_write=False):
            found = _checked_version(db)
            if thorough or found < len(MIGRATIONS):
                _check(db, found)
        if found < len(MIGRATIONS):
            db = db if writable else disk.moved_to_memory(db)
            _migrate(db)
            if writable:
                _back_up(db)
    except BaseException:
        db.close()
        raise
    return db


def _checked_version(db: sqlite3.Connection) -> int:
    found = disk.checked_version(db, lambda: int(db.execute("SELECT version FROM about").fetchone()[0]))
    if found > len(MIGRATIONS):
        raise RuleError("A newer Tableside saved your tables. Upgrade Tableside to use them.")
    return found


def _check(db: sqlite3.Connection, found: int) -> None:
    disk.check_shape(db, MIGRATIONS[:found])
    disk.check_pages(db)
    if found >= _SEALED:
        sums = (sum(seals.intact(row)[-1] for row in db.execute(f"SELECT * FROM {table}")) for table in _CELLS)
        if db.execute("SELECT * FROM about").fetchall() != [(found, *sums)]:
            raise disk.Damaged("rows are missing")


def _migrate(db: sqlite3.Connection) -> None:
    db.create_function("seal_of", -1, lambda *cells: seals.seal(cells))
    with disk.transaction(db):
        disk.upgrade(db, MIGRATIONS)
        for table, cells in _CELLS.items():
            db.execute(f"UPDATE {table} SET seal = seal_of({cells})")
        _sum_up(db)


def _sum_up(db: sqlite3.Connection) -> None:
    sums = [db.execute(f"SELECT coalesce(sum(seal), 0) FROM {table}").fetchone()[0] for table in _CELLS]
    db.execute("DELETE FROM about")
    disk.put(db, "about", [(len(MIGRATIONS), *sums)])


def _back_up(db: sqlite3.Connection) -> None:
    """Tables change seldom, so the whole file is copied each time, just after it was checked."""
    spare = backup.path_of(path())
    # The tables themselves are saved, and the next import makes up for this backup.
    with suppress(*disk.FAULTS), disk.new_file(spare) as fresh:
        db.backup(fresh)
        disk.remove(spare)


def restore() -> bool:
    """Puts the backup in place of the damaged file. False if there is none, or it is damaged too."""
    try:
        spare = _connect(backup.path_of(path()), thorough=True)
    except disk.FAULTS as error:
        if not disk.is_damage(error):
            raise
        return False
    with closing(spare), suppress(FileExistsError), disk.new_file(path()) as fresh:
        spare.backup(fresh)
        set_aside(path())
    return True


def set_aside(*files: Path) -> None:
    for file in files:
        if file.exists():
            disk.set_aside(file, path().parent / "damaged")
