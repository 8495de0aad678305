"""A line that first answers or corrects, and then asks for more: "the latter, and then roll 2d6"."""

import re
from collections.abc import Callable
from dataclasses import replace

from assistant.dialogue.remarks import commands_in
from assistant.language.learned.labels import HANDLERS, Miss, Talk
from assistant.language.match.account import Role
from assistant.language.match.parser import Reading
from assistant.language.match.reading import AMEND, ANSWER, PAUSE
from assistant.language.words.tokens import words_of

_JOINT = re.compile(r"[,.;!]\s+(?:(?:and|then|also|now|just) )*|\s(?:(?:and|then|also) )+", re.IGNORECASE)
_MOST_JOINTS = 4


def in_two(
    text: str, whole: Reading | Miss, first: Callable[[str], Reading | None], read: Callable[[str], Reading | Miss]
) -> Reading | None:
    """`first` knows an answer or a correction when it stands alone. `read` takes the rest as a line of its own."""
    if _looks_back(whole):
        return None
    for joint in reversed(list(_JOINT.finditer(text))[:_MOST_JOINTS]):
        head, rest = text[: joint.start()], text[joint.end() :]
        if not (words_of(head) and words_of(rest) and (own := first(head))):
            continue
        more = read(rest)
        if isinstance(more, Miss) or not more.sure or _looks_back(more):
            return None
        if all(each.intent == HANDLERS[Talk.STORY] for each in more.requests):
            return None
        both = Reading.exact(text, *own.requests, *more.requests, may_go_on=True, role=Role.MEANT)
        return replace(both, left_out=more.left_out)
    return None


def _looks_back(reading: Reading | Miss) -> bool:
    return any(each.intent in (ANSWER, AMEND, PAUSE) for each in commands_in(reading))
