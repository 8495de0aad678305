"""What is said round an undo: which turn it means, why, and what is wanted instead."""

import re
from collections.abc import Callable
from dataclasses import replace

from assistant.campaign.store import Store
from assistant.commands.history.undo import NAMED
from assistant.commands.story.lines import NARRATE
from assistant.commands.story.narration import READ_BACK
from assistant.dialogue.remarks import commands_in
from assistant.language.learned.labels import WORDS, Miss
from assistant.language.match.account import Role
from assistant.language.match.echoes import as_one
from assistant.language.match.reading import AMEND, PAUSE, Reading, Request
from assistant.language.words.lexicon import lexicon
from assistant.language.words.tokens import words_of

_UNDO = "undo"
_ONE_TURN = re.compile(
    r"\b(?:(?:undo|scratch|scrap|forget|cancel|take back) (?:that|the|my)(?: last)? (?P<named>roll|tick)"
    r"|(?:undo|scratch|strike|scrap|take back) (?:that|it)(?: last one| one)?|take (?:that|it) back)\b(?!')\W*",
    re.IGNORECASE,
)
_DO_OVER = re.compile(r",? (and |so )?(re)?roll (it|that|again)\b.*", re.IGNORECASE)
_WHICH = [(word,) for word in ("last", "whole", "line", "remark", "bit", "part", "sentence", "from", "out")]
_A_LINE = 4
"""Words."""


def taken_back(text: str, found: Reading | Miss, read: Callable[[str], Reading | Miss], store: Store) -> Reading | Miss:
    """The reason for an undo often has a "not" in it, which denies nothing."""
    said, commands = _ONE_TURN.search(text), commands_in(found)
    if said is None or any(
        each.intent == PAUSE or (each.intent == _UNDO and dict(each.slots).keys() - {"_"}) for each in commands
    ):
        return found
    undo = Request(_UNDO, ((NAMED, said["named"].lower()),) if said["named"] else ())
    if isinstance(found, Reading) and {each.intent for each in commands} - {_UNDO, "never_mind"}:
        return replace(found, requests=tuple(undo if each.intent == _UNDO else each for each in found.requests))
    before, rest = words_of(text[: said.start()]), text[said.end() :].strip()
    if said[0][-1].isspace() and said[0].rstrip()[-1].isalpha() and words_of(rest)[:1] in _WHICH:
        return found  # "Strike that last remark" goes on to say which.
    outright = all(word == "no" or word in lexicon().fillers.single for word in before) and "?" not in text
    # "Attack the, no, scrap that" is about itself.
    ordered = isinstance(found, Reading) and found.sure and [each.intent for each in commands] == [_UNDO]
    if not (outright or ordered or (said["named"] and commands)) or _takes_itself_back(rest):
        return found
    if ordered and not rest and not undo.slots:
        return found
    last = next(store.journal(), None)
    retold = last is not None and [step.intent for step in last.steps] == [NARRATE]
    return _with_the_rest(text, undo, rest, read, retold=retold)


def _takes_itself_back(rest: str) -> bool:
    """As in "undo that, no, don't" and "undo it later"."""
    said = words_of(rest)
    return (len(said) < _A_LINE and lexicon().holds_back(said)) or said[:1] in (("no",), ("if",), ("unless",))


def _with_the_rest(
    text: str, undo: Request, rest: str, read: Callable[[str], Reading | Miss], *, retold: bool
) -> Reading:
    said = [word for word in words_of(rest) if not lexicon().is_light(word)]
    telling = any(word in lexicon().keywords or lexicon().is_number(word) for word in said)
    words = _DO_OVER.sub("", rest)
    mending = read(f"no, {words}") if telling else Miss()
    if isinstance(mending, Reading) and mending.sure and [each.intent for each in mending.requests] == [AMEND]:
        # "Undo that, it had a risk die" keeps the dice. "Roll it properly" wants new ones.
        anew = [Request("again")] * (words != rest)
        return as_one(Reading.exact(text, *mending.requests, *anew, role=Role.MEANT))
    # The words may only be the reason for the undo, so they are read back.
    told = len(words_of(rest)) >= _A_LINE and (retold or "instead" in said)
    story = (Request(NARRATE, ((WORDS, rest), (READ_BACK, 1))),) * told
    reading = Reading.exact(text, undo, *story, may_go_on=True, role=Role.MEANT)
    return replace(reading, left_out=(rest.rstrip(" .!"),) * (telling and not told))
