"""Takes out of the player's own words what was not meant to be kept: an "um", or a name that was thought better of."""

from dataclasses import replace

from assistant.language.grammar.graph import Value
from assistant.language.match.reading import Reading, Request
from assistant.language.match.replies import Phrasing

_LISTED = ("add_thread", "add_detail", "add_clue")
_LEAD_INS = {"text": "before_a_note", "premise": "before_a_premise"}


def tidied(reading: Reading) -> Reading:
    requests = (
        Request(each.intent, tuple((slot, _tidied(each.intent, slot, value)) for slot, value in each.slots))
        for each in reading.requests
    )
    return replace(reading, requests=tuple(requests))


def _tidied(intent: str, slot: str, said: Value) -> Value:
    if not isinstance(said, str) or slot not in _LEAD_INS:
        return said
    # As in "who took the gun. Actually no, call it the locker".
    tails = (
        said[token.start :] for token in reversed(Phrasing(said).tokens) if token.after_pause and intent in _LISTED
    )
    said = next((rest for tail in tails if (rest := Phrasing(tail).opening("renaming")[1]) != tail), said)
    said = said.removeprefix("about ") if intent == "add_thread" else said
    return Phrasing(said).opening(_LEAD_INS[slot])[1] if said[:1].islower() else said  # "ER" is a place.
