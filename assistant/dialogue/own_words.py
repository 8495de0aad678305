"""A question that any words could answer: telling those words from a command, and from a remark."""

import re
from collections.abc import Callable
from dataclasses import replace

from assistant.commands.table import framing
from assistant.commands.table.tags import TITLES
from assistant.dialogue.questions import Pending
from assistant.dialogue.remarks import DOUBTED, answer, commands_in, is_exact, remarked
from assistant.language.learned.antecedents import names_in
from assistant.language.learned.labels import Miss, Talk
from assistant.language.match.colour import STORY
from assistant.language.match.line import PRONOUN
from assistant.language.match.parser import Moment, Reading, Request
from assistant.language.match.reading import AMEND, ANSWER, CLEAN, PAUSE, QUESTION
from assistant.language.match.replies import Phrasing, Remark, remark_in, remark_within, without_lead_in
from assistant.language.words.lexicon import lexicon
from assistant.language.words.tokens import ARTICLES, words_of
from assistant.language.words.wording import sentences_in

_CLAUSES = re.compile(r"[,;.!?\N{HORIZONTAL ELLIPSIS}]+\s+")
_STOP = re.compile(r"\b((x|ex)[ -]?card|pause|time ?out|a break|stop the game)\b", re.IGNORECASE)
_CLOSING = (Remark.SUGGEST, Remark.EXPLAIN, Remark.ALREADY, Remark.CANCEL, Remark.BACK, Remark.WAIT)
_PARTS = re.compile(r"[,;.]\s+(?:and\s+)?|\s+and\s+|\s+(?=who\s)")
_CHATTY = re.compile(r"\b(my|the|please)\b|'s (\w+ing|gone)\b", re.IGNORECASE)
_OWNER = re.compile(r"^(?:\w+ ){0,2}(\w+)['\u2019]s (?=(\w+))")
_SO_IT_IS = ("gone", "ready", "done", "over", "dead", "late", "home", "back", "cold", "loose", "awake", "off", "not")
_DESCRIBED = re.compile(r"((?:an?|the|his|her|their|my) (?:[\w-]+ ){0,2}[\w-]+) (?:that|which|who) \w", re.IGNORECASE)
_AT_A_LOSS = (Remark.SUGGEST, Remark.EXPLAIN, Remark.ALREADY)
_HEDGED = re.compile(r"\b(maybe|perhaps|probably|how about|I guess|I suppose|let's say)\b", re.IGNORECASE)
_SPEAKERS = {"i", "we", "you"}
_OPENING = 3
_OF_THE_QUESTION = {"i", "you", "it", "that", "this", "we"}
_TELLS_THE_SAME = {
    "name": ("add_character", "set_protagonist", "introduce"),
    "players": ("add_players", "set_player", "set_gm", "introduce", "set_protagonist", "choose_company"),
}
"""Commands that only word the answer as a sentence."""
_STATEMENTS = ("add_tag", "remove_tag", "pass_tag", "set_gone", "set_player", "frame_scene")
"""Commands that may be worded as a plain fact, which is just what a note or a thread is."""
_WANTS_IDEAS = {"good", "suggest", "recommend", "pick", "choose", "ideas", "call"}
_LEAD_INS = dict.fromkeys(("name", "players"), "before_their_name")
_WORD_FOR_WORD = 0.04
_BRIEF = 2
_A_PHRASE = 6


def own_words(
    pending: Pending, text: str, reading: Reading | Miss, moment: Moment, unasked: Callable[[], Reading | Miss]
) -> Reading | Miss:
    ask, led = pending.ask, not pending.text
    if not text.strip():
        return reading
    if led and "?" not in text and framing.answer(ask.slot, text) != text and len(sentences_in(text)) == 1:
        return _answer(text, _answer_in(pending, text))  # "I mean to find shelter" corrects nothing.
    if isinstance(reading, Reading) and _is_command(pending, text, reading) and _has_its_names(reading, moment):
        return reading
    if ask.slot == "old" and (text.rstrip().endswith("?") or len(words_of(text)) > _A_PHRASE):
        return unasked()  # The words to be replaced are never a question or a sentence of their own.
    guarded = ask.short or bool(ask.about)
    last = _CLAUSES.split(text.strip())[-1]
    # "Pell, I suppose" ends in a filler, which asks for nothing.
    ending = remark_in(last) if (guarded or led) and Phrasing(last).remarks().get(len(words_of(last))) else None
    if ending and (ending in _CLOSING or words_of(last)[-1] == "skip"):
        return remarked(text, ending)
    words = _answer_in(pending, text)
    opening = remark_in(_CLAUSES.split(text.strip())[0]) if guarded else None
    if opening in _AT_A_LOSS and opening and words.islower() and not _HEDGED.search(text):
        return remarked(text, opening)
    if (_is_question(text) and (ask.short or led)) or ("?" in text and ask.about and ask.about in words_of(words)):
        return _question(pending, text, unasked())
    if led and not ask.about and _ends_in_a_request(text, moment) and commands_in(other := unasked()):
        return other
    if ask.everyone and len(words_of(text)) > _BRIEF and _is_about_people(other := unasked(), pending):
        return other
    other = unasked() if any(map(_is_order, sentences_in(text))) and len(words_of(text)) > _BRIEF else Miss()
    if isinstance(other, Reading) and other.sure and _may_be_meant(pending, other) and _has_its_names(other, moment):
        return other
    if (guarded or led) and _is_aside(pending, text, words, unasked):
        remark = remark_within(text, (*_AT_A_LOSS, Remark.WAIT))
        return remarked(text, remark) if remark else Reading.exact(text, Request(ANSWER, ((DOUBTED, words),)))
    return _answer(text, words)


