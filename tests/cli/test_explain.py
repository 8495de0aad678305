import pytest

from assistant.cli import main
from tests.table import Player


@pytest.fixture
def explain(capsys):
    def run(*words):
        assert main(["explain", *words]) == 0
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("um, tikc Alarm please", ('"tikc": part of the request, taken for "tick"', "slot track", "be carried out")),
        ("tick Siege", ("Understood as tick", "would refuse: There is no track called Siege.")),
        ("add a thread", ("would ask: What is the thread?",)),
        ("roll 2d6 plus three seven", ("A number or sign was passed over", 'would ask: I did not follow "seven"')),
        ("don't tick Alarm", ("Not understood", "denies")),
        ("x" * 3000, ("over 2,000",)),
    ],
    ids=lambda value: str(value)[:20],
)
def test_it_says_what_each_word_was_and_what_would_happen(explain, line, told):
    Player().play("add a four box clock called Alarm").close()
    out = explain(line)
    assert [text for text in told if text not in out] == [], out


def test_it_changes_nothing_and_tells_no_secret(explain, tableside_home):
    assert "be carried out" in explain("roll")
    assert list(tableside_home.iterdir()) == []
    Player("Harbour").play("GM secret: Quillon did it").close()

    def files():
        return {path: path.read_bytes() for path in tableside_home.rglob("*") if path.is_file()}

    before = files()
    for words in (
        ["roll"],
        ["faster"],
        ["export the journal"],
        ["reveal the secrets"],
        ["cast lots", "--game", "lots"],
    ):
        out = explain(*words)
        assert ("be carried out" in out, "Quillon" in out) == (True, False), words
    assert files() == before
    assert main(["explain", "roll", "--campaign", "Harbor"]) == 1
