"""The first line of an evening: a greeting, who is playing and what the story is about, in any order."""

import re

from assistant.language.learned.labels import Miss, is_talk
from assistant.language.match.account import Role
from assistant.language.match.reading import PAUSE, Moment, Reading, Request
from assistant.language.words.lexicon import lexicon
from assistant.language.words.tokens import words_of

_COMPANY = {
    "solo": re.compile(r"\b(solo|on my own|by myself|just me|play(ing)? alone)\b", re.IGNORECASE),
    "group": re.compile(r"\b(two|three|four|five|six|[2-6]) of us\b", re.IGNORECASE),
}
_ABOUT = re.compile(
    r"\b(?:(?:game|story|campaign) about"
    r"|(?:want to|wanna|like to|going to|we'?re|we are) (?:playing|play|doing|all)\b|doing"
    r"|(?:tonight|solo)[.,] (?:i'?m |i am )?)\s*"
    r"(?P<premise>(?!(?:and|we|there|me)\b|on my|by my|solo|alone|(?:as|in) a group|together"
    r"|an? (?:solo )?game\b)\w.+)",
    re.IGNORECASE,
)
_OPENING = ("choose_company", "set_premise", "set_setting", "add_thread")


def opening(found: Reading | Miss, text: str, moment: Moment) -> Reading | Miss:
    """For a line at an empty table that was not wholly understood."""
    commands = [each.intent for each in found.requests if not is_talk(each)] if isinstance(found, Reading) else []
    settled = isinstance(found, Reading) and commands and found.sure and not (found.left_out or found.guessed)
    if settled or moment.names.get("character") or moment.last_intent or "?" in text or PAUSE in commands:
        return found
    if not set(_OPENING).issuperset(commands) or not {"loner", "ensemble"}.isdisjoint(words_of(text)):
        return found
    company = [Request("choose_company", (("company", kind),)) for kind, said in _COMPANY.items() if said.search(text)]
    told = (_ABOUT.match(text, word.start()) for word in re.finditer(r"\b\w", text))
    premise = next((each["premise"].rstrip(" .!") for each in told if each and _is_a_premise(each["premise"])), "")
    if len(company) > 1 or not (company or (premise and "play" in text)):
        return found
    requests = (*company, *[Request("set_premise", (("text", premise),))] * bool(premise))
    return Reading.exact(text, *requests, may_go_on=True, role=Role.MEANT)


def _is_a_premise(words: str) -> bool:
    telling = [word for word in words_of(words) if word not in lexicon().known]
    return bool(telling) and not any(said.match(words) for said in _COMPANY.values())
