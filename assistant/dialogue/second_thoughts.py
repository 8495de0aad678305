"""Lines that make sense only beside this seat's own last words: "Thursday, not Tuesday", and "write that down"."""

import re
from itertools import islice

from assistant.campaign.turn import Step, Turn
from assistant.commands.history import swaps
from assistant.commands.table.tags import TITLES
from assistant.dialogue.questions import Pending
from assistant.dialogue.remarks import commands_in, is_exact
from assistant.engine.play import FACE, Play, is_request
from assistant.language.grammar.template import Rule
from assistant.language.learned.antecedents import names_in
from assistant.language.learned.labels import Miss
from assistant.language.match.parser import Reading, Request
from assistant.language.match.reading import AMEND, PAUSE
from assistant.language.match.replies import Found, Phrasing, Remark, remark_in
from assistant.language.words.lexicon import lexicon
from assistant.language.words.tokens import ARTICLES, words_of

_CUES = re.compile(
    r"\b(no|not|nope|sorry|oops|whoops|wait|actually|meant?|said|scratch|strike|call|make|should|supposed|instead|rather|change|swap|"
    r"replace|correct\w*|fix|switch|typo|spel\w+|my (bad|mistake))\b",
    re.IGNORECASE,
)
_NOTING = re.compile(r"\b(down|notes?|log|record|journal)\b", re.IGNORECASE)
_AN_AIM = re.compile(r"\W*(i|we) mean to (?!say)", re.IGNORECASE)
_UNFINISHED = re.compile(r"(n't|\bnot|\bnever|\bto|\bI'll|\bI)$")
_OF_A_FACT = ("am", "is", "are", "was", "were", "do", "does", "did")
_FAR_BACK = 200
_RECENT = 10
_BRIEF = 4


def reread(text: str, reading: Reading | Miss, pending: Pending | None, last_line: str, play: Play) -> Reading | None:
    if pending and pending.text and pending.ask.kind == "words":
        return _another_kind(text, pending, play)
    if isinstance(reading, Reading) and reading.sure and Request(PAUSE) in reading.requests:
        return None
    if _NOTING.search(text) and (note := _noted(text, reading, last_line, play)):
        return note
    if "roll" in text and (before := Phrasing(text).closing("roll_it")) and remark_in(before) is Remark.YES:
        # "Good enough" alone would ask for silence.
        return (roll := play.read(text[len(before) :])) and Reading.exact(text, *roll.requests)
    # "Which word was I meant to say?" mends nothing.
    asks = text.rstrip().endswith("?") and not {*lexicon().question_words, *_OF_A_FACT}.isdisjoint(words_of(text)[:1])
    mends = _CUES.search(text) and not asks and not _AN_AIM.match(text)
    return _correction(text, reading, pending, play) if mends else None


def swap_in(text: str, play: Play) -> Reading | None:
    """A correction that names the words to replace, and so can be nothing else."""
    found = _correction(text, Miss(), None, play) if _CUES.search(text) else None
    return found if found and "old" in dict(found.requests[0].slots) else None


def _another_kind(text: str, pending: Pending, play: Play) -> Reading | None:
    """To "What is the thread?", "no, I meant a clue" is not the thread."""
    asked = Step(pending.requests[pending.at].intent, pending.requests[pending.at].slots)
    frames = Phrasing(text).whole(Rule("correction")) if _CUES.search(text) else ()
    step = next(filter(None, (swaps.as_kind(play, asked, found["new"]) for found in frames)), None)
    return Reading.exact(text, Request(step.intent, step.slots)) if step else None


def _own_turns(play: Play) -> list[Turn]:
    return list(islice(filter(play.outside.owns, islice(play.store.journal(), _FAR_BACK)), _RECENT))


def _noted(text: str, reading: Reading | Miss, last_line: str, play: Play) -> Reading | None:
    before = Phrasing(text).closing("write_that_down")
    if before is None or _UNFINISHED.search(before):
        return None
    if not before or remark_in(before):
        if last_line and any(turn.text == last_line for turn in _own_turns(play)[:1]):
            return _amending(text, "note")  # It is in the story already, and must not be there twice.
        before = last_line
    elif is_exact(reading) and not _points_back(reading):
        return None
    return Reading.exact(text, Request("note", (("text", before.rstrip(".")),) * bool(before)))


def _points_back(reading: Reading | Miss) -> bool:
    """To the grammar, "make a note of her" is a note of one word."""
    notes = (str(value) for each in commands_in(reading) if each.intent == "note" for _, value in each.slots)
    return any(len(words_of(text)) < _BRIEF for text in notes)


