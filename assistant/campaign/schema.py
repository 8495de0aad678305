"""The campaign file's format, and the steps from each version to the next."""

import sqlite3

from assistant.campaign.disk import Damaged

# MIGRATIONS[n] takes a file from version n to n + 1. Never edit a released one: append another.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        "CREATE TABLE about (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
        "CREATE TABLE state (section TEXT, key TEXT, value TEXT NOT NULL, PRIMARY KEY (section, key)) WITHOUT ROWID",
        """CREATE TABLE turns (
            id INTEGER PRIMARY KEY, time REAL NOT NULL, game TEXT NOT NULL, source TEXT NOT NULL,
            speaker TEXT, request_id TEXT, text TEXT NOT NULL, status TEXT NOT NULL, reply TEXT NOT NULL,
            standing TEXT NOT NULL, amends INTEGER, secret INTEGER NOT NULL,
            steps TEXT NOT NULL, changes TEXT NOT NULL, extras TEXT NOT NULL)""",
        "CREATE INDEX turns_by_standing ON turns (standing, id)",
        "CREATE UNIQUE INDEX turns_by_request ON turns (request_id) WHERE request_id IS NOT NULL",
        "CREATE INDEX turns_by_amended ON turns (amends) WHERE amends IS NOT NULL",
        "CREATE TABLE edits (id INTEGER PRIMARY KEY, turn INTEGER NOT NULL)",
        "CREATE TRIGGER turn_edited AFTER UPDATE ON turns BEGIN INSERT INTO edits (turn) VALUES (new.id); END",
    ),
)


class CampaignError(Exception):
    """A campaign cannot be opened or saved. The message names the cause."""


def version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def check_known(found: int) -> None:
    if found > len(MIGRATIONS):
        raise CampaignError(
            f"A newer Tableside saved this campaign, in format {found}; this one reads up to {len(MIGRATIONS)}. "
            "Upgrade Tableside to open it."
        )


def migrate(db: sqlite3.Connection, to: int | None = None) -> None:
    """Bring a file up to a version, by default the latest, inside the caller's transaction."""
    found, to = version(db), to or len(MIGRATIONS)
    check_known(found)
    for statements in MIGRATIONS[found:to]:
        for statement in statements:
            db.execute(statement)
    db.execute(f"PRAGMA user_version = {to}")


def create(db: sqlite3.Connection, name: str = "") -> None:
    db.execute("BEGIN")
    migrate(db)
    set_name(db, name)
    db.execute("COMMIT")


def name_in(db: sqlite3.Connection) -> str:
    row = db.execute("SELECT value FROM about WHERE key = 'name'").fetchone()
    if row is None:
        raise Damaged("it has no name")
    return str(row[0])


def set_name(db: sqlite3.Connection, name: str) -> None:
    db.execute("REPLACE INTO about VALUES ('name', ?)", (name,))


def check_state(db: sqlite3.Connection) -> None:
    if db.execute("SELECT 1 FROM state WHERE NOT json_valid(value)").fetchone():
        raise Damaged("the state is garbled")
