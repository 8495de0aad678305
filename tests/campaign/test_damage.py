"""Damage is noticed, mended and told, and never reaches the backup."""

import json
import random
import shutil
import sqlite3
from contextlib import closing

import pytest

from assistant.campaign import backup, disk, library, library_file, shelf
from assistant.cli import main
from tests.campaign.saved.remake import HERE, NAME, SAMPLES
from tests.table import Player

EVENING = (
    *("add a character named Varik", "Varik has the skill Shadow Walker", "add a thread: Who burned it", "roll [4]"),
    *("switch to loner", "note: the gate is sealed", "GM secret: the steward did it", "add a clock called Alarm"),
    *("tick Alarm", "undo", "note: rain", "add a detail: Deep Echo", "undo"),
)
MENDED = "The file of Harbour was damaged, and I have mended it. Nothing was lost."


def contents(path):
    with closing(sqlite3.connect(path)) as db:
        return [db.execute(f"SELECT * FROM {table} ORDER BY 1, 2").fetchall() for table in ("state", "turns")]


def change(path, old, new):
    assert old in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(old, new))


@pytest.fixture
def harbour():
    Player("Harbour").play(*EVENING).close()
    # A change of game that no turn records.
    Player("Harbour", "ensemble").close()
    return shelf.path_of("Harbour")


def flips(raw, count, seed):
    """Most of a small file is empty, so most flips go where it is not."""
    chance, used = random.Random(seed), [at for at, byte in enumerate(raw) if byte]
    header = [(18, 0), (19, 2), (47, 3), (59, 1), (60, 7), (63, 0), (63, 1), (63, 6)]
    places = [chance.choice(used) if turn % 5 else chance.randrange(len(raw)) for turn in range(count)]
    for at, bit in header + [(at, chance.randrange(8)) for at in places]:
        yield (at, bit), raw[:at] + bytes([raw[at] ^ 1 << bit]) + raw[at + 1 :]


def test_no_flipped_bit_loses_or_changes_anything(harbour):
    spare = backup.path_of(harbour)
    raw, raw_spare, (state, turns), told = harbour.read_bytes(), spare.read_bytes(), contents(harbour), 0
    for where, flipped in flips(raw, 120, seed=15):
        harbour.write_bytes(flipped)
        spare.write_bytes(raw_spare)
        with Player("Harbour") as player:
            reply = player.say("twist counter")
        assert (reply.status, reply.written.removeprefix(f"{MENDED} ")) == ("done", "Twist counter one."), where
        told += reply.spoken.startswith(MENDED)
        for file in (harbour, spare):
            now = contents(file)
            assert (now[0], now[1][:-1]) == (state, turns), where
    assert told == len(list((shelf.folder() / "damaged").glob("*.sqlite"))) > 60


