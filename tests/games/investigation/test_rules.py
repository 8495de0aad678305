from itertools import product

import icepool
import pytest

from assistant.games.investigation import rules
from assistant.games.investigation.rules import Brought, Event, Stake, Trail
from assistant.rules.dice import RuleError

STEWARD = "The steward leaves the city"
CLUES = ("Bitter Almond in the Wine", "Paid by the Nephew")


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


@pytest.mark.parametrize(("face", "against", "won"), [(7, 4, True), (3, 5, False), (8, 3, True), (4, 4, False)])
def test_a_roll_must_beat_the_other_die(face, against, won):
    assert rules.wins(face, against, ties_win=False) == won


@pytest.mark.parametrize(
    ("free", "aura", "clues", "paid", "steps_and_cost"),
    [
        pytest.param(1, 0, (), (), (1, 0), id="Isolde takes her time"),
        pytest.param(0, 1, (), (), (1, 1), id="Vesk pays for a step"),
        pytest.param(0, 0, CLUES, (), (2, 2), id="Dorrie brings in both clues"),
        pytest.param(0, 2, CLUES, (), (2, 2), id="and names their price"),
        pytest.param(0, 0, CLUES, CLUES[:1], (2, 1), id="and has paid for one"),
    ],
)
def test_added_steps(free, aura, clues, paid, steps_and_cost):
    assert rules.boost(free, aura, clues, Brought(paid), clue_steps=1) == steps_and_cost


def test_a_clue_is_brought_in_once():
    assert rules.brought_in(CLUES[1:], Brought(CLUES[:1])) == Brought(CLUES)
    with pytest.raises(RuleError, match="Paid by the Nephew"):
        rules.brought_in(CLUES[1:], Brought(CLUES))


def test_a_written_truth_cannot_change_once_the_crew_digs():
    assert rules.check_unlocked("The steward did it.", digging=False) == "The steward did it."
    assert rules.check_unlocked("", digging=True) == ""
    with pytest.raises(RuleError, match="locked"):
        rules.check_unlocked("The steward did it.", digging=True)


def test_stripping_lowers_the_challenge_only_by_house_rule():
    stake = rules.stripped(rules.stripped(Stake("Who killed Anselm", 4), 1), 1)
    assert [rules.challenge(stake, strip_steps) for strip_steps in (0, 1, 2)] == [4, 2, 1]


def test_a_stuck_crew_gets_each_trail_once():
    trails = {5: Trail(1, "thing", "A ledger"), 6: Trail(2, "place", "A grave"), 7: Trail(1, "person", "A clerk")}
    assert list(rules.trails_to(trails, 1).items()) == [("person", 7), ("thing", 5)]
    assert [rules.next_trail(trails, (1, 2), had) for had in ((), (7,), (5, 7), (5, 6, 7))] == [7, 5, 6, None]


def test_the_steward_leaves_as_in_the_example():
    tipped = rules.stepped_down(Event(STEWARD, 8))
    wake = rules.after_scene(tipped)
    night = rules.after_scene(wake)
    assert [tipped.sides, wake.sides, night.sides] == [6, 4, 2]
    assert rules.after_scene(night) is None


def test_an_event_rises_only_to_the_top():
    assert [rules.stepped_up(Event(STEWARD, sides), top=6).sides for sides in (2, 10, 12, 14)] == [4, 12, 12, 14]


@pytest.mark.parametrize(("won", "counts", "sides"), [(True, False, 8), (False, True, 6), (False, False, 4)])
def test_work_holds_an_event_for_one_scene(won, counts, sides):
    worked = rules.worked(Event(STEWARD, 6), top=6, won=won, failure_counts=counts)
    assert rules.after_scene(worked) == Event(STEWARD, sides, worked=False)


def test_the_next_part_of_the_plan_follows():
    plan = {1: Event(STEWARD, 2), 2: Event("The will is read", 6, after=1), 3: Event("The house is sold", 8, after=2)}
    assert rules.following(plan, 1) == {2: Event("The will is read", 6)}
    assert rules.following(plan, 2) == {3: Event("The house is sold", 8, after=1)}
