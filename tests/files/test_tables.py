"""Each form of table gives the right rows, however it was saved; a broken one names its line."""

import json
from pathlib import Path

import pytest

from assistant.cli import main
from assistant.files import importing
from assistant.files.text import FileFault

SAMPLES = Path(__file__).parent / "samples"
SALT, CAFE, SPECIAL = "Salt, and old rope", "Café crème", 'A fishwife\'s "special"'
SIX = f"d6|1 Tar|2 {SALT}|3 {CAFE}|4 {SPECIAL}|5 3 dead crabs|6 Rain"
FINDS = (SAMPLES / "grid.txt").read_text().replace("|", " ").split()
GRID = "d66|" + "|".join(f"{at // 6 + 1}{at % 6 + 1} {word}" for at, word in enumerate(FINDS))
EXPECTED = {
    "bare.txt": {"bare": SIX},
    "numbered.txt": {"numbered": SIX},
    "forum.txt": {
        "Harbour Smells": f"d100|1-4 Tar|5-11 {SALT}. Sharp and wet|12 {CAFE}|13-55 3 dead crabs|56-100 Rain"
    },
    "several.txt": {
        "Cargo": "d4|1 Silk|2-3 Salt cod|4 [[Passengers]]",
        "Passengers": "d3|1 A pilgrim|2 [[2d6]] soldiers|3 A spy",
    },
    "lonelog.txt": {"Tides": "d6|1-3 Flood|4-5 Ebb|6 Slack", "Winds": "d3|1 North|2 South|3 Calm"},
    "mythic.txt": {"mythic": "d4|1 Abandon|2 Bargain|3 Conceal|4 Deliver"},
    "d66.txt": {"d66": "d66|11-16 Anchor|21-33 Barrel|34 Candle|35-66 Dagger"},
    "ranges.csv": {"ranges": f"d20|1-2 Tar|3-11 {SALT}|12 {CAFE}|13-19 {SPECIAL}|20 Rain"},
    "mythic.csv": {"mythic": f"d100|1-40 Tar|41-70 {SALT}. Sharp and wet|71-99 {CAFE}|100 Rain"},
    "bars.csv": {"bars": f"d20|1-4 Tar|5-11 {SALT}|12 {CAFE}|13-20 Rain. Cold"},
    "endpoints.psv": {"endpoints": f"d100|1-10 Tar|11-45 {SALT}|46 {CAFE}|47-100 Rain"},
    "weights.csv": {"weights": f"d10|1-3 Tar|4 {SALT}|5-6 {CAFE}|7-10 Rain"},
    "column.csv": {"column": f"d4|1 Tar|2 {SALT}|3 {CAFE}|4 Rain"},
    "obsidian.md": {"Harbour Smells": f"2d6|2-4 Tar|5-7 Salt | old rope|8 {CAFE}|9-12 Rain and wind"},
    "vault.md": {
        "Omens": "d66|11-13 Crows|14-16 Red sky|21-56 Still air|61-66 [[oracle_rollable:harbour/storms|A storm]]"
    },
    **{f"grid.{ending}": {"grid": GRID} for ending in ("md", "csv", "txt")},
    "foundry11.json": {"Harbour Smells": f"d6|1-3 Tar & pitch|4-5 {CAFE}|6 [[w3ath3r|Weather]]"},
    "foundry13.json": {"Weather": "2d4|2-4 Fog. It hides the quay.|5-7 [[1d4]] days of rain|8 Sun. Old Maud smiles"},
    "mythic3.json": {"Harbour Events": "d10|1-6 A ship docks|7-10 The sky turns"},
    "adventures.json": {"Deeds": "d3|1 Abandon|2 Bargain|3 Conceal", "Deeds second word": "d2|1 Cargo|2 Debts"},
    "loner.json": {"Moods": "d6|1 Calm|2 Wary|3 Merry|4 Grim|5 Tired|6 Eager"},
    **{
        name: {
            "Ship Feature": "d100|1-50 Black sails|51-80 A wreck|81-100 Roll twice",
            "Wreck Feature": "d4|1-2 Barnacles. Very sharp|3-4 A bell",
            "Wreck Name": f"d2|1 The Gull|2 The [[{prefix}wreck/feature|feature]]",
        }
        for name, prefix in (("datasworn.json", "oracle_rollable:harbour/"), ("datasworn10.json", "harbour/oracles/"))
    },
}
SAVINGS = {
    "as it is": lambda text: text.encode(),
    "with a byte-order mark": lambda text: text.encode("utf-8-sig"),
    "Windows": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "old Mac line ends": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-be"),
    "separate accents": lambda text: text.replace("é", "e\u0301").encode(),
    "blank lines and spaces": lambda text: ("\n" + text.replace("\n", " \n") + "\n\n").encode(),
    "in a code fence": lambda text: f"```text\n{text}```\n".encode(),
}


