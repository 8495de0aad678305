"""Numbers, lists and dice, put into words."""

import re
from collections.abc import Iterable

from assistant.language.tokens import UNHEARD

_SMALL = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
    *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_PAGE_WORDS = 60
_MORE = "Say more for the rest."
_PLURALS = {"die": "dice", "box": "boxes", "success": "successes", "entry": "entries"}


def spelt(number: int) -> str:
    """In words up to a hundred, and in digits beyond."""
    if number < 0:
        return f"minus {spelt(-number)}"
    if number < 20:
        return _SMALL[number]
    if number < 100:
        return _TENS[number // 10 - 2] + (f"-{_SMALL[number % 10]}" if number % 10 else "")
    return "one hundred" if number == 100 else str(number)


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
    return text[:1].upper() + text[1:] + ("" if text.rstrip('"').endswith((".", "?", "!")) else ".")


def first_page(reply: str) -> tuple[str, str]:
    """As much of a reply as is said at once, cut at the end of a sentence if there is one; and the rest."""
    words = reply.split(" ")
    if len(words) <= _PAGE_WORDS:
        return reply, ""
    room = _PAGE_WORDS - len(_MORE.split())
    ends = (end for marks in (".?!", ";,") for end in range(room, room // 2, -1) if words[end - 1][-1:] in marks)
    cut = next(ends, room)
    return f"{sentence(' '.join(words[:cut]).rstrip(';,'))} {_MORE}", " ".join(words[cut:])


def summed_up(items: Iterable[str], thing: str, none: str = "") -> str:
    """A list for the ear, with its count first."""
    texts = list(items)
    return f"{counted(len(texts), thing)}: {'; '.join(texts)}" if texts else none


def for_the_ear(written: str) -> str:
    """What a speech engine would misread, spelt out."""

    def dice(found: re.Match[str]) -> str:
        return f"{spelt(int(found[1])) + ' ' if found[1] else ''}dee {spelt(int(found[2]))}"

    spoken = re.sub(r"\b(\d{0,4})d(\d{1,7})\b", dice, written)
    return spoken.replace("%", " percent").replace(UNHEARD, "something")
