"""What the rest of a line says of a new character, as in "the keeper is called Ezra Tull. Add him as an NPC"."""

import re
from dataclasses import replace
from itertools import groupby, takewhile

from assistant.language.learned.antecedents import names_in
from assistant.language.match.account import Role
from assistant.language.match.line import PRONOUN
from assistant.language.match.reading import Moment, Reading, Request
from assistant.language.words.lexicon import Phrases, lexicon
from assistant.language.words.numbers import in_digits
from assistant.language.words.sheet_words import sheet_words
from assistant.language.words.tokens import Token, tokenize, words_of

_ADD = "add_character"
_NAMING = Phrases("called, named, name is, name's, goes by, known as, by the name of, call him, call her")
_SOMEBODY = (PRONOUN + "he", PRONOUN + "she")
_LUCK = re.compile(r"(just |only )?\d+ luck|luck \d+")
_CALLED = re.compile(r"(?:name is|called|named) (.+)")
_A_WHOLE_NAME = re.compile(r"[A-Z][a-z]+( [A-Z][a-z]+)+(?= [a-z]+s )|(?<=\ba )[A-Z][a-z]+( [A-Z][a-z]+)*")
_UP_TO_A_BREAK = r"([\w' -]+?)(?=[,.;!]|$| (?:who|and|so|add|put|make|hiding|that)\b)"
_CALLINGS = (
    rf"NAME is (?:an?|the|our) {_UP_TO_A_BREAK}",
    r"\b(?:the|our) ([\w' -]+?) is (?:called |named )?NAME",
    rf"NAME\b.* s?he(?:'?s| is) (?:an? |the |our |(?=my )){_UP_TO_A_BREAK}",
    rf"NAME(?: as an npc)?, (?:an? |the |(?=my |our )){_UP_TO_A_BREAK}",
)
_LONGEST_NAME, _LONGEST_CONCEPT = 3, 7


def with_newcomer(reading: Reading, moment: Moment) -> Reading:
    if [each.intent for each in reading.requests] == ["add_tag"]:
        return _with_its_owner(reading, moment)
    if [each.intent for each in reading.requests] == ["start_conflict"]:
        return _with_its_foe(reading, moment)
    nameless = [each for each in reading.requests if each.intent == _ADD and is_unsaid(dict(each.slots).get("name"))]
    name = _newcomer(reading, moment) if len(nameless) == 1 else []
    if not name:
        return reading
    slots = (
        *(pair for pair in nameless[0].slots if pair[0] != "name"),
        ("name", reading.text[name[0].start : name[-1].end]),
    )
    return reading.with_requests(*(Request(_ADD, slots) if each in nameless else each for each in reading.requests))


def with_its_calling(reading: Reading) -> Reading:
    """In "the watchman is Marek Sato, add him", what he is belongs on his sheet."""
    adding = [each for each in reading.requests if each.intent == _ADD]
    name = dict(adding[0].slots).get("name") if len(adding) == 1 and "tag" not in dict(adding[0].slots) else None
    if not isinstance(name, str) or any(("tag_kind", "concept") in each.slots for each in reading.requests):
        return reading
    found = (re.search(each.replace("NAME", re.escape(name)), reading.text, re.IGNORECASE) for each in _CALLINGS)
    calling = next((each[1] for each in found if each and _is_a_calling(each[1], name)), None)
    spare = tuple(each for each in reading.left_out if each not in (calling or ""))
    told = (("tag_kind", "concept"), ("tag", calling)) if calling else ()
    requests = (Request(_ADD, each.slots + told) if each in adding else each for each in reading.requests)
    return replace(reading, requests=tuple(requests), left_out=spare)


def _is_a_calling(words: str, name: str) -> bool:
    said, known = words_of(words), lexicon()
    bookish = {*known.keywords, *known.orders, *sheet_words().introducing, *words_of(name), "one"}
    return len(said) <= _LONGEST_CONCEPT and bookish.isdisjoint(said)


def _with_its_foe(reading: Reading, moment: Moment) -> Reading:
    """In "Sergeant Pike comes round the corner. Let's fight him", the foe is nobody who is here already."""
    slots, opening = reading.requests[0].slots, _A_WHOLE_NAME.search(reading.text)
    unsaid = all(str(value).startswith(PRONOUN) for slot, value in slots if slot == "foe")
    known, others = moment.names.get("character", ()), [pair for pair in slots if pair[0] not in ("foe", "sudden")]
    if unsaid and not opening and words_of(reading.text)[0] in ("a", "an") and not names_in(reading.text, known):
        return reading.with_requests(Request("start_conflict", tuple(others)))  # Its command asks who that is.
    if not (opening and unsaid) or names_in(opening[0], known):
        return reading
    return reading.with_requests(Request("start_conflict", (*others, ("foe", opening[0].removeprefix("The ")))))


