"""Spelt numbers, which two releases of text2num must read alike."""

import pytest

from tests.table import Player


@pytest.mark.parametrize("words", ["one hundred and six", "a hundred and six", "hundred and six", "one hundred six"])
def test_a_hundred_and_six(words):
    with Player("The Salt Road", "ensemble", seed=1) as table:
        reply = table.say(f"roll a d6 plus {words}")
    assert reply.total == reply.dice[0].face + 106
