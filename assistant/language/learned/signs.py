"""What the network is shown of each word, beside the word: its punctuation, and the table's names that it fits."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from assistant.language.match.reading import Moment
from assistant.language.words.lexicon import lexicon
from assistant.language.words.names import key, names_index
from assistant.language.words.tokens import Token, words_of

_MARKS = {",": "comma", ":": "colon", ";": "stop", ".": "stop", "!": "stop", "?": "question", "-": "dash", '"': "quote"}
_SELDOM_TAUGHT = {"guide:on"}
"""It would shift the meaning of any line said in an interview toward the few lessons that had one."""
GIVING_UP = ("spend_", "remove_", "end_", "lower_track", "undo")
"""How the intents start that "keep it" is the opposite of."""
_NO_VERBS = ("nothing", "something", "everything", "easing", "hindering", "bring", "anything", "helping")
_WILL_NOT = frozenset(
    words_of("than refuse refuses refused decline declines declined afraid scared unwilling unable reluctant tempted")
)
_A_WISH = re.compile(r"\b((one|some) ?day|sometime|i wish),? (i|we)\b", re.IGNORECASE)
_AT_AN_END = (("at", "the", "end"), ("at", "the", "start"))
SIDE_OF = {"chanc": "chance", "risk": "risk"}
"""By the stem of its word."""
_LONGEST_NAME = 12
_MISHEARD = ("character", "track", "tag")


def stem(word: str) -> str:
    for ending in ("ing", "ed", "es", "s", "e"):
        if word.endswith(ending) and len(word) > len(ending) + 2:
            return word.removesuffix(ending)
    return word


def telling(words: Sequence[str]) -> set[str]:
    """The stems that could pick out a name."""
    return {stem(word) for word in words if word not in lexicon().known or lexicon().is_number(word)}


@lru_cache(maxsize=64)
def _index(names: tuple[str, ...]) -> tuple[set[str], set[str]]:
    keys = set(map(key, names))
    return keys, telling([word for name in keys for word in name.split() if not lexicon().is_number(word)])


def signs_of(text: str, tokens: Sequence[Token], moment: Moment) -> list[list[str]]:
    words = [token.word for token in tokens]
    signs: list[list[str]] = [[] for _ in tokens]
    for at, token in enumerate(tokens):
        before = text[tokens[at - 1].end if at else 0 : token.start]
        after = text[token.end : tokens[at + 1].start if at + 1 < len(tokens) else None]
        signs[at] += (f"after {name}" for mark, name in _MARKS.items() if mark in before)
        signs[at] += (f"before {name}" for mark, name in _MARKS.items() if mark in after)
        signs[at] += ["capital"] * (at > 0 and text[token.start].isupper() and token.word != "i")
        signs[at] += ["number"] * lexicon().is_number(token.word) + ["glued"] * token.glued
        signs[at] += moment.flags - _SELDOM_TAUGHT
    for kind, names in moment.names.items():
        whole, parts = _index(names)
        for at, word in enumerate(words):
            signs[at] += [f"part of {kind}"] * (stem(word) in parts)
            for end in range(at + 1, min(at + _LONGEST_NAME, len(words)) + 1) if whole else ():
                if " ".join(words[at:end]) in whole:
                    for inside in signs[at:end]:
                        inside.append(kind)
    for kind in (each for each in _MISHEARD if moment.names.get(each)):
        for at, end in _alike(words, [kind in own or f"part of {kind}" in own for own in signs], moment.names[kind]):
            for inside in signs[at:end]:
                inside.append(f"like {kind}")
    return signs


def _alike(words: Sequence[str], named: Sequence[bool], names: tuple[str, ...]) -> Iterator[tuple[int, int]]:
    """Where a name may have been mistyped, or heard as a word or two."""
    index, known = names_index(names), lexicon().known
    for at in range(len(words)):
        for end in range(at + 1, min(at + 2, len(words)) + 1):
            said = tuple(words[at:end])
            if not (any(named[at:end]) or known.issuperset(said)) and index.find(said, False):
                yield at, end


def nearest_name(said: str, names: Sequence[str]) -> str | None:
    """The one name that has every telling word said: "letter" for "who burned the letter", but never another gate."""
    wanted = telling(words_of(said))
    fitting = [name for name in names if wanted and wanted <= telling(words_of(name))]
    return fitting[0] if len(fitting) == 1 else None


def is_guarded(words: Sequence[str], slots: Sequence[str]) -> bool:
    """Whether a clause denies, supposes, remembers or asks how, outside the words that fill its slots."""
    own = [word for word, slot in zip(words, slots, strict=True) if not slot]
    opening = next((word for word in own if word not in lexicon().fillers.single), "")
    # "Would you" and "I would like" suppose nothing.
    polite = {at for start in range(len(own)) for at in range(start, lexicon().fillers.end(own, start) or 0)}
    return (
        lexicon().holds_back([word for at, word in enumerate(own) if at not in polite])
        or opening in lexicon().question_words
    )


def is_written_as_a_name(name: str, text: str) -> bool:
    """Whoever gives other words in a line a capital would give a name its own."""
    capitals = any(word.istitle() and len(word) > 2 and word.isalpha() for word in text.replace(name, "").split()[1:])
    return not capitals or not name.split()[-1][0].islower()


def is_a_wish(text: str) -> bool:
    """As "one day I'd love to roll four dice" and "I wish we could undo that" are."""
    return bool(_A_WISH.match(text))


def is_declined(words: Sequence[str]) -> bool:
    """As in "she knows better than to attack" and "he refuses to"."""
    return any(word in _WILL_NOT and after == "to" for word, after in pairwise(words))


def refrains(words: Sequence[str]) -> bool:
    """As "do not remove it" and "she could retell, but will not" do, whatever the request."""
    forbids = any(word == "not" and after in (*lexicon().orders, "going", "gonna") for word, after in pairwise(words))
    # "No blotting out", and "it stays, no tick". But "she is not carrying it any more" tells of a change.
    denials = ("no",) if {"more", "anymore", "longer", "now"}.intersection(words) else ("no", "not")
    forbids |= any(
        word in denials and after.endswith("ing") and after not in _NO_VERBS for word, after in pairwise(words)
    )
    forbids |= len(words) > 2 and words[-2] == "no" and words[-1] in lexicon().orders
    forbids |= is_declined(words)
    # "I am right at the end of a scene" ends nothing.
    there = any(tuple(words[at : at + 3]) in _AT_AN_END for at in range(len(words)))
    return forbids or there or ("could" in words[1:] and "but" in words[words.index("could") :])
