from itertools import product

import icepool
import pytest

from assistant.games.investigation import rules
from assistant.rules.dice import RuleError


def test_the_ladder():
    assert [rules.die(steps, top=6) for steps in range(1, 8)] == [2, 4, 6, 8, 10, 12, 12]


@pytest.mark.parametrize("sides", [0, 1, 7, 14])
def test_dice_off_the_ladder_are_refused(sides):
    with pytest.raises(RuleError):
        rules.steps_of(sides, top=6)


def test_odds_agree_with_icepool():
    for sides, against in product(range(2, 13, 2), repeat=2):
        margin = icepool.d(sides) - icepool.d(against)
        assert rules.odds(sides, against, ties_win=False) == margin.probability(">", 0)
        assert rules.odds(sides, against, ties_win=True) == margin.probability(">=", 0)


def test_an_event_happens_only_below_a_d2_and_rises_only_to_the_top():
    assert [rules.stepped_down(sides) for sides in (8, 4, 2)] == [6, 2, None]
    assert [rules.stepped_up(sides, top=6) for sides in (2, 10, 12, 14)] == [4, 12, 12, 14]
