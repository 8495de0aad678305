import hassil
import pytest
import yaml

from assistant import paths
from assistant.engine import catalog
from assistant.language.grammar import user_file
from assistant.language.match import own_grammar
from assistant.language.match.parser import Moment, Parser
from assistant.language.spoken.phrases import every_wording
from assistant.language.words.wording import spelt
from tests.table import furnished

GOOD = """\
phrases:
  (hit it|punch it): roll with one chance die
  "knock out {character}": give {character} the condition Unconscious
intents:
  twist_counter:
    data:
    - sentences: [how weird is it]
"""


def write(name, text):
    folder = paths.home() / "grammars"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())


def load():
    return own_grammar.extended(catalog.game("ensemble").parser, others=["loner"])


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("phrases:\n  fine: roll\n  (hit it: roll\n", 3, "a ) is missing"),
        ("phrases:\n  go {nobody}: roll\n", 2, "no list {nobody}"),
        ("intents:\n  roll:\n    data:\n    - sentences:\n      - go <far>\n", 5, "no rule <far>"),
        ("intents:\n  rol:\n    data:\n    - sentences: [go]\n", 3, "no intent called rol"),
        ("intents:\n  roll:\n    sentences: [go]\n", 3, "has no data"),
        ("phrases:\n\tgo: roll\n", 2, "cannot start any token"),
        ("phrases:\n  go: [roll]\n", 2, "quotation marks"),
        ("phrases: go\n", 1, "name: value"),
        ("", 1, "no intents or phrases"),
        ("expansion_rules:\n  a: <a> go\nphrases:\n  <a>: roll\n", 2, "starts with itself"),
    ],
)
def test_a_broken_file_is_named_and_the_rest_works(text, line, cause):
    write("broken.yaml", text)
    write("mine.yaml", GOOD)
    parser, (complaint,) = load()
    assert f"broken.yaml, line {line}: " in complaint
    assert cause in complaint
    assert parser.read(["how weird is it"], Moment()).requests[0].intent == "twist_counter"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_as_notepad_saves_them(encoding):
    write("mine.yml", GOOD.replace("\n", "\r\n").encode(encoding))
    parser, complaints = load()
    assert complaints == ()
    assert parser.read(["punch it"], Moment()).requests[0].intent == "use_saying"


def test_another_games_file_is_left_alone():
    write("loner.yaml", "broken: [")
    assert load() == (catalog.game("ensemble").parser, ())


def test_own_wordings_are_played():
    write("mine.yaml", GOOD)
    write("other.yaml", "phrases: go\n")
    with furnished("ensemble") as player:
        assert [die.role for die in player.say("punch it").dice] == ["action", "chance"]
        assert "Unconscious" in player.say("knock out the bandit").state["characters"]["Bandit"]
        assert player.say("how weird is it").written.startswith("Twist counter")
        assert any("other.yaml, line 1" in notice for notice in player.notices())


@pytest.mark.parametrize("bounds", ["{from: 2, to: 10, step: 2}", "{from: 5, to: 25}", "{from: 0, to: 1}"])
def test_a_range_takes_the_numbers_that_hassil_takes(bounds):
    text = f"""
language: en
lists: {{heat: {{range: {bounds}}}}}
intents: {{stoke: {{data: [{{sentences: ["stoke the furnace to {{heat}}"]}}]}}}}
"""
    write("furnace.yaml", text)
    grammar = user_file.load(paths.home() / "grammars/furnace.yaml")
    parser, theirs = Parser(grammar), hassil.Intents.from_dict(yaml.safe_load(text))
    for number in range(31):
        taken = hassil.recognize(f"stoke the furnace to {number}", theirs) is not None
        for said in (number, spelt(number)):
            reading = parser.read([f"stoke the furnace to {said}"], Moment())
            assert bool(reading and reading.sure and reading.requests[0].slots) == taken, said
        assert (f"stoke the furnace to {spelt(number)}".replace("-", " ") in every_wording(grammar)) == taken
