"""Counts dice that are named one by one: "a risk for the fog, another risk for the current, and a chance"."""

from collections import Counter
from dataclasses import replace

from assistant.language.learned.clauses import Parted
from assistant.language.learned.repairs import signals
from assistant.language.learned.shapes import shapes_of
from assistant.language.learned.signs import SIDE_OF, stem
from assistant.language.learned.tuning import TUNING
from assistant.language.match.account import Role, Word
from assistant.language.match.reading import Reading, Request
from assistant.language.words.lexicon import lexicon
from assistant.language.words.numbers import numbers_at

_BETWEEN = ("extra", "more", "single", "further", "second", "third")
_SUMS_UP = ("so", "total", "altogether", "all", "makes", "'s")


def pool_in(parted: Parted) -> Reading | None:
    """For a line that is surely one roll, and counts one side more than once. The network cannot add."""
    said, whole = [token.word for token in parted.tokens], parted.clause(0, len(parted.tokens))
    if whole.chances.get("roll", 0) < TUNING.plainly_meant or any(each.requesting < 0.5 for each in parted.clauses):
        return None
    if signals(parted, surely=True) or lexicon().holds_back(said) or "?" in parted.text or "then" in said:
        return None
    if signals(parted) and not {"another", "and"}.intersection(said):
        return None  # "Three risk, hmm, call it one risk."
    counts = _counts(parted, said)
    places = {at: side for side, _, own in counts for at in own}
    spare = (signs for at, signs in enumerate(parted.signs) if at not in places and said[at] != "one")
    sides = Counter(side for side, _, _ in counts)
    if max(sides.values(), default=0) < 2 or any({"number", "character"}.intersection(signs) for signs in spare):
        return None
    if said.count("roll") > 1 or not sides.keys() <= shapes_of(parted.grammar, "roll").kinds.keys():
        return None
    roll = Request("roll", tuple((side, sum(count for own, count, _ in counts if own == side)) for side in sides))
    words = (
        Word(token.start, token.end, Role.SLOT if at in places else Role.FILLER, places.get(at, ""))
        for at, token in enumerate(parted.tokens)
    )
    return replace(Reading.exact(parted.text, roll, may_go_on=True), words=tuple(words))


def _counts(parted: Parted, said: list[str]) -> list[tuple[str, int, range]]:
    """Each side, number and stretch of words. Nothing, if one lacks its number or may be the sum of the others."""
    found: list[tuple[str, int, range]] = []
    for at, word in enumerate(said):
        after = said[at + 1 : at + 3]
        if side := SIDE_OF.get(stem(word)):
            start = at - 1 - (said[at - 1] in _BETWEEN)
            if start < 0 or not (count := _count(parted, start)) or said[start - 1] in _SUMS_UP:
                return []
            found.append((side, count, range(start, at + 1)))
        elif found and word in ("another", "one") and "for" in after and stem(after[0]) not in SIDE_OF:
            found.append((found[-1][0], 1, range(at, at + 1)))  # "And another for the dark" is of the same side.
    return found


def _count(parted: Parted, at: int) -> int | None:
    if parted.tokens[at].word in ("a", "an", "another"):
        return 1
    return next((n for end, n, cost in numbers_at(parted.tokens, at, "count") if end == at + 1 and not cost), None)
