from fractions import Fraction
from itertools import product

import icepool
import pytest

from assistant.games.lots import rules
from assistant.games.lots.rules import Readings
from tests.table import Player

# A row for each face of the Weal die, and a column for each face of the Woe die.
LOTS = [
    ["fumble", None, None, None],
    ["woe", None, None, None],
    ["woe", None, None, None],
    ["waste", "weal", "weal", "crit"],
]
RESULTS = {
    range(-10, -3): "FFFF FFFF FFFF WFFF",
    range(-3, 0): "FFFF FFFF FFFF WFFS",
    range(4): "FSSS SSSS SSSS WSSS",
    range(4, 11): "SSSS SSSS SSSS WSSS",
}
NAMES = {"S": "success", "F": "failure", "W": "waste"}
FACES = list(product(range(1, 5), repeat=2))


def expected(gap, weal, woe):
    grid = next(grid for gaps, grid in RESULTS.items() if gap in gaps)
    return NAMES[grid.split()[weal - 1][woe - 1]], LOTS[weal - 1][woe - 1]


def test_all_sixteen_lots_at_every_gap():
    with Player(game="lots") as player:
        for gap, (weal, woe) in product(range(-10, 11), FACES):
            reply = player.say(f"check proficiency {max(gap, 0)} against difficulty {max(-gap, 0)}", weal, woe)
            assert (gap, weal, woe, reply.outcome, reply.extras["lot"]) == (gap, weal, woe, *expected(gap, weal, woe))


@pytest.mark.parametrize("gap", range(-10, 11))
def test_odds_agree_with_icepool(gap):
    results = icepool.map(lambda weal, woe: expected(gap, weal, woe)[0], icepool.d4, icepool.d4)
    assert rules.odds(gap, Readings()) == {name: results.probability(name) for name in NAMES.values()}


def test_the_other_readings():
    assert rules.odds(-1, Readings(fate_overturns=False))["success"] == 0
    assert rules.odds(0, Readings(fate_overturns=False))["failure"] == 0
    assert rules.odds(4, Readings(mastered_fumble="waste"))["waste"] == Fraction(2, 16)
    assert rules.odds(4, Readings(mastered_waste="success"))["success"] == 1


def test_assessment_minutes():
    assert [rules.assessment_minutes(*each, least=1) for each in ((4, 3), (10, 0), (0, 4), (1, 10))] == [9, 24, 1, 1]


def test_portents_leave_the_first_roll_in_the_journal():
    with Player(game="lots").play("add a character named Mira", "give Mira two portents") as player:
        player.play("Mira checks five against five [1 1]", "Mira retells [2 2]", "Mira blots out")
        assert [turn.outcome for turn in player._store.journal()][:3] == [None, "success", "failure"]
