"""Reads "Fen gets bitten, give her Bleeding" as story, and then a plain command about the one whom the story names."""

import re
from collections.abc import Callable
from dataclasses import replace

from assistant.dialogue.remarks import commands_in, is_exact
from assistant.language.learned.antecedents import PERSONAL, names_in, resolved
from assistant.language.learned.labels import HANDLERS, WORDS, Miss, Talk
from assistant.language.match.colour import is_offer
from assistant.language.match.headings import with_headings
from assistant.language.match.parser import Moment, Reading, Request
from assistant.language.match.reading import PAUSE
from assistant.language.words.lexicon import lexicon
from assistant.language.words.names import hinted_at
from assistant.language.words.tokens import words_of

_PRONOUN = re.compile(r"\b(he|him|his|she|her|they|them|their)\b", re.IGNORECASE)
_BREAK = re.compile(r"(?:[,.;:!\N{EM DASH}\N{EN DASH}]|\s-)\s*(?:(?:and |so |then )+)?|\s(?:(?:and|so|then) )+", re.I)
_OF_THE_SHEET = {"skill", "skills", "condition", "gear", "frailty", "goal", "concept", "motive", "nemesis", "tag"}
_ABOUT_SOMEONE = "character"
_MOST_BREAKS = 4


def after_story(
    text: str, reading: Reading | Miss, moment: Moment, read: Callable[[str], Reading | None]
) -> Reading | None:
    """`read` is the grammar. A story verb is often a command's too, as in "Wren rests" or "Wren takes a nasty hit"."""
    if not _PRONOUN.search(text) or any(each.intent == PAUSE for each in commands_in(reading)):
        return None
    if any("leverage" in dict(each.slots) for each in commands_in(reading)):
        return None  # The deed is the roll that it is spent on.
    for joint in list(_BREAK.finditer(text))[-_MOST_BREAKS:]:
        story, rest = text[: joint.start()], text[joint.end() :]
        people = list(names_in(story, moment.names.get("character", ())).values())
        if not (people and _PRONOUN.search(rest)) or _PRONOUN.match(story) or not _is_story(story, moment):
            continue
        command = (found := read(rest)) and with_headings(found)
        if command and is_exact(command) and dict(command.requests[0].slots).get(_ABOUT_SOMEONE) in PERSONAL:
            tags = hinted_at(story, moment.names.get("tag", ()))
            requests = [Request(each.intent, resolved(each.slots, people, tags=tags)) for each in command.requests]
            also = [each for each in commands_in(reading) if each.intent == requests[0].intent and each not in requests]
            own = read(story) if also else None
            if own and own.sure and any(set(own.requests[0].slots) <= set(each.slots) for each in also):
                return None  # "Wren is poisoned, and give her Tired too."
            if any(_holds(reading, each, requests[0]) for each in also):
                return None  # It is all one request, as in "Varik advances, his performance is six".
            others = {each.intent for each in commands_in(reading) if not is_offer(each.slots)}
            if isinstance(reading, Reading) and reading.sure and others == {"add_tag", "remove_tag"}:
                return None  # "Wren is Limping, and she is no longer Nimble."
            told = Request(HANDLERS[Talk.STORY], ((WORDS, story.strip()),))
            return replace(Reading.exact(text, told, *requests), said=command.said)
    return None


def _holds(reading: Reading | Miss, whole: Request, part: Request) -> bool:
    kinds = [{value for slot, value in each.slots if slot == "tag_kind"} for each in (whole, part)]
    describes = isinstance(reading, Reading) and reading.sure and set() < kinds[1] < kinds[0]
    return describes or (is_exact(reading) and set(part.slots) < set(whole.slots))


def _is_story(text: str, moment: Moment) -> bool:
    """It neither gives an order, nor asks, nor supposes, and it has none of the game's words."""
    words, known = words_of(text), lexicon()
    opening = next((word for word in words if word not in known.fillers.single), "")
    people = set(names_in(text, moment.names.get("character", ())).values())
    return not (
        ("conflict:on" in moment.flags and len(people) > 1)
        or opening in {*known.orders, *known.auxiliaries, *known.question_words, "give", "make"}
        or "?" in text
        or any(map(known.is_number, words))
        or (names_in(text, moment.names.get("tag", ())) and not names_in(text, [*people]).keys() & {0})
        or names_in(text, moment.names.get("track", ()))
        or any(word in ("if", "unless", "when", "suppose", "plays", "rolls", "using") for word in words)
        or not {*known.keywords, *known.units, *_OF_THE_SHEET}.isdisjoint(words)
    )