def _answer(text: str, words: str) -> Reading:
    return replace(answer(text, words), cost=CLEAN, may_go_on=True)


def _answer_in(pending: Pending, text: str) -> str:
    """Without "um, I think her name is". A note is kept as it was said."""
    words = without_lead_in(text.strip(), "hesitating") if re.match(r"\s*\w+[,.]|\s*(um|uh|er)", text, re.I) else text
    if pending.ask.short or pending.ask.about:
        phrasing = Phrasing(words)
        ends = (end for end in phrasing.remarks() if 0 < end < len(phrasing.words) and phrasing.tokens[end].after_pause)
        words = words[phrasing.tokens[end].start :] if (end := max(ends, default=0)) else words
    if pending.ask.short or pending.ask.subject or pending.ask.about in _LEAD_INS:
        words = without_lead_in(words, _LEAD_INS.get(pending.ask.about, "before_a_name"))
        words = (Phrasing(words).closing("after_a_name") or words).rstrip("?")
    return words.strip().removesuffix(".")


def _opening(text: str) -> str:
    words, at = words_of(text), 0
    while at < len(words) - 1 and (end := lexicon().fillers.end(words, at)) and end < len(words):
        at = end
    return words[at] if words else ""


def _is_question(text: str) -> bool:
    words, opening = words_of(text), _opening(text)
    if len(words) <= _BRIEF and "?" not in text:
        return False
    after = words[words.index(opening) + 1 :][:1] if opening else ()
    inverted = opening in lexicon().auxiliaries and (
        "?" in text or not lexicon().subjects.isdisjoint(after) or "you" in after
    )
    return opening in lexicon().question_words or inverted


def _ends_in_a_request(text: str, moment: Moment) -> bool:
    """Story, and then a question for the oracle or something about a track."""
    last = sentences_in(text.strip())[-1]
    return _is_question(last) or (last != text.strip() and bool(names_in(last, moment.names.get("track", ()))))


def _is_order(text: str) -> bool:
    ordering = {*lexicon().orders, "roll", "give", "read", "list", "show", "tell", "remind"}
    return _opening(text) in ordering or words_of(text)[:2] in (("new", "scene"), ("next", "scene"))


def _may_be_meant(pending: Pending, reading: Reading) -> bool:
    """An order that is not word for word. "Open the vault" is a goal, but "chuck us 2d6" has the game's words in it."""
    commands = commands_in(reading)
    in_the_game = not lexicon().keywords.isdisjoint(words_of(reading.text)) or any(map(str.isdigit, reading.text))
    apart = not _is_order(reading.text)  # The order is a sentence of its own, after some talk.
    return (
        bool(commands)
        and not reading.left_out
        and (in_the_game or pending.ask.short or apart or words_of(reading.text)[:2] == ("give", "me"))
    )


def _is_about_people(reading: Reading | Miss, pending: Pending) -> bool:
    """One player brings a character while the others are still being asked for lines."""
    intents = {each.intent for each in commands_in(reading)}.difference(_TELLS_THE_SAME.get(pending.ask.about, ()))
    return isinstance(reading, Reading) and reading.sure and not intents.isdisjoint(_TELLS_THE_SAME["name"])


def _has_its_names(reading: Reading, moment: Moment) -> bool:
    """A note may say "tick tock", where there is no track called Tock."""
    said = ((slot, value) for each in reading.requests for slot, value in each.slots if isinstance(value, str))
    return all(value[:1] == PRONOUN or value in moment.names.get(slot, ()) for slot, value in said if slot == "track")


