import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.language.words.wording import first_page, for_the_ear, summed_up


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("2d6+3", "two dee six plus 3"),
        ("d20-1", "dee twenty minus 1"),
        ("4d6kh3", "four dee six keep highest 3"),
        ("4dF or d%", "four fudge dice or dee one hundred"),
        ("Roll a d6!", "Roll a dee six!"),
        ("1/2, 11/36 and 16.7%", "one half, eleven out of thirty-six and 16.7 percent"),
        ("On 12/25/2026", "On 12/25/2026"),
        ("Escalation -2, a well-worn path", "Escalation minus 2, a well-worn path"),
        ("Two NPCs vs. the GM", "Two N P C's versus the G M"),
        ("Capt. Reed & *crew* [[slnc 900]] <b>", "Captain Reed and crew slnc 900 b"),
        ("is the [unk] locked", "is the something locked"),
    ],
)
def test_words_for_the_ear(written, spoken):
    assert for_the_ear(written) == spoken


def test_a_pronunciation_takes_whole_names_in_any_case():
    sounds = {"Ann": "ahn", "Ann Marie": "anna maria", "R2 (old)": r"are\1 two"}
    assert for_the_ear("ann's annex, Ann Marie, R2 (old)", sounds) == "ahn's annex, anna maria, are 1 two"


def test_a_list_of_questions_needs_no_semicolons():
    assert summed_up(["Who?", "the key", "Why?"], "thread") == "three threads: Who? the key; Why?"


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.sampled_from(["gate", "sealed.", "2d6+3,", "NPC", "11/36;", "why?"]), min_size=1, max_size=200))
def test_pages_are_short_to_the_ear_and_lose_nothing(words):
    rest, heard = " ".join(words), []
    while rest:
        page, rest = first_page(rest)
        assert len(for_the_ear(page).split()) <= 60
        heard += page.removesuffix(" Say more for the rest.").split()
    assert [word.strip(".,;").lower() for word in heard] == [word.strip(".,;").lower() for word in words]
