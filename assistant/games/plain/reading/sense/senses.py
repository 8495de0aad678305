"""Every request that a stretch of words could be, tried in turn."""

from collections.abc import Callable

from assistant.games.plain.reading.sense import amounts, fights, health, newcomers, rolls, sheets, states, turns
from assistant.games.plain.reading.sense.cues import Cue
from assistant.games.plain.reading.sense.pieces import Pieces
from assistant.games.plain.reading.sense.stretch import Sense, Stretch

LIKEWISE = "likewise"
"""Marks a request that only adds people to the one before it."""
_SHARED = ("damage", "heal", "temporary_hit_points", "set_hit_points", "set_armour", "set_condition", "roll_check")


def _likewise(stretch: Stretch) -> Sense | None:
    """As in "Mira takes six, and so does Pip"."""
    intent = next((each for each in _SHARED if f"after:{each}" in stretch.flags), None)
    people = [each for each in stretch.groups if each.named or each.pronoun in ("i", "me")]
    if not (intent and stretch.take(Cue.SAME)) or len(people) != 1 or stretch.has(Cue.ASK):
        return None
    stretch.take(Cue.GOES)
    return stretch.sense(intent, (*stretch.who(people[0]), (LIKEWISE, 1)), 0)


_SENSES: tuple[Callable[[Stretch], Sense | None], ...] = (
    *(_likewise, health.level, fights.scores, amounts.change, health.full, amounts.last_amount, health.fall),
    amounts.correction,
    *(fights.roll, turns.next_turn, turns.previous_turn, fights.end_fight, fights.leave, turns.delay),
    *(sheets.bonus, sheets.armour, sheets.dice, rolls.on_top, rolls.check, rolls.bare_check, rolls.attack),
    *(states.end, states.stand, states.give, states.counter, states.rest, newcomers.add),
    *(health.read, fights.read_order, turns.whose_turn, sheets.read, states.read),
)
"""Of two that fit equally, the earlier is taken."""
_MOST_PIECES = 26


def sense_of(pieces: Pieces, words: range, flags: frozenset[str]) -> Sense | None:
    inside = [each for each in pieces.all if each.end > words.start and each.start < words.stop]
    if not 0 < len(inside) <= _MOST_PIECES or inside[0].start < words.start or inside[-1].end > words.stop:
        return None
    stretch = Stretch(pieces.line, inside, words, flags)
    found = (sense for each in _SENSES if (sense := each(stretch.afresh())))
    return min(found, key=lambda sense: round(sense.cost, 2), default=None)
