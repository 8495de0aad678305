"""Finds numbers in a sentence. One number is never mended into another."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby

from rapidfuzz.distance import OSA
from text_to_num import text2num

from assistant.language.words.lexicon import lexicon
from assistant.language.words.tokens import Token
from assistant.language.words.tuning import TUNING

USUAL_SIDES = frozenset({2, 3, 4, 6, 8, 10, 12, 20, 66, 100})
_ONE_OF = {"a": 1, "an": 1, "another": 1, "no": 0}
# Beyond every limit, and small enough to store.
_HUGE = 10**15
_TAKES_TO = ("got", "get", "went", "going", "up", "down", "have", "want", "need", "back")
_BEFORE_A_NUMBER = ("by", "buy", "bye", "to", "at", "of", "with", "a", "plus", "minus", "luck", "two")

Found = tuple[int, int, float]
"""Where a number ends, its value, and the cost of reading it so."""


def numbers_at(tokens: Sequence[Token], at: int, kind: str) -> Iterator[Found]:
    word = tokens[at].word
    following = at + 1 < len(tokens) and not tokens[at + 1].after_pause
    if kind == "signed" and word in ("minus", "negative") and following:
        yield from ((end, -value, cost) for end, value, cost in _plain(tokens, at + 1))
    if kind == "count" and word in _ONE_OF and following and not _is_so_many_more(tokens, at):
        yield at + 1, _ONE_OF[word], TUNING.article
    for end, value, cost in _plain(tokens, at):
        yield end, value, cost + (TUNING.odd_sides if kind == "sides" and value not in USUAL_SIDES else 0)


def _is_so_many_more(tokens: Sequence[Token], at: int) -> bool:
    """As in "another three boxes"."""
    return tokens[at].word == "another" and lexicon().is_number(tokens[at + 1].word)


class NotWhole(str):
    """A fraction, as it was said. It fills a number's slot so that the request can be refused for it."""


def fraction_end(words: Sequence[str], at: int) -> int | None:
    """Where "2.5", "two point five" or "two and a half" ends, if it starts here."""
    if words[at][0].isdigit() and "." in words[at]:
        return at + 1
    whole = _past_numbers(words, at)
    if whole > at and tuple(words[whole : whole + 3]) == ("and", "a", "half"):
        return whole + 3
    if (
        whole > at
        and tuple(words[whole : whole + 1]) == ("point",)
        and (end := _past_numbers(words, whole + 1)) > whole + 1
    ):
        return end
    return None


def _past_numbers(words: Sequence[str], at: int) -> int:
    return next((end for end in range(at, len(words)) if not lexicon().is_number(words[end])), len(words))


def in_digits(words: Sequence[str]) -> list[str]:
    """ "Guard twenty one" as "guard 21"."""
    written: list[str] = []
    for spelt, group in groupby(words, lexicon().numbers.__contains__):
        run = list(group)
        while spelt and run:
            size, value = max(_spelt(run), default=(1, run[0]))
            written.append(str(value))
            run = run[size:]
        written += run
    return written


def counts_something(tokens: Sequence[Token], at: int) -> bool:
    """Whether the next word is a unit, so that a sound-alike here is probably a number: "to d six"."""
    if at + 1 >= len(tokens) or tokens[at + 1].after_pause:
        return False
    words, unit = lexicon(), tokens[at + 1].word
    return unit in words.units or any(meant in words.units for meant in words.sounds_like.get((unit,), ()))


def sound_alike(word: str) -> int | None:
    meant = [each for each in lexicon().sounds_like.get((word,), ()) if each in lexicon().numbers]
    return int(text2num(meant[0], "en")) if meant else None


def _plain(tokens: Sequence[Token], at: int) -> Iterator[Found]:
    words, word = lexicon(), tokens[at].word
    if word.isascii() and word.isdigit():
        yield at + 1, min(int(word), _HUGE), 0.0
        return
    run = [word]
    for token in tokens[at + 1 : at + 8]:
        if token.after_pause:
            break
        run.append(token.word)
    if run[1:2] == ["teen"] and (unit := sound_alike(word) or dict(_spelt(run)).get(1, 0)) in range(3, 10):
        yield at + 2, unit + 10, 0.0
        return
    for size in range(1, min(len(run), 3) + 1):
        if (amount := words.amounts.get(tuple(run[:size]))) is not None:
            yield at + size, amount, 0.0
    spelt = list(_spelt(run))
    for size, value in spelt:
        yield at + size, value, 0.0 if size == spelt[-1][0] else TUNING.split
    if (
        word == "to"
        and at
        and tokens[at - 1].word in _TAKES_TO
        and at + 1 < len(tokens)
        and not counts_something(tokens, at)
    ):
        return
    if (alike := sound_alike(word)) is not None:
        cut_short = word == "to" and 1 < at + 1 == len(tokens)
        last = at + 1 == len(tokens) or tokens[at + 1].after_pause
        awaited = last and at > 0 and tokens[at - 1].word in _BEFORE_A_NUMBER
        unawaited = TUNING.last_to if cut_short else TUNING.alike
        yield at + 1, alike, TUNING.awaited_alike if awaited or counts_something(tokens, at) else unawaited
    elif not spelt and word not in words.known and len(word) >= 3:
        near = [number for number in words.numbers if number[0] == word[0] and OSA.distance(word, number) == 1]
        if len(near) == 1 and (counts_something(tokens, at) or sorted(word) == sorted(near[0])):
            yield at + 1, int(text2num(near[0], "en")), TUNING.number_typo


def _spelt(run: list[str]) -> Iterator[tuple[int, int]]:
    if run[0] == "a" and run[1:2] in (["hundred"], ["thousand"], ["million"], ["billion"]):
        run = ["one", *run[1:]]
    for size, word in enumerate(run, 1):
        if word == "and" and size > 1 and run[size - 2] in ("hundred", "thousand"):
            continue
        if word not in lexicon().numbers:
            return
        with suppress(ValueError):
            # text2num 2, which Intel Macs have, refuses the "and" of "a hundred and six".
            yield size, min(int(text2num(" ".join(run[:size]).replace(" and ", " "), "en")), _HUGE)
