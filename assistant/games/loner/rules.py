"""The Loner 4e oracle: a Chance Die against a Risk Die."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import product

from assistant.rules.dice import RuleError, check_face
from assistant.rules.oracle import OUTCOMES, Answer, Outcome


def pool(chance: int = 0, risk: int = 0) -> tuple[str, ...]:
    """The role of each d6, given the tags that help and hinder. The side that has more gets a second die."""
    if chance < 0 or risk < 0:
        raise RuleError("A pool cannot have fewer than no dice.")
    return ("chance",) * (1 + (chance > risk)) + ("risk",) * (1 + (risk > chance))


def answer(faces: Sequence[int], chance: int = 0, risk: int = 0) -> Answer:
    """Each side keeps its highest. Only a tie adds to the twist counter."""
    roles = pool(chance, risk)
    if len(faces) != len(roles):
        raise RuleError(f"That roll has {len(roles)} dice, not {len(faces)}.")
    checked, split = [check_face(face, 6) for face in faces], roles.count("chance")
    kept = good, bad = max(checked[:split]), max(checked[split:])
    if good == bad:
        return Answer("yes-but", kept, adds_twist=True)
    shade = 0 if max(kept) <= 3 else 2 if min(kept) >= 4 else 1
    return Answer(OUTCOMES[3 + shade if good > bad else 2 - shade], kept, adds_twist=False)


def odds(chance: int = 0, risk: int = 0) -> dict[Outcome, Fraction]:
    rolls = list(product(range(1, 7), repeat=len(pool(chance, risk))))
    seen = Counter(answer(faces, chance, risk).outcome for faces in rolls)
    return {outcome: Fraction(seen[outcome], len(rolls)) for outcome in OUTCOMES}