def read(content, name="t.txt"):
    source = importing.identify(content.encode() if isinstance(content, str) else content, name)
    assert source.kind == "table"
    told = {}
    for table in importing.tables_in(source).tables:
        dice = table.heading.dice
        rows = (f"{'-'.join(map(dice.label, dict.fromkeys((row.low, row.high))))} {row.text}" for row in table.rows)
        told[table.heading.name] = "|".join([str(dice), *rows])
    return told


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_reads_the_same_however_it_was_saved(name):
    text = (SAMPLES / name).read_text(encoding="utf-8")
    assert {way: read(save(text), name) for way, save in SAVINGS.items()} == dict.fromkeys(SAVINGS, EXPECTED[name])


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16-le"])
@pytest.mark.parametrize("rows", [("1. Über", "2. Épée"), ("1. Fog…", "2. ½ loaf"), ("1. £5", "2. Épée")])
def test_a_short_table_keeps_its_letters(rows, encoding):
    assert read("\r\n".join([*rows, ""]).encode(encoding)) == {"t": "|".join(["d2", *rows]).replace(". ", " ")}


@pytest.mark.parametrize(
    ("ending", "text"),
    [
        ("txt", "1-2 Tar\n3 Salt\n4-6 Rain"),
        ("txt", "1\u20132: Tar\n3: Salt\n4\u20146: Rain"),
        ("txt", "1 - 2 Tar\n3 - Salt\n4 to 6 - Rain"),
        ("txt", "(1-2) Tar\n\n(3) Salt\n\n\n(4-6) Rain"),
        ("txt", "1-2.Tar\n3.Salt\n4-6.Rain"),
        ("txt", "1-2\tTar\n3\tSalt\n4-6\tRain"),
        ("txt", "1,2. Tar\n3. Salt\n4, 5, 6. Rain"),
        ("txt", "4-6 Rain\n3 Salt\n1-2 Tar"),
        ("txt", "Smells of the port\n\nRoll Result\n1-2 Tar\n3 Salt\n4-6 Rain\n\nFrom my notebook"),
        ("txt", "d6\n2 or less Tar\n3 Salt\n4+ Rain"),
        ("txt", "d6 Result\n1-2 Tar\nSalt\n4-6 Rain"),
        ("txt", "Roll,Result\n1-2,Tar\n3,Salt\n4-6,Rain"),
        ("txt", "1-2\nTar\n3\nSalt\n4-6\nRain"),
        ("txt", "| 1-2 | Tar |\n| 3 | Salt |\n| 4-6 | Rain |"),
        ("md", "- **1-2**: Tar\n- **3**: Salt\n- **4-6**: Rain"),
        ("md", "Some words.\n\nd6 | Smell\n:-:|---\n1-2 | Tar\n\n3 | *Salt*\n4-6 | Rain\n\nMore words."),
        ("md", "| | |\n|-|-|\n|1-2|Tar|\n|3|Salt|\n|4-6|Rain|"),
        ("md", "|1-2|Tar|\n|-|-|\n|3|Salt|\n|4-6|Rain|"),
        ("md", "> |d6|Smell|d6|Smell|\n> |-|-|-|-|\n> |1-2|Tar|4-6|Rain|\n> |3|Salt|||"),
        ("csv", "sep=;\nWurf;Geruch\n1-2;Tar\n3;Salt\n4-6;Rain"),
        ("csv", "Smells of the port,,\n,,\nRoll,Result,\n1-2,Tar,\n,,\n3,Salt,\n4-6,Rain,\n,,"),
        ("csv", "Smells, of the port\nRoll;Result\n1-2;Tar\n3;Salt\n4-6;Rain"),
        ("csv", ',Roll,Result\n0,"=""1-2""",Tar\n1,3.0,Salt\n2,\'4-6,Rain'),
        ("csv", "RESULT\tRange End\tRange Start\nTar\t2\t1\nSalt\t3\t3\nRain\t6\t4"),
        ("csv", "1,2,Tar\n3,3,Salt\n4,6,Rain"),
        ("csv", "Tar,1-2\nSalt,3\nRain,4-6"),
        ("csv", "Result, Weight, Remarks\nTar, 2, ok\nSalt, 1,\nRain, 3,\nTotal, 6,"),
        ("csv", "#,Name,Weight\n1,Tar,2\n2,Salt,1\n3,Rain,3"),
        ("csv", "1-2 Tar\n3 Salt\n4-6 Rain"),
        ("json", '[{"text": "Tar", "weight": 2.0}, {"text": "Salt", "weight": 1}, {"text": "Rain", "weight": "3"}]'),
    ],
)
def test_other_ways_to_write_one_table(ending, text):
    assert read(text, f"t.{ending}") == {"t": "d6|1-2 Tar|3 Salt|4-6 Rain"}


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("t.txt", "2d6 goblins\n1d4 wolves\nA bear", {"t": "d3|1 2d6 goblins|2 1d4 wolves|3 A bear"}),
        ("t.txt", "A bear\n3 wolves\nBandits (2d6)\nRats", {"t": "d4|1 A bear|2 3 wolves|3 Bandits (2d6)|4 Rats"}),
        ("t.txt", "Red, wet\nBlue, dry\nOld, odd", {"t": "d3|1 Red, wet|2 Blue, dry|3 Old, odd"}),
        ("t.csv", "Red, wet\nBlue, dry\nOld", {"t": "d3|1 Red, wet|2 Blue, dry|3 Old"}),
        ("t.txt", "10\n20\n50", {"t": "d3|1 10|2 20|3 50"}),
        ("t.txt", "- 10 gold\n- 20 gold\n- 50 gold", {"t": "d3|1 10 gold|2 20 gold|3 50 gold"}),
        ("t.txt", "1 Mariner\n2 Mayor\n3 Mar\n4 May", {"t": "d4|1 Mariner|2 Mayor|3 Mar|4 May"}),
        ("t.txt", "1 Dec hand\n2 Marin boat\n3 Junk ship", {"t": "d3|1 Dec hand|2 Marin boat|3 Junk ship"}),
        ("t.txt", "1 - 2 wolves\n2 - 3 bears\n3 - A rat", {"t": "d3|1 2 wolves|2 3 bears|3 A rat"}),
        ("t.txt", "1. A long\n   row\n2. <b>x</b> *y*", {"t": "d2|1 A long row|2 <b>x</b> *y*"}),
        ("t.txt", "Gear\nGoal\nPremise\nName", {"t": "d4|1 Gear|2 Goal|3 Premise|4 Name"}),
        ("t.txt", "2 Winds\n1 North\n2 South", {"t": "d2|1 North|2 South"}),
        ("t.json", '{"formula": "(1d6*10)+1d6", "results": [{"text": "A", "range": [11, 66]}]}', {"t": "d66|11-66 A"}),
        ("t.txt", "d3 Loot\n10 gold\n2 gems\nA sword", {"Loot": "d3|1 10 gold|2 2 gems|3 A sword"}),
        ("t.md", "1. A\n2. B\n\nA closing remark.\nAnd another.", {"t": "d2|1 A|2 B"}),
        ("t.md", "1. A\n1. B\n1. C", {"t": "d3|1 A|2 B|3 C"}),
        ("t.txt", "2-6 Low\n7 Seven\n8-12 High", {"t": "2d6|2-6 Low|7 Seven|8-12 High"}),
        ("t.txt", "00-49 Low\n50-99 High", {"t": "d100|1-49 Low|50-99 High|100 Low"}),
        ("t.txt", "1-8 Low\n9-0 High", {"t": "d10|1-8 Low|9-10 High"}),
        ("t.csv", '1,"Halt!" cries a guard\n2,Salt, tar', {"t": 'd2|1 "Halt!" cries a guard|2 Salt, tar'}),
        ("t.csv", 'd2,Who,Mood\n1,Ann,"very\nglad"\n2,Bo,', {"t": "d2|1 Who: Ann. Mood: very glad|2 Who: Bo"}),
        ("t.csv", "d2,d2,Result\n1,1,A\n1,2,B\n2,1-2,C", {"t": "d22|11 A|12 B|21-22 C"}),
        ("t.md", "|Who|Mood|\n|-|-|\n|Ann|Glad|\n|Bo||", {"t Who": "d2|1 Ann|2 Bo", "t Mood": "d1|1 Glad"}),
        ("t.md", "||1-3|4-6|\n|-|-|-|\n|1-6|A|B|", None),
        ("sea_smells.csv.txt", "Smell\nTar\nSalt", {"sea smells": "d2|1 Tar|2 Salt"}),
        ("Sea Smells.txt", "sea smells\nTar\nSalt", {"Sea Smells": "d2|1 Tar|2 Salt"}),
        (
            "t.txt",
            "Winds:\nNorth\nSouth\n\nTides:\nEbb\nFlood",
            {"Winds": "d2|1 North|2 South", "Tides": "d2|1 Ebb|2 Flood"},
        ),
        (
            "t.txt",
            "Winds\n1. North\n2. South\nTides\n1. Ebb\n2. Flood",
            {"Winds": "d2|1 North|2 South", "Tides": "d2|1 Ebb|2 Flood"},
        ),
        (
            "t.md",
            "# Sea\nWords.\n## Winds\n- North\n- South\n## Tides (d2)\n1. Ebb\n2. Flood",
            {"Winds": "d2|1 North|2 South", "Tides": "d2|1 Ebb|2 Flood"},
        ),
        ("t.json", '{"name": "Winds", "results": ["North", "South"]}', {"Winds": "d2|1 North|2 South"}),
    ],
)
def test_rows_that_could_be_taken_for_something_else(name, text, expected):
    halves = "|".join(f"{row}1-{row}3 A|{row}4-{row}6 B" for row in range(1, 7))
    assert read(text, name) == (expected or {"t": f"d66|{halves}"})