DAMAGE = {
    "emptied": lambda raw: b"",
    "overwritten": lambda raw: b"not a database" * 99,
    "cut short": lambda raw: raw[: len(raw) // 2],
    "zeroed in the middle": lambda raw: raw[:8192] + bytes(8192) + raw[16384:],
    "garbled state": lambda raw: raw.replace(b'"Who burned', b"\x07Who burned"),
    "garbled letters": lambda raw: raw.replace(b"Who burned", b"\xff\xfeo burned"),
    "a field's name": lambda raw: raw.replace(b'"name"', b'"nbme"'),
    "an optional field's name": lambda raw: raw.replace(b'"tags"', b'"tagq"'),
    "a letter of a tag": lambda raw: raw.replace(b"Shadow", b"Shadov"),
}


@pytest.mark.parametrize("how", DAMAGE)
def test_a_damaged_file_is_set_aside_mended_and_told_once(how, harbour):
    before = contents(harbour)
    harbour.write_bytes(damaged := DAMAGE[how](harbour.read_bytes()))
    assert shelf.names() == ["Harbour"]
    # Whatever mends it, the word waits for a player.
    assert main(["export"]) == 0
    assert contents(harbour) == before
    with Player() as player:
        assert player.welcome("voice").startswith(MENDED)
        assert player.say("redo").written == "Redone. New detail: Deep Echo."
        assert player.say("restore the backup").status == "refused"
    assert [aside.read_bytes() for aside in (shelf.folder() / "damaged").glob("*.sqlite")] == [damaged]


def test_with_no_backup_the_log_mends_the_state(harbour):
    before = contents(harbour)
    backup.path_of(harbour).unlink()
    change(harbour, b'"name":"Varik"', b'"nbme":"Varik"')
    with Player() as player:
        assert (contents(harbour), player.say("roll").written.startswith(MENDED)) == (before, True)


def test_a_turn_that_nothing_else_holds_is_told_as_lost(harbour):
    backup.path_of(harbour).unlink()
    change(harbour, b"gate is sealed", b"gate is sealeb")
    with Player() as player:
        reply = player.say("describe Varik")
        assert ("some turns are missing" in reply.written, "Shadow Walker" in reply.written) == (True, True)


def test_a_damaged_backup_is_replaced_and_two_damaged_files_mend_each_other(harbour):
    spare = backup.path_of(harbour)
    change(spare, b"gate is sealed", b"gate is sealeb")
    Player().play("recap").close()
    before = contents(harbour)
    assert contents(spare) == before
    change(spare, b"gate is sealed", b"gate is sealeb")
    change(harbour, b"Shadow", b"Shadov")
    Player().close()
    assert contents(harbour) == before


def test_a_backup_that_may_lack_turns_is_offered_and_not_forced(harbour, tmp_path):
    with Player() as player:
        player.play("note: backed up", "note: too late")
        with closing(sqlite3.connect(backup.path_of(harbour))) as db, closing(sqlite3.connect(tmp_path / "b")) as kept:
            db.backup(kept)
    shutil.copy(tmp_path / "b", backup.path_of(harbour))
    harbour.write_bytes(b"")
    for _ in range(2):
        with Player() as player:
            assert "damaged" in player.greeting()
            refused = player.say("roll", 4)
            assert (refused.status, refused.written.endswith("say: restore the backup.")) == ("refused", True)
    with Player() as player:
        assert "Who burned it" in player.say("running list").written
        assert "notes: backed up; rain" in player.play("restore the backup").say("read the notes").written


def test_in_a_large_file_damage_that_shows_in_play_costs_no_turn(harbour, monkeypatch):
    monkeypatch.setattr(disk, "_SMALL", 0)
    change(harbour, b"gate is sealed", b"gate is sealeb")
    with Player() as player:
        assert player.say("roll", 4).written.startswith("Yes")
        assert player.say("read the notes").written == f"{MENDED} Two recent notes: rain; the gate is sealed."


@pytest.mark.parametrize("job", ["export", "delete", "rename", "copy", "restore"])
def test_a_large_file_is_checked_whole_before_it_goes_anywhere(job, harbour, monkeypatch, capsys):
    monkeypatch.setattr(disk, "_SMALL", 0)
    change(harbour, b"gate is sealed", b"gate is sealeb")
    name = "Port" if job in ("rename", "copy") else "Harbour"
    if job != "export":
        assert main(["campaigns", job, *dict.fromkeys(("Harbour", name))]) == 0
    if job == "delete":
        # Its backup went with it.
        change(next((shelf.folder() / "deleted").glob("*.sqlite")), b"Shadow", b"Shadov")
        assert main(["campaigns", "restore", name]) == 0
    assert main(["export", "--campaign", name]) == 0
    out, err = capsys.readouterr()
    assert ("gate is sealed" in out, "Shadow" in out, "Shadov" in out) == (True, True, False)
    assert "Restored Harbour from its backup" in out if job == "restore" else MENDED in err


@pytest.mark.parametrize(("new", "reached"), [(b'"nbme":"Wren"', 1), (b'"name":"Wrem"', 1), (b'"nbme":"Wren"', 2)])
def test_a_file_of_format_1_is_checked_against_its_log_before_it_is_sealed(new, reached):
    files = [shelf.path_of(NAME), backup.path_of(shelf.path_of(NAME))]
    files[1].parent.mkdir(parents=True)
    for file in files:
        shutil.copy(HERE / "format-1.sqlite", file)
    state, _ = contents(files[0])
    for file in files[:reached]:
        with closing(sqlite3.connect(file)) as db, db:
            assert db.execute("UPDATE state SET value = replace(value, ?, ?)", ('"name":"Wren"', new.decode())).rowcount
    with Player(NAME) as player:
        assert (player.saved(), "I have mended it" in player.say("describe Wren").written) == (state, True)


@pytest.fixture
def tables(capsys):
    assert main(["import", str(SAMPLES / "forum.txt"), str(SAMPLES / "several.txt")]) == 0
    Player().close()

    def exported():
        capsys.readouterr()
        code = main(["export", "--format", "json"])
        out, err = capsys.readouterr()
        return code, json.loads(out)["tables"], err

    return exported


def test_no_flipped_bit_changes_the_tables(tables):
    path, told = library_file.path(), 0
    raw, (_, before, _) = path.read_bytes(), tables()
    for where, flipped in [("cut", raw[:5000]), ("emptied", b""), *flips(raw, 40, seed=15)]:
        path.write_bytes(flipped)
        code, after, err = tables()
        assert (code, after) == (0, before), where
        told += "mended it from its backup" in err
    assert told == len(list(path.parent.glob("damaged/*.sqlite"))) > 20


def test_mended_tables_are_told_in_play(tables, monkeypatch):
    monkeypatch.setattr(disk, "_SMALL", 0)
    change(library_file.path(), b"Rain", b"Ruin")
    with Player() as player:
        assert "mended it from its backup. Rain" in player.say("roll on harbour smells", 100).written
    assert not library.take_news()


def test_an_export_says_when_it_lacks_the_tables(tables):
    library_file.path().write_bytes(b"")
    backup.path_of(library_file.path()).unlink()
    code, after, err = tables()
    assert (code, after, "tables are not in this export" in err) == (1, [], True)
