"""Reads a line again, as a roll or a blow that is told as story."""

import re
from dataclasses import replace

from assistant.language.learned.blows import (
    DOES_IT_LAND,
    after_a_blow,
    blow,
    blow_asked,
    call_to_fight,
    hits_a_stranger,
    with_its_target,
)
from assistant.language.learned.descriptions import Read
from assistant.language.learned.labels import Miss
from assistant.language.learned.odds import holds_them, with_circumstances, with_its_edge, with_mentions
from assistant.language.learned.one_roll import as_one_roll
from assistant.language.learned.told_rolls import (
    ATTACK,
    DICE,
    ROLL,
    ROLLS,
    SENTENCES,
    as_told,
    is_open,
)
from assistant.language.match.circumstances import SUPPORTER, Circumstances
from assistant.language.match.cues import Cues
from assistant.language.match.deeds import deed_in
from assistant.language.match.doubt import Reason
from assistant.language.match.parser import Moment, Reading, Request
from assistant.language.match.reading import PAUSE, QUESTION
from assistant.language.words.lexicon import lexicon
from assistant.language.words.tokens import tokenize, words_of

_FAILING = frozenset(("but", "manage", "fail", "sleep", "rest", "say", "says", "shout", "shouts", "tell", "tells"))
"""With one of these, the player has said how it went, or nothing is at stake."""


def acted(found: Reading | Miss, text: str, moment: Moment, read: Read, *, support: bool) -> Reading | Miss:
    """`found` is the line as it is ordinarily read. It stands unless this makes more of it."""
    around = Circumstances(text, moment.names, support=support)
    found = _read_again(found, text, around, moment, read)
    if isinstance(found, Miss):
        return found
    return _with_a_roll_offered(with_its_edge(after_a_blow(found, moment), around), around, moment)


def _with_a_roll_offered(found: Reading, around: Circumstances, moment: Moment) -> Reading:
    """Whoever says "I try to", names a skill, or tells of a deed in a fight may be waiting for the dice."""
    told = [each.intent for each in found.requests] == ["narrate"] and is_open(found) and found.sure
    if not told or not _FAILING.isdisjoint(words_of(found.text)):
        return found
    first, *others = SENTENCES.split(found.text)
    deed = deed_in(first.partition(" to see if ")[0], moment.names.get("character", ()))
    named = (
        each
        for each in (*around.counted, *around.mentioned)
        if each.slot == SUPPORTER or each.value in moment.tags("skill")
    )
    more = tuple((SUPPORTER if each.slot == SUPPORTER else "either", each.value) for each in named)
    if deed is None or deed.doer not in ("@i", "@we", *moment.heroes) or (others and not more):
        return found
    own = (deed.doer,) * (deed.doer != "@we")
    if "conflict:on" in moment.flags:
        roll = Request(ATTACK, (*(("attacker", name) for name in own), *more))
    elif deed.tried or more:
        roll = Request(ROLL, (*(("character", name) for name in own), (QUESTION, first.rstrip(".!")), *more))
    else:
        return found
    return found.with_requests(*as_told(found.text), roll).doubted(Reason.ATTEMPT)


def _read_again(found: Reading | Miss, text: str, around: Circumstances, moment: Moment, read: Read) -> Reading | Miss:
    requests = found.requests if isinstance(found, Reading) else ()
    # The grammar mends a self-correction, and a note keeps every word.
    if Cues(text, tokenize(text)).takes_something_back() or any("text" in dict(each.slots) for each in requests):
        return found
    if Request(PAUSE) not in requests and (fight := call_to_fight(found, text, moment)):
        return fight
    if isinstance(found, Reading):
        found = as_one_roll(_with_its_question(with_its_target(found, moment)), moment.names.get("character", ()))
        requests = found.requests
    rolls = [each for each in requests if each.intent in ROLLS]
    several = len(rolls) > 1 and isinstance(found, Reading) and found.sure
    if not is_open(found) or several:
        return found
    # A player who has counted the dice has weighed everything.
    if any(slot in DICE for each in rolls for slot, _ in each.slots):
        guessed = lexicon().keywords.isdisjoint(words_of(text))
        doubted = around.counted and isinstance(found, Reading) and (guessed or not found.sure)
        return (doubted and with_circumstances(found, text, around, moment, read)) or found
    if Request(PAUSE) in requests:
        # What made it seem unsafe may be only "I doubt it". The rest is read for safety again.
        return (with_circumstances(found, text, around, moment, read) if around.counted else None) or found
    if around.counted and not holds_them(found, around.counted):
        found = with_circumstances(found, text, around, moment, read) or found
    elif (
        not (rolls and isinstance(found, Reading) and found.sure)
        or hits_a_stranger(rolls[0], moment)
        or DOES_IT_LAND.search(text)
    ):
        told = blow(text, text, moment) or blow_asked(found, text, moment)
        found = told or (_after_a_remark(text, read) if rolls or isinstance(found, Miss) else None) or found
    return with_mentions(found, around, moment) if isinstance(found, Reading) else found


def _with_its_question(found: Reading) -> Reading:
    """A yes-or-no question that ends a line of story is for the oracle, unless somebody in the story asks it."""
    *before, last = SENTENCES.split(found.text.strip())
    said, told = words_of(last), [each.intent for each in found.requests] == ["narrate"]
    quoted = re.search('["“”]', found.text) or not {"you", "your", "we"}.isdisjoint(said)
    if not (told and before and said and last.endswith("?") and said[0] in lexicon().auxiliaries) or quoted:
        return found
    return Reading.exact(found.text, *as_told(" ".join(before)), Request(ROLL, ((QUESTION, last),)), may_go_on=True)


def _after_a_remark(text: str, read: Read) -> Reading | None:
    """In "she's human, roll", what comes first is only the reason."""
    remark, _, rest = text.partition(",")
    words = words_of(remark)
    plain = not any(word in lexicon().keywords or lexicon().is_number(word) for word in words)
    if not (plain and rest and {"is", "'s", "am", "are"} & set(words[1:3])) or lexicon().holds_back(words):
        return None
    roll = read(rest.strip())
    if isinstance(roll, Miss) or not roll.sure or [each.intent for each in roll.requests] != [ROLL]:
        return None
    return replace(Reading.exact(text, *as_told(remark), *roll.requests, may_go_on=True), left_out=roll.left_out)
