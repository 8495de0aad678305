"""Words that fit a sentence, and that the words round them show to be something else."""

from assistant.games.plain.reading.verbatim import Filled, Verbatim


def is_lookalike(match: Verbatim, intent: str, place: range, slots: Filled) -> bool:
    words, said = match.line.words, dict(slots)
    if intent == "add_creatures":
        # "+5 perception and +3 initiative" has no five monsters in it.
        return words[place.start] == "plus" and said.keys().isdisjoint(("points", "armour", "sides", "score"))
    if intent == "roll_check":
        return any(words[at : at + 3] == ("from", "now", "on") for at in range(len(words)))
    if intent == "set_condition":
        return match.opens("figurative", place.stop - 1)
    if "heads_a_list" in said:
        # By itself, "wisdom 16" may be what somebody rolled.
        after = place.stop + (words[place.stop : place.stop + 1] == ("and",))
        return after == len(words) or not match.opens("an_ability_score", after)
    return False
