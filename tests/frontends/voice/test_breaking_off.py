import pytest

from assistant.frontends.voice.hearing import SOURCE
from assistant.frontends.voice.judging import Judge
from tests.table import Player


@pytest.mark.parametrize(
    ("said", "broken"),
    [
        ("how many potions have we got", False),
        ("what's the alarm at", False),
        ("what about", True),
        ("the alarm should be at", True),
        ("how much luck does", True),
    ],
)
def test_a_whole_question_may_end_in_a_small_word(said, broken):
    with Player(seed=1) as player:
        judge = Judge(lambda: player.setting(SOURCE), lambda: player.phrases(SOURCE), lambda _: None)
        assert judge.rescorer().broke_off(said.split()) is broken
