import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.rules import notation
from assistant.rules.dice import RuleError


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("2d6+3", [4, 5], 12),
        ("D20 - 2", [1], -1),
        ("4d6d1", [3, 2, 1, 6], 11),
        ("4d6dh1", [3, 2, 1, 6], 6),
        ("2d20kl", [9, 4], 4),
        ("d6!", [6, 6, 2], 14),
        ("2d6r2", [1, 5, 2], 7),
        ("d6rr2", [1, 2, 3], 3),
        ("3d10>=7", [7, 6, 10], 2),
        ("2d10!>=7", [10, 3, 10, 8], 3),
        ("3d10>7", [7, 6, 10], 1),
        ("4df+1", [1, 1, 2, 3], 0),
        ("2d66", [1, 2, 3, 4], 46),
        ("3d6*10", [1, 2, 3], 60),
    ],
)
def test_totals(text, faces, total):
    left = list(faces)
    assert notation.roll(text, lambda count, _: [left.pop(0) for _ in range(count)]).total == total
    assert left == []


@pytest.mark.parametrize(
    "text", ["", "5", "0d6", "d0", "1001d6", "600d6+600d6", "d1!", "d6r6", "2d6k3", "2d6x", "2d6 3"]
)
def test_refusals(text):
    with pytest.raises(RuleError):
        notation.parse(text)


def test_endless_explosions_stop_at_the_limit():
    with pytest.raises(RuleError, match="1,000 dice"):
        notation.roll("d6!", lambda count, _: [6] * count)


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.text("0123456789ddd+-khl!r<>=*%f ", max_size=10))
def test_any_text_is_rolled_or_refused(text):
    chance = random.Random(0)
    try:
        roll = notation.roll(text, lambda count, sides: [chance.randint(1, sides) for _ in range(count)])
    except RuleError as error:
        assert str(error).endswith(".")
    else:
        assert roll.total == sum(landed.worth for landed in roll.terms)
