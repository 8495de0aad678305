"""What to do with words that came just after a command was decided. They had no wake phrase, and may be only talk."""

from collections.abc import Callable
from enum import Enum, auto

from assistant.frontends.voice.second_hearing import Understood
from assistant.language.learned.labels import is_talk
from assistant.language.match.parser import Reading
from assistant.language.match.reading import ANSWER
from assistant.language.words.lexicon import lexicon
from assistant.language.words.tokens import words_of


class Rest(Enum):
    REQUEST = auto()
    """A further one, plainly joined to the first."""
    MAYBE_REQUEST = auto()
    TOO_LATE = auto()
    """More of what has already been carried out."""
    TALK = auto()


def is_joined(text: str) -> bool:
    return lexicon().joiners.end(words_of(text), 0) is not None


def rest_of(before: str, rest: Understood, read: Callable[[str], Reading | None]) -> Rest:
    first, second, whole = map(read, (before, rest.text, f"{before} {rest.text}"))
    done, joined = first.requests if first else (), is_joined(rest.text)
    further = whole is not None and len(whole.requests) > len(done)
    # Alone, "and one risk die" would pass for another roll.
    if whole and whole.sure and not further and whole.requests != done:
        return Rest.TOO_LATE
    if second and second.requests and not any(is_talk(each) or each.intent == ANSWER for each in second.requests):
        if joined and further and rest.command:
            return Rest.REQUEST
        if joined or (second.sure and further):
            return Rest.MAYBE_REQUEST
    return Rest.TOO_LATE if joined else Rest.TALK
