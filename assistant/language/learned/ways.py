"""The ways to take a whole line: stretches that cover it, each as a request, as talk, or as not understood."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from assistant.language.learned.antecedents import with_antecedent
from assistant.language.learned.clauses import Clause, Parted
from assistant.language.learned.doers import with_its_doer
from assistant.language.learned.labels import Talk
from assistant.language.learned.newcomers import with_newcomer
from assistant.language.learned.weighing import Taking, kept_doubts
from assistant.language.match.account import Role, Word, taken
from assistant.language.match.doubt import Doubt, Reason
from assistant.language.match.echoes import mended
from assistant.language.match.line import PRONOUN
from assistant.language.match.reading import QUESTION, Reading, Request
from assistant.language.words.lexicon import lexicon

UNANSWERED = (Talk.RULES, Talk.OPEN, Talk.RECALL, Talk.OTHER)
_ROLL = "roll"
_FRAMING = ("start_scene", "frame_scene")
_MINE = ("character", PRONOUN + "i")
_FIRST_PERSON = {"i", "me", "my", "mine"}
_LEADING_ON = ("and", "but", "so", "then", "because", "since", "as", "while", "when", "after", "before", "now")
_ANEW = {"again", "more", "another", "too", "also", "well"}


class Way(NamedTuple):
    chance: float
    takings: tuple[Taking, ...]
    sureness: float = 0.0
    """The chance that to carry out its requests is right."""


def ways_through(takings: Sequence[Taking], scores: Sequence[float], most: int) -> list[Way]:
    """The likeliest first. The takings are in the order of their starts."""
    reached: dict[int, list[tuple[float, tuple[Taking, ...]]]] = defaultdict(list, {0: [(0.0, ())]})

    def best(at: int) -> list[tuple[float, tuple[Taking, ...]]]:
        return sorted(reached[at], key=lambda each: -each[0])[:most]

    for taking, score in zip(takings, scores, strict=True):
        reached[taking.clause.end] += ((sum_ + score, (*way, taking)) for sum_, way in best(taking.clause.start))
    found = best(max(reached))
    odds = [math.exp(score - found[0][0]) for score, _ in found]
    return [Way(each / sum(odds), way) for each, (_, way) in zip(odds, found, strict=True)]


def cuts_words_short(parted: Parted, way: Way) -> bool:
    """Whoever writes full stops would have written one between "her goal is to buy back" and "her father's ship"."""
    stops = parted.text.endswith((".", "!"))
    for before, after in pairwise(way.takings):
        token, last = parted.tokens[after.clause.start], parted.tokens[after.clause.start - 1]
        if token.after_pause or token.word in _LEADING_ON:
            continue
        open_ended = before.reading and before.reading.words[-1].role is Role.SLOT
        if open_ended and (":" in parted.text[: token.start] or (stops and _is_story(after))):
            return True
        # Nor does a remark open with the rest of a name.
        if open_ended and not (after.reading or after.unread or _is_story(after) or token.word in lexicon().known):
            return True
        # Nor is there a request in "I watch the clouds roll by."
        bare = after.reading and not after.reading.requests[0].slots
        if stops and bare and _is_story(before) and last.word not in _LEADING_ON:
            return True
    return False


def _is_story(taking: Taking) -> bool:
    return not (taking.reading or taking.unread) and taking.clause.talk is Talk.STORY


def _requests_of(parted: Parted, way: Way) -> tuple[Request, ...]:
    """A question and its dice are one roll, as are a bare "roll" and the one beside it. An echo is dropped."""
    merged: list[Request] = []
    for clause, reading in ((each.clause, each.reading) for each in way.takings if each.reading):
        first, *others = reading.requests
        last = merged[-1] if merged and merged[-1].intent == first.intent else None
        said = [token.word for token in parted.tokens[clause.start : clause.end]]
        anew = not _ANEW.isdisjoint(said) and ("any", "more") not in pairwise(said)
        if last and _FIRST_PERSON.isdisjoint(said) and (_MINE in first.slots) and "character" in dict(last.slots):
            # In "give Ada a rope, and a lamp", nobody has spoken of themselves.
            whose = ("character", dict(last.slots)["character"])
            first = Request(first.intent, tuple(whose if pair == _MINE else pair for pair in first.slots))
        if merged and (repaired := mended(merged[-1], first, parted.text)):
            merged[-1] = repaired
        elif merged and (both := _as_one_with(merged[-1], first)):
            merged[-1] = both
        elif last is None:
            merged.append(first)
        elif _is_the_defence(first, last):
            merged[-1] = Request(first.intent, (*first.slots, ("target", dict(last.slots)["attacker"])))
        elif first.intent == _ROLL:
            questions = sum(QUESTION in dict(each.slots) for each in (last, first))
            one = questions == 1 or bool(last.slots) != bool(first.slots)
            merged[-1:] = [Request(_ROLL, last.slots + first.slots)] if one else [last, first]
        elif anew or not _echoes(first, last, reads=parted.grammar.intents[first.intent].reads):
            merged.append(first)
        merged += others
    # "Forget it" before another request only lets the last question go, as that request does.
    return tuple(merged[1:] if merged[1:] and merged[0] == Request("never_mind") else merged)


def _as_one_with(last: Request, request: Request) -> Request | None:
    had, own = dict(last.slots), dict(request.slots)
    if last.intent == "start_scene" and request.intent in _FRAMING and own.keys().isdisjoint(had):
        # "New scene. Dawn, aboard the Heron."
        return Request(last.intent, last.slots + request.slots) if own or request.intent == last.intent else None
    if (had.get("tag_kind"), own.get("tag_kind")) == ("nemesis", "concept") and "tag" in had.keys() & own.keys():
        # In "her nemesis is Crake, a fraudulent medium", it is not she who is the medium.
        described = (("tag", f"{had['tag']}, {own['tag']}") if slot == "tag" else (slot, v) for slot, v in last.slots)
        return Request(last.intent, tuple(described)) if str(own.get("character", PRONOUN))[0] == PRONOUN else None
    return None


def _is_the_defence(request: Request, last: Request) -> bool:
    """In "the golem swings at Corvin. Corvin, roll to dodge" there is one exchange."""
    own, blow = dict(request.slots), dict(last.slots)
    return "attacker" in blow and "target" not in own and own.get("attacker", "") == blow.get("target")


def _echoes(request: Request, last: Request, *, reads: bool) -> bool:
    """As in "we found the key, so close that thread"."""
    own = {pair for pair in request.slots if not str(pair[1]).startswith(PRONOUN)}
    return own < set(last.slots) or (request == last and (reads or not request.slots))


def reading_of(parted: Parted, way: Way) -> Reading | None:
    readings = [each.reading for each in way.takings if each.reading]
    if not readings:
        return None
    words: list[Word] = []
    lost = False
    for before, each in zip((None, *way.takings), way.takings, strict=False):
        clause = each.clause
        tokens = parted.tokens[clause.start : clause.end]
        if each.reading:
            words += each.reading.words
        elif (governs := each.unread or parted.may_govern(clause)) or _wants_an_answer(parted, clause, before):
            words += taken(tokens, Role.UNREAD)
            lost |= governs
        else:
            counts = clause.talk is Talk.FILLER and any(token.word.isdigit() for token in tokens)
            words += taken(
                tokens, Role.UNREAD if counts else Role.FILLER if clause.talk is Talk.FILLER else Role.NARRATION
            )
    whole = replace(
        readings[-1],
        text=parted.text,
        requests=_requests_of(parted, way),
        said=", then ".join(each.said for each in readings),
        words=tuple(words),
        cost=sum(each.cost for each in readings),
        doubt=Doubt().plus(Reason.PART if lost else None, *(each for one in readings for each in kept_doubts(one))),
    )
    whole = with_its_doer(with_newcomer(whole, parted.moment), parted.moment)
    return with_antecedent(parted.text, whole, parted.moment)


def _wants_an_answer(parted: Parted, talk: Clause, before: Taking | None) -> bool:
    """Or describes what a request has just named: "add Nadia, a harbour pilot"."""
    follows = bool(before and before.reading) and "after stop" not in parted.signs[talk.start]
    return talk.talk in UNANSWERED or (follows and parted.tokens[talk.start].word in ("a", "an"))
