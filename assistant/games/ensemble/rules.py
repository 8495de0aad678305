"""The Ensemble 2e dice pool."""

from collections.abc import Sequence
from fractions import Fraction

from assistant.rules.dice import MOST_DICE, RuleError, check_face
from assistant.rules.oracle import OUTCOMES, Answer, Outcome


def pool(chance: int = 0, risk: int = 0) -> tuple[str, ...]:
    """The role of each d6 to roll: the Action Die, then what is left after cancelling."""
    if chance < 0 or risk < 0:
        raise RuleError("A pool cannot have fewer than no dice.")
    left = abs(chance - risk)
    if left >= MOST_DICE:
        raise RuleError(f"I roll at most {MOST_DICE:,} dice at once.")
    return ("action", *["chance" if chance > risk else "risk"] * left)


def answer(faces: Sequence[int], chance: int = 0, risk: int = 0) -> Answer:
    """Read one face for each die of the pool. Risk keeps the lowest, Chance the highest."""
    wanted = len(pool(chance, risk))
    if len(faces) != wanted:
        raise RuleError(f"That pool has {wanted} dice, not {len(faces)}.")
    keep = min if risk > chance else max
    kept = keep(check_face(face, 6) for face in faces)
    outcome = OUTCOMES[kept - 1]
    return Answer(outcome, (kept,), adds_twist=outcome == "yes-but")


def odds(chance: int = 0, risk: int = 0) -> dict[Outcome, Fraction]:
    dice = len(pool(chance, risk))
    # All dice show at most `face`, less the cases where all show less; Risk is the mirror image.
    highest = [Fraction(face**dice - (face - 1) ** dice, 6**dice) for face in range(1, 7)]
    return dict(zip(OUTCOMES, reversed(highest) if risk > chance else highest, strict=True))
