"""What the readers of rolls that are told as story have in common."""

import re

from assistant.language.learned.labels import WORDS, Miss, is_talk
from assistant.language.match.account import Role
from assistant.language.match.parser import Reading, Request
from assistant.language.words.lexicon import lexicon
from assistant.language.words.sheet_words import sheet_words
from assistant.language.words.tokens import words_of

ATTACK, ROLL = "attack", "roll"
ROLLS = (ROLL, ATTACK)
SIDES = ("helps", "hinders", "either")
DICE = ("chance", "risk", "edge", "plain", "more_chance", "more_risk", "face", "chance_face", "risk_face")
_PRONOUNS = ("i", "we", "he", "she", "they", "it", "that", "this")
SENTENCES = re.compile(r"(?<=[.!?;])\s+|,\s+(?:and |but |so )?(?=I )")


def as_told(told: str) -> list[Request]:
    return [Request("narrate", ((WORDS, told),))] * bool(told)


def is_asked(text: str) -> bool:
    opening = next((word for word in words_of(text) if word not in lexicon().fillers.single), "")
    return "?" in text or opening in lexicon().auxiliaries


def is_open(found: Reading | Miss) -> bool:
    """Whether it is a roll, or no sure command. "Story: I strike him" is a command."""
    if isinstance(found, Miss) or not found.sure:
        return True
    if all(map(is_talk, found.requests)):
        return all(word.role is Role.NARRATION for word in found.words)
    return any(each.intent in ROLLS for each in found.requests)


def is_about_the_deed(question: str) -> bool:
    """As "does it go over?" is, after one. "Is he armed?" and "does he have friends?" ask what is so."""
    said = [word for word in words_of(question) if word not in ("and", "so", "but")]
    opens = len(said) > 1 and said[0] in ("do", "does", "will") and said[1] in _PRONOUNS
    return opens and sheet_words().noticing.isdisjoint(said[2:3])
