from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest

from assistant.games.ensemble import rules
from assistant.rules.dice import RuleError

BY_FACE = {1: "no-and", 2: "no", 3: "no-but", 4: "yes-but", 5: "yes", 6: "yes-and"}


@pytest.mark.parametrize(("chance", "risk"), list(product(range(9), repeat=2)))
def test_odds_agree_with_icepool(chance, risk):
    dice = 1 + abs(chance - risk)
    kept = icepool.d6.lowest(dice) if risk > chance else icepool.d6.highest(dice)
    assert rules.odds(chance, risk) == {name: kept.probability(face) for face, name in BY_FACE.items()}


@pytest.mark.parametrize(("chance", "risk"), list(product(range(4), repeat=2)))
def test_odds_agree_with_reading_every_roll(chance, risk):
    rolls = list(product(range(1, 7), repeat=len(rules.pool(chance, risk))))
    seen = Counter(rules.answer(faces, chance, risk).outcome for faces in rolls)
    assert rules.odds(chance, risk) == {name: Fraction(count, len(rolls)) for name, count in seen.items()}


@pytest.mark.parametrize(("faces", "chance"), [([0], 0), ([7], 0), ([3], 1), ([3, 3], 0), ([3], -1)])
def test_impossible_rolls_are_refused(faces, chance):
    with pytest.raises(RuleError):
        rules.answer(faces, chance)
