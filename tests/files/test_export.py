import json
import random
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import yaml
from markdown_it import MarkdownIt

from assistant.campaign import seals, shelf
from assistant.cli import main
from assistant.engine import catalog
from assistant.files import importing
from tests.files.test_import import SAMPLES, mangled_json
from tests.table import Player, furnished

READABLE = ("markdown", "lonelog", "sheets")
NASTY = "a [PC:X|y] | `b` ``` <script>c</script> &amp; *d* _e_ -> f => (g # \\"
LONELOG_LINE = r"$|@(\([^()]+\))? \S|\? \S|d: [^>]+ -> [^>]+$|tbl: [^>]+ -> [^>]+$|=> [^>]+$|\(note: [^>]+\)( \[.*\])?$"


@pytest.fixture
def export(capsys):
    def run(form, *options):
        capsys.readouterr()
        assert main(["export", "--format", form, *options]) == 0
        return capsys.readouterr().out

    return run


def rows(name):
    with closing(sqlite3.connect(shelf.path_of(name))) as db:
        return [db.execute(f"SELECT * FROM {table} ORDER BY 1, 2").fetchall() for table in ("state", "turns")]


def check_lonelog(text):
    """Each line is a kind that the notation has. Returns the front matter and the tags."""
    _, front, body = text.split("---\n", 2)
    for block in MarkdownIt().parse(body):
        assert block.type != "html_block"
        for line in block.content.splitlines() if block.type == "fence" else ():
            assert re.match(LONELOG_LINE, line), line
    tags = re.findall(r"\[[^\[\]]*\]", text)
    assert text.count("[") == text.count("]") == len(tags)
    for tag in tags:
        assert re.fullmatch(
            r"\[((PC|N|L):[^|]+(\|[^|]+)*|Thread:[^|]+\|(Open|Closed)|((Clock|Track):[^|]+ \d+/|Timer:[^|]+ )\d+)\]",
            tag,
        )
    return yaml.safe_load(front), tags


def test_an_evening_in_lonelog_and_markdown(export):
    Player("Salt Ferry").play(
        *("add a character named Odo", "start a scene at the landing", "is the ferry late? [4]"),
        *("add a thread: find the pilot", "give Odo the condition Soaked", "roll 2d6+1 [3 5]", "describe Odo"),
        *("close the thread find the pilot", "note: stopped (early)"),
    ).close()
    text = export("lonelog")
    front, tags = check_lonelog(text)
    assert (front["title"], front["ruleset"], front["pcs"]) == ("Salt Ferry", "Ensemble", "Odo")
    assert tags == [
        *("[PC:Odo]", "[Clock:Twist counter 1/3]", "[Thread:find the pilot|Open]"),
        *("[PC:Odo|+Soaked]", "[Thread:find the pilot|Closed]"),
    ]
    assert re.search(r"\n## Session 1\n\*Date: \d{4}-\d\d-\d\d \|", text)
    for part in (
        "### S1 *the landing*",
        "? Is the ferry late?\nd: Action d6=4 -> Yes, but...\n",
        "(note: stopped (early))",
    ):
        assert part in text
    assert "d: d6=3, d6=5 -> 9\n" in text
    text = export("markdown")
    for part in ("# Salt Ferry\n", "### Scene 1: the landing\n", "*Is the ferry late?* Yes, but.", "- Odo: Soaked\n"):
        assert part in text
    assert "Describe" not in text


def test_lonelog_has_a_tag_for_each_kind_of_track_and_keeps_a_comma_in_a_tag(export):
    Player("Salt Ferry").play(
        *("add a four box clock called Alarm", "add a challenge track called Ritual"),
        *("add a counter called Torches with five boxes", "add a character named Odo"),
        "Odo has the goal find the pilot, dead or alive",
    ).close()
    assert check_lonelog(export("lonelog"))[1] == [
        *("[Clock:Alarm 0/4]", "[Track:Ritual 0/4]", "[Timer:Torches 5]"),
        *("[PC:Odo]", "[PC:Odo|+find the pilot, dead or alive]"),
    ]


def test_a_long_break_starts_a_session(export):
    Player("Years").play("start a scene", "note: one", "note: two").close()
    with closing(sqlite3.connect(shelf.path_of("Years"))) as db, db:
        db.execute("UPDATE turns SET time = time + 86400 WHERE id = 3")
        seals.renew(db, seals.read_head(db))
    assert re.findall(r"(?m)^##+ (.*)", export("lonelog")) == [
        "Session 1",
        "S1 *Scene 1*",
        "Session 2",
        "S1 *continued*",
    ]


def test_undone_replaced_and_secret_turns_stay_out(export):
    assert main(["import", str(SAMPLES / "adventure.txt")]) == 0
    Player().play(
        *("GM secret: the zebra did it", "reveal secret three", "repeat", "note: yak", "undo", "note: xerus"),
        *("change the note to wombat", "note: vole", "remove the last note", "add a thread: urchin", "undo"),
        *("note: tapir", "undo", "redo"),
    ).close()
    texts = [export(form) for form in READABLE]
    assert not re.findall("zebra|cellar|has the key|yak|xerus|vole|urchin", "".join(texts))
    assert [re.findall("wombat|tapir", text) for text in texts[:2]] == [["wombat", "tapir"]] * 2
    assert "zebra" in export("json")


