"""The folder of campaigns: finding, listing, copying, renaming and deleting them."""

import hashlib
import re
import sqlite3
import unicodedata
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from assistant import paths
from assistant.campaign import backup, disk, schema
from assistant.campaign.schema import CampaignError
from assistant.campaign.store import Store
from assistant.campaign.turn import LATEST_TIME

FIRST_NAME = "First campaign"
_LONGEST_NAME = 200


class NameTaken(CampaignError):
    """A new campaign would have replaced another."""


@dataclass(frozen=True)
class Spine:
    """What a list says about one campaign."""

    name: str
    path: Path
    turns: int = 0
    played: float = 0.0
    trouble: str = ""


def folder() -> Path:
    return paths.home() / "campaigns"


def path_of(name: str) -> Path:
    """Any name is safe: the file has a readable part in ASCII, and a hash that keeps names apart."""
    folded = unicodedata.normalize("NFKD", name).casefold()
    readable = re.sub(r"[^a-z0-9]+", "-", folded.encode("ascii", "ignore").decode()).strip("-")[:40]
    return folder() / f"{readable or 'campaign'}-{hashlib.sha256(folded.encode()).hexdigest()[:10]}.sqlite"


def tidy_name(name: str) -> str:
    name = " ".join(name.split())
    if any(unicodedata.category(char) == "Cs" for char in name):
        raise CampaignError("That campaign's name is not UTF-8 text. Set the terminal to UTF-8, or use plain letters.")
    if not 0 < len(name) <= _LONGEST_NAME:
        raise CampaignError(f"A campaign's name needs from 1 to {_LONGEST_NAME} characters.")
    return name


def last_used() -> str:
    with suppress(OSError, UnicodeError):
        return (folder() / "last-used.txt").read_text(encoding="utf-8").strip() or FIRST_NAME
    return FIRST_NAME


def _remember(name: str) -> None:
    # Play can go on without it, and the next start says which campaign it opened.
    with suppress(OSError):
        draft = path_of(name).with_suffix(".last")
        draft.write_text(name, encoding="utf-8")
        draft.replace(folder() / "last-used.txt")


def open_campaign(name: str | None) -> Store:
    name = tidy_name(last_used() if name is None else name)
    store = Store(path_of(name), name)
    if store.name != last_used() or not (folder() / "last-used.txt").exists():
        _remember(store.name)
    return store


def exists(name: str) -> bool:
    path = path_of(tidy_name(name))
    return bool(disk.identity(path) or disk.identity(backup.path_of(path)))


def open_existing(name: str | None) -> Store:
    """Checks it whole. Neither creates the campaign nor makes it the one used last."""
    name = tidy_name(last_used() if name is None else name)
    with _explained(f"open {name}"):
        _check_exists(name)
    return Store(path_of(name), name, thorough=True)


def open_copy(name: str | None) -> Store:
    """A copy that lasts until it is closed. Before the first campaign, it is an empty one."""
    from tempfile import TemporaryDirectory

    folder = TemporaryDirectory()
    path, chosen = Path(folder.name, "copy.sqlite"), tidy_name(last_used() if name is None else name)
    with _explained(f"open {chosen}"):
        if name is not None or exists(chosen):
            _check_exists(chosen)
            with closing(disk.connect_somehow(path_of(chosen))[0]) as db, disk.new_file(path) as copy:
                db.backup(copy)
    store = Store(path, chosen)
    store.discard = folder.cleanup
    return store


def _check_exists(name: str) -> None:
    if not exists(name):
        others = f"There are: {'; '.join(found)}." if (found := names()[:10]) else "There are none yet."
        raise CampaignError(f"There is no campaign called {name}. {others}")


def _spine(path: Path) -> Spine:
    try:
        with closing(disk.connect_somehow(path)[0]) as db:
            if disk.version(db) > len(schema.MIGRATIONS):
                name = dict(db.execute("SELECT key, value FROM about")).get("name", path.stem)
                return Spine(name, path, trouble="saved by a newer Tableside")
            head = schema.head_of(db)
            last = db.execute("SELECT id, time FROM turns ORDER BY id DESC LIMIT 1").fetchone()
            turns, played = last or (0, path.stat().st_mtime)
            if not (isinstance(played, float) and 0 <= played < LATEST_TIME):
                raise disk.Damaged("its last turn has no time")
            return Spine(head.name, path, turns, played, "its backup waits to be restored" if head.offer else "")
    except disk.FAULTS as error:
        spare = backup.path_of(path)
        name = _spine(spare).name if spare.exists() else path.stem.rpartition("-")[0] or path.stem
        return Spine(name, path, trouble=disk.cause(error))


