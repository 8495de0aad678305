"""A sentence that would be a command on its own is one beside others too, whatever the network makes of the whole."""

import re
from collections.abc import Callable
from itertools import pairwise

from assistant.language.learned.descriptions import Read
from assistant.language.learned.labels import HANDLERS, WORDS, Miss, Talk, is_talk
from assistant.language.match.account import Role
from assistant.language.match.reading import AMEND, ANSWER, PAUSE, Reading, Request
from assistant.language.words.lexicon import lexicon
from assistant.language.words.tokens import words_of

_STOP = re.compile(r"(?<=[.!?])\s+(?=\w)")
_JOINT = re.compile(r", (?:and so|so|and|then) ")
_MOST_SENTENCES = 4
_LOOKING_BACK = (AMEND, ANSWER, PAUSE, "undo", "redo", "again", "more", "never_mind")
"""What these mean depends on the words round them."""


def sentence_by_sentence(
    found: Reading | Miss, text: str, is_exact: Callable[[str], bool], read: Read
) -> Reading | Miss:
    """For a line in which no command was surely found."""
    commands = isinstance(found, Reading) and not all(map(is_talk, found.requests))
    if isinstance(found, Reading) and ((commands and found.sure) or Request(PAUSE) in found.requests):
        return found
    parts = _parts(text)
    exact = [_is_telling(part) and is_exact(part) for part in parts]
    talk = [word for part, surely in zip(parts, exact, strict=True) if not surely for word in words_of(part)]
    # A number in the talk may belong to the command.
    led = _STOP.search(text.strip()) or not commands or len(parts) > 2
    if not (any(exact) and led) or (commands and any(map(lexicon().is_number, talk))):
        return found
    requests: list[Request] = []
    for part, surely in zip(parts, exact, strict=True):
        own = read(part)
        if isinstance(own, Miss) and own.talk in (Talk.ASIDE, Talk.FILLER):
            continue
        if isinstance(own, Miss) or not own.sure or own.left_out or not (surely or all(map(is_talk, own.requests))):
            return found
        requests += own.requests
    if all(map(is_talk, requests)) or any(each.intent in _LOOKING_BACK for each in requests):
        return found
    return Reading.exact(text, *_story_as_one(requests), may_go_on=True, role=Role.MEANT)


def _is_telling(part: str) -> bool:
    said = words_of(part)
    return len(said) > 2 or (len(said) == 2 and not {*lexicon().keywords, *lexicon().orders}.isdisjoint(said))


def _parts(text: str) -> list[str]:
    """Nothing, where one part may be quoted, or may govern another."""
    parts = _STOP.split(text.strip())
    lead, comma, last = parts[-1].rpartition(", ")
    if comma and len(parts) == 1 and not lexicon().holds_back(words_of(lead)):
        parts = _JOINT.split(text.strip()) if _JOINT.search(lead) else [lead, last]
    return parts if 1 < len(parts) <= _MOST_SENTENCES and not re.search('["“”]', text) else []


def _story_as_one(requests: list[Request]) -> list[Request]:
    joined = requests[:1]
    for before, request in pairwise(requests):
        if before.intent == request.intent == HANDLERS[Talk.STORY]:
            words = f"{dict(joined.pop().slots)[WORDS]} {dict(request.slots)[WORDS]}"
            request = Request(request.intent, ((WORDS, words),))
        joined.append(request)
    return joined
