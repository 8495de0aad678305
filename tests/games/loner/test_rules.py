from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from assistant.games.loner import rules

RESULTS = ("yes-and", "yes", "yes-but", "tie", "no-but", "no", "no-and")
NEUTRAL = (3, 9, 3, 6, 3, 9, 3)
ADVANTAGE = (31, 81, 13, 36, 5, 27, 23)
DISADVANTAGE = (23, 27, 5, 36, 13, 81, 31)


@pytest.mark.parametrize(
    ("chance", "risk", "counts"),
    [(0, 0, NEUTRAL), (2, 2, NEUTRAL), (1, 0, ADVANTAGE), (3, 1, ADVANTAGE), (0, 1, DISADVANTAGE)],
)
def test_outcome_counts(chance, risk, counts):
    rolls = product(range(1, 7), repeat=len(rules.pool(chance, risk)))
    answers = (rules.answer(faces, chance, risk) for faces in rolls)
    seen = Counter("tie" if answer.adds_twist else answer.outcome for answer in answers)
    assert tuple(seen[result] for result in RESULTS) == counts
    assert rules.odds(chance, risk)["yes-but"] == Fraction(counts[2] + counts[3], sum(counts))
