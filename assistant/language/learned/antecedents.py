"""In "Finch twists his ankle, so give him Limping", the story says who is meant, and not the turn before."""

from dataclasses import replace

from assistant.language.learned.clauses import Parted
from assistant.language.learned.signs import nearest_name
from assistant.language.match.account import Role
from assistant.language.match.line import PRONOUN
from assistant.language.match.reading import Moment, Reading, Request

_SOMEBODY_ELSE = {PRONOUN + word for word in ("he", "him", "his", "she", "her")}


def with_antecedent(parted: Parted, reading: Reading, moment: Moment) -> Reading:
    first, *others = reading.requests
    if not any(value in _SOMEBODY_ELSE for _, value in first.slots):
        return reading
    named = {
        (word.start, name)
        for word in reading.words
        if word.role in (Role.NARRATION, Role.STRAY, Role.MEANT)
        and (name := nearest_name(parted.text[word.start : word.end], moment.names.get("character", ())))
    }
    slots_begin = min((word.start for word in reading.words if word.role is Role.SLOT), default=0)
    earlier = {name for start, name in named if start < slots_begin}
    if len(earlier) != 1:
        return reading
    (name,) = earlier
    if any(value == name for _, value in first.slots):
        return reading
    slots = tuple((slot, name if value in _SOMEBODY_ELSE else value) for slot, value in first.slots)
    words = tuple(word._replace(role=Role.SLOT) if (word.start, name) in named else word for word in reading.words)
    return replace(reading, requests=(Request(first.intent, slots), *others), words=words)
