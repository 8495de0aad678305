"""What a question about the campaign asks: the things that it names, the deeds, and the kind of answer."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Literal

from assistant import paths
from assistant.language.search.terms import stems_of
from assistant.language.words.lexicon import read_yaml
from assistant.language.words.tokens import words_of

Wanted = Literal["number", "holder", "name", "place", "reason", "contents", "any"]

_MOST_TERMS = 12
_DO = ("do", "does", "did", "will", "would", "should", "can", "could")
_WANTED: tuple[tuple[Wanted, str], ...] = (
    ("number", r"\bhow (many|much|old|long|far)\b"),
    ("holder", r"\b(who|which( one)? of us) (has|had|'s got|has got|('s|is|was) (carrying|holding))\b"),
    ("name", r"\b(names?|called|call)\b|\bwho ('s|is|was) \w+"),
    ("place", r"\bwhere\b|\bwhich way\b"),
    ("reason", r"\bwhy\b|\bhow come\b"),
    ("contents", r"\bwhat ('s|is|was) (in|inside|behind|under)\b|\bwhat was (written )?on\b"),
)
_LEAD_IN = "and|so|but|ok|okay|oh|um|uh|er|wait|sorry|hang on|hold on|remind (me|us)|tell me again"
_OPEN = re.compile(rf"(({_LEAD_IN}) )*(what|who|whom|whose|which|where|when|why|how) ")
_PLAINLY_BACK = re.compile(
    # "What did I find?" is as often asked of the drawer that has just been opened.
    r"\b(did|were|was|had|'d) (we|i)\b(?! (just|find|see|hear|smell|get|notice)\b)|\b(we|i) (said|met|left|were told)\b"
    r"|\b(was|were) .*\b(names?|called)\b|\bdid (you|the oracle) (say|decide|call|name)\b|\b(earlier|last time)\b"
    r"|\bhow (many|much) \w+ (do (i|we) have|have (i|we) got|(has|does) \w+ (got|have) left)\b"
    r"|\b(did|was|were) (?!.*\b(work|mean)).* again$"
)
_BACK = re.compile(r"\b(again$|remind (me|us)|(you|n't|not) remember|i (have )?forg[eo]t\w*)\b")
_PAST = re.compile(r"\b(did|was|were|had)\b")


def is_open(text: str) -> bool:
    """Whether it starts as a question that a yes or a no would not answer."""
    return bool(_OPEN.match(" ".join(words_of(text))))


def looks_back(question: str, *, plainly: bool = False) -> bool:
    """Whether its wording takes the answer to be known. "How do I heal again?" does, but not `plainly` of the story."""
    line = " ".join(words_of(question))
    return bool(_PLAINLY_BACK.search(line) or (not plainly and _BACK.search(line)))


@dataclass(frozen=True)
class Words:
    """As in grammars/story_words.yaml."""

    sets: dict[str, frozenset[str]]
    forms: dict[str, frozenset[str]]
    """By stem, as are the rest."""
    alike_verbs: dict[str, frozenset[str]]
    alike_things: dict[str, frozenset[str]]
    verbs: frozenset[str]


def _by_stem(groups: Iterable[Iterable[str]]) -> dict[str, frozenset[str]]:
    listed = list(map(frozenset, groups))
    stems, found = stems_of(word for group in listed for word in group), dict[str, frozenset[str]]()
    for group in listed:
        for word in group:
            found[stems[word]] = found.get(stems[word], group) | group
    return found


@cache
def words() -> Words:
    data = read_yaml(paths.grammars() / "story_words.yaml")
    verbs = [each.split() for row in data["verbs"] for each in row]
    forms = {word: group for group in verbs for word in group}
    deeds = _by_stem([form for word in row.split() for form in forms.get(word, [word])] for row in data["alike_verbs"])
    return Words(
        {name: frozenset(text.split()) for name, text in data.items() if isinstance(text, str)},
        _by_stem((*verbs, *map(str.split, data["plurals"]))),
        deeds,
        _by_stem(map(str.split, data["alike_things"])),
        frozenset((*_by_stem(verbs), *deeds)),
    )


@dataclass(frozen=True)
class Term:
    word: str
    forms: frozenset[str]
    alike: frozenset[str]


@dataclass
class Thing:
    """A noun with the words that go with it, as in "the old toll keeper"."""

    terms: list[Term] = field(default_factory=list)
    setting: bool = False
    """It only says where or with what, so an answer may leave it out."""


@dataclass
class Asked:
    wanted: Wanted
    past: bool = False
    things: list[Thing] = field(default_factory=list)
    deeds: list[Term] = field(default_factory=list)
    hints: list[Term] = field(default_factory=list)
    """Words that make a line likelier, and are never needed."""

    @property
    def terms(self) -> Iterator[Term]:
        return (term for some in (*(each.terms for each in self.things), self.deeds, self.hints) for term in some)


def _term(word: str, stem: str, *, deed: bool) -> Term:
    known = words()
    alike = (known.alike_verbs if deed else known.alike_things).get(stem, frozenset())
    return Term(word, known.forms.get(stem, frozenset()) | {word}, alike)


def taken_apart(question: str) -> Asked:
    """English puts a question's words in a fixed order, which is enough to tell its nouns from its verbs."""
    known, said = words(), [word for word in words_of(question) if word.isalnum() or word == "'s"]
    sets, stems, line = known.sets, stems_of(word for word in said if word != "'s"), " ".join(said)
    asked = Asked(next((wanted for wanted, pattern in _WANTED if re.search(pattern, line)), "any"))
    asked.past = bool(_PAST.search(line))
    idle = sets["empty"] | sets["links"]
    thing, link, verb_due = None, "", False
    for before, word, after in zip(["", *said], said, [*said[1:], ""], strict=False):
        if len(list(asked.terms)) >= _MOST_TERMS:
            break
        if word in idle and not (before in ("the", "a") and word in ("well", "note", "journal", "back", "oracle")):
            verb_due = (verb_due or word in _DO) and not (before in sets["subjects"] and word not in sets["subjects"])
            thing, link = None, word if word in sets["links"] else link if word in sets["determiners"] else ""
            continue
        stem, led = stems[word], before in sets["determiners"] or before in sets["qualities"]
        like_a_verb = stem in known.verbs or word.endswith(("ed", "ing"))
        ends_a_subject = thing is not None and (after in idle or not after) and verb_due
        deed = (before in sets["subjects"] and (before != "to" or like_a_verb)) or ends_a_subject
        deed = deed or (like_a_verb and (not led or before in ("what", "that")) and after != "'s" and not link)
        if word in sets["aspects"] or (word in sets["qualities"] and after and after not in idle):
            asked.hints.append(_term(word, stem, deed=True))
            verb_due = verb_due and not deed
        elif deed:
            asked.deeds.append(_term(word, stem, deed=True))
            thing, verb_due = None, False
        else:
            if thing is None:
                thing = Thing(setting=bool(asked.things) and link not in ("", "about", "of", "regarding"))
                asked.things.append(thing)
            thing.terms.append(_term(word, stem, deed=False))
    return asked
