"""A deed, the tags said after it and the question of how it turns out are one roll."""

from dataclasses import replace

from assistant.language.learned.labels import QUESTION, is_talk
from assistant.language.learned.told_rolls import ATTACK, ROLL, ROLLS, SIDES, as_told, is_about_the_deed, is_asked
from assistant.language.match.parser import Reading, Request
from assistant.language.words.lexicon import lexicon
from assistant.language.words.tokens import words_of


def as_one_roll(found: Reading) -> Reading:
    *before, deed, last = (Request(""), *found.requests)
    if deed.intent in ROLLS and last.intent in ROLLS and (one := _joined(deed, last, found.text)):
        found = replace(found, requests=(*before[1:], one))
    return _with_its_deed(found)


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
