"""The words that open one fact in the description of a character: "her frailty is", "good at", "he is a"."""

from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

from assistant.language.words.lexicon import Phrases, lexicon
from assistant.language.words.sheet_words import sheet_words
from assistant.language.words.tokens import HESITATIONS, Token

OWNED = "owned"
"""The kind of what follows "has" or "with", which is gear only if it is a thing."""

JOINING = ("and", "also", "but", "plus", "oh", "um", "uh", "er", "okay", "so", "finally", "lastly")
SUBJECTS = ("he", "she", "they", "it", "i", "who")
OWNERS = ("his", "her", "their", "my", "its", "whose")
_BEING = Phrases("is, are, am, 's, will be, would be, was, is going to be")
_HAVING = Phrases("has, have, has got, have got, 's got, got, with, gets")
_LINKS = Phrases(
    "is, are, 's, will be, would be, of, include, includes, being, =, called, named, she has, he has, i have, "
    "should be, can be, could be, might be, must be, had better be, has to be, is going to be, is gonna be, "
    "is now, becomes, changes to, has changed to, 's turned into, which is, now which is, now is, put down, put"
)
_AS_FOR = Phrases("for, as for, as")
_DEGREES = ("very", "really", "pretty", "quite", "also", "still", "always", "just", "especially", "rather", "mostly")
_WHICH = ("the", "a", "an", "one", "two", "three", "main", "big", "biggest", "only", "other", "second", "fatal", "best")
_PLAIN_HEADINGS = Phrases(
    "concept, skill, skills, frailty, frailties, gear, equipment, goal, motive, motivation, nemesis, tags, traits, "
    "flaw, weakness"
).single
"""These head a part of a sheet even with no "her" before them and no "is" after."""
_TITLES = ("mr", "mrs", "ms", "dr", "st", "lt", "sgt", "capt")
_WITH_I = ("carry", "wield", "wear", "want", "seek", "hope", "dream", "know", "suffer")
"""After "and", these carry a goal on: "find him and carry him home"."""


class Cue(NamedTuple):
    kind: str
    value: int
    """Where the tag's own words start."""
    form: str
    """heading, verb, opening, being or article."""
    subject: str = ""
    plural: bool = False
    sheetlike: bool = False
    """It is seldom said in a story."""


