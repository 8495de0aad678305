"""A look-up that names two things, as "what threads and clocks do I have?" does, is read once for each."""

import re

from assistant.language.learned.descriptions import Read
from assistant.language.learned.labels import Miss
from assistant.language.match.account import Role
from assistant.language.match.parser import Parser, Reading
from assistant.language.words.lexicon import lexicon
from assistant.language.words.tokens import words_of

_LISTED = "threads|quests|clocks|counters|tracks|npcs|characters|players|details|clues|notes|skills|gear|conditions"
_BOTH = re.compile(rf"\b({_LISTED}),? and (?:(?:the|my|our) )?({_LISTED})\b", re.IGNORECASE)


def twice_over(parser: Parser, text: str, read: Read) -> Reading | None:
    if not (both := _BOTH.search(text)) or words_of(text)[0] in lexicon().orders:
        return None
    found = [read(f"{text[: both.start()]}{noun}{text[both.end() :]}") for noun in both.groups()]
    sure = [each for each in found if not isinstance(each, Miss) and each.sure and not each.left_out]
    requests = dict.fromkeys(request for each in sure for request in each.requests)
    if (
        len(sure) < len(found)
        or len(requests) < 2
        or not all(parser.grammar.intents[each.intent].reads for each in requests)
    ):
        return None
    return Reading.exact(text, *requests, role=Role.MEANT)
