"""Full disks, read-only folders, and files that are missing or not ours to open."""

import os
import shutil
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

import pytest

from assistant.campaign import backup, library_file, schema, seals, shelf, store
from assistant.cli import main
from assistant.dialogue.conversation import CampaignError
from tests.campaign.saved.remake import HERE, NAME
from tests.table import Player

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and permissions")


@contextmanager
def no_room():
    """The system itself refuses every write to a file."""
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def twist(player, *faces):
    reply = player.say("roll", *faces) if faces else player.say("twist counter")
    return reply.status, reply.state["twist"]


def test_a_full_disk_refuses_the_turn_aloud_and_play_goes_on():
    with Player("Harbour").play("roll [4]") as player:
        player._store._db.execute("PRAGMA max_page_count = 1")
        replies = (player.say(f"add a thread: {letter * 1_000}") for letter in "abcdefgh")
        refused = next(reply for reply in replies if reply.status != "done")
        assert (refused.status, "the disk is full" in refused.spoken) == ("refused", True)
        after = player.say("roll", 4)
        assert (after.state["twist"], after.state["threads"]) == (2, refused.state["threads"])


@posix
@pytest.mark.parametrize("start", ["before", "after a clean stop", "after a kill"])
def test_with_no_room_at_all_a_campaign_still_opens_and_recovers(start, tmp_path):
    player, path = Player("Harbour").play("roll [4]"), shelf.path_of("Harbour")
    if start != "before":
        left = [shutil.copy(f"{path}{ending}", tmp_path) for ending in ("", "-wal")]
        player.close()
        for copy in left if start == "after a kill" else ():
            shutil.copy(copy, path.parent)
    with no_room():
        player = player if start == "before" else Player("Harbour")
        refused = player.say("roll", 4)
    assert (refused.status, refused.state["twist"], refused.dice) == ("refused", 1, ())
    assert "disk is full" in refused.spoken
    assert twist(player, 4) == ("done", 2)
    player.close()


@pytest.fixture
def protect(monkeypatch):
    """Makes the data folder read-only, or writable again. Root ignores permissions, so it steps down meanwhile."""
    home, root = Path(tempfile.mkdtemp()), os.geteuid() == 0
    monkeypatch.setenv("TABLESIDE_HOME", str(home))

    def switch(on):
        if root:
            os.seteuid(0)
        for path in (home, *home.rglob("*")):
            path.chmod((0o555 if path.is_dir() else 0o444) | 0o200 * (not on))
        if root and on:
            os.seteuid(65_534)

    yield switch
    switch(False)
    shutil.rmtree(home)


@posix
def test_a_read_only_campaign_opens_exports_and_plays_again_once_it_can(protect, capsys):
    Player("Harbour").play("note: the gate is sealed", "roll [4]", "recap").close()
    main(["export"])
    expected = capsys.readouterr().out
    protect(True)
    with Player() as player:
        refused = player.say("roll", 4)
        exported = main(["export"]), capsys.readouterr().out, shelf.names()
        with pytest.raises(CampaignError, match="read-only"):
            Player("New")
        protect(False)
        assert (refused.status, refused.state["twist"], "read-only" in refused.spoken) == ("refused", 1, True)
        assert exported == (0, expected, ["Harbour"])
        assert twist(player, 4) == ("done", 2)


@posix
def test_files_of_format_1_can_be_read_where_they_cannot_be_migrated(protect, capsys):
    for ending, to in ((".sqlite", shelf.path_of(NAME)), (".tables.sqlite", library_file.path())):
        to.parent.mkdir()
        shutil.copy(HERE / f"format-1{ending}", to)
    Player("Warm").play("recap").close()
    assert main(["export", "--format", "markdown"]) == 0
    shutil.copy(HERE / "format-1.tables.sqlite", library_file.path())
    from assistant.files import archive  # noqa: F401  # The checkout may be out of reach once root has stepped down.

    protect(True)
    code = main(["export", "--format", "json", "--campaign", NAME])
    protect(False)
    out = capsys.readouterr().out
    assert (code, "still here" in out, "Harbour Smells" in out.partition('"tables"')[2]) == (0, True, True)


def test_with_no_usable_backup_both_files_are_kept():
    Player("Harbour").play("roll [4]").close()
    path = shelf.path_of("Harbour")
    path.write_bytes(b"one" * 99)
    backup.path_of(path).write_bytes(b"two" * 99)
    with pytest.raises(CampaignError, match=r"damaged.*no usable backup"):
        Player("Harbour")
    with Player("Harbour") as player:
        assert twist(player) == ("done", 0)
    assert {b"one" * 99, b"two" * 99} < {each.read_bytes() for each in shelf.folder().rglob("*.sqlite")}


def test_the_backup_rolls_during_play_and_stands_in_for_a_missing_file(monkeypatch):
    monkeypatch.setattr(store, "_BACKUP_TURNS", 3)
    with Player("Harbour").play(*(f"note: number {at}" for at in range(8))) as player:
        with closing(sqlite3.connect(backup.path_of(shelf.path_of("Harbour")))) as db:
            assert 5 < db.execute("SELECT count(*) FROM turns").fetchone()[0] <= 8
        if os.name == "posix":
            shelf.path_of("Harbour").unlink()
            assert "missing" in player.say("roll").written
            assert player.play("restore the backup").say("roll").status == "done"


def test_an_older_copy_put_in_its_place_does_not_erase_the_backup():
    path = shelf.path_of("Harbour")
    Player("Harbour").play("note: one").close()
    older = path.read_bytes()
    Player("Harbour").play("note: irreplaceable").close()
    path.write_bytes(older)
    Player("Harbour").play("note: two").close()
    assert [b"irreplaceable" in each.read_bytes() for each in shelf.folder().glob("backups/earlier/*.sqlite")] == [True]


def test_a_newer_file_is_refused_and_left_as_it_is(capsys):
    Player("Harbour").play("roll").close()
    path = shelf.path_of("Harbour")
    with closing(sqlite3.connect(path)) as db, db:
        newer = len(schema.MIGRATIONS) + 1
        db.execute(f"PRAGMA user_version = {newer}")
        seals.write_head(db, replace(seals.read_head(db), version=newer))
    before = path.read_bytes()
    assert [main(words) for words in (["chat"], ["export"], ["campaigns", "copy", "Harbour", "B"])] == [1, 1, 1]
    assert (capsys.readouterr().err.count("newer Tableside"), path.read_bytes()) == (3, before)
