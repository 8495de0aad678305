"""Takes the words that open a scene apart, into its place, who is there and its aim. Every word is the player's."""

import re
from collections.abc import Mapping, Sequence

from assistant.language.match.tidying import AIMING
from assistant.language.words.wording import listed

_TITLES = ("the", "old", "captain", "lady", "lord", "sir", "brother", "sister", "mother", "father", "doctor")
_WE_ARE = re.compile(r"(we|i)(\W?re|\W?m| are| am)( now| back| all)* (at|in|inside|on|aboard) ", re.I)
_A_DEED = re.compile(r"(i|we|he|she|they)\b", re.I)
_AIM = re.compile(
    rf"[.,;]? (?:and )?(?:(?:(?:my|our|the) )?(?:goal|aim)(?::| is)(?: to)? |{AIMING})"
    r"|[.,;] (?:where |and )?(?=(?:i|we) )| where (?=(?:i|we) )|,? to (?=(?:find|get|look|meet|ask|talk|steal|see) )",
    re.I,
)
_PLACE = re.compile(r"\b(?:at|in|inside|aboard|outside) ((?:the|an?|his|her|their|our|my) [^,.;]+|[A-Z][^,.;]+)$")
_ANSWERS = {
    "where": re.compile(f"^{_WE_ARE.pattern}", re.I),
    "who": re.compile(r" (are|is) (there|here|present)\.?$", re.I),
    "what": re.compile(f"^{AIMING}", re.I),
}
_WITH = re.compile(r",? with (.+)$", re.I)


def ways_to_call(name: str) -> list[str]:
    return [name, *(word for word in name.split() if len(word) > 2 and word.casefold() not in _TITLES)]


def named_in(text: str, names: Sequence[str]) -> list[str]:
    """Captain Aldric is also found as Aldric, but Aldric's study need not have him in it."""

    def is_named(name: str) -> bool:
        ways = "|".join(map(re.escape, ways_to_call(name)))
        found = re.finditer(rf"(?<!\w)({ways})(?![\w'\u2019])", text, re.I)
        return any(each[1].casefold() == name.casefold() or each[1][0].isupper() for each in found)

    return list(filter(is_named, names))


def parts(said: Mapping[str, str], names: Sequence[str]) -> dict[str, str]:
    """What was said for the place may hold the rest: "the mill, with Wren. We want to find the miller"."""
    frame = dict(said)
    if where := frame.pop("where", ""):
        if here := _WE_ARE.match(where):
            where = where[here.end() :]
        if "what" not in frame and (_A_DEED.match(where) or _opens_with_a_name(where, names)):
            frame["what"], where = where, ""
        elif "what" not in frame and (aim := _AIM.search(where)):
            frame["what"], where = where[aim.end() :], where[: aim.start()]
        if "who" not in frame and (company := _WITH.search(where)) and named_in(company[1], names):
            frame["who"], where = company[1], where[: company.start()]
        if not where and (place := _PLACE.search(frame.get("what", ""))):
            where = place[1]
        if where:
            frame["where"] = where
    return {part: frame[part] for part in ("title", "where", "who", "what") if part in frame}


def answer(part: str, said: str) -> str:
    """Without the words that only give the question back: "we want to", "we are in"."""
    return _ANSWERS[part].sub("", said) if part in _ANSWERS else said


def _opens_with_a_name(text: str, names: Sequence[str]) -> bool:
    words = text.split()
    return len(words) > 2 and bool(named_in(words[0], names))


def present(who: str, told: str, names: Sequence[str]) -> str:
    """Those who were said to be there, and the characters whom the scene's own words have named."""
    known = named_in(who, names)
    return listed(filter(None, (who, *(name for name in named_in(told, names) if name not in known))))