def _correction(text: str, reading: Reading | Miss, pending: Pending | None, play: Play) -> Reading | None:
    first = next(iter(commands_in(reading)), Request(""))
    if first.slots and all(slot.endswith(FACE) for slot, _ in first.slots) and first.intent == "roll" and not pending:
        # "No wait" is a filler to the grammar, but before a face it says that the last one was wrong.
        objects = Phrasing(text).opening("objecting")[1] != text
        return Reading.exact(text, Request(AMEND, first.slots)) if objects else None
    frames = sorted(Phrasing(text).whole(Rule("correction")), key=lambda found: sum(map(len, found.values())))
    own = _own_turns(play) if frames and not _names_one(first, play) else []
    if not own or not own[0].steps:
        return None
    steps = sorted(own[0].steps, key=is_request, reverse=True)
    if first.intent != "set_tag_kind" and (
        kind := next((f for f in frames if swaps.as_kind(play, steps[0], f["new"])), None)
    ):
        return _amending(text, kind["new"])
    if is_exact(reading) and not _may_be_words(first, text):
        return None
    for found in frames:
        reach = own if "sure" in found else own[:1]
        if _is_a_swap(found) and any(swaps.holds(step, found["old"]) for turn in reach for step in turn.steps):
            return _amending(text, found["new"], found["old"])
    if any(_is_a_swap(found) and any(map(lexicon().is_number, words_of(found["old"]))) for found in frames):
        return None  # "A d10 rather than a d6" is no new name.
    plain = [found for found in frames if "old" not in found]
    best = max(plain, key=lambda found: ("sure" in found, "objects" in found, -len(found["new"])), default=None)
    if (
        best is None
        or ". " in best["new"]
        or remark_in(text)
        or play.outside.no_such_name
        or not swaps.is_worded(steps[0])
    ):
        return None
    sure = isinstance(reading, Reading) and reading.sure
    guessed = isinstance(reading, Reading) and reading.guessed
    if (
        first.intent
        and "new_words" not in dict(first.slots)
        and (steps[0].dice or (sure and not guessed and _is_another(first, steps[0])))
    ):
        return None
    first = first if sure or first.intent == AMEND else Request("")
    return _amending(text, best["new"]) if _fits(best, first, steps[0], pending, play) else None


def _is_a_swap(found: Found) -> bool:
    if "old" not in found:
        return False
    alike = len(words_of(found["new"])) <= len(words_of(found["old"])) + _BRIEF and "," not in found["new"]
    return alike or "sure" in found


def _may_be_words(request: Request, text: str) -> bool:
    said = dict(request.slots).keys()
    # "No, I meant Juan" is no number, however it sounds.
    misheard = "new_number" in said and not any(
        lexicon().is_number(w) or w in ("once", "twice") for w in words_of(text)
    )
    mends = request.intent == AMEND and (misheard or said <= {"new_words", "new_name", "old"})
    elsewhere = request.intent == "change_story" and "story" not in words_of(text)
    return (
        mends or elsewhere or request.intent == "name_roll" or (request.intent == "note" and words_of(text)[0] == "in")
    )


def _is_another(request: Request, step: Step) -> bool:
    """Whether the line is surely more than new words for that step."""
    meant = dict(request.slots).get("intent", step.intent if request.intent == AMEND else request.intent)
    return meant != step.intent and request.intent == AMEND


def _names_one(request: Request, play: Play) -> bool:
    name = dict(request.slots).get("new_name")
    return (
        name is not None
        and bool(names_in(play.outside.line, [str(name)]))
        and any(name in play.game.names(play.table).get(kind, ()) for kind in ("character", "track"))
    )


def _fits(found: Found, read: Request, step: Step, pending: Pending | None, play: Play) -> bool:
    said = words_of(found["new"])
    kinds = {value for slot, value in step.slots if slot == "tag_kind"}
    if kinds and (named := TITLES.keys() & said) and named.isdisjoint(kinds):
        return False  # It is about another part of the sheet.
    if "sure" in found:
        return True
    if pending and pending.ask.kind == "words":
        # "No, Archery" mends the last answer. "Sorry, the dog's barking" does not.
        bare = len(said) < _BRIEF and lexicon().known.isdisjoint(set(said) - set(ARTICLES))
        return "objects" in found and bare and pending.ask.short and not pending.offered
    if pending and pending.text:
        return False
    if read.intent == AMEND and is_request(step) and ("objects" in found or "intent" in dict(read.slots)):
        return True
    brief = len(said) <= _BRIEF and not read.intent
    return brief and swaps.plainly_mended(play, step, found["new"]) is not None


def _amending(text: str, new: str, old: str = "") -> Reading:
    return Reading.exact(text, Request(AMEND, (("new_words", new.strip('"\u201c\u201d')), *[("old", old)] * bool(old))))
