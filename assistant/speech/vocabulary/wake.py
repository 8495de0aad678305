"""The wake phrase."""

import re
from collections.abc import Sequence

from assistant.speech.vocabulary.everyday import EVERYDAY

_FEWEST_SYLLABLES = 3


def wake_words(phrase: str) -> tuple[str, ...]:
    """The phrase as a recogniser writes it."""
    words = re.findall(r"\w+(?:'\w+)*", phrase.lower().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"))
    return tuple("okay" if word == "ok" else word for word in words)


def find(wake: Sequence[str], words: Sequence[str]) -> list[int]:
    """Each place where the wake phrase begins. Only exact words count: near misses are how talk becomes commands."""
    places: list[int] = []
    for place in range(len(words) if wake else 0):
        if tuple(words[place : place + len(wake)]) == tuple(wake) and (not places or place >= places[-1] + len(wake)):
            places.append(place)
    return places


def weakness(wake: Sequence[str], commands: Sequence[str]) -> str | None:
    """Why this phrase will wake it by accident or be missed, if it will."""
    phrase = " ".join(wake)
    syllables = sum(max(len(re.findall("[aeiouy]+", re.sub("(?<=[^l])e$", "", word))), 1) for word in wake)
    if any(f" {phrase} " in f" {command} " for command in commands):
        return "it is part of a command"
    if syllables < _FEWEST_SYLLABLES:
        return "it is short"
    if all(word in EVERYDAY for word in wake):
        return "it comes up in ordinary talk"
    return None
