from fractions import Fraction

import pytest

from assistant.games.worldkeeper import rules
from assistant.games.worldkeeper.rules import Shifts, Token
from tests.table import Player

SHIFTS = Shifts(advance=1, breakthrough=2, group=2, group_prepare=1, group_breakthrough=1, limit=10)
MOMENTS = {"p": "prepare", "a": "advance", "b": "breakthrough"}


@pytest.mark.parametrize(
    ("start", "actions", "end"),
    [
        (0, "p+", 0),
        (0, "p-", 0),
        (0, "p+ p+", -1),
        (0, "p+ p- p+", -1),
        (0, "a+", 1),
        (0, "a-", -1),
        (0, "b+", 2),
        (0, "b-", -2),
        (0, "b+ b+", 3),
        (0, "b- b-", -3),
        (0, "b+ b-", 0),
        (-5, "b+ b-", -4),
        (0, "p+ a+ b-", -1),
        (9, "b+", 10),
    ],
)
def test_escalation(start, actions, end):
    declared = [(MOMENTS[moment], sign == "+") for moment, sign in actions.split()]
    assert rules.escalated(start, declared, SHIFTS) == end


@pytest.mark.parametrize(
    ("before", "after", "armed"), [(2, 3, [3]), (3, 4, []), (2, 7, [3, 6]), (7, 3, []), (4, -3, [-3]), (-3, 0, [])]
)
def test_only_a_move_outward_crosses_a_threshold(before, after, armed):
    assert rules.crossed(before, after, (6, 3, -3, -6)) == armed


def test_position_follows_the_margin():
    shifts = [rules.position_shift(hero, 5, decisive=3, tie=0) for hero in range(2, 9)]
    assert shifts == [-2, -1, -1, 0, 1, 1, 2]


def test_a_bags_odds():
    bag = [Token(0, 1), Token(1, 1), Token(1, 2)]
    assert rules.odds(bag, "wear") == {0: Fraction(1, 3), 1: Fraction(2, 3)}


def test_the_token_never_decides_the_result():
    with Player(game="worldkeeper") as player:
        for face in range(1, 7):
            for performance, outcome in ((4, "failure"), (5, "success")):
                player.play(f"break through with performance {performance} at difficulty five")
                assert player.say("resolve", face).outcome == outcome


def test_tokens_kept_out_are_each_drawn_once_before_the_bag_is_refilled():
    with Player(game="worldkeeper", seed=3).play("set drawn tokens to kept", "add a character named Mira") as player:
        for _ in range(12):
            player.play("Mira prepares with performance one at difficulty five", "resolve")
        assert player.say("escalation").state["impact"] == {"Mira": 10}