def test_players_text_stays_text(export, tmp_path):
    name = f"{NASTY}\n# second line"
    (tmp_path / "n.txt").write_text(f'Name: "{NASTY}"\nSkills: "+{NASTY}", "1. two"')
    assert main(["import", str(tmp_path / "n.txt"), "--campaign", name]) == 0
    Player().play(
        f"note: {name}", "add a thread: who [is] <b>it</b> | `x` now", "add a detail: 1. - x", "start a scene"
    ).close()
    page = MarkdownIt().enable(["table", "strikethrough"]).render(export("markdown"))
    assert set(re.findall(r"<(\w+)", page)) == {"h1", "h2", "h3", "p", "em", "ul", "li"}
    shown = NASTY.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    assert f"<h1>{shown} # second line</h1>" in page
    assert f"<p>Note: {shown} # second line</p>" in page
    assert len(check_lonelog(export("lonelog"))[1]) == 2
    (tmp_path / "out.txt").write_text(export("sheets"))
    assert main(["import", str(tmp_path / "out.txt"), "--campaign", "Other"]) == 0
    with Player("Other") as player:
        assert player.say("help").state["characters"] == {NASTY: [f"+{NASTY}", "1. two"]}


def test_by_voice_it_says_where_and_never_overwrites(export, tableside_home):
    with Player("../Salt").play("add a character named Odo", "note: gulls") as player:
        said = {
            "export the journal": "markdown",
            "please export the journal again": "markdown",
            "save the log as lone log": "lonelog",
            "export the journal as jason": "json",
            "export Odo's sheet": "sheets",
        }
        paths = [Path(player.say(line).written.rpartition(" as ")[2].removesuffix(".")) for line in said]
        assert "gulls" in player.say("undo").written
        player.play("redo")
    assert sorted(paths) == sorted((tableside_home / "exports").iterdir())
    for path, form in zip(paths, said.values(), strict=True):
        assert form == "json" or path.read_text(encoding="utf-8") == export(form)


def test_export_refuses_a_missing_campaign_or_an_existing_file(tmp_path, capsys):
    Player("Salt").close()
    (tmp_path / "kept").write_text("mine")
    assert [main(["export", *words]) for words in (["--campaign", "Slat"], ["-o", str(tmp_path / "kept")])] == [1, 1]
    assert (shelf.names(), (tmp_path / "kept").read_text()) == (["Salt"], "mine")


def random_play(game, seed, turns):
    chance = random.Random(seed)
    intents = catalog.game(game).parser.grammar.intents.values()
    moves = [
        example
        for i in intents
        if not i.reads and i.topic not in ("campaigns", "speech", "files")
        for example in i.examples
    ]
    moves += ["undo", "redo", f"note: {NASTY} é 龍\u00a0\u2028", "roll on harbour smells", "mumble"] * 5
    with furnished(game, "Played") as player:
        player._random.seed(seed)
        for _ in range(turns):
            player.say(chance.choice(moves))


@pytest.mark.parametrize("game", catalog.game_ids())
def test_export_then_import_gives_the_same_campaign(game, export, tmp_path, monkeypatch, seed=8, turns=60):
    main(["import", str(SAMPLES / "forum.txt")])
    random_play(game, seed, turns)
    before = rows("Played"), [export(form, "--campaign", "Played") for form in ("json", *READABLE)]
    check_lonelog(before[1][2])
    # As PowerShell saves what is redirected.
    (tmp_path / "c.json").write_text(before[1][0], encoding="utf-16", newline="\r\n")
    monkeypatch.setenv("TABLESIDE_HOME", str(tmp_path / "elsewhere"))
    assert main(["import", str(tmp_path / "c.json")]) == 0
    assert (rows("Played"), [export(form) for form in ("json", *READABLE)]) == before


def test_an_import_never_overwrites_and_has_no_size_limit(export, tmp_path, capsys, monkeypatch):
    Player("Salt").play("roll [4]").close()
    (tmp_path / "c.json").write_text(export("json"))
    Player("Salt").play("roll [4]").close()
    before = rows("Salt")
    monkeypatch.setattr(importing, "LARGEST", 100)
    assert (main(["import", str(tmp_path / "c.json")]), rows("Salt")) == (1, before)
    assert "--campaign" in capsys.readouterr().err
    assert main(["import", str(tmp_path / "c.json"), "--campaign", "Earlier"]) == 0
    with Player() as player:
        assert [player.say(line).state["twist"] for line in ("help", "undo")] == [1, 0]


def test_a_changed_export_imports_whole_or_not_at_all(export, tmp_path, capsys, rounds=40):
    main(["import", str(SAMPLES / "forum.txt")])
    Player("Salt").play("add a character named Odo", "roll [4]").close()
    text, chance, path = export("json"), random.Random(8), tmp_path / "c.json"
    changed = [json.dumps(mangled_json(chance, json.loads(text))) for _ in range(rounds)]
    for at, each in enumerate([re.sub(r'"version": \d+', '"version": 99', text), text[:-200], *changed]):
        path.write_text(each)
        code = main(["import", str(path), "--campaign", f"c{at}"])
        assert shelf.exists(f"c{at}") == (code == 0)
        assert at > 1 or ("newer Tableside", "cut short")[at] in capsys.readouterr().err
        assert code or main(["export", "--format", "lonelog"]) in (0, 1)


@pytest.mark.parametrize(
    ("game", "lines", "hidden"),
    [
        ("investigation", ("the truth is the zebra did it", "reveal the truth"), "zebra"),
        (
            "lots",
            ("add a character named Mira", "mystery roll for Mira with proficiency four against difficulty seven"),
            "(?i)seven|difficulty",
        ),
    ],
)
def test_a_games_own_secrets_stay_out(game, lines, hidden, export):
    Player("Case", game).play(*lines, "note: the end").close()
    assert re.search(hidden, export("json"))
    assert [re.findall(hidden, export(form)) for form in READABLE[:2]] == [[], []]
