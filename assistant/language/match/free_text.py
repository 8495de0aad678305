"""Slots that take the player's own words, exactly as written.

A `name` is a few words; a `phrase` may be longer; `text` runs to the end of the line; a `question` is for the oracle.
"""

from collections.abc import Iterator, Sequence

from assistant.language.match.doubt import Reason
from assistant.language.match.tuning import TUNING
from assistant.language.words.lexicon import lexicon
from assistant.language.words.numbers import counts_something, in_digits
from assistant.language.words.sheet_words import sheet_words
from assistant.language.words.tokens import ARTICLES, PICTURE, UNHEARD, Token

Found = tuple[int, str, float, float, Reason | None]
"""The end, the text, its cost, its worth as evidence, and any reason to doubt it."""

_DETERMINERS = (*ARTICLES, "my", "our", "his", "her", "their", "old", "'s")
_DESCRIBED = ("man", "well", "friend", "computer")
"""As in "the hollow man"."""
_UNFINISHED = (*_DETERMINERS, "any", "some", "have", "has", "got", "get", "holding", "still", "of", "no")
_CLOCK_SIZES = [str(size) for size in range(4, 13)]
_OPENERS = ("i", "we", "they", "the", "any", "my", "our", "these", "those", "both", "all", "he", "she")


def free_text(text: str, tokens: Sequence[Token], at: int, kind: str) -> Iterator[Found]:
    if kind == "text":
        start = tokens[at].start
        while start and not (text[start - 1].isspace() or text[start - 1].isalnum() or text[start - 1] in ":,"):
            start -= 1
        yield len(tokens), text[start:].strip(), TUNING.text, TUNING.text_worth, None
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
    # What follows a colon is the player's own text, however little its words are.
    solid = not short and text[: tokens[at].start].rstrip().endswith(":")
    cost = 0.0 if solid or (not short and first == "the" and tokens[at].after_pause) else TUNING.label
    if (
        short
        and at
        and tokens[at - 1].word in ("now", "please")
        and not tokens[at].after_pause
        and first.endswith("ly")
    ):
        cost += TUNING.name_filler  # "Now quietly" says how, and names nothing.
    for end in range(at + 1, min(at + (TUNING.longest_name if short else TUNING.longest_phrase), len(tokens)) + 1):
        token = tokens[end - 1]
        capital = end > 1 and text[token.start].isupper() and token.word != "i"
        if end > at + 1 and token.after_pause and not _after_initials(text, tokens[end - 2]):
            cost += TUNING.name_pause if short else TUNING.phrase_pause
        numbered = (
            short
            and solid
            and _numbers_a_name(tokens, end - 1, called=_is_called(tokens, at) and not text[tokens[at].start].islower())
        )
        if end > at + 1 or not describes(tokens, at):
            cost += TUNING.name_word if numbered else _inside(token, capital, short, edge=end == at + 1)
        if short and not capital and end > at + 2 and tokens[end - 2].word == "and" and token.word in words.orders:
            cost += TUNING.name_pause  # "A clock for the tide and mark two" is two requests.
        if short and capital and end == at + 2 and text[tokens[at].start].islower() and not token.glued:
            cost += TUNING.late_capital
        if short and not capital and end > at + 1 and (tokens[end - 2].word, token.word) in words.fillers.all:
            cost += TUNING.name_filler
        noun = is_noun(tokens, end - 1)
        solid = solid or capital or noun or not (words.is_light(token.word) or token.word in ("no", "not"))
        solid = solid or token.word == PICTURE
        if solid and not (end < len(tokens) and tokens[end].word.isdigit() and tokens[end].start == token.end):
            ending = 0 if capital or noun else _ending(token, short)
            yield end, _written(text, tokens, at, end), cost + ending, TUNING.label_worth, None


def _is_called(tokens: Sequence[Token], at: int) -> bool:
    """A counter must have a size, so a number after its name is that."""
    return at > 0 and tokens[at - 1].word in ("called", "named") and all(each.word != "counter" for each in tokens[:at])


def _numbers_a_name(tokens: Sequence[Token], at: int, *, called: bool) -> bool:
    """As in "R2-D2" and "a clock called Wave 6". In "the clock Alarm 6", it is more likely the size."""
    token, before = tokens[at], tokens[at - 1]
    if not lexicon().is_number(token.word) or token.after_pause:
        return False
    if token.start == before.end:
        return True
    follows_name = before.word == "plus" or not lexicon().is_light(before.word)
    a_size = not (called or before.word in sheet_words().numbered) and in_digits([token.word])[0] in _CLOCK_SIZES
    return follows_name and not counts_something(tokens, at) and not a_size


def is_noun(tokens: Sequence[Token], at: int) -> bool:
    """After "the" or "my", a word such as "well" or "friend" is no filler."""
    if not at or tokens[at].after_pause or tokens[at].word not in lexicon().nouns:
        return False
    described = at > 1 and tokens[at].word in _DESCRIBED and tokens[at - 1].word not in lexicon().known
    return tokens[at - 1].word in _DETERMINERS or (described and tokens[at - 2].word in _DETERMINERS)


