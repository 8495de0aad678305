"""A question that was taken amiss and is put again: "no, I mean how do twists work?", "that was a question"."""

from collections.abc import Callable
from itertools import islice

from assistant.engine.play import Play
from assistant.language.learned.labels import HANDLERS, WORDS, Miss, Talk, is_talk
from assistant.language.match.account import Role
from assistant.language.match.parser import Reading, Request
from assistant.language.match.reading import AMEND, QUESTION
from assistant.language.match.replies import Phrasing
from assistant.language.words.lexicon import lexicon
from assistant.language.words.tokens import words_of

_STORY = HANDLERS[Talk.STORY]
_ASKING = ("explain", "tell", "remind", "recap", "read", "list", "describe")


def reworded(text: str, last_line: str, play: Play, read: Callable[[str], Reading | Miss]) -> Reading | None:
    """A line that only asks never rewrites the turn before it. `last_line` is what was let go or kept as story."""
    phrasing = Phrasing(text)
    bare = phrasing.closing("was_a_question") == ""
    rest = "" if bare else phrasing.opening("was_a_question")[1]
    if rest != text and last_line:
        found = read(rest) if rest else Miss()
        asked = _questions(found, play) or (Request(HANDLERS[Talk.RECALL], ((WORDS, rest or last_line),)),)
        return _reading(text, (*[Request("undo", (("mine", 1),))] * _was_kept(last_line, play), *asked))
    rest = phrasing.opening("asking_anew")[1]
    if rest == text or not words_of(rest):
        return None
    if rest.endswith("?") and words_of(rest)[0] in lexicon().auxiliaries and not _has_just_asked(play):
        found = read(rest)
        return _reading(text, found.requests) if isinstance(found, Reading) and found.sure else None
    if words_of(rest)[0] not in (*lexicon().question_words, *_ASKING):
        return None
    # "No, I meant who burned the letter" may be new words for a thread.
    worded = any("text" in dict(step.slots) for turn in islice(play.store.journal(), 1) for step in turn.steps)
    worded = worded and lexicon().keywords.isdisjoint(words_of(rest))
    asked = () if worded else _questions(read(rest), play)
    return _reading(text, asked) if asked else None


def in_its_place(text: str, read: Callable[[str], Reading | Miss]) -> Reading | None:
    """After "Did you mean", "no, I mean inspire me" is about the line that was doubted, and mends no earlier turn."""
    rest = Phrasing(text).opening("asking_anew")[1]
    found = read(rest) if rest != text and words_of(rest) else Miss()
    if isinstance(found, Miss) or not found.sure or found.left_out:
        return None
    fresh = not any(each.intent in (_STORY, AMEND) for each in found.requests)
    return _reading(text, found.requests) if fresh else None


def _questions(found: Reading | Miss, play: Play) -> tuple[Request, ...]:
    if isinstance(found, Miss) or not found.sure:
        return ()
    intents = play.game.parser.grammar.intents
    asks = all(each.intent != _STORY and (is_talk(each) or intents[each.intent].reads) for each in found.requests)
    return found.requests if asks else ()


def _has_just_asked(play: Play) -> bool:
    """Then another yes-or-no question takes the place of that one, on the same dice."""
    step = play.last_step()
    return step is not None and not {QUESTION, "text"}.isdisjoint(dict(step.slots))


def _was_kept(line: str, play: Play) -> bool:
    return any(turn.text == line and play.outside.owns(turn) for turn in islice(play.store.journal(), 1))


def _reading(text: str, requests: tuple[Request, ...]) -> Reading:
    return Reading.exact(text, *requests, role=Role.MEANT)
