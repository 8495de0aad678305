"""A deed, the tags said after it and the question of how it turns out are one roll."""

import re
from dataclasses import replace

from assistant.language.grammar.graph import Value
from assistant.language.learned.labels import WORDS, is_talk
from assistant.language.learned.told_rolls import ATTACK, ROLL, ROLLS, SIDES, as_told, is_about_the_deed, is_asked
from assistant.language.match.deeds import deed_in
from assistant.language.match.line import PRONOUN
from assistant.language.match.parser import Reading, Request
from assistant.language.match.reading import AMEND, QUESTION
from assistant.language.words.lexicon import lexicon
from assistant.language.words.tokens import words_of

_ON_THIS_ROLL = re.compile(r"leverage (on (it|this)|for (a chance die|advantage))\W*$", re.IGNORECASE)


def as_one_roll(found: Reading, names: tuple[str, ...]) -> Reading:
    *before, deed, last = (Request(""), *found.requests)
    spender = _spender(last)
    if deed.intent in ROLLS and last.intent in ROLLS and (one := _joined(deed, last, found.text)):
        found = replace(found, requests=(*before[1:], one))
    elif deed.intent in ROLLS and spender and "then" not in words_of(found.text):
        # Nobody knows yet that there will be a No to soften.
        found = found.with_requests(*before[1:], Request(deed.intent, (*deed.slots, ("leverage", spender))))
    elif deed.intent == "narrate" and spender and _ON_THIS_ROLL.search(found.text):
        told = str(dict(deed.slots)[WORDS]).rstrip(".!")
        if deed_in(told, names):
            found = found.with_requests(*before[1:], Request(ROLL, ((QUESTION, told), ("leverage", spender))))
    return _with_its_deed(found)


def _spender(request: Request) -> Value:
    said = dict(request.slots)
    if request.intent == "spend_leverage":
        return said.get("character", PRONOUN)
    return said["leverage"] if request.intent == AMEND and said.keys() == {"leverage"} else ""


def _joined(deed: Request, last: Request, text: str) -> Request | None:
    own = dict(last.slots)
    if own and own.keys() <= set(SIDES) and deed.intent == ATTACK and "then" not in words_of(text):
        return Request(ATTACK, (*deed.slots, *last.slots))  # "I kick him. Brawling again."
    if own.keys() != {QUESTION}:
        return None
    question, told = str(own[QUESTION]), str(dict(deed.slots).get(QUESTION, ""))
    if deed.intent == ATTACK:
        return deed if is_about_the_deed(question) and "then" not in words_of(text) else None
    tagged = any(slot in SIDES for slot, _ in deed.slots)
    # "I search the body, using Medicine. Do I find anything?"
    one = Request(ROLL, (*(pair for pair in deed.slots if pair[0] != QUESTION), *last.slots))
    return one if tagged and told and not is_asked(told) and question.endswith("?") else None


def _with_its_deed(found: Reading) -> Reading:
    """A deed that names its tags is story too, when a question follows it."""
    *before, roll = found.requests
    question = str(dict(roll.slots).get(QUESTION, ""))
    deed = found.text.partition(question)[0].strip() if question else ""
    tagged = roll.intent == ROLL and any(slot in SIDES for slot, _ in roll.slots)
    plain = deed.endswith((".", "!", ",")) and lexicon().keywords.isdisjoint(words_of(deed))
    return replace(found, requests=(*as_told(deed), roll)) if tagged and plain and all(map(is_talk, before)) else found