def _with_its_owner(reading: Reading, moment: Moment) -> Reading:
    """In "there is a woman named Isolde. She is Shackled", the tag is for nobody who is here already."""
    slots, said = reading.requests[0].slots, words_of(reading.text)
    introduces = any(_NAMING.end(said, at) for at in range(len(said))) and dict(slots).get("character") in _SOMEBODY
    name = (
        _newcomer(reading, moment)
        if introduces and not names_in(reading.text, moment.names.get("character", ()))
        else []
    )
    if not name:
        return reading
    tags = (pair for pair in slots if pair[0] in ("tag_kind", "tag"))
    called = reading.text[name[0].start : name[-1].end]
    request = Request(_ADD, (("kind", "npc"), ("name", called), *tags))
    return replace(reading, requests=(request,), said=f"add an NPC named {called}, then {reading.said}")


def with_its_concept(reading: Reading) -> Reading:
    """Speech has no comma in "add an NPC called Renard head of security"."""
    (request, *others), (rest, *more) = reading.requests, reading.left_out or ("",)
    said, words = words_of(rest), lexicon()
    alone = request.intent == _ADD and "tag" not in dict(request.slots) and not (others or more)
    follows = reading.text.rstrip(". ").endswith(f"{dict(request.slots).get('name')} {rest}")
    plain = (
        1 < len(said) <= _LONGEST_CONCEPT
        and said[0] not in words.known
        and {*words.keywords, *words.orders}.isdisjoint(said)
    )
    if not (alone and follows and plain):
        return reading
    described = Request(_ADD, (*request.slots, ("tag_kind", "concept"), ("tag", rest)))
    return Reading.exact(reading.text, described, may_go_on=True, role=Role.MEANT)


def without_false_tags(reading: Reading) -> Reading:
    """ "With four Luck" and "his name is Callum" follow a new character as tags would."""
    *before, request = reading.requests
    slots = dict(request.slots)
    said = str(slots.get("tag", "")) if request.intent == _ADD and len(slots) == len(request.slots) else ""
    bare = tuple(pair for pair in request.slots if pair[0] not in ("tag", "tag_kind", "looks"))
    if _LUCK.fullmatch(" ".join(in_digits(words_of(said)))):
        # Luck is set in a conflict.
        return replace(reading, requests=(*before, Request(_ADD, bare)), left_out=(*reading.left_out, said))
    if (name := _CALLED.fullmatch(said)) and "name" in slots:
        named = (*(pair for pair in bare if pair[0] != "name"), ("name", name[1]), ("tag_kind", "concept"))
        return replace(reading, requests=(*before, Request(_ADD, (*named, ("tag", slots["name"])))))
    return reading


def is_unsaid(name: object) -> bool:
    return name is None or str(name).removeprefix(PRONOUN).lower() in ("him", "her", "them", "it", "he", "she")


def _newcomer(reading: Reading, moment: Moment) -> list[Token]:
    """The words after "called", or else the one run of capitals that is nobody's name yet."""
    text, tokens = reading.text, tokenize(reading.text)
    known = names_in(text, moment.names.get("character", ()))
    used = {word.start for word in reading.words if word.role in (Role.TEMPLATE, Role.SLOT, Role.MEANT)}
    said = [token.word for token in tokens]

    def may_name(token: Token) -> bool:
        return token.start not in used and token.word not in lexicon().known

    def is_proper(token: Token) -> bool:
        opens = text[: token.start].rstrip(' "')[-1:] in ("", ".", "!", "?")
        return may_name(token) and text[token.start].isupper() and not opens and token.start not in known

    for at in filter(None, (_NAMING.end(said, at) for at in range(len(said)))):
        fits = is_proper if at < len(tokens) and is_proper(tokens[at]) else may_name
        run = list(takewhile(lambda each: fits(each) and (each is tokens[at] or not each.after_pause), tokens[at:]))  # noqa: B023
        if 0 < len(run) <= _LONGEST_NAME:
            return run
    runs = [list(run) for proper, run in groupby(tokens, is_proper) if proper]
    if len(runs) != 1 or len(runs[0]) > _LONGEST_NAME:
        return []
    # Any line opens with a capital, so it shows nothing of the "Ines" in "Ines Marsh is a smuggler".
    opens = runs[0][0] is tokens[1] and may_name(tokens[0]) and not tokens[1].after_pause
    return tokens[:1] * (opens and "is" in said[len(runs[0]) + 1 :][:1]) + runs[0]
