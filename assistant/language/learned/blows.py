"""Fights that are told as story: a call to one, and a blow in one."""

import re
from collections.abc import Sequence
from dataclasses import replace

from assistant.language.grammar.graph import SlotPairs
from assistant.language.learned.labels import WORDS, Miss, is_talk
from assistant.language.learned.told_rolls import (
    ATTACK,
    ROLL,
    SENTENCES,
    as_told,
    is_about_the_deed,
    is_asked,
    is_open,
)
from assistant.language.match.circumstances import SUPPORTER, Circumstances
from assistant.language.match.deeds import Deed, deed_in, names_in
from assistant.language.match.doubt import Doubt
from assistant.language.match.line import PRONOUN
from assistant.language.match.parser import Moment, Reading, Request
from assistant.language.match.reading import QUESTION
from assistant.language.words.lexicon import lexicon
from assistant.language.words.sheet_words import sheet_words
from assistant.language.words.tokens import ARTICLES, tokenize, words_of
from assistant.language.words.wording import sentences_in

_OWNERS = ("his", "her", "its", "their", "'s")
_START = "start_conflict"
_ROLLS_DICE = re.compile(r"(\w+\W+){0,3}rolls?\b(?! (an?|the) )", re.IGNORECASE)
DOES_IT_LAND = re.compile(r"(?<=[.!,]) (does it|does he|does she|do I) (connect|land|hit|work)\?$", re.IGNORECASE)


def call_to_fight(found: Reading | Miss, text: str, moment: Moment) -> Reading | None:
    """As in "Brannock swings his lantern at me. Let's fight!"."""
    tokens = tokenize(text)
    words = [token.word for token in tokens]
    calls = sheet_words().calls_to_fight
    at = next((at for at in range(len(words)) if len(words) in calls.ends(words, at)), None)
    if at is None or "conflict:on" in moment.flags or "?" in text or {"not", "if", "never"} & set(words):
        return None
    if isinstance(found, Reading) and found.sure:
        # The grammar may have seen a lone blow, or no opponent. Any other command stands.
        commands = [each for each in found.requests if not is_talk(each)]
        partial = (
            each.intent in (ATTACK, "end_conflict") or (each.intent == _START and len(each.slots) < 2)
            for each in commands
        )
        if not (all(partial) if commands else is_open(found)):
            return None
    named = (("hero", name) for _, _, name in names_in(words, moment.names.get("character", ())))
    story = text[: tokens[at].start].rstrip(" ,;-").removesuffix(" and") * (at > 2)
    # In "a thug swings at me", the foe is somebody new.
    known = not story or words_of(sentences_in(story)[-1])[:1] in (("he",), ("she",), ("they",), ("i",), ("we",))
    sudden = ("sudden", "known" if known else "new")
    return Reading.exact(text, *as_told(story), Request(_START, (*named, sudden)), may_go_on=True)


def blow(rest: str, text: str, moment: Moment) -> Reading | None:
    rest = DOES_IT_LAND.sub("", rest)
    if "conflict:on" not in moment.flags or is_asked(rest) or '"' in rest:
        return None
    for sentence in reversed(SENTENCES.split(rest)):
        deed = deed_in(sentence, moment.names.get("character", ()))
        # With two others in it, there is no telling who is struck and who helps.
        if deed and len(deed.others) < 2 and (deed.violent or (deed.tried and deed.towards(deed.others))):
            who = _sides(deed, deed.others)
            wielded = wielded_in(Circumstances(sentence, moment.names))
            return Reading.exact(text, Request(ATTACK, (*who, *wielded, (WORDS, text))), may_go_on=True)
    return None


def _sides(deed: Deed, targets: Sequence[str]) -> SlotPairs:
    return (*[("attacker", deed.doer)] * (deed.doer != "@we"), *(("target", name) for name in targets))


