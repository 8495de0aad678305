"""Questions to the players' own book, and to the game's help."""

from assistant.cli import main
from assistant.language.search.tuning import TUNING
from tests.table import Player


def test_a_long_book_answers_by_its_rare_words_and_by_its_common_ones(tmp_path):
    filler = "\n\n".join(f"A boat may stop at wharf {number}." for number in range(TUNING.most_weighed + 1))
    (book := tmp_path / "river.md").write_text(f"# River\n\n{filler}\n\n## Tolls\n\nA boat pays a toll of two marks.")
    assert not main(["import", "--as", "rulebook", str(book), "--campaign", "River"])
    with Player("River") as player:
        assert "two marks" in player.say("look up what toll a boat pays").written
        assert "may stop" in player.say("look up where a boat may stop").written


def test_loner_says_that_advantage_and_disadvantage_cancel():
    with Player("Alone", "loner") as player:
        assert "cancel" in player.say("look up what happens if I have both advantage and disadvantage").written
