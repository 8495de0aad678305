"""Takes out of the player's own words what was not meant to be kept: an "um", or a name that was thought better of."""

import re
from dataclasses import replace

from assistant.language.grammar.graph import Value
from assistant.language.match.reading import Reading, Request
from assistant.language.match.replies import Phrasing

_LISTED = ("add_thread", "add_detail", "add_clue")
_ROUND_A_TAG = {
    "frailty": re.compile(r"^(that )?(s?he|I|they)(['\u2019](s|m|re)| is| am| are) (?=\w)"),
    "gear": re.compile(r" back$"),
}
_LEAD_INS = {"text": "before_a_note", "premise": "before_a_premise"}


def tidied(reading: Reading) -> Reading:
    requests = (
        Request(each.intent, tuple((slot, _tidied(each, slot, value)) for slot, value in each.slots))
        for each in reading.requests
    )
    return replace(reading, requests=tuple(requests))


def _tidied(request: Request, slot: str, said: Value) -> Value:
    intent, kinds = request.intent, [value for name, value in request.slots if name == "tag_kind"]
    if intent == "add_tag" and slot == "tag" and isinstance(said, str) and len(kinds) == 1 and kinds[0] in _ROUND_A_TAG:
        return _ROUND_A_TAG[str(kinds[0])].sub("", said)
    if not isinstance(said, str) or slot not in _LEAD_INS:
        return said
    # As in "who took the gun. Actually no, call it the locker".
    tails = (
        said[token.start :] for token in reversed(Phrasing(said).tokens) if token.after_pause and intent in _LISTED
    )
    said = next((rest for tail in tails if (rest := Phrasing(tail).opening("renaming")[1]) != tail), said)
    said = said.removeprefix("about ") if intent == "add_thread" else said
    return Phrasing(said).opening(_LEAD_INS[slot])[1] if said[:1].islower() else said  # "ER" is a place.
