"""Slots that take the player's own words, exactly as written.

A `name` is a few words; a `phrase` may be longer; `text` runs to the end of the line; a `question` is for the oracle.
"""

from collections.abc import Iterator, Sequence

from assistant.language.lexicon import lexicon
from assistant.language.tokens import UNHEARD, Token

Found = tuple[int, str, float, float, bool]
"""The end, the text, its cost, its worth as evidence, and whether it is doubtful."""

_LONGEST = {"name": 8, "phrase": 40, "question": 60}
_ARTICLES = ("the", "a", "an")
_OPENERS = ("i", "we", "they", "the", "any", "my", "our", "these", "those", "both", "all", "he", "she")


def free_text(text: str, tokens: Sequence[Token], at: int, kind: str) -> Iterator[Found]:
    if kind == "text":
        start = tokens[at].start
        while (
            start > 0
            and not text[start - 1].isspace()
            and text[start - 1] not in ":,"
            and not text[start - 1].isalnum()
        ):
            start -= 1
        yield len(tokens), text[start:].strip(), 0.1, 1.0, False
    elif kind == "question":
        yield from _question(text, tokens, at)
    else:
        yield from _label(text, tokens, at, kind)


def _label(text: str, tokens: Sequence[Token], at: int, kind: str) -> Iterator[Found]:
    words = lexicon()
    first = tokens[at].word
    if first.startswith("'") or (kind == "name" and tokens[at].glued):
        return
    short = kind == "name"
    cost = 0.15
    solid = False
    for end in range(at + 1, min(at + _LONGEST[kind], len(tokens)) + 1):
        token = tokens[end - 1]
        capital = end > 1 and text[token.start].isupper() and token.word != "i"
        if end > at + 1 and token.after_pause and not _after_initials(text, tokens[end - 2]):
            cost += 1.2 if short else 0.3
        cost += _inside(token, capital, short, edge=end == at + 1)
        solid = solid or capital or not words.is_light(token.word)
        if solid:
            # A name seldom stops at "the" or "please", unless its capital says so.
            dangling = not capital and (token.word in words.omissible or token.word in words.fillers.single)
            loose = not capital and short and token.word in words.glue
            yield end, _written(text, tokens, at, end), cost + 0.4 * dangling + 0.15 * loose, 0.7, False


def _after_initials(text: str, token: Token) -> bool:
    return len(token.word) <= 3 and text[token.start].isupper() and text[token.end : token.end + 1] == "."


def _inside(token: Token, capital: bool, short: bool, edge: bool) -> float:
    """The cost of one more word. It stays under the cost of skipping it, or labels would lose their ends."""
    words, word = lexicon(), token.word
    if capital:
        return 0.0
    if word in words.corrections.single or word in words.negations:
        return 0.7 if short else 0.05
    if word in words.joiners.single:
        return 0.35
    if word in words.keywords or word in words.numbers or word.isdigit():
        return 0.35 if short else 0.12
    if word in words.question_words or (word,) in words.not_now.all:
        return 0.5 if short else 0.0
    if edge and word in words.fillers.single:
        return 0.3
    if edge and word in words.glue:
        return 0.25 if short else 0.0
    return 0.05 if short else 0.01


def _written(text: str, tokens: Sequence[Token], at: int, end: int) -> str:
    """The words as typed, with any bracket or quotation mark that they open closed again."""
    start, stop = tokens[at].start, tokens[end - 1].end
    for opener, closer in ("()", "[]", "{}", '""', "``"):
        inner = text[start:stop]
        unclosed = inner.count(opener) % 2 if opener == closer else inner.count(opener) - inner.count(closer)
        if unclosed > 0 and text[stop : stop + 1] == closer:
            stop += 1
        elif unclosed and start and text[start - 1] == opener:
            start -= 1
    return text[start:stop]


def _question(text: str, tokens: Sequence[Token], at: int) -> Iterator[Found]:
    words = lexicon()
    first, second = tokens[at].word, tokens[at + 1].word if at + 1 < len(tokens) else ""
    if not all(words.is_light(token.word) for token in tokens[:at]) and not tokens[at].after_pause:
        return
    opens = first in words.auxiliaries and second not in ("you", "not", "")
    if first in ("do", "have"):
        # "Do that" and "have a look" are not questions.
        opens = second in _OPENERS or second == UNHEARD or (opens and second not in words.known)
    cost, doubtful = (0.5 if opens else 1.0), False
    for end in range(at + 1, min(at + _LONGEST["question"], len(tokens)) + 1):
        token = tokens[end - 1]
        if not opens and (token.word in words.question_words or token.word == "you"):
            return
        idiom = token.word in ("chance", "risk") and end < len(tokens) and tokens[end].word in ("of", "that", "to")
        if token.word in words.keywords and not idiom:
            # It may be about the rules, or a command that was not understood.
            cost, doubtful = cost + 0.4, True
        cost += 0.01 + (0.3 if end > at + 1 and token.after_pause else 0)
        asked = text[token.end : token.end + 1] == "?"
        if end - at >= (2 if asked or second == UNHEARD else 3) and (opens or asked):
            yield end, text[tokens[at].start : token.end + asked], cost, 2.0, doubtful or not opens
