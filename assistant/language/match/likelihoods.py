"""A remark on how likely a yes is: "it's pretty likely", "I doubt it". In "is it likely to rain?" there is none."""

from collections.abc import Sequence

from assistant.language.words.lexicon import Phrases, lexicon
from assistant.language.words.sheet_words import sheet_words
from assistant.language.words.tokens import Token

_DEGREES = Phrases("pretty, quite, fairly, rather, somewhat, very").single
_HEDGES = _DEGREES | Phrases("seems, seem, feels, feel, call, odds, though, honestly, reckon, guess").single
_AFTERWARDS = Phrases(
    "i think, i reckon, i guess, i'd say, id say, i would say, i'd think, i'd guess, i expect, i suppose, i know, "
    "i am afraid, though, so, right, yeah"
)
_TRAILING = Phrases("yes, yeah, now, by, then, really, honestly, actually, too, though, right, given, that").single
_OPENERS = Phrases("it's, its, it is, id say, i'd think, that's, that is, i think, i reckon, i'd say, it seems, seems")
_WITHIN_A_QUESTION = ("is", "that", "this", "it", "seem", "look", "be")
_REASONS = Phrases("in, given, since, because, considering, here, over, with, at, after, as, for, under, from").single
_SUBJECTS = Phrases("he, she, they, because, since, cause, given").single
_SHORTEST_QUESTION = 3


def likelihood_in(text: str, tokens: Sequence[Token]) -> tuple[int, int, int] | None:
    """The dice that it is worth, chance above zero and risk below, and where its words start and end."""
    words = [token.word for token in tokens]
    for at in range(len(words)):
        worths = sheet_words().likelihoods.items()
        if found := [(end, int(worth)) for worth, said in worths if (end := said.end(words, at))]:
            end, worth = max(found)
            start, end = _start(tokens, words, at), _AFTERWARDS.end(words, end) or end
            # "It seems likely in a place like this" goes on to give its reason.
            reasoned = bool(start) and not _REASONS.isdisjoint(words[end : end + 1]) and tokens[start or 0].after_pause
            # So does "its likely he never sleeps", in speech.
            reasoned |= bool(start and _OPENERS.end(words, start)) and not _SUBJECTS.isdisjoint(words[end : end + 1])
            end = len(words) if _TRAILING.issuperset(words[end:]) else end
            if start and _follows_a_question(text, tokens, start):
                # A whole remark after the question can only be its odds: "It probably is", "Likely, he's a drunk".
                end = next((each for each in range(end, len(words)) if tokens[each].after_pause), len(words))
            elif start and words[at].startswith("prob") and (end > at + 1 or _OPENERS.end(words, end)):
                reasoned = True
            closes = end == len(words) or tokens[end].after_pause or reasoned
            if start is not None and (closes or (start == 0 and words[end] in (*lexicon().auxiliaries, "but"))):
                return worth, start, end
    return None


def _follows_a_question(text: str, tokens: Sequence[Token], start: int) -> bool:
    return "?" in text[tokens[start - 1].end : tokens[start].start] and "?" not in text[tokens[start].start :]


def _start(tokens: Sequence[Token], words: Sequence[str], at: int) -> int | None:
    start = at
    while (
        start
        and not tokens[start].after_pause
        and (words[start - 1] in _HEDGES or lexicon().is_light(words[start - 1]))
    ):
        start -= 1
    if start == 0 or tokens[start].after_pause:
        return start
    # Speech has no commas: "is he lying it's unlikely", but not "is all that likely".
    start = next((each for each in range(start, at) if _OPENERS.end(words, each)), at - (words[at - 1] in _DEGREES))
    return start if start >= _SHORTEST_QUESTION and words[start - 1] not in _WITHIN_A_QUESTION else None
