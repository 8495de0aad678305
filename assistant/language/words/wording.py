"""Numbers, lists and dice, put into words."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Mapping
from itertools import accumulate

from assistant.language.words.tokens import UNHEARD

_SMALL = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
    *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_PAGE_WORDS, _LONG_PAGE_WORDS = 60, 120
"""The second is still under a minute of slow speech."""
MORE = "Say more for the rest."
_PLURALS = {"die": "dice", "box": "boxes", "success": "successes", "entry": "entries", "frailty": "frailties"}


def spelt(number: int) -> str:
    """In words up to a hundred, and in digits beyond."""
    if number < 0:
        return f"minus {spelt(-number)}"
    if number < 20:
        return _SMALL[number]
    if number < 100:
        return _TENS[number // 10 - 2] + (f"-{_SMALL[number % 10]}" if number % 10 else "")
    return "one hundred" if number == 100 else str(number)


def unspelt(text: str) -> int | None:
    """The number that `spelt` words so, or that these digits give."""
    if text.isdecimal() and len(text) < 10:
        return int(text)
    return next((number for number in range(101) if spelt(number) == text.lower()), None)


def counted(number: int, thing: str) -> str:
    """As in "one chance die" and "two chance dice"."""
    start, space, noun = thing.rpartition(" ")
    return f"{spelt(number)} {thing if number == 1 else start + space + _PLURALS.get(noun, noun + 's')}"


def listed(items: Iterable[str], last: str = "and") -> str:
    texts = list(items)
    return f"{', '.join(texts[:-1])} {last} {texts[-1]}" if len(texts) > 1 else "".join(texts)


def sentence(text: str) -> str:
    """With a capital, and a full stop unless it has its own."""
    text = text.strip()
    return text[:1].upper() + text[1:] + ("" if text.rstrip('"\u201d').endswith((".", "?", "!")) else ".")


def sentences_in(text: str) -> list[str]:
    return re.split(r'(?:(?<=[.?!])|(?<=[.?!]["\u201d]))(?<!\b[DM]r\.)(?<!\bSt\.)(?<!\bMrs\.)\s+(?![a-z])', text)


def first_page(reply: str, *, at_length: bool = False) -> tuple[str, str]:
    """As much of a reply as is said at once, cut at the end of a sentence if there is one; and the rest."""
    most = _LONG_PAGE_WORDS if at_length else _PAGE_WORDS
    words = reply.split(None, most)
    # "2d6" is three words to the ear.
    spoken = list(
        accumulate(
            1 if word.isalpha() and word.islower() else max(1, len(for_the_ear(word).split())) for word in words[:most]
        )
    )
    if len(words) <= most and max(spoken, default=0) <= most:
        return reply, ""
    room = max(1, bisect_right(spoken, most - len(MORE.split())))
    ends = (end for marks in (".?!", ";", ",") for end in range(room, room // 2, -1) if words[end - 1][-1] in marks)
    cut = next(ends, room)
    if cut == len(words):
        return reply, ""
    return f"{sentence(' '.join(words[:cut]).rstrip(';,'))} {MORE}", " ".join(words[cut:])


def summed_up(items: Iterable[str], thing: str, none: str = "") -> str:
    """A list for the ear, with its count first."""
    texts = list(items)
    if not texts:
        return none
    # An item that is a sentence or a question brings its own pause.
    early = (text if text.endswith((".", "?", "!")) else f"{text};" for text in texts[:-1])
    return " ".join((f"{counted(len(texts), thing)}:", *early, texts[-1]))


def for_the_ear(written: str, pronunciations: Mapping[str, str] | None = None) -> str:
    """What a speech engine would misread, spelt out."""
    spoken = written.replace(UNHEARD, "something")
    if sounds := {name.casefold(): sound for name, sound in (pronunciations or {}).items() if name.strip()}:
        names = "|".join(map(re.escape, sorted(pronunciations or (), key=len, reverse=True)))
        spoken = re.sub(
            rf"(?<!\w)({names})(?!\w)", lambda found: sounds.get(found[1].casefold(), found[1]), spoken, flags=re.I
        )
    for pattern, words in _SPELT_OUT:
        spoken = re.sub(pattern, words, spoken)
    return " ".join(spoken.split())


def _dice(found: re.Match[str]) -> str:
    count, sides, extras = found.groups()
    die = {"%": "dee one hundred", "f": "fudge dice"}.get(sides.lower()) or f"dee {spelt(int(sides))}"
    more = "".join(f" {_DICE_EXTRAS[code]} {number}" for code, number in re.findall(r"([kd][hl]|k|!)(\d*)", extras))
    return f"{spelt(int(count)) + ' ' if count else ''}{die}{more.rstrip()}"


def _fraction(found: re.Match[str]) -> str:
    # "Two out of four" is right for a track and for odds; "two quarters" is right for neither.
    return _FRACTIONS.get(found[0]) or f"{spelt(int(found[1]))} out of {spelt(int(found[2]))}"


_DICE_EXTRAS = {
    "kh": "keep highest",
    "kl": "keep lowest",
    "dh": "drop highest",
    "dl": "drop lowest",
    "k": "keep",
    "!": "exploding",
}
_FRACTIONS = {"1/2": "one half", "1/3": "one third", "2/3": "two thirds"}
_SHORT = {
    "vs": "versus",
    "e.g": "for example",
    "i.e": "that is",
    "etc": "et cetera",
    "Lt": "Lieutenant",
    "Capt": "Captain",
    "Sgt": "Sergeant",
    "lvl": "level",
}
_SIGNS = {
    "%": " percent",
    "&": " and ",
    "+": " plus ",
    "=": " equals ",
    "\N{MULTIPLICATION SIGN}": " times ",
    "\N{MINUS SIGN}": " minus ",
}
_SPELT_OUT: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (r"(?<=[\d%F])-(?=\d+d\d)|(?<!\w)-(?=\d)", " minus "),
    (r"(\b\d*d\d+\w*)-(?=\d)", r"\1 minus "),
    (r"\b(\d{0,4})[dD](\d{1,7}|%|F)((?:(?:[kd][hl]|k)\d*|!(?=\S))*)(?!\w)", _dice),
    (r"(?<![\d/])(\d{1,6})/(\d{1,6})(?![\d/])", _fraction),
    (r"\b(NPC|PC|GM|XP|HP|DC|RPG)(s?)\b", lambda found: " ".join(found[1]) + "'s" * len(found[2])),
    (r"\b(vs|e\.g|i\.e|etc|Lt|Capt|Sgt|lvl)\b(\.(?= ))?", lambda found: _SHORT[found[1]]),
    (r"(?<=\d) ?\* ?(?=\d)", " times "),
    (r"#(?=\d)", "number "),
    (f"[{''.join(_SIGNS)}]", lambda found: _SIGNS[found[0]]),
    # Markup means nothing aloud, and engines take brackets for their own commands.
    (r"[*_`~^|#<>\[\]{}\\]", " "),
)
