"""A thread that is given other words in the same breath: "who took the gun. Actually no, call it the locker"."""

from dataclasses import replace

from assistant.language.grammar.graph import Value
from assistant.language.match.reading import Reading, Request
from assistant.language.match.replies import Phrasing

_LISTED = ("add_thread", "add_detail", "add_clue")


def as_renamed(reading: Reading) -> Reading:
    requests = (
        Request(each.intent, tuple((slot, _last_name(value)) for slot, value in each.slots))
        if each.intent in _LISTED
        else each
        for each in reading.requests
    )
    return replace(reading, requests=tuple(requests))


def _last_name(said: Value) -> Value:
    if not isinstance(said, str):
        return said
    tails = (said[token.start :] for token in reversed(Phrasing(said).tokens) if token.after_pause)
    return next((rest for tail in tails if (rest := Phrasing(tail).opening("renaming")[1]) != tail), said)
