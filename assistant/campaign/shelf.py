"""The folder of campaigns: finding one by name, and remembering the one used last."""

import hashlib
import re
import sqlite3
import unicodedata
from contextlib import closing, suppress
from pathlib import Path

from assistant import paths
from assistant.campaign.schema import CampaignError
from assistant.campaign.store import Store

FIRST_NAME = "First campaign"
_LONGEST_NAME = 200


def folder() -> Path:
    return paths.home() / "campaigns"


def path_of(name: str) -> Path:
    """Any name is safe: the file has a readable part in ASCII, and a hash that keeps names apart."""
    folded = unicodedata.normalize("NFKD", name).casefold()
    readable = re.sub(r"[^a-z0-9]+", "-", folded.encode("ascii", "ignore").decode()).strip("-")[:40]
    return folder() / f"{readable or 'campaign'}-{hashlib.sha256(folded.encode()).hexdigest()[:10]}.sqlite"


def tidy_name(name: str) -> str:
    name = " ".join(name.encode("utf-8", "replace").decode().split())
    if not 0 < len(name) <= _LONGEST_NAME:
        raise CampaignError(f"A campaign's name needs from 1 to {_LONGEST_NAME} characters.")
    return name


def last_used() -> str:
    with suppress(OSError, UnicodeError):
        return (folder() / "last-used.txt").read_text(encoding="utf-8").strip() or FIRST_NAME
    return FIRST_NAME


def names() -> list[str]:
    """The campaigns' names, last used first."""
    found = []
    for path in folder().glob("*.sqlite"):
        with (
            suppress(sqlite3.Error, OSError),
            closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", uri=True)) as db,
        ):
            query = "SELECT value, (SELECT time FROM turns ORDER BY id DESC LIMIT 1) FROM about WHERE key = 'name'"
            found += [(name, played or path.stat().st_mtime) for name, played in db.execute(query)]
    last = last_used()
    return [name for name, _ in sorted(found, key=lambda pair: (pair[0] != last, -pair[1]))]


def open_campaign(name: str | None) -> Store:
    name = tidy_name(last_used() if name is None else name)
    store = Store(path_of(name), name)
    if store.name != last_used():
        # Play can go on without it, and the next start says which campaign it opened.
        with suppress(OSError):
            draft = store.path.with_suffix(".last")
            draft.write_text(store.name, encoding="utf-8")
            draft.replace(folder() / "last-used.txt")
    return store
