"""The rolling backup: a second campaign file that follows the first, row by row.

Copying only the new rows costs the same in any campaign, and never carries a damaged page across.
"""

import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from assistant.campaign import disk, schema
from assistant.campaign.schema import CampaignError

OFFER = "offer"
"""The key in `about` that marks a file made from the backup, until the player accepts it."""

_SOUND = "json_valid(steps) AND json_valid(changes) AND json_valid(extras)"


def path_of(campaign: Path) -> Path:
    return campaign.parent / "backups" / campaign.name


def update(db: sqlite3.Connection, campaign: Path) -> None:
    """Brings the backup of the campaign open as `db` up to date."""
    path = path_of(campaign)
    if not _follow(db, path):
        if path.exists():
            disk.set_aside(path, path.parent / "earlier")
        with disk.new_file(path) as fresh:
            schema.create(fresh)
        _follow(db, path)


def _follow(db: sqlite3.Connection, path: Path) -> bool:
    """False if there is no backup that this campaign continues."""
    if not path.exists():
        return False
    try:
        with closing(disk.connect_to_write(path)) as copy:
            if schema.version(copy) != schema.version(db):
                return False
            # The copy is locked first, so that of two programs the later one copies the later state.
            copy.execute("BEGIN IMMEDIATE")
            db.execute("BEGIN")
            try:
                last, when = copy.execute("SELECT id, time FROM turns ORDER BY id DESC LIMIT 1").fetchone() or (0, 0)
                if last and not db.execute("SELECT 1 FROM turns WHERE id = ? AND time = ?", (last, when)).fetchone():
                    return False
                _copy_news(db, copy, last)
            finally:
                db.rollback()
            copy.execute("COMMIT")
    except sqlite3.Error as error:
        if not disk.is_damage(error):
            raise
        # Either file may be the damaged one, and a good backup must stay where it is.
        disk.check(db)
        schema.check_state(db)
        if db.execute(f"SELECT 1 FROM turns WHERE NOT ({_SOUND})").fetchone():
            raise
        return False
    return True


def _copy_news(db: sqlite3.Connection, copy: sqlite3.Connection, last: int) -> None:
    schema.check_state(db)
    edit = copy.execute("SELECT coalesce(max(id), 0) FROM edits").fetchone()[0]
    for which, edge in (("id > ?", last), ("id IN (SELECT turn FROM edits WHERE id > ?)", edit)):
        if db.execute(f"SELECT 1 FROM turns WHERE {which} AND NOT ({_SOUND})", (edge,)).fetchone():
            raise disk.Damaged("a turn is garbled")
        _put(copy, "turns", db.execute(f"SELECT * FROM turns WHERE {which}", (edge,)))
    _put(copy, "edits", db.execute("SELECT * FROM edits WHERE id > ?", (edit,)))
    for table in ("state", "about"):
        copy.execute(f"DELETE FROM {table}")
        _put(copy, table, db.execute(f"SELECT * FROM {table}"))


def _put(copy: sqlite3.Connection, table: str, rows: sqlite3.Cursor) -> None:
    copy.executemany(f"REPLACE INTO {table} VALUES ({', '.join('?' * len(rows.description))})", rows)


def stand_in(campaign: Path, trouble: str) -> None:
    """Puts a copy of the backup where the campaign was, marked as an offer. `trouble` says what happened."""
    path = path_of(campaign)
    none = CampaignError(f"{trouble} There is no usable backup, so opening it again starts it afresh.")
    if not path.exists():
        raise none
    try:
        with closing(disk.connect_somehow(path)[0]) as db, suppress(FileExistsError), disk.new_file(campaign) as fresh:
            disk.check(db)
            schema.check_state(db)
            db.backup(fresh)
            last = db.execute("SELECT time FROM turns ORDER BY id DESC LIMIT 1").fetchone()
            reach = f"up to {told_time(last[0])}" if last else "from before the first turn"
            offer = f"{trouble} I have a backup {reach}. To play on from it, say: restore the backup."
            fresh.execute("REPLACE INTO about VALUES (?, ?)", (OFFER, offer))
    except sqlite3.Error as error:
        if not disk.is_damage(error):
            raise
        disk.set_aside(path, path.parent / "earlier")
        raise none from error


def told_time(seconds: float) -> str:
    moment = time.localtime(seconds)
    return f"{moment.tm_mday} {time.strftime('%B %Y at %H:%M', moment)}"
