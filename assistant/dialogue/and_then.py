"""A line that first answers or corrects, and then asks for more: "the latter, and then roll 2d6"."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from assistant.dialogue.remarks import commands_in, remarked
from assistant.language.learned.labels import HANDLERS, Miss, Talk
from assistant.language.learned.told_rolls import ATTACK
from assistant.language.match.account import Role, taken
from assistant.language.match.line import PRONOUN
from assistant.language.match.parser import Reading, Request
from assistant.language.match.reading import AMEND, ANSWER, PAUSE
from assistant.language.match.replies import Remark
from assistant.language.words.tokens import tokenize, words_of

_JOINT = re.compile(
    r"[,.;!]\s+(?:(?:and|then|also|now|just) )*|\s(?:(?:and|then|also) )+|(?<=^ye[sp])\s", re.IGNORECASE
)
_MOST_JOINTS = 4
_COMES_TO = {"clock_cost": "tick", "time_passes": "tick"}
"""Offers that a yes turns into another request."""


def in_two(
    text: str,
    whole: Reading | Miss,
    first: Callable[[str], Reading | None],
    read: Callable[[str], Reading | Miss],
    offered: Sequence[Request] = (),
) -> Reading | None:
    """`first` knows an answer or a correction when it stands alone. `read` takes the rest as a line of its own.

    `offered` is what a yes would carry out.
    """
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
        if own.requests == remarked(head, Remark.YES).requests and _restates(more.requests, offered):
            return Reading.exact(text, *own.requests)
        if own.requests == remarked(head, Remark.YES).requests and _spells_out(more.requests, offered):
            return replace(more, text=text, words=taken(tokenize(text, pictures=True), Role.MEANT))
        both = Reading.exact(text, *own.requests, *more.requests, may_go_on=True, role=Role.MEANT)
        return replace(both, left_out=more.left_out)
    return None


def _restates(said: Sequence[Request], offered: Sequence[Request]) -> bool:
    """As "yes, ask whether an ally acts" and "yes, add Teddy" do."""
    own = {word for each in offered for _, value in each.slots for word in words_of(str(value))}
    values = (str(value) for each in said for slot, value in each.slots if slot not in ("_", "kind"))
    alike = [each.intent for each in said] == [_COMES_TO.get(each.intent, each.intent) for each in offered]
    return alike and all(value.startswith(PRONOUN) or own.issuperset(words_of(value)) for value in values)


def _spells_out(said: Sequence[Request], offered: Sequence[Request]) -> bool:
    """ "Yes, she attacks it with her axe" is the attack that was offered, and no second one."""
    return len(said) == len(offered) == 1 and said[0].intent == offered[0].intent == ATTACK


def _looks_back(reading: Reading | Miss) -> bool:
    return any(each.intent in (ANSWER, AMEND, PAUSE) for each in commands_in(reading))
