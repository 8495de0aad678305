import re
from pathlib import Path

import pytest

from assistant.files import adventure, importing
from assistant.files.text import FileFault
from tests.table import Player

TOP = Path(__file__).parents[2]
SAMPLE = (TOP / "tests/files/samples/adventure.txt").read_text(encoding="utf-8")


def read(text):
    source = importing.identify(text.encode(), "a.txt")
    assert source.kind == "adventure"
    return adventure.parse(source.text)


def test_the_template():
    story = read(SAMPLE)
    assert (story.title, story.threads, story.clocks) == (
        "The Empty Lighthouse",
        ["Who put out the light?"],
        [("Grain Fleet", 6)],
    )
    assert [(each.name, each.kind, [text for _, text in each.tags]) for each in story.sheets] == [
        ("Wreckers", "faction", ["a dark coast", "Has fast boats", "Will not kill"]),
        ("Pilots", "faction", ["the light back", "Has the charts"]),
        ("Lamp Room", "place", ["Broken Glass"]),
        ("Old Maud", "npc", ["Retired keeper"]),
        ("Wren", "pc", ["Customs Clerk", "Ledgers", "Sharp Ears"]),
    ]
    assert story.secrets == ["Old Maud: she has the key", "The keeper is alive, in the cellar."]


@pytest.mark.parametrize(
    "change",
    [
        lambda text: re.sub(r"(?m)^([A-Za-z ]+):$", r"## \1\n", text).replace("Title:", "#"),
        lambda text: re.sub(r"(?m)^([A-Za-z ]+):", r"**\1:**", text),
        lambda text: re.sub(r"(?m)^([A-Za-z ]+):", lambda found: found[0].upper(), text),
        lambda text: re.sub(r"(?m)^(?:- |\d\. )(\w+ ?\w*):", r"* **\1**:", text),
        lambda text: text.replace("nights ago", "nights\nago").replace("alive, in", "alive,\n  in"),
        lambda text: text.replace("\n\n", "\n").replace("won't", "won\u2019t").replace("Room:", "Room \u2013"),
        lambda text: text.replace("Skills: Ledgers, Sharp Ears", "Skills:\n- Ledgers\n- Sharp Ears"),
    ],
)
def test_other_ways_to_type_it(change):
    assert read(change(SAMPLE)) == read(SAMPLE)


@pytest.mark.parametrize(
    "secret",
    [
        "Premise: A storm. Secret: the mayor lies.\nHe has for years.",
        "Premise: A storm.\nLocations:\n- Hall: Cold (GM only: the mayor lies,\n  for years)",
        "Premise: A storm.\nSecrets:\n- The mayor lies.\n- Threads: for years\n- NPC: the mayor",
        "Premise: A storm.\nNPC: Bo\nSecret: the mayor lies\nSkills: Oars",
        "Premise: A storm.\nNPCs:\n- Bo: a clerk\n  - Secret: the mayor lies\n- Cy: a cook",
        "Premise: A storm.\n## The Truth (GM only)\nThe mayor lies.\n\nFor years.",
        "Premise: A storm.\nSpoilers: the mayor lies for years",
    ],
)
def test_a_secret_never_lands_in_the_open(secret):
    story = read(secret)
    assert "mayor" in " ".join(story.secrets)
    assert not re.search("Oars|cook", " ".join(story.secrets))
    story.secrets = []
    assert not re.search("mayor|years", repr(story))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Factions:\n- Guild: wants gold\nSecrets:\n- It is broke", "no Premise"),
        ("Premise: A storm.\n\nBehind the scenes:\n- The mayor lies", "Line 3: I do not know the heading"),
        ("Premise: A storm.\n\nTwist: the mayor lies", "Line 3: I do not know the heading Twist"),
        ("Premise: A storm.\nClocks:\n- Tide: soon", "Line 3: a Clock is"),
    ],
)
def test_a_broken_adventure_names_its_line(text, message):
    with pytest.raises(FileFault, match=message):
        read(text)


def test_the_manuals_example_loads():
    example = re.findall(r"```text\n(.*?)```", (TOP / "docs/adventures.md").read_text(encoding="utf-8"), re.S)[0]
    story = read(example)
    assert ([each.name for each in story.sheets], len(story.secrets)) == (
        ["Wreckers", "Lamp Room", "Old Maud", "Wren"],
        2,
    )


@pytest.mark.parametrize(("game", "heroes"), [("ensemble", {"Robin", "Hazel", "Jasper"}), ("loner", {"Morgan"})])
def test_the_starter_adventure(game, heroes):
    with Player(game=game).play("play the starter adventure") as player:
        replies = [player.say(line) for line in ("premise", "imbalance", "pressures", "opening", "read Spring Tide")]
        assert [reply.status for reply in replies] == ["done"] * 5
        assert replies[0].state["characters"].keys() & {"Robin", "Hazel", "Jasper", "Morgan"} == heroes
        assert player.say("undo").state["characters"] == {}
