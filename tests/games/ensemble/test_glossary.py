import re

from tests.table import Player

# The headwords of the book's glossary.
TERMS = """
Action Die, Action Scene, Antagonist, Automatic Success, Challenge Track, Chance Die, Character Trait, Clock,
Closed Question, Closing a Scene, Complication, Concept, Condition, Conflict, Cost, Counter, Dead End,
Descriptive Scene, Detail, Dice Pool, Dramatic Scene, Fictional Positioning, Frailty, Game Master, GM-less Mode,
Harm & Luck, Lethal Stakes, Leverage, Luck, Meanwhile, Non-Player Character, Oracle, Organic Growth, Pool Calibration,
Quiet Scene, Relationship Tag, Risk Die, Running List, Scene Host, Scene Transition, Skill, Status Track, Tag, Track,
Twist Counter, Twist Table, Zoom In, Zoom Out
"""


def test_every_term_gets_its_own_short_answer():
    terms = [term.strip() for term in TERMS.split(",")]
    with Player(game="ensemble") as player:
        replies = {term: player.say(f"what does {term} mean?") for term in terms}
    for term, reply in replies.items():
        assert (term, reply.status, reply.dice) == (term, "done", ())
        assert 1 <= len(re.findall(r"[.?!](?: |$)", reply.written)) <= 2, (term, reply.written)
    # Zoom In and Zoom Out share one.
    assert len({reply.written for reply in replies.values()}) >= len(terms) - 1