@pytest.mark.parametrize(
    ("ending", "content", "message"),
    [
        ("txt", "1-2 Tar\n4-6 Rain", "Line 2 follows a gap: no row has 3"),
        ("txt", "1-3 Tar\n\n3-6 Rain", "Line 3 overlaps line 1: both have 3"),
        ("txt", "1. Tar\n2. Salt\n2. Rain", "Line 3 overlaps line 2"),
        ("txt", "d8 Smells\n1-3 Tar\n4-6 Rain", "Line 3 leaves a gap: no row has 7 to 8"),
        ("txt", "d4 Smells\n1-3 Tar\n4-6 Rain", "Line 3: d4 cannot show 6"),
        ("txt", "d4 Smells\nTar\nSalt\nRain", "Line 4: the table ends after 3 rows, but d4 needs 4"),
        ("txt", "1 Tar\n4-2 Rain", "Line 2"),
        ("txt", "11-26 Tar\n32-66 Rain", "Line 2 follows a gap: no row has 31"),
        ("txt", "1 Tar\n2\n3 Rain", "Line 2 has no result"),
        ("txt", "1 Tar\n2 Salt\n3 Fish\nRain", "Line 4: .* has no number"),
        ("txt", "Smells\n\nTar\nSalt\nRain", "Line 1: I cannot tell whether"),
        ("txt", "1-Feb Tar\n3 Salt\n4-6 Rain", "Line 1: .* date"),
        *(
            ("csv", f"Roll,Result\n{date},Tar\n3,Salt\n4-6,Rain", "Line 2: .* date")
            for date in ("2-Jan", "Jan-02", "01. Feb", "1/2/2026", "2026-01-02 00:00:00", "01.02.2026", "46024", "1/2")
        ),
        ("csv", "02-Jan,Tar\n04-Mar,Salt\n06-May,Rain", "Line 1: .* date"),
        ("csv", 'Roll,Result\n1,"Tar\n2,Salt', "Line 2: a quotation mark"),
        ("csv", "Roll,Result\n1,Tar\ntwo,Salt", "Line 3: .* not a number"),
        ("csv", "Result,Weight\nTar,1\nSalt,-2", "Line 3: its weight"),
        ("csv", "Roll,Result", "no rows"),
        ("md", (SAMPLES / "grid.md").read_text().replace("Harp", ""), "Line 4 has 5 results"),
        ("md", (SAMPLES / "grid.md").read_text().replace("\n| 3", "\n| 2"), "Line 5 overlaps line 4"),
        ("txt", (SAMPLES / "grid.txt").read_text().partition("\n\n")[2], "5 rows of 6"),
        (
            "json",
            '{"results": [{"text": "A", "range": [1, 2]}, {"text": "B", "range": [2, 3]}]}',
            "Row 2 overlaps row 1",
        ),
        ("json", '{"formula": "1d6+@luck", "results": ["A"]}', "cannot roll its dice"),
        ("json", '{"name": "x",\n"results": [', "Line 2"),
        ("json", '{"colour": "red"}', "not a Foundry"),
        pytest.param("json", "[" * 100_000, "nested too deep", id="deep"),
        ("csv", b"PK\x03\x04", "spreadsheet"),
        ("txt", "Дождь\nКорабль\n".encode("cp1251"), "encoding"),  # noqa: RUF001
        ("txt", "Tar\nCafé crème\n".encode("mac_roman"), "encoding"),
        ("txt", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1\0\0", "plain text"),
        ("txt", "Tar\nSalt\0\nRain\n", "Line 2 holds a control code"),
        ("txt", " \n", "empty"),
    ],
)
def test_a_broken_table_names_the_row_and_the_cause(ending, content, message):
    with pytest.raises(FileFault, match=message):
        read(content, f"t.{ending}")


def test_the_limits(tmp_path):
    with pytest.raises(FileFault, match="100,001 rows"):
        read(json.dumps({"results": ["x"] * 100_001}))
    with pytest.raises(FileFault, match="100,000 rows"):
        read("x\n" * 5_000_000)
    (tmp_path / "big.txt").write_bytes(b"x" * 20_000_001)
    with pytest.raises(FileFault, match="20 MB"):
        importing.read(tmp_path / "big.txt")


def test_a_first_line_that_may_be_a_row_is_asked_about(tmp_path, capsys):
    (tmp_path / "folk.csv").write_text("Ann,smith\nBob,baker\nCy,thief\n")
    assert main(["import", str(tmp_path / "folk.csv")]) == 1
    assert "line 1 is a header or a row" in capsys.readouterr().err
