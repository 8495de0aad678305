"""Puts the tags, helpers and likelihoods that are said beside a roll into it."""

import re
from dataclasses import replace
from itertools import pairwise

from assistant.language.grammar.graph import SlotPairs, Value
from assistant.language.learned.blows import blow, blow_asked, wielded_in
from assistant.language.learned.descriptions import Read
from assistant.language.learned.labels import Miss, is_talk
from assistant.language.learned.told_rolls import (
    ATTACK,
    DICE,
    ROLL,
    ROLLS,
    SENTENCES,
    SIDES,
    as_told,
    is_asked,
    is_open,
)
from assistant.language.match.account import Role, taken
from assistant.language.match.circumstances import LIKELIHOOD, SUPPORTER, Circumstance, Circumstances
from assistant.language.match.colour import RESTATED, STORY, is_offer
from assistant.language.match.deeds import deed_in
from assistant.language.match.line import PRONOUN
from assistant.language.match.parser import Moment, Reading, Request
from assistant.language.match.reading import PAUSE, QUESTION
from assistant.language.words.lexicon import lexicon
from assistant.language.words.names import key
from assistant.language.words.sheet_words import sheet_words
from assistant.language.words.tokens import words_of

_TAG = "add_tag"
_OPPOSING = frozenset(words_of("but against despite though although spite versus vs hinders hindering way risk"))


def holds_them(found: Reading | Miss, counted: list[Circumstance]) -> bool:
    if (
        isinstance(found, Miss)
        or not found.sure
        or any(is_offer(each.slots) or each.intent == _TAG for each in found.requests)
    ):
        return False
    slots = {pair for each in found.requests for pair in each.slots}
    if any(slot == SUPPORTER and (slot, name) not in [each[:2] for each in counted] for slot, name in slots):
        return not any(each.slot == SUPPORTER for each in counted)  # "Roll for Ann, Bo helps" has one helper.
    sides = {"helps": ("helps", "either", "_"), "hinders": ("hinders", "_"), "either": (*SIDES, "_")}
    # In "with his baton but his bad knee gets in the way", only the knee does.
    kinds = (("helps" if each.marker == "with" else each.slot, each.value) for each in counted)
    return all(any((side, value) in slots for side in sides.get(kind, (kind,))) for kind, value in kinds)


def with_circumstances(
    found: Reading | Miss, text: str, around: Circumstances, moment: Moment, read: Read
) -> Reading | None:
    rest = around.rest()
    if not words_of(rest):
        return None
    slots = tuple(dict.fromkeys((each.slot, each.value) for each in around.counted))
    core = read(rest)
    if isinstance(core, Reading) and core.sure and sum(each.intent in ROLLS for each in core.requests) == 1:
        # An edge that is only guessed from "the fog is against me" is no count of the dice.
        counts = set(DICE) - {"edge"} if core.guessed and lexicon().keywords.isdisjoint(words_of(rest)) else set(DICE)
        if any(slot in counts for each in core.requests for slot, _ in each.slots):
            return None
    elif isinstance(core, Reading) and Request(PAUSE) in core.requests:
        return None
    elif _is_given_odds(rest, around.counted):
        # Nobody gives the odds of what they only want to be reminded of.
        core = Reading.exact(rest, Request(ROLL, ((QUESTION, rest.strip()),)), may_go_on=True)
    elif told := is_open(core) and (
        blow(rest, text, moment) or blow_asked(core, rest, moment) or _attempt(rest, around.counted, moment)
    ):
        core = told
    else:
        return None
    requests = [Request(each.intent, each.slots + slots) if each.intent in ROLLS else each for each in core.requests]
    if isinstance(found, Reading) and found.sure:
        # "Odo is Soaked too, does he make it?" still changes his sheet.
        stated = (
            each for each in found.requests if each.intent == _TAG and each not in requests and not is_offer(each.slots)
        )
        at = next(at for at, each in enumerate(requests) if each.intent in ROLLS)
        requests[at:at] = (Request(_TAG, (*each.slots, (RESTATED, 1))) for each in stated)
    slot_of = {at: each.slot for each in around.counted for at in range(each.start, each.end)}
    words = (
        word
        for at, token in enumerate(around.tokens)
        for word in taken([token], Role.SLOT if at in slot_of else Role.MEANT, slot_of.get(at, ""))
    )
    return replace(core, text=text, requests=tuple(requests), words=tuple(words))


def _is_given_odds(rest: str, counted: list[Circumstance]) -> bool:
    """Whether one question is followed by its likelihood. In "he probably had a knife", "had" asks nothing."""
    follows = any(each.slot == LIKELIHOOD and each.start for each in counted)
    return follows and words_of(rest)[0] in lexicon().auxiliaries and "?" not in rest.strip("? ")


def _attempt(rest: str, counted: list[Circumstance], moment: Moment) -> Reading | None:
    """A deed is a roll if it is tried, or if a tag is said to bear on it. "I limp home despite my wound" is story."""
    *before, last = SENTENCES.split(rest)
    deed = deed_in(last, moment.names.get("character", ()))
    tags = [each for each in counted if each.slot != LIKELIHOOD]
    if deed is None or not tags or is_asked(rest):
        return None
    weighed = (
        any(each.slot in ("helps", SUPPORTER) or each.marker == "hinders" for each in tags)
        or len({each.slot for each in tags}) > 1
    )
    if not (deed.tried or weighed or any(each.marker == "with" for each in tags)):
        return None
    unsure: SlotPairs = () if deed.tried or weighed or "roll" in words_of(rest) else ((STORY, "likely"),)
    roll = Request(ROLL, (("character", deed.doer), (QUESTION, last.rstrip(".!")), *unsure))
    return Reading.exact(rest, *as_told(" ".join(before)), roll, may_go_on=True)


