"""The players' own random tables, which all campaigns share. A roll reads one row, however long the table."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import lru_cache
from pathlib import Path

import msgspec

from assistant import paths
from assistant.campaign import disk, schema
from assistant.rules.dice import RuleError
from assistant.rules.random_table import Heading, RandomTable, Row, check_nesting, fold, index

_VERSION = 1
_SCHEMA = f"""
    CREATE TABLE tables (key TEXT PRIMARY KEY, heading TEXT NOT NULL, links TEXT NOT NULL);
    CREATE TABLE rows (key TEXT, low INTEGER, row TEXT NOT NULL, PRIMARY KEY (key, low)) WITHOUT ROWID;
    PRAGMA user_version = {_VERSION};
"""


def _path() -> Path:
    return paths.home() / "tables" / "tables.sqlite"


def stamp() -> object:
    """Changes when any program imports or removes a table; None while there are none."""
    path = _path()
    try:
        found = path.stat()
    except OSError:
        return None
    return path, found.st_ino, found.st_mtime_ns, found.st_size


@contextmanager
def _opened(*, to_write: bool = False) -> Iterator[sqlite3.Connection]:
    # A fault here must reach a turn as a refusal, and never pass for damage to the campaign.
    path = _path()
    try:
        if to_write and not path.exists():
            with suppress(FileExistsError), disk.new_file(path) as fresh:
                fresh.executescript(_SCHEMA)
        with closing(disk.connect_to_write(path) if to_write else disk.connect_somehow(path)[0]) as db:
            if schema.version(db) > _VERSION:
                raise RuleError("A newer Tableside saved your tables. Upgrade Tableside to use them.")
            db.execute("BEGIN IMMEDIATE" if to_write else "BEGIN")
            yield db
            db.execute("COMMIT")
    except (*disk.FAULTS, UnicodeError, msgspec.MsgspecError) as error:
        if not (disk.is_damage(error) or isinstance(error, msgspec.MsgspecError)):
            raise RuleError(f"I cannot {'save' if to_write else 'read'} your tables: {disk.cause(error)}.") from error
        if not to_write:
            raise RuleError("The file of your tables is damaged. Import them again.") from error
        with suppress(OSError):
            disk.set_aside(path, path.parent / "damaged")
        raise RuleError(
            f"The file of your tables was damaged, so I set it aside in {path.parent}. Try again."
        ) from error
    finally:
        if to_write:
            _headings.cache_clear()


def headings() -> tuple[Heading, ...]:
    """Oldest first."""
    return _headings(stamp())


@lru_cache(maxsize=1)
def _headings(stamped: object) -> tuple[Heading, ...]:
    if stamped is None:
        return ()
    with _opened() as db:
        return tuple(_read_links(db))


def _read_links(db: sqlite3.Connection) -> dict[Heading, msgspec.Raw]:
    rows = db.execute("SELECT heading, links FROM tables ORDER BY rowid")
    return {msgspec.json.decode(heading, type=Heading): msgspec.Raw(links) for heading, links in rows}


def row(heading: Heading, value: int) -> Row:
    with _opened() as db:
        query = "SELECT row FROM rows WHERE key = ? AND low <= ? ORDER BY low DESC LIMIT 1"
        found = db.execute(query, (fold(heading.name), value)).fetchone()
        if found is None:
            raise RuleError(f"The table {heading.name} has just been removed.")
        return msgspec.json.decode(found[0], type=Row)


def whole(heading: Heading) -> RandomTable:
    with _opened() as db:
        found = db.execute("SELECT row FROM rows WHERE key = ? ORDER BY low", (fold(heading.name),))
        return RandomTable(heading, tuple(msgspec.json.decode(text, type=Row) for (text,) in found))


def add(tables: Sequence[RandomTable]) -> list[str]:
    """All of them or none, each in place of any of the same name. Returns the names that were replaced."""
    with _opened(to_write=True) as db:
        replaced = [table.heading.name for table in tables if _remove(db, table.heading.name)]
        for table in tables:
            key = fold(table.heading.name)
            links = sorted({*table.heading.then, *(link for each in table.rows for link in each.links)})
            db.execute("INSERT INTO tables VALUES (?, ?, ?)", (key, _json(table.heading), _json(links)))
            db.executemany("INSERT INTO rows VALUES (?, ?, ?)", ((key, each.low, _json(each)) for each in table.rows))
        every = _read_links(db)
        called = index(list(every))
        folded = {heading.name: map(fold, msgspec.json.decode(links)) for heading, links in every.items()}
        check_nesting({name: [called[key].name for key in keys if key in called] for name, keys in folded.items()})
    return replaced


def remove(heading: Heading) -> None:
    with _opened(to_write=True) as db:
        _remove(db, heading.name)


def _remove(db: sqlite3.Connection, name: str) -> bool:
    db.execute("DELETE FROM rows WHERE key = ?", (fold(name),))
    return bool(db.execute("DELETE FROM tables WHERE key = ?", (fold(name),)).rowcount)


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