def _is_command(pending: Pending, text: str, reading: Reading) -> bool:
    ask, commands, words = pending.ask, commands_in(reading), words_of(text)
    if not commands or commands[0].intent == ANSWER:
        return False
    first, slots = commands[0], dict(commands[0].slots)
    if first.intent == PAUSE:
        # Whoever is asked for a line will name something upsetting.
        return ask.slot != "limit" or bool(_STOP.search(text))
    if not is_exact(reading) or STORY in slots or QUESTION in slots:
        return False
    if ask.slot == "limit" and first.intent in ("again", "add_limit"):
        return first.intent == "add_limit"  # "And drowning too."
    if first.intent == AMEND:
        return not pending.text
    if not _is_order(text):
        if first.intent in _TELLS_THE_SAME.get(ask.about, ()):
            return False
        if ask.subject and first.intent == "add_tag":
            whose = str(slots.get("character", PRONOUN))
            return not whose.startswith(PRONOUN) and whose != ask.subject
        if ask.short and (words[0] in ARTICLES or (not first.slots and reading.cost > _WORD_FOR_WORD)):
            return False  # "Bad luck" is a frailty, and "a pair of dice" is gear.
        if first.intent in _STATEMENTS and not ask.short and TITLES.keys().isdisjoint(words):
            return False
    if first.intent in ("explain", "help"):
        if ask.hint and ask.about in words:
            return False  # Its own hint answers that, and puts the question again.
        return ask.short or not pending.text or words[-1] in words_of(ask.text)
    names_something = any(isinstance(value, str) for value in slots.values())
    return not (_is_question(text) and (names_something or (pending.text and reading.cost > _WORD_FOR_WORD)))


def _question(pending: Pending, text: str, other: Reading | Miss) -> Reading | Miss:
    """A question is no name. It may be about what was asked, or for the oracle, or for nobody."""
    ask, words = pending.ask, set(words_of(text))
    if not ask.about or (
        ask.about not in words
        and commands_in(other)
        and not any(QUESTION in dict(each.slots) for each in commands_in(other))
    ):
        return other
    if not _WANTS_IDEAS.isdisjoint(words):
        return remarked(text, Remark.SUGGEST)
    about_it = not {ask.about, f"{ask.about}s", *_OF_THE_QUESTION}.isdisjoint(words)
    return remarked(text, Remark.EXPLAIN) if about_it else other


def _as_a_noun(words: str) -> str:
    """Without the parts of a noun phrase that look like a sentence: an owner, and a clause that describes it."""
    words = _OWNER.sub(lambda found: "" if _is_owned(found[1], found[2]) else found[0], words)
    described = _DESCRIBED.match(words)
    return described[1] if described and _SPEAKERS.isdisjoint(words_of(words)) else words


def _is_owned(owner: str, following: str) -> bool:
    """Not so in "the dog's barking" or "dinner's ready"."""
    stated = following.endswith(("ing", "ed")) or following in {*_SO_IT_IS, *lexicon().known} - lexicon().nouns
    return owner.lower() not in lexicon().known and not stated


def _is_aside(pending: Pending, text: str, words: str, unasked: Callable[[], Reading | Miss]) -> bool:
    """A name or a tag is a noun phrase. Talk points at things, has a speaker, or is about being asked."""
    ask = pending.ask
    if (words.istitle() and "'" not in words) or ask.slot == "limit" or ask.about == "players":
        return False
    parts = [
        Phrasing(each).opening("heading") if ask.subject or ask.about == "name" else ({}, each)
        for each in _PARTS.split(words)
    ]
    # "One-eyed" counts nothing.
    said = Phrasing(re.sub(r"(?<=\w)-(?=\w)", "", ", ".join(_as_a_noun(rest) for _, rest in parts)))
    if "kind" in parts[0][0] and _SPEAKERS.isdisjoint(said.words):
        return False
    if ask.short:
        # A frailty may be "can't swim" or "she trusts no one".
        said = (
            Phrasing(said.opening("before_a_frailty")[1].replace("no one", "nobody"))
            if ask.about == "frailty"
            else said
        )
        if said.has("talk_of_asking") or said.has("not_in_a_label"):
            return True
    elif ask.about:
        opening = Phrasing(" ".join(said.text.split()[:_OPENING]))
        if opening.has("talk_of_asking") or said.opening("not_an_opening")[1] != said.text:
            return True
    if len(said.words) <= _BRIEF:
        return False
    if any(Remark.WAIT in each for each in Phrasing(text).remarks().values()) and words[:1].islower() and ask.about:
        return not lexicon().known.isdisjoint(set(said.words) - {"and", "a", "an"})
    other = unasked()
    talk = isinstance(other, Miss) and other.talk in (Talk.ASIDE, Talk.FILLER, Talk.OTHER)
    return talk and (said.has("not_in_a_label") or bool(_CHATTY.search(said.text)))
