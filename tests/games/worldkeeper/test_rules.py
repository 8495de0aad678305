from fractions import Fraction

import pytest

from assistant.games.worldkeeper import rules
from assistant.games.worldkeeper.rules import Action, Challenge, Draw, Event, Opening, Shifts, Token
from assistant.rules.dice import RuleError
from tests.table import Player

SHIFTS = Shifts(advance=1, breakthrough=2, group=2, group_prepare=1, group_breakthrough=1, limit=10)
MOMENTS = {"p": "prepare", "a": "advance", "b": "breakthrough"}
MIRA, TOMAS = Action(1, "advance", 5), Action(2, "prepare", 4)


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
    assert rules.armed((), before, after, (6, 3, -3, -6), lapse=False) == tuple(armed)


def test_an_armed_event_waits_unless_by_house_rule_it_lapses():
    assert rules.armed((3,), 2, 4, (3, -3), lapse=False) == (3,)
    assert rules.armed((3,), 3, -3, (3, -3), lapse=False) == (3, -3)
    assert rules.armed((3,), 3, -3, (3, -3), lapse=True) == (-3,)


def test_an_event_adds_its_threshold():
    assert rules.thresholds((3,), [Event("Rockslide", -4)]) == {3, -3, -4}
    assert [rules.with_threshold((3,), at, escalation=4) for at in (2, 3, 5, -2)] == [(3, 2), (3,), (3,), (3,)]
    with pytest.raises(RuleError, match="zero"):
        rules.with_threshold((), 0, escalation=0)


def test_each_hero_declares_one_action():
    challenge = rules.presented(None, "instant", (1, 2)).declared(MIRA)
    assert challenge.undeclared() == [2]
    bolder = Action(1, "breakthrough", 5, "Bold")
    assert challenge.declared(TOMAS).declared(bolder).actions == (bolder, TOMAS)
    assert challenge.without(1) == Challenge(involved=(2,))


def test_only_what_waits_for_a_difficulty_joins_a_new_challenge():
    assert rules.presented(Challenge(actions=(MIRA,)), "social", ()) == Challenge("social", actions=(MIRA,))
    assert rules.presented(Challenge(difficulty=5, actions=(MIRA,)), "social", ()) == Challenge("social")


def test_meeting_the_difficulty_reads_wear_and_missing_it_impact():
    draws = [rules.draw_for(action, "instant", 5, attacks_draw=False) for action in (MIRA, TOMAS)]
    assert draws == [Draw(1, "advance", "wear"), Draw(2, "prepare", "impact")]
    assert [rules.side_to_read(draw, ()) for draw in draws] == ["wear", "impact"]
    assert rules.side_to_read(None, ["impact"]) == "impact"
    with pytest.raises(RuleError, match="read its Wear"):
        rules.side_to_read(draws[0], ["impact"])


def test_a_social_conflict_never_draws_and_an_attack_only_by_house_rule():
    assert rules.draw_for(MIRA, "social", 5, attacks_draw=True) is None
    assert rules.draw_for(MIRA, "attack", 5, attacks_draw=False) is None
    assert rules.draw_for(MIRA, "attack", 5, attacks_draw=True) == Draw(1, "advance", "wear")


def test_only_a_clear_social_win_gives_an_opening():
    social = Challenge("social", actions=(MIRA, TOMAS))
    assert rules.opening(social, 3, margin=2) == Opening((MIRA,), 3)
    assert rules.opening(social, 4, margin=2) is None
    assert rules.opening(Challenge("instant", actions=(MIRA,)), 3, margin=2) is None


def test_an_empty_bag_is_filled_again():
    light, heavy = bag = [Token(0, 1), Token(1, 2)]
    assert rules.left_in(bag, [light]) == [heavy]
    assert rules.kept_out(bag, [light], heavy) == (light, heavy)
    assert rules.left_in(bag, [light, heavy]) == bag
    assert rules.kept_out(bag, [light, heavy], heavy) == (heavy,)


def test_the_end_of_the_board_gives_control():
    assert [rules.in_control(position, 3) for position in (-4, -2, 2, 3)] == ["foes", None, None, "Heroes"]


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
