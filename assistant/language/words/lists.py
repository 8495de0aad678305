"""Tells a list ("Lockpicking and Lying") from one name that holds "and" ("Flint and Steel")."""

import re
from collections.abc import Iterable

from assistant.language.words.lexicon import lexicon
from assistant.language.words.likeness import forms
from assistant.language.words.sheet_words import sheet_words
from assistant.language.words.tokens import words_of

COUNT = "count"
"""The slot that says whether the player spoke of `ONE` ("the skill") or of `SEVERAL` ("the skills")."""
ONE, SEVERAL = "one", "several"

# Neither "1,000 coins" nor what stands in brackets is a list.
_UNBRACKETED = r"(?![^(]*\))"
_COMMA = re.compile(rf"\s*(?:;|,(?!\d{{3}})){_UNBRACKETED}\s*(?:(?:and|plus)\s+)?")
_AND = re.compile(rf"\s+(?:and(?: also)?|as well as|plus(?= an? )){_UNBRACKETED}\s+", re.IGNORECASE)
_DETERMINER = re.compile(r"(?:an?|the|some|my|his|her|their|An?(?= [a-z]))\s+(?=\S)")


def items_in(texts: Iterable[str], *, one: bool = False, things: bool = False) -> list[str]:
    """Each item of these texts, which may have been cut too often or too seldom. `one` doubts every "and"."""
    items: list[str] = []
    for text in texts:
        for piece in filter(None, _COMMA.split(text)):
            for at, part in enumerate(_AND.split(piece)):
                if items and (_is_pair(items[-1], part) or (at and _runs_on(items[-1], part, one=one, things=things))):
                    items[-1] += f" and {part}"
                elif items and _is_another_object(items[-1], part):
                    items[-1] += f"{' and' if at else ','} {part}"
                else:
                    items.append(part)
    return [bare(item) for item in items] if things or len(items) > 1 else items


def parts_of(text: str) -> list[str]:
    """For one who says that it is a list. Speech may have left two words with nothing between them."""
    parts = [bare(part) for piece in _COMMA.split(text) for part in re.split(r"\s+(?:[Aa]nd|&)\s+", piece) if part]
    return text.split() if len(parts) == 1 and len(text.split()) == 2 else parts


def bare(text: str) -> str:
    """Without an "a" or a "her" before it."""
    found = _DETERMINER.match(text)
    return text[found.end() :] if found else text


def is_thing(words: tuple[str, ...]) -> bool:
    """By its head, which is "coil" in "coil of rope". "Sword and run" is no thing."""
    heads = words[: words.index("of")] if "of" in words else words
    # A boathook is a hook.
    ends = [head[-size:] for head in heads[-1:] for size in (len(head), *range(4, len(head) - 3))]
    ends = ends[:1] if words and words[-1].endswith("ing") else ends
    return any(not lexicon().things.isdisjoint((end, *dict(forms(end)))) for end in ends)


def _is_pair(left: str, right: str) -> bool:
    return (*words_of(left)[-1:], "and", *words_of(right)[:1]) in sheet_words().pairs.all


def _is_another_object(left: str, right: str) -> bool:
    """In "Vulnerable to traps, smoke and cats", a new tag would have a capital of its own."""
    opens = sheet_words().openings["frailty"].end(words_of(left), 0)
    return bool(opens) and left[0].isupper() and right.islower() and len(words_of(right)) == 1


def _runs_on(left: str, right: str, *, one: bool, things: bool) -> bool:
    before, after = words_of(bare(left)), words_of(right)
    if not (before and after) or bare(right) != right:
        return False
    if one:
        return not (len(before) > 1 and len(after) > 1 and left[0].isupper() and right[0].isupper())
    # As in "a black and white flag", and "a map of the hills and valleys".
    shared = len(after) > 1 and all(word in sheet_words().looks for word in before)
    return things and (shared or ("of" in before and len(after) == 1 and not is_thing(after)))
