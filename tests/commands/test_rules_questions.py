"""Questions to the players' own book, and to the game's help."""

import re

from assistant.cli import main
from assistant.language.search.tuning import TUNING
from tests.printing import pdf, typeset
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


def _river_book():
    """Three pages, so that the running heads repeat."""
    chapters = (
        f"## Reach {name}\n\n"
        + "\n\n".join(f"The {name} ferryman remembers {n} extraordinary winters." for n in range(30))
        for name in ("Alder", "Birch", "Cedar")
    )
    tolls = (
        "## Tolls\n\nEvery barge surrenders three silver shillings whenever travelling underneath Hollowmere bridge."
    )
    return "\n\n".join(("# River Law", *chapters, tolls))


def test_a_pdf_in_columns_is_read_whole_and_in_order_without_its_running_heads(tmp_path):
    (book := tmp_path / "river.pdf").write_bytes(typeset(_river_book()))
    assert not main(["import", "--as", "rulebook", str(book), "--campaign", "River"])
    with Player("River") as player:
        assert _river_book().rpartition("\n")[2] in player.say("look up what a barge surrenders").written
        assert "Reach Alder; Reach Birch; Reach Cedar; Tolls" in player.say("list the headings").written
        read = [player.say("read the section Reach Birch").written]
        while "29" not in read[-1] and len(read) < 30:
            read.append(player.say("next").written)
    winters = re.findall(r"The Birch ferryman remembers (\d+) extraordinary winters\.", " ".join(read))
    assert winters == [str(number) for number in range(30)]


def test_a_scan_with_no_text_is_refused_with_the_cause(tmp_path, capsys):
    (book := tmp_path / "scan.pdf").write_bytes(pdf([[], []]))
    assert main(["import", "--as", "rulebook", str(book), "--campaign", "River"])
    assert "no text" in capsys.readouterr().err


def test_with_a_book_and_no_oracle_an_answer_is_made_up_only_when_asked_for(tmp_path):
    (book := tmp_path / "river.md").write_text("# River\n\n## Tolls\n\nA boat pays a toll of two marks.")
    Player("River", "plain").close()
    assert not main(["import", "--as", "rulebook", str(book), "--campaign", "River"])
    with Player("River") as player:
        assert not player.say("what is in the chest?").dice
        assert player.say("invent what is in the chest").written.startswith("Perhaps")
