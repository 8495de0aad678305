"""Heard words, written as a player would have typed them."""

import re
from collections.abc import Sequence

from rapidfuzz.distance import Levenshtein

from assistant.language.spoken.aloud import aloud

_SMALL_WORDS = ("the", "a", "an", "of", "and", "in", "to")
_WORD = re.compile(r"([^\s,.?!;:]+(?:[,.:][0-9]+)*)([,.?!;:]?)")
_ENDS = (".", "?", "!")


def as_a_name(words: str) -> str:
    return " ".join(word if word in _SMALL_WORDS else word[:1].upper() + word[1:] for word in words.split())


def with_names(text: str, names: Sequence[str]) -> str:
    """Each as the table spells it."""
    spelt = {" ".join(aloud(name)): name for name in names if aloud(name)}
    if not spelt:
        return text
    pattern = rf"\b({'|'.join(sorted(spelt, key=len, reverse=True))})\b"
    return re.sub(pattern, lambda found: spelt.get(found[0].lower(), found[0]), text, flags=re.IGNORECASE)


def styled(words: Sequence[str], like: str, *, stops: bool) -> str:
    """With the capitals of another hearing of them, and perhaps its stops."""
    theirs: list[tuple[str, bool, str]] = []  # Each word, whether it is a name, and the stop after it.
    for written, stop in _WORD.findall(like):
        proper = written[:2].istitle() and bool(theirs) and theirs[-1][2] not in _ENDS
        said = aloud(written)
        theirs += [(word, proper and len(word) > 1, stop * (at == len(said))) for at, word in enumerate(said, 1)]
    shown, after = list(words), [""] * len(words)
    for part in Levenshtein.opcodes(words, [word for word, _, _ in theirs]):
        pairs = zip(range(part.src_start, part.src_end), theirs[part.dest_start : part.dest_end], strict=False)
        for at, (word, proper, stop) in pairs:
            shown[at] = shown[at].capitalize() if proper and word == words[at] else shown[at]
            after[at] = stop * stops
    if stops and words:
        after[-1] = after[-1] if after[-1] in _ENDS else "."
    for at, word in enumerate(shown):
        if stops and (at == 0 or after[at - 1] in _ENDS or word.partition("'")[0] == "i"):
            shown[at] = word[:1].upper() + word[1:]
    return " ".join(word + stop for word, stop in zip(shown, after, strict=True))