class Cues:
    def __init__(self, text: str, tokens: Sequence[Token], name: Container[str] = ()) -> None:
        """`name` holds the words of the character's name, which may stand where "she" could."""
        self.text, self.tokens, self._name = text, tokens, name
        self.words = [token.word for token in tokens]
        self._first_person = not {"i", "my", "they"}.isdisjoint(self.words)

    def word(self, at: int) -> str:
        return self.words[at] if 0 <= at < len(self.words) else ""

    def gap(self, at: int) -> str:
        """What is written just before a word."""
        start = self.tokens[at - 1].end if at else 0
        return self.text[start : self.tokens[at].start if at < len(self.tokens) else None]

    def opens_sentence(self, at: int) -> bool:
        before = self.text[self.tokens[at - 1].start : self.tokens[at - 1].end] if at else ""
        title = before.istitle() and (len(before) == 1 or before.lower() in _TITLES)
        return at == 0 or (any(mark in self.gap(at) for mark in ".!?\n") and not title)

    def is_proper(self, at: int) -> bool:
        """A capital in mid-sentence marks the player's own words: "Light Fingers and Knows Every Alley"."""
        return self.text[self.tokens[at].start].isupper() and self.words[at] != "i" and not self.opens_sentence(at)

    def past(self, at: int, words: Container[str]) -> int:
        while at < len(self.words) and self.words[at] in words:
            at += 1
        return at

    def takes_something_back(self) -> bool:
        """As "a pilot, no, a smuggler" does, which the grammar mends."""
        return any(
            not self.is_proper(at)
            and (lexicon().taking_back.end(self.words, at) or (word == "no" and "," in self.gap(at + 1)))
            for at, word in enumerate(self.words)
            if at
        )

    def at(self, start: int) -> Cue | None:
        if self.gap(start) == "-":
            return None  # As in "jack-of-all-trades".
        at = self.past(start, JOINING)
        after = at + 1 if self.word(at) in SUBJECTS else self.past(at, self._name)
        subject = self.word(at) if after > at else ""
        if at >= len(self.words) or (subject and after < len(self.words) and self.tokens[after].after_pause):
            return None
        after = self.past(after, ("also", "still"))
        cue = self._opening(after, subject) or self._heading(after, subject) or self._plain(after, subject)
        return cue if cue and cue.value < len(self.words) else None

    def _listed(self, kinds: Mapping[str, Phrases], at: int) -> tuple[int, str] | None:
        found = ((end, kind) for kind, phrases in kinds.items() if (end := phrases.end(self.words, at)))
        return max(found, default=None)

    def _heading(self, start: int, subject: str) -> Cue | None:
        at = _HAVING.end(self.words, start) or _AS_FOR.end(self.words, start) or start
        owned = self.word(at) in OWNERS or (self.word(at) == "'s" and subject not in ("", *SUBJECTS))
        at = self.past(at + owned, _WHICH)
        if not (found := self._listed(sheet_words().headings, at)):
            return None
        end, kind = found
        linked = _LINKS.end(self.words, end)
        marked, plain = ":" in self.gap(end), self.word(at) in _PLAIN_HEADINGS
        led = _HAVING.end(self.words, start) is not None and self.word(at - 1) == "the"
        if not (plain or marked or led or (linked and (owned or at == start))):
            return None
        if self.is_proper(at) and not (marked or self.tokens[at].after_pause):
            return None
        if self.word(end) in ("and", "for") or (not linked and "." in self.gap(end)):
            return None  # As in "climbing gear and a rope".
        value = self.past(linked or end, (*HESITATIONS, "uhh", "umm"))
        if kind in ("frailty", "motive", "goal"):
            value = self.past(value, ("that", "to") if kind == "goal" else ("that",))
        if kind == "frailty" and self.word(value) in SUBJECTS:
            value = _BEING.end(self.words, value + 1) or value + 1
        plural = self.words[end - 1].endswith("s") and not self.words[end - 1].endswith(("ss", "sis"))
        return Cue(kind, value, "heading", subject or self.word(start) * owned, plural, plain or marked)

    def _opening(self, start: int, subject: str) -> Cue | None:
        """A verb that says what kind of tag follows."""
        helped = _BEING.end(self.words, start) or _HAVING.end(self.words, start) or start
        for at in dict.fromkeys((self.past(helped, _DEGREES), helped, start)):
            if (
                at >= len(self.words)
                or self.is_proper(at)
                or (self.words[at] in _WITH_I and not (subject or self._first_person))
            ):
                continue
            verb, opening = self._listed(sheet_words().verbs, at), self._listed(sheet_words().openings, at)
            if subject in ("i", "they") and f"{self.words[at]}s" in sheet_words().openings["trait"].single:
                opening = opening or (at + 1, "trait")
            if verb and not (opening and opening[0] > verb[0]):
                return Cue(verb[1], verb[0], "verb", subject, sheetlike=verb[1] == "skill")
            if opening and (
                subject or self.words[at] != "can" or self.word(at + 1) not in (*lexicon().subjects, "you")
            ):
                return Cue(opening[1], at, "opening", subject) if opening[0] < len(self.words) else None
        return None

    def _plain(self, start: int, subject: str) -> Cue | None:
        if had := _HAVING.end(self.words, start):
            return Cue(OWNED, had, "verb", subject) if self.word(had) not in ("to", "been", "just", "not") else None
        being = _BEING.end(self.words, start)
        at = self.past(being or start, ("also",))
        if self.word(at) in ("a", "an", "the") and (being or not subject):
            little = self.word(at + 1) in ("bit", "little") and self.word(at + 2) != "of" and len(self.words) > at + 2
            return (
                Cue("trait", at + 2, "being", subject)
                if little and being
                else Cue("concept", at + 1, "being" if being else "article", subject)
            )
        word = self.word(at := self.past(at, (*_DEGREES, "tagged")))
        # "He is standing in the door" is story.
        doing = word.endswith("ing") and lexicon().is_light(self.word(at + 1)) and self.word(at + 1) != "and"
        if (
            being
            and subject
            and word
            and not (doing or word in lexicon().known - lexicon().nouns - {"quick", "kind", "nice"})
        ):
            return Cue("trait", at, "being", subject)
        return None
