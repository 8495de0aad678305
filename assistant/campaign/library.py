"""The players' own random tables, which all campaigns share. A roll reads one row, however long the table."""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import TypeVar

import msgspec

from assistant.campaign import backup, disk, library_file, seals
from assistant.rules.dice import RuleError
from assistant.rules.random_table import Heading, RandomTable, Row, check_nesting, fold, index

T = TypeVar("T")

_FAULTS = (*disk.FAULTS, msgspec.MsgspecError)
_news: list[str] = []


def stamp() -> object:
    """Changes when any program imports or removes a table; None while there are none."""
    for path in (library_file.path(), backup.path_of(library_file.path())):
        with suppress(OSError):
            found = path.stat()
            return path, found.st_ino, found.st_mtime_ns, found.st_size
    return None


def take_news() -> list[str]:
    """What the player has yet to be told about damage to the tables."""
    news, _news[:] = list(_news), []
    return news


def _mending(job: Callable[[], T], verb: str) -> T:
    """A fault here must reach a turn as a refusal, and never pass for damage to the campaign."""
    try:
        try:
            return job()
        except _FAULTS as error:
            if not _is_damage(error):
                raise
        if library_file.restore():
            _news.append("The file of your tables was damaged, and I have mended it from its backup.")
            return job()
        if verb == "read":
            raise RuleError("The file of your tables is damaged, and it has no usable backup. Import them again.")
        path = library_file.path()
        library_file.set_aside(path, backup.path_of(path))
        raise RuleError(f"The file of your tables was damaged, so I set it aside in {path.parent}. Try again.")
    except _FAULTS as error:
        raise RuleError(f"I cannot {verb} your tables: {disk.cause(error)}.") from error


def _is_damage(error: BaseException) -> bool:
    return disk.is_damage(error) or isinstance(error, msgspec.MsgspecError)


def _read(job: Callable[[sqlite3.Connection], T], *, thorough: bool = False) -> T:
    def read() -> T:
        with library_file.reading(thorough=thorough) as db:
            return job(db)

    return _mending(read, "read")


def _write(job: Callable[[sqlite3.Connection], T]) -> T:
    def write() -> T:
        with library_file.writing() as db:
            return job(db)

    try:
        return _mending(write, "save")
    finally:
        _headings.cache_clear()


def headings() -> tuple[Heading, ...]:
    """Oldest first."""
    return _headings(stamp())


@lru_cache(maxsize=1)
def _headings(stamped: object) -> tuple[Heading, ...]:
    path = library_file.path()
    return () if stamped is None else tuple(_read(_links, thorough=not path.exists() or disk.is_small(path)))


def _links(db: sqlite3.Connection) -> dict[Heading, msgspec.Raw]:
    rows = list(map(seals.intact, db.execute("SELECT * FROM tables ORDER BY rowid")))
    if db.execute("SELECT headings_sum FROM about").fetchall() != [(sum(row[-1] for row in rows),)]:
        raise disk.Damaged("a table is missing")
    return {msgspec.json.decode(heading, type=Heading): msgspec.Raw(links) for _, heading, links, _ in rows}


def _row_from(cells: seals.Row) -> Row:
    return msgspec.json.decode(seals.intact(cells)[2], type=Row)


def row(heading: Heading, value: int) -> Row:
    def find(db: sqlite3.Connection) -> Row:
        query = "SELECT * FROM rows WHERE key = ? AND low <= ? ORDER BY low DESC LIMIT 1"
        cells = db.execute(query, (fold(heading.name), value)).fetchone()
        if cells and (found := _row_from(cells)).low <= value <= found.high:
            return found
        if heading in _links(db):
            raise disk.Damaged("a row is missing")
        raise RuleError(f"The table {heading.name} has just been removed or replaced.")

    return _read(find)


def _table(db: sqlite3.Connection, heading: Heading) -> RandomTable:
    found = db.execute("SELECT * FROM rows WHERE key = ? ORDER BY low", (fold(heading.name),))
    return RandomTable(heading, tuple(map(_row_from, found)))


def whole(heading: Heading) -> RandomTable:
    return _read(lambda db: _table(db, heading))


def every_table() -> list[RandomTable]:
    """For an export, so the file is checked whole."""
    return [] if stamp() is None else _read(lambda db: [_table(db, each) for each in _links(db)], thorough=True)


def add(tables: Sequence[RandomTable]) -> list[str]:
    """All of them or none, each in place of any of the same name. Returns the names that were replaced."""

    def insert(db: sqlite3.Connection) -> list[str]:
        every = _links(db)
        replaced = [table.heading.name for table in tables if _remove(db, table.heading.name)]
        keys = {fold(table.heading.name) for table in tables}
        linked = {each: msgspec.json.decode(links) for each, links in every.items() if fold(each.name) not in keys}
        for table in tables:
            key = fold(table.heading.name)
            links = sorted({*table.heading.then, *(link for each in table.rows for link in each.links)})
            linked[table.heading] = links
            db.execute(
                "INSERT INTO tables VALUES (?, ?, ?, ?)", seals.sealed((key, _json(table.heading), _json(links)))
            )
            rows = (seals.sealed((key, each.low, _json(each))) for each in table.rows)
            db.executemany("INSERT INTO rows VALUES (?, ?, ?, ?)", rows)
        called = index(list(linked))
        folded = {heading.name: map(fold, links) for heading, links in linked.items()}
        check_nesting({name: [called[key].name for key in keys if key in called] for name, keys in folded.items()})
        return replaced

    return _write(insert)


def remove(heading: Heading) -> None:
    _write(lambda db: _remove(db, heading.name))


def _remove(db: sqlite3.Connection, name: str) -> bool:
    db.execute("DELETE FROM rows WHERE key = ?", (fold(name),))
    return bool(db.execute("DELETE FROM tables WHERE key = ?", (fold(name),)).rowcount)


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
