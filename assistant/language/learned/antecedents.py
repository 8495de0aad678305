"""In "Finch twists his ankle, so give him Limping", the sentence says who is meant, and not the turn before."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.language.grammar.graph import SlotPairs
from assistant.language.learned.signs import nearest_name
from assistant.language.match.account import Role
from assistant.language.match.line import PRONOUN
from assistant.language.match.reading import Moment, Reading, Request
from assistant.language.words.lexicon import lexicon
from assistant.language.words.names import hinted_at, names_index
from assistant.language.words.tokens import tokenize

_ONE = {"he", "him", "his", "she", "her"}
_SEVERAL = {"they", "them", "their"}
_THING = {"it", "that"}
_MOVING = ("tick", "set_track", "raise_track", "lower_track")
PERSONAL = {PRONOUN + word for word in _ONE | _SEVERAL}


def names_in(text: str, names: Sequence[str]) -> dict[int, str]:
    """The name that each word belongs to, by its offset. Part of a name needs a capital, if any word has one."""
    tokens, index = tokenize(text), names_index(tuple(names))
    found: dict[int, str] = {}
    words = tuple(token.word for token in tokens)
    for at, token in enumerate(tokens):
        if token.start in found or token.word in lexicon().known:
            continue
        end = next(
            (end for end in range(min(at + index.longest, len(words)), at, -1) if index.exactly(words[at:end])), 0
        )
        fit = index.find(words[at:end], True) if end else None
        proper = text[token.start].isupper() or text.islower()
        name = fit[0] if fit else nearest_name(token.word, names) if proper else None
        if isinstance(name, str):
            found.update((each.start, name) for each in tokens[at : max(end, at + 1)])
    return found


def with_antecedent(text: str, reading: Reading, moment: Moment) -> Reading:
    """One name before the pronoun is the one meant. Two are both offered, so that the command asks."""
    reading = _with_its_track(text, reading, moment)
    said = {
        str(value).removeprefix(PRONOUN)
        for each in reading.requests
        for _, value in each.slots
        if str(value).startswith(PRONOUN)
    }
    if said.isdisjoint(_ONE | _SEVERAL | _THING):
        return reading
    loose = {word.start for word in reading.words if word.role is not Role.SLOT}
    pronouns = [
        word.start for word in reading.words if word.role is Role.SLOT and text[word.start : word.end].lower() in said
    ]
    before = min(pronouns, default=len(text))
    people, tracks = (
        {at: name for at, name in names_in(text, moment.names.get(kind, ())).items() if at in loose and at < before}
        for kind in ("character", "track")
    )
    # In "she slips but Dwight catches her, give her Limping", she was there before he was.
    first = next((token.start for token in tokenize(text) if token.word in ("he", "she")), len(text))
    people = {} if first < min(people, default=0) and _is_one_person(text[first:].lower(), said) else people
    tags = hinted_at(text[: max(pronouns, default=0)], moment.names.get("tag", ()))
    requests = tuple(
        Request(each.intent, resolved(each.slots, [*people.values()], [*tracks.values()], tags))
        for each in reading.requests
    )
    if requests == reading.requests:
        return reading
    words = tuple(word._replace(role=Role.SLOT) if word.start in people | tracks else word for word in reading.words)
    return replace(reading, requests=requests, words=words)


def _with_its_track(text: str, reading: Reading, moment: Moment) -> Reading:
    """In "the water has gone down. It should be six", only the first sentence says which."""
    last = reading.requests[-1]
    if last.intent not in _MOVING or any(
        slot in ("track", "every") for each in reading.requests for slot, _ in each.slots
    ):
        return reading
    named = names_in(text, moment.names.get("track", ()))
    if len(tracks := set(named.values())) != 1:
        return reading
    words = tuple(word._replace(role=Role.SLOT) if word.start in named else word for word in reading.words)
    requests = (*reading.requests[:-1], Request(last.intent, (*last.slots, ("track", tracks.pop()))))
    return replace(reading, requests=requests, words=words)


def _is_one_person(text: str, pronouns: set[str]) -> bool:
    return not pronouns.isdisjoint(("she", "her") if text.startswith("she") else ("he", "him", "his"))


def resolved(
    slots: SlotPairs, people: Sequence[str], tracks: Sequence[str] = (), tags: Sequence[str] = ()
) -> SlotPairs:
    taken = {value for _, value in slots}
    filled: SlotPairs = ()
    for slot, value in slots:
        word = value.removeprefix(PRONOUN) if isinstance(value, str) and value.startswith(PRONOUN) else ""
        named = (
            {"track": tracks, "tag": tags}.get(slot, ())
            if word in _THING
            else people
            if word in _ONE | _SEVERAL
            else ()
        )
        fits = tuple(name for name in dict.fromkeys(named) if name not in taken)
        if (word in _SEVERAL and slot == "character") or len(fits) == 1:
            filled += tuple((slot, name) for name in fits) or ((slot, value),)
            taken.update(fits)
        else:
            filled += ((slot, fits or value),)
    return filled
