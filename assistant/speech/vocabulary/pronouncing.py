"""How English speakers might say an invented word, and what it costs to hear one sound as another."""

import re
from collections.abc import Iterator
from functools import cache

from assistant.speech.vocabulary.tuning import VOCABULARY

Sounds = tuple[str, ...]
"""In the CMU dictionary's symbols."""

_V = "[aeiouy]"
_C = "[^aeiouy]"
_LONG = f"(?={_C}e$|{_C}es$)"
_OPEN = f"(?=(?:[^aeiouyx]|th|ph){_V})"
# The first pattern that fits is taken. Its sounds are given likeliest first, and "-" is silence.
_RULES = (
    *(("tch", "CH"), ("sch", "SH|S K"), ("ch", "CH|K"), ("sh", "SH"), ("zh", "ZH"), ("ph", "F"), ("th", "TH|DH")),
    *(("^gh", "G"), ("gh", "-|G"), ("^kn", "N"), ("^wr", "R"), ("wh", "W"), ("kh|ck|cq", "K"), ("rh", "R")),
    *(("dh", "D"), ("bh", "B"), ("qu", "K W"), ("q", "K"), ("dg", "JH"), (f"ng(?={_V})", "NG G|N JH"), ("ng", "NG")),
    *(("n(?=k)", "NG"), ("^x", "Z"), ("x", "K S"), ("c(?=[eiy])", "S|K"), ("cc?", "K"), ("g(?=[eiy])", "G|JH")),
    *(("j", "JH|Y"), ("ss", "S"), (f"(?<={_V})s(?={_V})", "S|Z"), ("(?<=[aeiouybdglmnrv])s$", "S|Z")),
    *((f"(?<={_V})h(?!{_V})", "-"), ("h", "HH"), (f"^y(?={_V})|(?<={_V})y(?={_V})", "Y")),
    *((f"(?<={_V})r(?=r)", "-"), (f"ar(?!{_V}|r)", "AA R|ER"), (f"or(?!{_V})", "AO R|ER")),
    *((f"[eiuy]r(?!{_V}|r)", "ER|IH R"), ("a(?=r)", "EH|AA|AE|AH"), ("o(?=r)", "AO|AH")),
    *(("(?<=[^aeiouy][^aeiouyl])le$", "AH L"), ("^ae", "EY|EH|IY|AY"), ("ae", "EY|EH|AH|IY|AY EH|EY EH")),
    *(("ai|ay", "EY|AY"), ("au|aw", "AO|AW"), ("ee", "IY"), ("ea", "IY|IY AH|EH"), ("ey$", "IY|EY")),
    *(("ei|ey", "EY|AY|IY"), ("eu|ew", "UW|Y UW"), ("ie$", "IY"), ("ie", "IY|IY EH|AY AH"), ("oo", "UW|UH")),
    *(("oa", "OW|OW AH"), ("oe", "OW|OW EH"), ("oi|oy", "OY"), ("ou", "AW|UW|AH"), ("ow", "OW|AW")),
    *(("ue$", "UW"), (f"[iy](?={_V})", "IY|AY"), (f"u(?={_V})", "UW|W"), (f"e(?={_V})", "IY|EY")),
    *(
        (f"a{_LONG}", "EY|AA"),
        (f"e{_LONG}", "IY|EH"),
        (f"[iy]{_LONG}", "AY|IY"),
        (f"o{_LONG}", "OW"),
        (f"u{_LONG}", "UW"),
    ),
    *(("a$", "AH"), ("(?<=...)e$", "-|AH|IY"), ("e$", "IY|EY"), ("[iy]$", "IY|AY"), ("o$", "OW"), ("u$", "UW")),
    *((f"a{_OPEN}", "AE|AA|EY|AH"), (f"e{_OPEN}", "EH|IY|AH"), (f"[iy]{_OPEN}", "IH|AY|IY"), ("o(?=l[dt])", "OW")),
    *((f"o{_OPEN}", "OW|AA|AH"), (f"u{_OPEN}", "UW|Y UW|AH"), ("a", "AE|AA|AH"), ("e", "EH|AH"), ("[iy]", "IH|IY")),
    *(("o", "AA|AH|OW"), ("u", "AH|UH")),
)

VOWELS = frozenset(("AA", "AE", "AH", "AO", "AW", "AY", "EH", "ER", "EY", "IH", "IY", "OW", "OY", "UH", "UW"))
CONSONANTS = frozenset((*"BDFGKLMNPRSTVWYZ", "CH", "DH", "HH", "JH", "NG", "SH", "TH"))
_NEAR = (
    *("AH IH", "AH EH", "AH AA", "AH UH", "AH ER", "AH AE", "AA AO", "AA AE", "AE EH", "EH IH", "EH EY", "IH IY"),
    *("AO OW", "UH UW", "ER R", "P B", "T D", "K G", "F V", "S Z", "TH DH", "TH F", "SH ZH", "CH JH", "SH CH"),
    *("M N", "N NG", "V DH", "IY Y"),
)


@cache
def _rules() -> list[tuple[re.Pattern[str], list[Sounds]]]:
    return [(re.compile(rule), [tuple(way.strip("-").split()) for way in ways.split("|")]) for rule, ways in _RULES]


def _pieces(word: str) -> Iterator[list[Sounds]]:
    at = 0
    while at < len(word):
        for pattern, ways in _rules():
            if found := pattern.match(word, at):
                yield ways
                at = found.end()
                break
        else:
            if word[at] != word[at + 1 : at + 2]:
                yield [(word[at].upper(),)]
            at += 1


def ways_to_say(word: str) -> list[tuple[Sounds, float]]:
    """Each with a cost, cheapest first. Only the letters a to z count."""
    ways: list[tuple[Sounds, float]] = [((), 0.0)]
    for piece in _pieces(re.sub("[^a-z]", "", word)):
        priced = [(more, VOCABULARY.less_likely * place**0.5) for place, more in enumerate(piece)]
        longer = [(way + more, cost + extra) for way, cost in ways for more, extra in priced]
        ways = sorted(longer, key=lambda pair: pair[1])[: VOCABULARY.most_ways]
    return [(way, cost) for way, cost in ways if way]


@cache
def alike(sound: str) -> tuple[str, ...]:
    """The sounds that are easily heard in its place."""
    return tuple(other for pair in map(str.split, _NEAR) if sound in pair for other in pair if other != sound)