def _user(text: str, question: str, moment: Moment) -> str:
    """The "I" of "I flash my badge. Does he buy it?", but not of "I drop my sword" or "is my badge still here?"."""
    told, asked = text.partition(question)[0] if question else "", words_of(question)
    deed = deed_in(SENTENCES.split(told.strip())[-1], moment.names.get("character", ())) if words_of(told) else None
    uses = deed and sheet_words().letting_go.isdisjoint(words_of(told)) and asked[0] in ("do", "does", "can", "will")
    return deed.doer if deed and uses and "my" not in asked else ""


def with_mentions(reading: Reading, around: Circumstances, moment: Moment) -> Reading:
    used = {value for each in reading.requests for slot, value in each.slots if slot != "_" or each.intent != ATTACK}
    asked = " ".join(str(value) for each in reading.requests for slot, value in each.slots if slot == QUESTION)
    passed: SlotPairs = tuple(
        dict.fromkeys((each.slot, each.value) for each in around.mentioned if each.value not in used)
    )
    strikes = not asked and [each.intent for each in reading.requests] == [ATTACK]
    if strikes or _user(reading.text, asked, moment):
        # A foe's tag is no help, and what the question itself names is not in use.
        strengths = moment.tags("gear", "skill")
        in_use = [(slot, tag) for slot, tag in passed if tag in strengths and key(str(tag)) not in key(asked)]
        spoken = {word for value in used for word in words_of(str(value))[-1:]}
        # "The harpoon" will do for the one Mag Harpoon.
        said = {word for before, word in pairwise(words_of(reading.text)) if before == "the" and strikes} - spoken
        in_use += (("", tag) for tag in strengths if not said.isdisjoint(words_of(tag)[-1:]))
        own = (*wielded_in(around, ("my",) if asked else ("my", "the")), *(("either", tag) for _, tag in in_use))
        wielded = tuple(pair for pair in dict.fromkeys(own) if pair[1] not in used)
        passed = wielded + tuple(pair for pair in passed if ("either", pair[1]) not in wielded)
    # The network takes "with my bad knee" for a help. The sheet knows better.
    unsided = {("helps", each.value) for each in around.counted if each.slot == "either" and reading.guessed}

    if reading.guessed:
        burdens = moment.tags("frailty", "condition")
        unsided |= {("helps", each.value) for each in around.mentioned if each.value in burdens}
    if reading.guessed and _OPPOSING.isdisjoint(words_of(reading.text)):
        # Nor does it know that an opponent's Arrogant may be a help.
        named = {each.value for each in (*around.counted, *around.mentioned) if each.slot != "hinders"}
        unsided |= {("hinders", value) for value in named}

    def sided(slots: SlotPairs) -> SlotPairs:
        return tuple(("either", pair[1]) if pair in unsided else pair for pair in slots)

    requests = (Request(r.intent, sided(r.slots) + passed) if r.intent in ROLLS else r for r in reading.requests)
    told = {token.word for each in around.counted for token in around.tokens[each.start : each.end]}
    counted = {each.value for each in around.counted} <= used
    lost = (each for each in reading.left_out if not (counted and told.issuperset(words_of(each))))
    return replace(reading, requests=tuple(requests), left_out=tuple(lost))


def with_its_edge(reading: Reading, around: Circumstances) -> Reading:
    """A deed that is read as a whole may still have "so disadvantage" or "spending his leverage" in it."""
    *before, roll = reading.requests
    slots, said = dict(roll.slots), words_of(reading.text)
    lost = tuple(each for each in reading.left_out if each not in (around.die(), f"{around.die()} die"))
    if roll.intent not in ROLLS or lost or not all(map(is_talk, before)):
        return reading
    if any(lexicon().corrections.end(said, at) for at in range(1, len(said))):
        return reading  # It may have been taken back.
    counted, more = not slots.keys().isdisjoint((*DICE, LIKELIHOOD)), list[tuple[str, Value]]()
    if lexicon().negations.isdisjoint(said):
        more += [("edge", around.edge())] * bool(around.edge() and not counted)
        more += [(around.die(), 1)] * bool(around.die() and not counted)
        if around.spender() and "leverage" not in slots:
            more.append(("leverage", slots.get("character") or slots.get("attacker") or PRONOUN + around.spender()))
    snag = "" if counted or more or "hinders" in slots else around.snag()
    if snag and not any(key(str(value)) in key(snag) for slot, value in roll.slots if slot != QUESTION):
        # Only the player can say that it counts.
        if not re.search(r"\bagainst (me|us|him|her)$", snag):
            return replace(reading, left_out=(snag,))
        more.append(("risk", 1))
    requests = (*before, Request(roll.intent, (*roll.slots, *more)))
    return replace(reading, requests=requests, left_out=() if more else reading.left_out)
