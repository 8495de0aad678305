"""Who does what to whom, in "I try to shove him into the harbour" or "does Wren trip the Ogre?"."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from itertools import dropwhile, pairwise

from assistant.language.match.line import PRONOUN
from assistant.language.words.lexicon import Phrases, lexicon
from assistant.language.words.likeness import forms
from assistant.language.words.names import names_index
from assistant.language.words.sheet_words import sheet_words
from assistant.language.words.tokens import words_of

_DOERS = ("i", "we", "he", "she", "they")
_THEM = ("him", "her", "them", "his", "their", "its")
_ASKING = ("do", "does", "can", "will", "did")
_NO_DEED = Phrases("and, is, am, are, 's, was, were, has, have, had, says, say, said, tell, tells, ask, asks").single
_WHICH_FOE = ("nearest", "closest", "other", "big", "biggest", "last", "first", "next")
_MANNER = ("again", "back", "out", "wildly", "hard", "low", "high", "in", "aside", "away", "it", "once", "more")


@dataclass(frozen=True)
class Deed:
    doer: str
    """A name or a pronoun."""
    others: tuple[str, ...]
    """The other characters that it names, and "@i" for "me"."""
    at_someone: bool
    """Whether it has "him" or the like."""
    tried: bool
    blow: bool
    """Whether its verb is one that could be a blow."""
    bare: bool
    """Whether nothing but a blow is what the verb is done to, as in "I swing again" or "do I slip the punch"."""

    def towards(self, names: Container[str]) -> bool:
        return self.at_someone or any(name in names for name in self.others)

    @property
    def violent(self) -> bool:
        return self.bare or (self.blow and (self.at_someone or bool(self.others)))


def names_in(words: Sequence[str], names: tuple[str, ...]) -> Iterator[tuple[int, int, str]]:
    """Each name, whole or in part, with its place."""
    index, at = names_index(names), 0
    while at < len(words):
        for end in range(min(at + index.longest, len(words)), at, -1):
            said = tuple(words[at:end])
            found = index.find(said, True) if index.exactly(said) or index.has_part("".join(said)) else None
            if found and isinstance(found[0], str):
                yield at, end, found[0]
                at = end - 1
                break
        at += 1


def deed_in(text: str, names: tuple[str, ...], doer: str = "") -> Deed | None:
    """The deed of one sentence. With a `doer`, the text may start at its verb."""
    words = words_of(text)
    named = list(names_in(words, names))
    at, doer = _doer(words, named) or (0, doer)
    said = list(
        dropwhile(lambda word: word.endswith("ly") or word in ("just", "then", "now", "'ll", "will"), words[at:])
    )
    trying = [end for place in range(len(said)) if (end := sheet_words().trying.end(said, place))]
    if not (doer and said) or lexicon().holds_back(words) or not (trying or _is_doing(said[0])):
        return None
    later = (place + 1 for place, word in enumerate(said) if word in ("and", "then", "to"))
    verbs = [place for place in (0, *trying, *later) if place < len(said)]
    blow = any(_among(said[place], sheet_words().blows) for place in verbs) or said[:2] in (
        ["go", "for"],
        ["goes", "for"],
    )
    alone = _among(said[verbs[-1]], sheet_words().strokes) and all(word in _MANNER for word in said[verbs[-1] + 1 :])
    bare = (
        alone
        or _among(said[0], sheet_words().defences & sheet_words().strokes)
        or not sheet_words().strokes.isdisjoint(said[1:])
    )
    others = [name for start, _, name in named if start >= at and name != doer]
    others += ["@i"] * ("me" in said and doer != "@i")
    return Deed(doer, tuple(dict.fromkeys(others)), _is_at_someone(said, doer), bool(trying), blow, bare)


def _doer(words: Sequence[str], named: list[tuple[int, int, str]]) -> tuple[int, str] | None:
    """Whoever opens the sentence, and where the rest of it starts."""
    for at, word in enumerate(words):
        if named and named[0][0] == at:
            return named[0][1:]
        if word in _DOERS:
            return at + 1, PRONOUN + word
        if word not in (*_ASKING, "and", "but", "the") and word not in lexicon().fillers.single:
            break
    return None


def _is_doing(verb: str) -> bool:
    past = verb.endswith("ed") and not verb.endswith("eed")
    return not (past or verb in _NO_DEED or _among(verb, sheet_words().noticing))


def _is_at_someone(said: Sequence[str], doer: str) -> bool:
    """In "she swings her legs", they are her own."""
    objects = _THEM if doer in ("@i", "@we") else ("him", "them")
    her = any(word == "her" and (not after or lexicon().is_light(after)) for word, after in pairwise((*said, "")))
    nearest = any(word in _WHICH_FOE and after in ("one", "guy", "guard") for word, after in pairwise(said))
    return her or nearest or any(word in objects for word in said)


def _among(verb: str, verbs: frozenset[str]) -> bool:
    return not verbs.isdisjoint((verb, *dict(forms(verb))))
