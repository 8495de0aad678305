"""Splits text into words, numbers and dice signs, remembering where each stood."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

UNHEARD = "[unk]"
"""What a recogniser writes for a word outside the expected phrases."""
ARTICLES = ("the", "a", "an")
HESITATIONS = ("um", "uh", "er", "hmm")

_PIECE = re.compile(
    r"""\[unk\]
    | [0-9]{1,3}(?:,[0-9]{3})+(?![0-9]) | [0-9]+(?:\.[0-9]+)? | (?<!\S)\.[0-9]+
    | (?:[^\W0-9_]|[\u0300-\u036f])+(?:['\u2019][^\W0-9_]+)* | ['\u2019](?:s|ll)\b
    | [<>]=? | [-+%!*/=&\u2212\u00d7]""",
    re.VERBOSE,
)
_PICTURES = (
    r"[\u00a9\u00ae\u203c\u2049\u2122\u2190-\u21ff\u2300-\u23ff\u25a0-\u27bf\u2900-\u297f\u2b00-\u2bff"
    r"\u3030\u303d\u3297\u3299\U0001f000-\U0001faff][\U000e0020-\U000e007f\ufe0f\u200d\u20e3]*"
)
# After a colon, even "???" is the player's own text.
_PIECE_OR_PICTURE = re.compile(rf"(?P<picture>(?:{_PICTURES})+|(?<=:[ ])[^\w\s]+$)|{_PIECE.pattern}", re.VERBOSE)
PICTURE = "[picture]"
"""The word for a run of emoji. It is kept in the player's own text, and means nothing elsewhere."""
_PAUSE = re.compile(r"[,.;:?!\n\u2013\u2014\u2026()]|\s-|-\s")
_SIGNS = {"+": "plus", "%": "percent", "*": "times", "\u00d7": "times", "&": "and", "\u2212": "minus"}
_ENDINGS = {"s": "'s", "m": "am", "re": "are", "ve": "have", "ll": "'ll", "d": "'d"}
_NEGATED = {"can't": "can", "won't": "will", "shan't": "shall", "ain't": "is"}
_BARE = re.compile(
    r"(do|does|did|is|was|are|were|has|have|ca|wo|could|would|should)nt|(what|that|where|who|how|there|he|she)s"
)
_CLITIC = re.compile(r"(n['\u2019]?t|not|['\u2019]\w+|ve|ll|re)$", re.IGNORECASE)
_UNMARKED = "i'm i've let's that'll it'll you'll they'll you're they're we've you've they've"
_BETWEEN_WORDS = re.compile(r"(\w\w|.\d) n \w\w")
_SHORTHAND = {"cannot": "can't", "sry": "sorry", "soz": "sorry"}
_SHORTHAND |= {each.replace("'", ""): each for each in _UNMARKED.split()}


class Token(NamedTuple):
    word: str
    """In lower case and without accents."""
    start: int
    end: int
    after_pause: bool
    glued: bool
    """Written against a digit, as the parts of 4d6kh3 are."""


def fold(text: str) -> str:
    if text.isascii():
        return text.lower()
    decomposed = unicodedata.normalize("NFKD", text.replace("\u2019", "'")).casefold()
    return "".join(char for char in decomposed if not unicodedata.combining(char))


def tokenize(text: str, *, pictures: bool = False) -> list[Token]:
    tokens: list[Token] = []
    last_end = 0
    for found in (_PIECE_OR_PICTURE if pictures else _PIECE).finditer(text):
        start, end = found.span()
        words = (PICTURE,) if found.lastgroup else _words(fold(found[0]), text, start, tokens)
        if not words:
            continue
        pause = bool(tokens) and bool(_PAUSE.search(text, last_end, start))
        glued = start > 0 and text[start - 1].isdigit()
        if words == ("advantage",) and not pause and tokens and tokens[-1].word in ("dis", "diss"):
            tokens[-1] = tokens[-1]._replace(word="disadvantage", end=end)  # Apart, it would be taken for its opposite.
        elif len(words) == 2:
            clitic = _CLITIC.search(found[0], 1)
            split = start + (clitic.start() if clitic else len(found[0]) - 1)
            tokens += [Token(words[0], start, split, pause, False), Token(words[1], split, end, False, False)]
        else:
            tokens.append(Token(words[0], start, end, pause, glued))
        last_end = end
    return tokens


@lru_cache(maxsize=4096)
def words_of(text: str) -> tuple[str, ...]:
    if text.isascii() and text.isalpha():
        return _words(text.lower(), text, 0, [])
    return tuple(token.word for token in tokenize(text))


def _words(piece: str, text: str, start: int, before: list[Token]) -> tuple[str, ...]:
    if piece == "-":
        return ("minus",) if _is_minus(text, start, before) else ()
    if piece == "/" and (start == 0 or text[start - 2 : start].strip().lower() == "w"):
        # As in "/roll" and "w/ advantage".
        return ()
    if piece == "!":
        return ("exploding",) if re.search(r"[dD][0-9]+$", text[max(start - 9, 0) : start]) else ()
    if piece in _SIGNS:
        return (_SIGNS[piece],)
    if piece[:1].isdigit():
        return (piece.replace(",", ""),)
    if piece == "n" and start and _BETWEEN_WORDS.match(text, max(start - 3, 0)):
        return ("and",)
    piece = _SHORTHAND.get(piece, piece)
    if _BARE.fullmatch(piece):
        piece = f"{piece[:-1]}'{piece[-1]}"
    if piece == "n't":
        return ("not",)
    if piece.endswith("n't"):
        return (_NEGATED.get(piece, piece[:-3]), "not")
    stem, _, ending = piece.rpartition("'")
    if stem and ending in _ENDINGS:
        return (stem, _ENDINGS[ending])
    return (piece,) if piece else ()


def _is_minus(text: str, at: int, before: list[Token]) -> bool:
    """A dash also joins words ("ten-sided") and clauses ("roll - 2 chance dice")."""
    if not re.match(r"\s*[dD]?[0-9]", text[at + 1 : at + 9]):
        return False
    after_dice = bool(before) and (before[-1].word.isdigit() or before[-1].word in ("percent", "exploding", "df"))
    return after_dice or (text[at + 1] != " " and not text[at - 1 : at].isalpha())
