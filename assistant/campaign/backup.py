"""The rolling backup: a second campaign file that follows the first, row by row.

Copying only the new rows costs the same in any campaign. Each is checked on its way, so damage is never carried across.
"""

import sqlite3
import time
from contextlib import closing
from pathlib import Path

from assistant.campaign import disk, schema, seals

_AT_REST = "at_rest"


class _Unfit(Exception):
    """The backup is damaged, or is not one that this campaign continues."""


def path_of(campaign: Path) -> Path:
    return campaign.parent / "backups" / campaign.name


def is_at_rest(copy: sqlite3.Connection) -> bool:
    """Whether the campaign was closed with this backup, which then lacks no turn."""
    return bool(copy.execute("SELECT 1 FROM about WHERE key = ?", (_AT_REST,)).fetchone())


def update(db: sqlite3.Connection, campaign: Path, *, closing_it: bool) -> None:
    """Brings the backup of the campaign open as `db` up to date. Any damage that this raises is the campaign's."""
    path = path_of(campaign)
    try:
        if path.exists():
            _follow(db, path, closing_it)
            return
    except (*disk.FAULTS, _Unfit) as error:
        if not (isinstance(error, _Unfit) or disk.is_damage(error)):
            raise
    start(db, campaign, closing_it=closing_it)


def start(db: sqlite3.Connection, campaign: Path, *, closing_it: bool) -> None:
    """Either file may be the damaged one, so an old backup gives way only once the new one is whole."""
    path = path_of(campaign)
    with disk.new_file(path) as fresh:
        schema.create(fresh)
        with disk.transaction(fresh), disk.transaction(db, to_write=False):
            _copy_news(db, fresh, 0, closing_it)
            schema.check(fresh, whole=True)
        if path.exists():
            disk.set_aside(path, path.parent / "earlier")


def _follow(db: sqlite3.Connection, path: Path, closing_it: bool) -> None:
    # The copy is locked first, so that of two programs the later one copies the later state.
    with closing(disk.connect_to_write(path)) as copy, disk.transaction(copy), disk.transaction(db, to_write=False):
        if disk.version(copy) != disk.version(db):
            raise _Unfit
        last, when = copy.execute("SELECT id, time FROM turns ORDER BY id DESC LIMIT 1").fetchone() or (0, 0)
        if last and not db.execute("SELECT 1 FROM turns WHERE id = ? AND time = ?", (last, when)).fetchone():
            raise _Unfit
        _copy_news(db, copy, last, closing_it)
        if closing_it:
            schema.check(copy, whole=disk.is_small(path))


def _copy_news(db: sqlite3.Connection, copy: sqlite3.Connection, last: int, closing_it: bool) -> None:
    head, state = schema.read_state(db)
    edit = copy.execute("SELECT coalesce(max(id), 0) FROM edits").fetchone()[0]
    for which, edge in (("id > ?", last), ("id IN (SELECT turn FROM edits WHERE id > ?)", edit)):
        disk.put(copy, "turns", map(seals.intact, db.execute(f"SELECT * FROM turns WHERE {which}", (edge,))))
    disk.put(copy, "edits", db.execute("SELECT * FROM edits WHERE id > ?", (edit,)))
    copy.execute("DELETE FROM state")
    disk.put(copy, "state", seals.entries(state))
    copy.execute("DELETE FROM about")
    seals.write_head(copy, head)
    disk.put(copy, "about", [(_AT_REST, "")] * closing_it)


def told_time(seconds: float) -> str:
    moment = time.localtime(seconds)
    return f"{moment.tm_mday} {time.strftime('%B %Y at %H:%M', moment)}"
