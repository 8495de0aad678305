"""The campaign file's format, and the steps from each version to the next."""

import sqlite3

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
    ),
)


class CampaignError(Exception):
    """A campaign cannot be opened or saved. The message names the cause."""


def version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def migrate(db: sqlite3.Connection) -> None:
    """Bring a file up to date, inside the caller's transaction."""
    found = version(db)
    if found > len(MIGRATIONS):
        raise CampaignError(
            f"A newer Tableside saved this campaign, in format {found}; this one reads up to {len(MIGRATIONS)}. "
            "Upgrade Tableside to open it."
        )
    for statements in MIGRATIONS[found:]:
        for statement in statements:
            db.execute(statement)
    db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