def describes(tokens: Sequence[Token], at: int) -> bool:
    """As "too" does in "too curious", and "good" in "good with dogs". To pass over it would change the name."""
    after = [token for token in tokens[at + 1 : at + 3] if token.word not in ("with", "at")][:1]
    runs_on = not any(token.after_pause for token in tokens[at + 1 : at + 2])
    return (
        tokens[at].word in lexicon().describing and runs_on and any(each.word not in lexicon().known for each in after)
    )


def _ending(token: Token, short: bool) -> float:
    """No label ends in "the" or "please". A phrase may end in "is" or "right", which a name seldom does."""
    words, word = lexicon(), token.word
    if word in ARTICLES or word in words.courtesies:
        return TUNING.bad_ending
    if not short:
        return 0.0
    return TUNING.bad_ending * (word in words.omissible or word in words.fillers.single) + TUNING.little_ending * (
        word in words.glue
    )


def _after_initials(text: str, token: Token) -> bool:
    return len(token.word) <= 3 and text[token.start].isupper() and text[token.end : token.end + 1] == "."


def _inside(token: Token, capital: bool, short: bool, edge: bool) -> float:
    """The cost of one more word. It stays under the cost of skipping it, or labels would lose their ends."""
    words, word = lexicon(), token.word
    if capital or word == PICTURE:
        return 0.0
    if word in words.corrections.single or word in words.negations:
        return TUNING.name_denial if short else TUNING.phrase_denial
    if word in words.joiners.single:
        return TUNING.label_joiner
    if word in words.keywords or words.is_number(word):
        return TUNING.name_keyword if short else TUNING.phrase_keyword
    if word in words.question_words or (word,) in words.not_now.all:
        return TUNING.name_asking if short else 0.0
    if edge and word in words.fillers.single:
        return TUNING.opening_filler
    if edge and word in words.glue:
        return TUNING.opening_little if short else 0.0
    return TUNING.name_word if short else TUNING.phrase_word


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


def _starts_clause(tokens: Sequence[Token], at: int) -> bool:
    """Only filler may come before a question's verb: "so is it locked", but not "it is locked"."""
    start = next((place for place in range(at, 0, -1) if tokens[place].after_pause), 0)
    said = [token.word for token in tokens[start:at]]
    if len(said) > 1 and said[-2] in lexicon().auxiliaries and said[-1] in (*lexicon().subjects, "you"):
        return False  # "Could you" wants a request after it.
    reached = {0}
    for place in range(len(said)):
        if place in reached:
            reached |= {*lexicon().fillers.ends(said, place), *lexicon().lead_ins.ends(said, place)}
    return len(said) in reached


def _could_be_subject(word: str) -> bool:
    """A question puts its subject second. "Might be green" and "was going to" have only dropped theirs."""
    words = lexicon()
    if word in words.subjects:
        return True
    return bool(word) and word not in words.known and word != "been" and not word.endswith(("ing", "ly"))


def _question(text: str, tokens: Sequence[Token], at: int) -> Iterator[Found]:
    words = lexicon()
    first, second = tokens[at].word, tokens[at + 1].word if at + 1 < len(tokens) else ""
    if not _starts_clause(tokens, at):
        return
    opens = first in words.auxiliaries and _could_be_subject(second) and not tokens[at + 1].after_pause
    if first in ("do", "have"):
        # "Do that" and "have a look" are not questions.
        opens = opens and (second in _OPENERS or second not in words.known)
    cost, doubt = (TUNING.question, None) if opens else (TUNING.bare_question, Reason.STATEMENT)
    for end in range(at + 1, min(at + TUNING.longest_question, len(tokens)) + 1):
        token = tokens[end - 1]
        if not opens and (token.word in words.question_words or token.word == "you"):
            return
        idiom = token.word in ("chance", "risk") and end < len(tokens) and tokens[end].word in ("of", "that", "to")
        if token.word in words.keywords and not idiom:
            cost, doubt = cost + TUNING.rules_word, Reason.RULES_WORD
        cost += TUNING.question_word + (TUNING.phrase_pause if end > at + 1 and token.after_pause else 0)
        asked = text[token.end : token.end + 1] == "?"
        cut = token.word in _UNFINISHED and end < len(tokens) and not tokens[end].after_pause
        # Somebody who writes full stops would have written a question mark.
        stated = text[token.end : token.end + 1] in (".", "!", "-") and "?" not in text
        if end - at >= (2 if asked or second == UNHEARD else 3) and (opens or asked):
            written, price = text[tokens[at].start : token.end + asked], cost + TUNING.unfinished * cut
            yield end, written, price, TUNING.question_worth, Reason.STATEMENT if stated else doubt
