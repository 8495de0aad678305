"""Trims the player's own words to what was meant to be kept: without an "um", say, and with all of "the wet man"."""

import re
from collections.abc import Iterator
from dataclasses import replace

from assistant.language.grammar.graph import Value
from assistant.language.match.account import Role
from assistant.language.match.reading import Reading, Request
from assistant.language.match.replies import Phrasing

AIMING = (
    r"(?:(?:i|we)(?:(?: would|\W?d)? (?:want|need|mean|hope|intend|plan|aim|like)"
    r"|(?:\W?re|\W?m| are| am) (?:trying|hoping|here)) to "
    r"|(?:i|we)(?:\W?re|\W?m| are| am) (?=(?:looking|searching) for ))"
)
"""What leads to the aim of a scene."""

_LISTED = ("add_thread", "add_detail", "add_clue")
_ROUND_A_TAG = {
    "frailty": re.compile(r"^(that )?(s?he|I|they)(['\u2019](s|m|re)| is| am| are) (?=\w)"),
    "gear": re.compile(r" (back|(in|into) (my|his|her) (pack|bag|pocket|satchel))$"),
}
_AN_AIM = re.compile(rf"(?:[.;,] | )(?:and |where )?({AIMING}([^.!?]+)\.?)$", re.IGNORECASE)
_LEAD_INS = {"text": "before_a_note", "premise": "before_a_premise"}


def tidied(reading: Reading) -> Reading:
    def slots(request: Request) -> Iterator[tuple[str, Value]]:
        for slot, value in request.slots:
            new = slot == ("tag" if request.intent == "add_tag" else "name")
            yield slot, _tidied(request, slot, _whole(reading, value) if new else value)

    requests = tuple(Request(each.intent, tuple(slots(each))) for each in reading.requests)
    aimed = _with_its_aim(requests, reading.text)
    lost = tuple(each for each in reading.left_out if aimed == requests or not _AN_AIM.search(f" {each}"))
    return replace(reading, requests=aimed, left_out=lost)


def _with_its_aim(requests: tuple[Request, ...], text: str) -> tuple[Request, ...]:
    """In "New scene: the ford. I want to cross unseen", the second sentence is neither story nor an aside."""
    scene, *rest = requests
    aim = _AN_AIM.search(text) if scene.intent == "start_scene" and "what" not in dict(scene.slots) else None
    if not aim or any(aim[2] in str(value) for _, value in scene.slots):
        return requests
    # Whatever else was made of those words gives way.
    others = [each for each in rest if not any(str(value) in aim[0] or aim[1] in str(value) for _, value in each.slots)]
    if any(each.intent not in ("narrate", "add_tag") for each in rest):
        return requests
    return (Request(scene.intent, (*scene.slots, ("what", aim[2]))), *others)


def _whole(reading: Reading, said: Value) -> Value:
    """With a last word that only looks like filler: "the wet man", "locked in"."""
    if not isinstance(said, str) or not said.split()[-1:] or not said.split()[-1].islower():
        return said
    found = re.search(rf"\b{re.escape(said)}( man| well| friend| (?:in|up|out|down)(?=$|[,.]| and ))\b", reading.text)
    passed = {word.start for word in reading.words if word.role in (Role.FILLER, Role.LITTLE)}
    return found[0] if found and found.start(1) + 1 in passed else said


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