def wielded_in(around: Circumstances, marks: tuple[str, ...] = ("my", "the")) -> SlotPairs:
    """Whoever says "I swing my boat hook" strikes with it."""
    owned = (each for each in around.mentioned if any(t.word in marks for t in around.tokens[each.start : each.end]))
    return tuple(("either", each.value) for each in owned)


def blow_asked(found: Reading | Miss, text: str, moment: Moment) -> Reading | None:
    """In a conflict there is no doubt that "do I trip him?" is for the oracle."""
    *before, last = SENTENCES.split(text.strip())
    if "conflict:on" not in moment.flags or not last.endswith("?"):
        return None
    deed = deed_in(last, moment.names.get("character", ()))
    if not (deed and deed.violent):
        return None
    if isinstance(found, Reading) and any(QUESTION in dict(each.slots) for each in found.requests):
        return replace(found, doubt=Doubt()) if len(found.requests) == 1 and not found.left_out else None
    asks = words_of(last)[0] in ("do", "does") and lexicon().keywords.isdisjoint(words_of(text))
    roll = Request(ROLL, ((QUESTION, last),))
    return Reading.exact(text, *as_told(" ".join(before)), roll, may_go_on=True) if asks else None


def after_a_blow(found: Reading, moment: Moment) -> Reading:
    """In "I roll a barrel at him. Does it hit?" and "I hit him. Roll with advantage", the roll is that exchange."""
    *before, roll = found.requests
    question = str(dict(roll.slots).get(QUESTION, ""))
    if "conflict:on" not in moment.flags or roll.intent != ROLL or not all(map(is_talk, before)):
        return found
    told = SENTENCES.split(found.text.partition(question)[0] if question else found.text)
    deeds = (deed_in(each, moment.names.get("character", ())) for each in reversed(told) if not _ROLLS_DICE.match(each))
    deed = next(filter(None, deeds), None)
    helpers = [name for slot, name in roll.slots if slot == SUPPORTER]
    others = [name for name in deed.others if name not in helpers] if deed else []
    if deed is None or len(others) > 1 or (question and not _asks_after(deed, question)):
        return found
    slots = (pair for pair in roll.slots if pair[0] not in ("character", "facing"))
    return replace(found, requests=(*before, Request(ATTACK, (*_sides(deed, others), *slots))))


def _asks_after(deed: Deed, question: str) -> bool:
    said, words = words_of(question), sheet_words()
    wins = not words.blows.isdisjoint(said) or any(words.yielding.end(said, at) for at in range(len(said)))
    return is_about_the_deed(question) and (wins or deed.violent or deed.towards(deed.others))


def with_its_target(found: Reading, moment: Moment) -> Reading:
    """In "attack the Bandit", the one name is not the attacker's."""
    first, *others = found.requests
    said = words_of(found.text)
    aim = next((at for at, word in enumerate(found.words) if word.meaning == "target" and at), 0)
    if first.intent == ATTACK and aim and said[aim - 1] in _OWNERS and hits_a_stranger(first, moment):
        # Nobody is called Face.
        return found.with_requests(Request(ATTACK, tuple(pair for pair in first.slots if pair[0] != "target")), *others)
    if first.intent != ATTACK or "target" in dict(first.slots):
        return found
    at = next((at for at, word in enumerate(found.words) if word.meaning == "attacker"), 0)
    verb = [word for word in said[:at] if word not in ARTICLES][-1:]
    if verb not in (["attack"], ["attacks"], ["dodge"], ["dodges"]):
        return found
    slots = tuple(("target" if slot == "attacker" else slot, value) for slot, value in first.slots)
    return replace(found, requests=(Request(ATTACK, slots), *others))


def hits_a_stranger(roll: Request, moment: Moment) -> bool:
    """As the grammar reads "I swing at his head"."""
    known = moment.names.get("character", ())
    return any(
        slot == "target" and str(said).islower() and said not in known and str(said)[0] != PRONOUN
        for slot, said in roll.slots
    )
