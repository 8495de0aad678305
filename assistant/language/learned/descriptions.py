"""A character described in one breath: who it is, some facts, and perhaps something else after them.

The first and the last are read as any line is, so every way of bringing a character in can be followed by facts.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice

from assistant.language.grammar.graph import SlotPairs
from assistant.language.learned.labels import HANDLERS, Miss, Talk
from assistant.language.learned.signs import is_written_as_a_name
from assistant.language.learned.tuning import TUNING
from assistant.language.match.account import Role, Word, taken
from assistant.language.match.cues import JOINING, OWNED, OWNERS, SUBJECTS, Cues
from assistant.language.match.doubt import Doubt
from assistant.language.match.facts import Facts
from assistant.language.match.line import PRONOUN
from assistant.language.match.parser import Moment, Parser, Reading, Request
from assistant.language.match.reading import CLEAN, PAUSE
from assistant.language.words.lexicon import Phrases, lexicon
from assistant.language.words.names import Named, names_index
from assistant.language.words.sheet_words import sheet_words
from assistant.language.words.tokens import tokenize, words_of

Read = Callable[[str], Reading | Miss]

_ADD, _TAG = "add_character", "add_tag"
_PLAYS = ("set_protagonist", "set_player")
_LONGEST_NAME, _LONGEST_HEAD, _HEADS_TRIED = 4, 30, 4
_PRESENTING = Phrases("add, create, meet, this is, here is, here's, i am, name, my name is, her name is, his name is")
_CLAIMING = Phrases(
    "character, mine is, my character is, my guy is, my girl is, my hero is, "
    "i would like to play, i'd like to play, i want to play, i'll be, i will be"
)


class Description:
    def __init__(self, parser: Parser, text: str, moment: Moment, read_head: Read, read_rest: Read) -> None:
        self._parser, self._text, self._moment = parser, text, moment
        self._read_head, self._read_rest = read_head, read_rest
        # A sheet that was pasted may have strokes for commas.
        self._parted = re.sub(r" [/|] ", " , ", text)
        self._tokens = tokenize(self._parted, pictures=True)
        self._cues = Cues(self._parted, self._tokens)

    def reading(self) -> Reading | None:
        if self._cues.takes_something_back():
            return None
        # Where any words would do as an answer, only an outright introduction is a command.
        answering = "asking:words" in self._moment.flags
        found = self._introduced() or (None if answering else self._of_whoever_is_named())
        return None if found and self._holds_a_safety_remark() else found

    def _holds_a_safety_remark(self) -> bool:
        """Only a very plain one, since "afraid of spiders" may be a frailty."""
        from assistant.language.learned.clauses import Parted

        parted = Parted(self._text, self._parser.grammar, self._moment)
        return any(
            clause.chances.get(PAUSE, 0) >= TUNING.unsafe_answer and not self._cues.at(clause.start)
            for clause in parted.clauses
        )

    def _is_request(self, text: str) -> bool:
        reading = self._parser.read([text], self._moment, CLEAN * 2)
        return bool(reading and reading.sure and reading.noise <= CLEAN and reading.evidence >= 1)

    def _facts(self, start: int, name: str) -> Facts:
        own = {word for word in words_of(name) if not lexicon().is_light(word)}
        return Facts(Cues(self._parted, self._tokens, own), start, self._is_request)

    def _starts(self) -> Iterator[int]:
        """Where the facts may start, after words that could bring somebody in."""
        cues = self._cues
        first = next((at for at, word in enumerate(cues.words) if word in sheet_words().introducing), _LONGEST_HEAD)
        for at in range(first + 1, min(len(cues.words), _LONGEST_HEAD)):
            paused = self._tokens[at].after_pause
            if not paused and (
                cues.words[at - 1] in lexicon().known or cues.words[at - 1] in ("named", "called", *lexicon().orders)
            ):
                continue
            if cue := cues.at(at):
                # "Ivan the Terrible" is all name, and "olav brekke the station cook" is not.
                calling = self._text.islower() and len(cues.words) > at + 2 and at > first + 3
                unmarked = (cues.words[at] == "the" and not calling) or (
                    cue.form == "opening" and cue.kind == "trait" and not cue.subject
                )
                if paused or not unmarked:
                    yield at
            elif cues.opens_sentence(at):
                if cues.words[at] in cues.words[first:at]:
                    yield at  # "New NPC, Bram. Bram is a ferryman."
            elif (
                paused and at > first + 1 and "," in cues.gap(at) and any(map(cues.at, range(at + 1, len(cues.words))))
            ):
                yield at

    def _introduced(self) -> Reading | None:
        for start in islice(self._starts(), _HEADS_TRIED):
            head = self._read_head(self._parted[: self._tokens[start].start].rstrip(" ,;:-(\u2013\u2014"))
            if isinstance(head, Miss):
                continue
            *before, last = head.requests
            if any("text" in dict(each.slots) for each in head.requests):
                return None  # It is all part of a note or a secret.
            names = [str(value) for slot, value in last.slots if slot in ("name", "character")]
            if last.intent not in (_ADD, *_PLAYS) or len(names) != 1 or not self._ends_at(start, last, names[0]):
                continue
            facts = self._facts(start, names[0])
            if not facts.sound:
                continue
            own = self._with_tags(last, names[0], facts.slots(new=True))
            # What follows bears out a head that was only likely.
            doubt = head.doubt if head.doubt.reasons or head.left_out else Doubt()
            return self._with(replace(head, requests=(*before, *own), doubt=doubt), facts)
        return None

    def _ends_at(self, start: int, head: Request, name: str) -> bool:
        """Whether the introduction is whole. With no pause to go by, the facts must start where a short name ends."""
        ending, paused = self._cues.words[start - 1], self._tokens[start].after_pause
        if head.intent != _ADD and not (self._known(name) or name[0].isupper() or self._text.islower()):
            return False  # "Leif plays his ace, a king."
        short = len(words_of(name)) < _LONGEST_NAME or name.istitle() or self._cues.words[start] in SUBJECTS
        named = short and ending in words_of(name)
        named |= any(words_of(str(value))[-1:] == (ending,) for slot, value in head.slots if slot == "tag")
        return paused or named or (head.intent == _ADD and ending in sheet_words().introducing)

    def _with_tags(self, request: Request, name: str, tags: SlotPairs) -> tuple[Request, ...]:
        if request.intent == _ADD:
            return (_of_its_kind(Request(_ADD, request.slots + tags)),)
        if self._known(name):
            return request, Request(_TAG, (("character", name), *tags))
        if "name" in dict(request.slots):
            return (Request(request.intent, request.slots + tags),)
        # "I am playing Mira, a bard" makes her first.
        return Request(_ADD, (("kind", "pc"), ("name", name), *tags)), request

    def _known(self, name: str) -> Named | None:
        return names_index(self._moment.names.get("character", ())).find(words_of(name), False)

    def _of_whoever_is_named(self) -> Reading | None:
        """With nothing to say that it is for the sheet, it takes two facts, and one that no story would hold."""
        cues = self._cues
        at = cues.past(0, (*JOINING, "right", "well", "alright", "ok"))
        claimed = _CLAIMING.end(cues.words, at)
        presented = claimed or _PRESENTING.end(cues.words, at)
        found = self._name_at(presented) if presented else None
        if found is None and cues.word(at) in (*SUBJECTS[:-1], *OWNERS[:-1]):
            found = PRONOUN + cues.words[at], at
        elif found is None and (cue := cues.at(at)) and cue.form == "heading":
            found = PRONOUN, at
        if not (found := found or self._name_at(at)):
            return None
        name, start = found
        facts = self._facts(start, "" if name.startswith(PRONOUN) else name)
        ours = (
            claimed
            and start >= claimed
            and (name[0].isupper() or (self._text.islower() and facts.all[:1] and facts.all[0].cue.form == "article"))
        )
        # One heading will do before another sentence, which might make it all seem story.
        goes_on = any(map(cues.opens_sentence, range(facts.end, len(cues.words))))
        headed = goes_on and any(each.cue.form == "heading" and each.cue.subject for each in facts.all)
        if not (facts.sound and (ours or (facts.sheetlike and (len(facts.all) > 1 or headed)))):
            return None
        first = cues.words[facts.all[0].cue.value]
        if facts.all[0].cue.kind == "gear" and (first in SUBJECTS or self._known(first)):
            return None  # As in "for gear Nico has a shovel".
        known = self._known(name)
        if not (known or name.startswith(PRONOUN) or is_written_as_a_name(name, self._text)) or (
            not known and name[0].islower() and not self._text.islower()
        ):
            return None  # "Desmond gains a nemesis" brings in nobody called Desmond Gains.
        if known or name.startswith(PRONOUN):
            request = Request(_TAG, (("character", known[0] if known else name), *facts.slots(new=False)))
        else:
            mine = [("mine", 1)] * bool(claimed and cues.words[at] in ("i", "my"))
            request = _of_its_kind(Request(_ADD, (("kind", "pc"), ("name", name), *mine, *facts.slots(new=True))))
        head = Reading.exact(self._text[: self._tokens[start].start].rstrip(" ,:"), request)
        return self._with(head, facts)

    def _name_at(self, at: int) -> tuple[str, int] | None:
        """A name, and where its facts start: at the name itself, if it is their subject."""
        cues = self._cues
        for end in range(at + 1, min(at + _LONGEST_NAME + 1, len(cues.words))):
            word = cues.words[end - 1]
            if word in (*lexicon().orders, "playing", "character") or (
                word in lexicon().known and word not in ("the", "of") and not cues.is_proper(end - 1)
            ):
                return None
            name = self._text[self._tokens[at].start : self._tokens[end - 1].end]
            paused, cue = self._tokens[end].after_pause, cues.at(end)
            if word in ("the", "of") or (cues.words[end] == "the" and not paused):
                continue
            if not paused and cues.words[at] != "the" and Cues(self._text, self._tokens, words_of(name)).at(at):
                return name, at
            if cue and (paused or cue.kind != OWNED or cues.words[end] != "with"):
                return name, end
            if paused:
                return None
        return None

    def _with(self, head: Reading, facts: Facts) -> Reading:
        tokens, words = self._tokens, list(head.words)
        for fact in facts.all:
            words += taken(tokens[fact.start : fact.cue.value], Role.MEANT)
            words += taken(tokens[fact.cue.value : fact.end], Role.SLOT, "tag")
        described = self._text[tokens[facts.all[0].start].start : tokens[facts.end - 1].end]
        said = ", ".join(filter(None, (head.said, described)))
        whole = replace(
            head, text=self._text, words=tuple(words), said=said, may_go_on=True, evidence=len(facts.all) + 1
        )
        return whole if facts.end == len(tokens) else self._followed(whole, facts.end)

    def _followed(self, reading: Reading, end: int) -> Reading:
        at = self._cues.past(end, ("and", "then", "but"))
        offset = self._tokens[min(at, len(self._tokens) - 1)].start
        rest = self._read_rest(self._text[offset:])
        if isinstance(rest, Miss):
            idle = all(map(lexicon().is_light, self._cues.words[end:])) or rest.talk is Talk.FILLER
            lost = () if idle else (self._text[offset:].rstrip(" .!"),)
            words = taken(self._tokens[end:], Role.FILLER if idle else Role.UNREAD)
            return replace(reading, words=reading.words + words, left_out=reading.left_out + lost)
        if rest.requests[0].intent == PAUSE:
            return replace(rest, text=self._text, words=taken(self._tokens, Role.WHOLE))
        moved = (Word(word.start + offset, word.end + offset, word.role, word.meaning) for word in rest.words)
        return replace(
            reading,
            requests=_story_first((*reading.requests, *rest.requests)),
            doubt=rest.doubt if reading.sure else reading.doubt,
            said=f"{reading.said}, then {rest.said}",
            words=(*reading.words, *taken(self._tokens[end:at], Role.JOINER), *moved),
            left_out=reading.left_out + rest.left_out,
        )


def _of_its_kind(request: Request) -> Request:
    """ "She's an NPC" is no tag."""
    slots = request.slots
    at = next((at for at, (slot, value) in enumerate(slots) if slot == "tag" and str(value).lower() == "npc"), None)
    if at is None:
        return request
    return Request(
        _ADD, (("kind", "npc"), *(pair for pair in (*slots[: at - 1], *slots[at + 1 :]) if pair[0] != "kind"))
    )


def _story_first(requests: tuple[Request, ...]) -> tuple[Request, ...]:
    told = [each for each in requests if each.intent == HANDLERS[Talk.STORY]]
    if not told:
        return requests
    story = " ".join(str(value) for each in told for slot, value in each.slots if slot == "words")
    return (Request(told[0].intent, (("words", story),)), *(each for each in requests if each not in told))
