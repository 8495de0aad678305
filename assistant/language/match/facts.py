"""Reads the description of a character as facts, in any order and over any number of sentences."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from assistant.language.grammar.graph import SlotPairs
from assistant.language.match.colour import is_state
from assistant.language.match.cues import JOINING, OWNED, OWNERS, SUBJECTS, Cue, Cues
from assistant.language.words.lexicon import Phrases, lexicon
from assistant.language.words.lists import bare, is_thing, items_in
from assistant.language.words.sheet_words import sheet_words
from assistant.language.words.tokens import ARTICLES, HESITATIONS, words_of

_PHRASES = ("goal", "motive", "frailty", "relationship")
"""These may hold a clause of their own: "find the man who owns the mill"."""
_LONGEST_ITEM = 6
_ADJECTIVES = ("y", "ed", "ous", "ful", "ish", "less", "ing", "ive", "ant", "ent", "all", "im")
_OF_THE_GAME = Phrases(
    "called, named, skill, skills, frailty, concept, tag, clock, thread, counter, sheet, give"
).single
_UNFINISHED = ("a", "an", "the", "this", "new", "is", "'s", "by", "as", "so", "best", "worst", "only", "main")
_SPEAKERS = ("i", "we", "you", "let")


@dataclass(frozen=True)
class Fact:
    cue: Cue
    start: int
    end: int
    """In words, from the start of its cue."""
    trailing: int = 0
    """How many of its last words name its kind: "Dogs as her frailty"."""


class Facts:
    """From `start` to `end`, where the line stops describing."""

    def __init__(self, cues: Cues, start: int, is_request: Callable[[str], bool]) -> None:
        self._cues, self._is_request = cues, is_request
        self._punctuated = any(token.after_pause for token in cues.tokens)
        self.all: list[Fact] = []
        self.end, cue = start, cues.at(start) or self._unannounced(start)
        while cue:
            end, following = self._end_of(cue)
            self.all.append(self._with_its_heading(Fact(cue, self.end, end)))
            self.end, cue = end, following

    @property
    def sheetlike(self) -> bool:
        return any(fact.cue.sheetlike for fact in self.all)

    @property
    def sound(self) -> bool:
        """False if a tag looks like a piece of some other sentence, which another reader may know."""
        for fact in self.all:
            said = self._cues.words[fact.cue.value : fact.end - fact.trailing]
            own = [word for at, word in enumerate(said, fact.cue.value) if not self._cues.is_proper(at)]
            if fact.cue.kind not in (*_PHRASES, "nemesis") and (
                said[0] in ("that", "this") or not _OF_THE_GAME.isdisjoint(_without_a_place(fact, own))
            ):
                return False
            if said[-1] in _UNFINISHED and said[-1] in own:
                return False
        return bool(self.all)

    def _with_its_heading(self, fact: Fact) -> Fact:
        words = self._cues.words[fact.cue.value : fact.end]
        kind = next((kind for kind, nouns in sheet_words().headings.items() if words[-1] in nouns.single), None)
        size = 3 if words[-2:-1] and words[-2] in (*OWNERS, "a", "an") else 2
        pointed = words[-size - 1 : 1 - size] in (["that", "'s"], ["that", "is"])  # "That's his frailty."
        size += pointed
        if (
            kind is None
            or len(words) <= size
            or not (pointed or words[-size] in ("as", "for", "by"))
            or fact.cue.kind in ("goal", "motive")
        ):
            return fact
        return replace(fact, cue=fact.cue._replace(kind=kind, form="heading", sheetlike=True), trailing=size)

    def _unannounced(self, start: int) -> Cue | None:
        """Straight after the name, a concept needs no "a": "Pip, halfling thief, afraid of dogs"."""
        cues = self._cues
        stops = [at for at in range(start + 1, len(cues.words)) if cues.tokens[at].after_pause]
        cue = Cue("concept", start, "article")
        if not (cues.tokens[start].after_pause and any(map(cues.at, stops))) or cues.opens_sentence(start):
            return None
        if self._is_something_else(cue, start, parted=True):
            return None
        looks = "and" in cues.words[start : stops[0]] or (stops[0] == start + 1 and self._is_adjective(start, cue))
        return Cue("trait", start, "being") if looks else cue

    def _end_of(self, cue: Cue) -> tuple[int, Cue | None]:
        cues = self._cues
        for at in range(cue.value + 1, len(cues.words)):
            parted = cues.tokens[at].after_pause or cues.words[at] in ("and", "but", "then")
            following = cues.at(at)
            if following and cues.words[at - 1] != "and" and self._interrupts(cue, following, at, parted=parted):
                return at, following
            if self._is_something_else(cue, at, parted=parted):
                return at, None
            if cues.opens_sentence(at):
                return at, Cue("trait", at, "being") if self._is_fragment(at) else None
            if cue.kind == "concept" and cues.tokens[at].after_pause and not self._is_adjective(at - 1, cue):
                # As in "a ferryman, tall and grim".
                return at, Cue("trait", cues.past(at, JOINING), "being")
        return len(cues.words), None

    def _is_fragment(self, at: int) -> bool:
        """As in "Skilled with the lance. Vain. Seeks the Grail."."""
        cues = self._cues
        end = next((end for end in range(at + 1, len(cues.words)) if cues.opens_sentence(end)), len(cues.words))
        said = [word for word in cues.words[at:end] if word != "and"]
        short = len(said) == 1 or (len(said) == 2 and end - at == 3)
        return short and lexicon().known.isdisjoint(said)

    def _is_adjective(self, at: int, cue: Cue) -> bool:
        """As in "a tall, grim innkeeper"."""
        word = self._cues.words[at]
        described = word in sheet_words().looks or (word.endswith(_ADJECTIVES) and word not in sheet_words().callings)
        return at - cue.value < 2 and described

    def _interrupts(self, cue: Cue, following: Cue, at: int, *, parted: bool) -> bool:
        cues = self._cues
        if at == cue.value + 1 and cues.words[cue.value] in SUBJECTS:
            return False  # "Her motive is that she wants revenge."
        if cue.kind == "nemesis" and following.subject == "who":
            return False  # It is the nemesis who does that.
        if cue.kind == following.kind == "skill" and cue.form == "heading" and not following.subject:
            return cues.word(following.value - 1) != "with"  # "Her skills are cooking and good with children."
        if cue.form == "heading" and cue.plural and following.form == "opening" and not following.subject:
            # "The skills herb lore and talks to birds" must be at least two.
            return "and" in cues.words[cue.value : at] or any(
                each.after_pause for each in cues.tokens[cue.value + 1 : at + 1]
            )
        if following.form == "article":
            # Anywhere else it is the next of a list: "a rope, a lantern".
            first = all(fact.cue.kind != "concept" for fact in self.all) and cue.kind in ("trait", "skill")
            return cues.opens_sentence(at) or (first and cues.tokens[at].after_pause and cues.words[at] != "the")
        if parted:
            return cues.tokens[at].after_pause or following.kind != OWNED or cues.word(at + 1) != "with"
        if cues.words[at - 1] in (*OWNERS, "the", "a", "an", "of", "to", "'s", "as", "for", "by"):
            return False
        if following.form == "heading":
            # Neither "Wren's whole concept is" nor "Stealth as a skill" starts anew at its heading.
            loose = cue.kind in ("trait", OWNED) and cue.form != "heading" and following.subject not in OWNERS
            return not (loose or cues.words[at] in ("as", "for")) and (
                following.sheetlike or following.subject in OWNERS
            )
        if following.subject == "who":
            return cue.kind in ("concept", "trait")
        if cue.kind in _PHRASES or cue.form == "opening":
            # Speech has no commas to go by.
            telling = following.form == "verb" and following.kind in ("skill", "gear")
            own = following.subject in ("he", "she", "i") and (following.form == "verb" or cue.kind == "frailty")
            wish = cue.kind != "goal" and following.kind == "goal"
            return (following.kind == "motive" and cue.kind != "motive") or (
                not self._punctuated
                and (own or telling or wish)
                and cues.words[at - 1] not in ("who", "that", "because", "what")
            )
        if following.kind == OWNED and not following.subject:
            named = at + 1 < len(cues.words) and cues.is_proper(at + 1) and not cues.is_proper(at - 1)
            things = any(map(is_thing, ((word,) for word in cues.words[at : at + 4])))
            return cues.words[at] != "with" or named or things
        return (
            bool(following.subject)
            or following.form == "verb"
            or (following.form == "opening" and following.kind != "trait")
        )

    def _is_something_else(self, cue: Cue, start: int, *, parted: bool) -> bool:
        """Another request, or story."""
        cues, words = self._cues, lexicon()
        at = cues.past(start, (*JOINING, "then", "now", "please")) if parted else start
        if at == len(cues.words):
            return True
        word, phrase = cues.words[at], cue.kind in _PHRASES or cue.form == "opening"
        rest = cues.text[cues.tokens[at].start :]
        if not parted:
            if word in ("can", "could") and cues.word(at + 1) in ("we", "you"):
                return True
            ordered = (word in words.orders or word == "roll") and cues.words[at - 1] not in ARTICLES
            return not phrase and not cues.is_proper(at) and (word in _SPEAKERS or (ordered and self._is_request(rest)))
        if phrase and not cues.tokens[start].after_pause:
            return word in _SPEAKERS or (len(cues.words) > at + 1 and self._is_request(rest))
        end = next(
            (end for end in range(at + 1, len(cues.words)) if cues.tokens[end].after_pause or cues.words[end] == "and"),
            len(cues.words),
        )
        said = cues.words[at:end]
        if cues.is_proper(at):
            return (
                not all(cues.is_proper(each) or words.is_light(cues.words[each]) for each in range(at, end))
                and len(said) > 2
            )
        opens = (
            word in (*SUBJECTS, *_SPEAKERS, "there", "that", "this", "give", "roll")
            or word in words.orders | words.auxiliaries | words.question_words
        )
        another = not {"npc", "character"}.isdisjoint(said) or word == "another"
        long = len(said) > _LONGEST_ITEM and not phrase and not any(map(cues.at, range(at + 1, end)))
        return opens or another or long or self._is_request(cues.text[cues.tokens[at].start : cues.tokens[end - 1].end])

    def slots(self, *, new: bool) -> SlotPairs:
        """As `add_tag` takes them. What a `new` character is said to be is lasting, and no passing condition."""
        tags = [tag for fact in self.all for tag in self._tags(fact, new=new)]
        return tuple(pair for kind, text in tags for pair in (("tag_kind", kind), ("tag", text)))

    def _tags(self, fact: Fact, *, new: bool) -> Iterator[tuple[str, str]]:
        cues, cue, end = self._cues, fact.cue, fact.end - fact.trailing
        while end - 1 > cue.value and cues.words[end - 1] in (*lexicon().courtesies, "too", "also"):
            end -= 1
        start = min(cues.past(cue.value, HESITATIONS), end - 1)
        text = cues.text[cues.tokens[start].start : cues.tokens[end - 1].end]
        text += ")" * (text.count("(") > text.count(")"))
        if cue.kind == OWNED:
            for item in items_in([text], things=True):
                yield "gear" if item[0].isupper() or is_thing(words_of(item)) else "trait", item
        elif cue.kind == "trait" and cue.form == "being":
            for item in items_in([text]):
                yield "condition" if not new and is_state(words_of(item)) else "trait", item
        elif cue.kind == "skill":
            yield cue.kind, re.sub(r"(,| and) (?:at|in|with) ", r"\1 ", bare(text))
        elif cue.kind == "frailty" and cue.plural:
            yield from ((cue.kind, item) for item in items_in([text]))
        else:
            yield cue.kind, bare(text) if cue.kind == "concept" else text


def _without_a_place(fact: Fact, words: list[str]) -> list[str]:
    """In "a hacker in a city called New Lagoon", it is not the character who is so called."""
    placed = fact.cue.kind == "concept" and next(
        (at for at, word in enumerate(words) if word in ("in", "from", "on")), 0
    )
    return [word for at, word in enumerate(words) if not (placed and at > placed and word in ("called", "named"))]