def spines() -> list[Spine]:
    """Every campaign, last used first."""
    last = path_of(last_used())
    return sorted(map(_spine, folder().glob("*.sqlite")), key=lambda spine: (spine.path != last, -spine.played))


def names() -> list[str]:
    """The campaigns' names, last used first."""
    return [spine.name for spine in spines() if spine.path == path_of(spine.name)]


def deleted() -> list[Spine]:
    """The latest deletion first."""
    paths = sorted((folder() / "deleted").glob("*.sqlite"), key=lambda path: path.suffixes, reverse=True)
    return list(map(_spine, paths))


@contextmanager
def _explained(job: str) -> Iterator[None]:
    try:
        yield
    except disk.FAULTS as error:
        raise CampaignError(f"I could not {job}: {disk.cause(error)}.") from error


@contextmanager
def new_campaign(name: str) -> Iterator[sqlite3.Connection]:
    """An empty file to fill, which then becomes a campaign. It never takes another's place."""
    name = tidy_name(name)
    taken = NameTaken(f"There is already a campaign called {name}, and I never overwrite one.")
    with _explained(f"save {name}"):
        if exists(name):
            raise taken
        try:
            with disk.new_file(path_of(name)) as db:
                yield db
                schema.set_name(db, name)
        except FileExistsError as error:
            raise taken from error
    with closing(Store(path_of(name), name)) as store:
        store.back_up(closing_it=True)


@contextmanager
def _alone_with(name: str) -> Iterator[sqlite3.Connection]:
    """Keeps every other program out of a campaign."""
    with closing(disk.connect_to_write(path_of(name))) as db:
        try:
            db.executescript("PRAGMA busy_timeout = 500; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
        except sqlite3.Error as error:
            if disk.is_busy(error):
                raise CampaignError(f"{name} is open in another program. Close that first.") from error
            raise
        yield db


def copy(name: str, new_name: str) -> None:
    _copy(open_existing(name), new_name)


def _copy(store: Store, new_name: str) -> None:
    with closing(store), store.snapshot() as db, new_campaign(new_name) as fresh:
        db.backup(fresh)


def rename(name: str, new_name: str) -> None:
    name, new_name = tidy_name(name), tidy_name(new_name)
    old, new = path_of(name), path_of(new_name)
    open_existing(name).close()
    with _explained(f"rename {name}"):
        with _alone_with(name) as db:
            if new == old:
                schema.set_name(db, new_name)
            else:
                # Copied and then removed, so that a kill in between leaves both names rather than neither.
                with new_campaign(new_name) as fresh:
                    db.backup(fresh)
        if path_of(last_used()) == old:
            _remember(new_name)
        if new != old:
            disk.remove(backup.path_of(old))
            disk.remove(old)


def delete(name: str) -> None:
    """Its backup goes with it, and `restore` brings it back."""
    name = tidy_name(name)
    open_existing(name).close()
    path = path_of(name)
    with _explained(f"delete {name}"):
        with _alone_with(name):
            pass
        aside = disk.set_aside(path, folder() / "deleted")
        if backup.path_of(path).exists():
            disk.move(backup.path_of(path), backup.path_of(aside))
        if path_of(last_used()) == path:
            _remember(next(iter(names()), FIRST_NAME))


def restore(name: str, new_name: str | None = None) -> str:
    """Accepts a damaged campaign's backup, or brings back a deleted one. Returns which: "backup" or "deleted"."""
    name = tidy_name(name)
    if new_name is None and exists(name):
        with closing(open_existing(name)) as store:
            if store.offer or store.news:
                with store.transaction():
                    store.accept_backup()
                return "backup"
    gone = next((spine for spine in deleted() if spine.path.name.startswith(f"{path_of(name).stem}.")), None)
    if gone is None:
        raise CampaignError(f"No campaign called {name} is deleted or damaged.")
    if new_name is None and exists(name):
        raise CampaignError(f"Another campaign is called {name} now. Give a new name after the old one.")
    with _explained(f"restore {name}"):
        _copy(Store(gone.path, gone.name, thorough=True), new_name or gone.name)
        disk.remove(gone.path)
        disk.remove(backup.path_of(gone.path))
    return "deleted"
