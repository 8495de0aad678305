"""In "Dutch runs out and joins the fight", whoever opens the line does what is asked at its end."""

from dataclasses import replace

from assistant.language.learned.antecedents import names_in
from assistant.language.match.account import Role
from assistant.language.match.line import PRONOUN
from assistant.language.match.reading import Moment, Reading, Request
from assistant.language.words.lexicon import lexicon
from assistant.language.words.tokens import tokenize

_DOER = {"attack": "attacker", "roll": "character", "join_conflict": "character", "withdraw": "character"}
_LEADING_IN = ("and", "but", "meanwhile", "suddenly")


def with_its_doer(reading: Reading, moment: Moment) -> Reading:
    (request, *others), tokens = reading.requests, tokenize(reading.text)
    slot, said = _DOER.get(request.intent), dict(request.slots)
    first = next((each for each in tokens if each.word not in (*_LEADING_IN, *lexicon().fillers.single)), None)
    if others or slot is None or slot in said or first is None:
        return reading
    filled = {each.start for each in reading.words if each.role is Role.SLOT}
    found = names_in(reading.text, moment.names.get("character", ()))
    named = {start: name for start, name in found.items() if start not in filled}
    doer = named.get(first.start) or (PRONOUN + "i") * (first.word == "i" and slot == "attacker")
    if "question" in said and doer not in moment.heroes:
        return reading
    if not doer or doer in said.values() or len({*named.values(), doer} - {*said.values()}) > 1:
        return reading
    own = {start for start, name in named.items() if name == doer}
    words = (
        each._replace(role=Role.SLOT, meaning=slot) if each.start in own and each.role is Role.MEANT else each
        for each in reading.words
    )
    return replace(reading, requests=(Request(request.intent, ((slot, doer), *request.slots)),), words=tuple(words))
