"""Who is meant by a pronoun, or by no word at all, given the clauses before it."""

from collections.abc import Container

from assistant.games.plain.reading.clauses import Clause
from assistant.games.plain.reading.loose_words import LooseWords
from assistant.games.plain.reading.verbatim import AIMED_AT, IMPLIED, Pointer, Verbatim
from assistant.language.grammar.graph import SlotPairs, Value
from assistant.language.match.line import PRONOUN
from assistant.language.words.lexicon import lexicon
from assistant.language.words.tokens import ARTICLES

Group = tuple[Value, ...]

_SPEAKER = ("i", "me", "my")
_SUBJECTS = ("i", "he", "she", "they")
_OBJECTS = (("@him",), ("@her",))
_SEVERAL = ("they", "them", "their")


class Antecedents:
    def __init__(self, verbatim: Verbatim, loose: LooseWords, heroes: Container[str]) -> None:
        self._match, self._loose, self._heroes = verbatim, loose, heroes
        self._subject: Group = ()
        self._object: Group = ()
        self._tended = self._hurt = self._told = False
        self._intent = ""

    def forget(self) -> None:
        """After a request that brings somebody in, whom only the table can name."""
        self._subject = self._object = ()

    def hear(self, talk: Clause) -> None:
        words, mentions, at = self._match.line.words, self._match.people.mentions, talk.start
        opening, listing, self._told = True, False, "the" in words[talk.start : talk.end]
        self._hurt = self._match.has("comes_to_harm", talk.start, talk.end)
        while at < talk.end:
            opening = opening or self._loose.parts_at(at)
            named = mentions.get(at)
            who = named.who if named else (PRONOUN + words[at],) if words[at] in (*_SUBJECTS, "me") else ()
            if words[at] == "him" or (
                words[at] == "her" and (at + 1 == talk.end or words[at + 1] in (*ARTICLES, "with"))
            ):
                self._object, self._tended = (PRONOUN + words[at],), True
            elif named and self._object and self._ends_a_list(at, named.end, talk):
                self._object += who
            elif who and opening and not (self._subject and not named and words[at] not in _SPEAKER):
                self._subject, self._object, listing = (*self._subject * listing, *who), (), True
            elif who and not opening:
                before = at - 1 - (words[at - 1] in ARTICLES)
                self._object, self._tended = who, self._match.opens("tends", before)
            elif not who and words[at] not in (*ARTICLES, "and") and words[at] not in lexicon().fillers.single:
                opening = listing = False
            at = named.end if named else at + 1

    def _ends_a_list(self, start: int, end: int, talk: Clause) -> bool:
        """As Mira does in "it breathes on Thorin and Mira, seven damage each"."""
        words = self._match.line.words
        joint = start - 1 - (words[start - 1] in ARTICLES)
        return words[joint] == "and" and joint - 1 in self._match.people.places and end == talk.end

    def resolved(self, request: Clause) -> SlotPairs:
        slots: SlotPairs = ()
        for slot, value in request.slots:
            by = tuple(each for name, each in slots if name == "by")
            own = tuple(each for name, each in slots if name == "character")
            meant = self._meant(value.word, slot, request.intent, by, own) if isinstance(value, Pointer) else (value,)
            slots += tuple((slot, each) for each in meant)
        if request.intent == self._intent == "add_resource" and self._subject == (PRONOUN + "i",):
            # Whoever "I" turned out to be is not asked about twice.
            slots = tuple((slot, PRONOUN + "they" if each == PRONOUN + "i" else each) for slot, each in slots)
        self._intent = request.intent
        if self._object in _OBJECTS and ("character", self._object[0]) in slots and "by" not in dict(slots):
            slots += tuple(("by", each) for each in self._subject)
        if request.intent == "roll_check" and not {"character", "damage"} & dict(slots).keys():
            # "Thorin creeps past the guard, roll stealth."
            heroes = [each for each in (*self._subject, *self._object) if each in self._heroes or each == PRONOUN + "i"]
            slots += tuple(("character", each) for each in heroes) * (len(heroes) == 1 and "what" in dict(slots))
        if request.intent == "attack" and "victim" not in dict(slots) and len(self._object) == 1:
            slots += (("victim", self._object[0]),) * (("character", self._object[0]) not in slots)
        by, own, victim = (
            tuple(each for name, each in slots if name == slot) for slot in ("by", "character", "victim")
        )
        if by or own:
            self._tended = self._match.has("tends", request.start, request.end)
            self._subject, self._object, self._hurt = by or own, own if by else victim, False
        return tuple(pair for pair in slots if pair[0] != "_")

    def _meant(self, word: str, slot: str, intent: str, by: Group, own: Group) -> Group:
        if word == IMPLIED:
            # A line that opens with "and" goes on from the last.
            return self._subject or (PRONOUN + "he",) * (self._match.line.words[0] == "and" and slot != "by")
        if word == AIMED_AT:
            if intent == "heal":
                tended = self._tended or all(each in self._heroes for each in self._object)
                return self._object if self._object and tended else self._subject
            return self._object or (self._subject if self._hurt and not by else ())
        if word in (*_SPEAKER, "myself"):
            return (PRONOUN + "i",)
        if word.endswith(("self", "selves")):
            return by or self._subject
        if slot == "until" and own:
            return own[:1]
        doer = by or (own if slot == "victim" else ())
        for group in (self._subject, self._object) if slot == "by" else (self._object, self._subject):
            unlike = word in ("it", "its") and any(each in self._heroes for each in group)
            if group and group != doer and group != (PRONOUN + "i",) and not unlike:
                return group if word in _SEVERAL or len(group) == 1 else (tuple(map(str, group)),)
        # In "I cast sleep on the guard, and it falls prone", "it" is nobody whom the table knows.
        unknown = word in ("you", "your") or (word in ("it", *_SEVERAL) and self._told)
        return () if unknown or slot == "by" else (PRONOUN + word,)
