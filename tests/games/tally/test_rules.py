import icepool
import pytest

from assistant.games.tally import rules
from assistant.rules.dice import RuleError


@pytest.mark.parametrize(
    ("level", "firsts"),
    [
        (0, {"fail-and": 1, "success": 2, "success-and": 5}),
        (1, {"fail-and": 1, "success-but": 2, "success": 3, "success-and": 8}),
        (3, {"fail-and": 1, "fail-but": 2, "success-but": 4, "success": 9, "success-and": 14}),
        (5, {"fail-and": 1, "fail-but": 2, "success-but": 10, "success": 15, "success-and": 20}),
        (8, {"fail-and": 1, "fail-but": 2, "success-but": 19}),
        (9, {"fail-and": 1, "fail-but": 2}),
    ],
)
def test_where_each_band_starts(level, firsts):
    assert {rules.outcome(face, level): face for face in range(20, 0, -1)} == firsts


@pytest.mark.parametrize("level", range(11))
def test_odds_of_any_success_agree_with_icepool(level):
    chance = sum(share for result, share in rules.odds(level).items() if rules.succeeds(result))
    assert chance == icepool.d20.probability(">=", max(3 * level - 5, 2))


def test_the_rising_method():
    assert [rules.level_die(level) for level in (None, *range(2, 11))] == [4, 4, 6, 6, 8, 8, 10, 10, 10, 10]
    assert [rules.scene_level(face) for face in (1, 8, 9, 10)] == [3, 10, 10, 10]


def test_the_easing_limit():
    assert [rules.most_sources(level) for level in range(1, 11)] == [2, 2, 2, 3, 3, 3, 4, 4, 5, 5]


def test_a_floor_on_easing_never_raises_a_level():
    assert (rules.adjusted(2, 5, 1, lowest=1), rules.adjusted(0, 0, 0, lowest=1)) == (1, 0)


@pytest.mark.parametrize("face", [0, 21])
def test_impossible_faces_are_refused(face):
    with pytest.raises(RuleError):
        rules.outcome(face, 3)
