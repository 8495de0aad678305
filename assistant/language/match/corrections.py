"""Rewrites a line in which the speaker corrects themselves: "two, no three chance dice"."""

from collections.abc import Iterator
from typing import NamedTuple

from assistant.language.match.account import Role, Word
from assistant.language.match.line import Line
from assistant.language.match.tuning import TUNING
from assistant.language.words.lexicon import lexicon

_SPACE = slice(-1, None)
_WEAK = ("er", "erm", "um", "uh", "hmm", "mm", "oh", "ooh", "eh", "ah", "well")
_OF_A_CLAUSE = frozenset(("i", "we", "it", "that", "he", "she", "they", "too"))


class Rewrite(NamedTuple):
    pieces: tuple[slice, ...]
    """The stretches of the line's text that make the new one."""
    marker: range
    """The positions of the words that announce the correction."""
    cost: float = 0.0

    def text(self, line: Line) -> str:
        return "".join(f"{line.text} "[piece] for piece in self.pieces)

    def traced(self, line: Line, words: tuple[Word, ...]) -> tuple[Word, ...]:
        """The line's own words, given those of the new text."""
        origins = [offset for piece in self.pieces for offset in range(len(line.text) + 1)[piece]]
        kept = {origins[word.start]: (word.role, word.meaning) for word in words}
        return tuple(
            Word(token.start, token.end, *kept.get(token.start, (dropped, "")))
            for at, token in enumerate(line.tokens)
            for dropped in [Role.CORRECTION if at in self.marker else Role.TAKEN_BACK]
        )


def corrected(line: Line) -> list[Rewrite]:
    """The likeliest lines that the speaker meant. The parser picks among them."""
    found: dict[str, Rewrite] = {}
    for start, end in list(_markers(line))[:2]:
        for pieces, cost in _rewrites(line, start, end):
            rewrite = Rewrite(pieces, range(start, end), cost)
            found.setdefault(rewrite.text(line), rewrite)
    return sorted(found.values(), key=lambda rewrite: rewrite.cost)[: TUNING.most_rewrites]


def after_objection(line: Line) -> tuple[int, bool]:
    """Where the line goes on after an opening "no" or "I meant", or 0; and whether it says outright that it amends."""
    words, at, objects, outright = lexicon(), 0, False, False
    while True:
        if end := words.amending.end(line.words, at):
            objects = outright = True
        elif end := words.objecting.end(line.words, at):
            objects = True
        elif outright or not (end := words.fillers.end(line.words, at)):
            return (at, outright) if objects and at < len(line.words) else (0, False)
        at = end


def _markers(line: Line) -> Iterator[tuple[int, int]]:
    words = lexicon()
    at = next((at + 1 for at, word in enumerate(line.words) if not words.is_light(word) and word != "no"), 1)
    while at < len(line.words):
        end = at
        while further := _signal(line, end, begun=end > at):
            end = further
        if end > at and line.words[end : end + 2] in (("it", "'s"), ("it", "is"), ("that", "'s")):
            end += 2
        if end > at and line.words[end : end + 1] == ("not",):
            # "Sorry, not Oriel, on Brannock" names the slip before its repair.
            end = _next_pause(line, end + 1, 4) or end
        if at < end < len(line.words):
            yield at, _past_the_reason(line, end)
        at = end + 1


def _signal(line: Line, at: int, *, begun: bool) -> int | None:
    """An "er" or an "oh" signals nothing by itself, nor does a "hang on" that no pause sets apart."""
    words = lexicon()
    if _follows_its_repair(line, at) and not begun:
        return None
    if end := words.corrections.end(line.words, at):
        return max(end, words.second_thoughts.end(line.words, at) or 0)
    end = words.second_thoughts.end(line.words, at)
    if not end or end == len(line.words):
        return None
    if not (end == at + 1 and line.words[at] in _WEAK):
        return end if (begun or line.tokens[at].after_pause) and line.tokens[end].after_pause else None
    repaired = any(_follows_its_repair(line, each) for each in range(end + 1, min(end + 4, len(line.words))))
    strong = line.words[end] not in _WEAK and _signal(line, end, begun=True)
    return end if begun or repaired or strong or line.words[end] == "not" else None


def _follows_its_repair(line: Line, at: int) -> bool:
    """As in "Kenji, er, Nadia rather, attacks"."""
    closes = at + 1 >= len(line.words) or line.tokens[at + 1].after_pause
    return (
        line.words[at : at + 1] == ("rather",)
        and closes
        and not line.tokens[at].after_pause
        and line.words[at - 1] != "or"
    )


def _next_pause(line: Line, at: int, within: int) -> int | None:
    return next((far for far in range(at + 1, min(at + within, len(line.words))) if line.tokens[far].after_pause), None)


def _past_the_reason(line: Line, at: int) -> int:
    """The repair may follow a reason, "no, it's a long jump, three", or a start on it: "chance, two chance dice"."""
    end = _next_pause(line, at, TUNING.longest_reason)
    if end is None:
        return at
    rest = line.words[end : _next_pause(line, end, len(line.words))]
    idle = all(_kind(line, each) in ("word", "light") or line.words[each] == "a" for each in range(at, end))
    reason = idle and any(_kind(line, each) not in ("word", "light") for each in range(end, end + len(rest)))
    clause = not _OF_A_CLAUSE.isdisjoint(line.words[at - 2 : end])
    return end if (reason and clause) or set(line.words[at:end]) < set(rest) else at


def _kind(line: Line, at: int) -> str:
    word, words = line.words[at], lexicon()
    if words.is_number(word):
        return "number"
    if at in line.named:
        return "name"
    if word in ("a", "an"):
        return "number"
    if word in line.keywords:
        return "keyword"
    return "light" if words.is_light(word) else "word"


def _rewrites(line: Line, start: int, end: int) -> Iterator[tuple[tuple[slice, ...], float]]:
    tokens = line.tokens
    onward = slice(tokens[end].start, -1)
    repair_end = next(
        (at for at in range(end + 1, len(tokens)) if tokens[at].after_pause or lexicon().joiners.end(line.words, at)),
        len(tokens),
    )
    while repair_end > end + 1 and line.words[repair_end - 1] in lexicon().fillers.single:
        repair_end -= 1
    size = repair_end - end
    yield (onward,), TUNING.starting_over
    for anchor in range(start - 1, max(start - TUNING.reach, 0) - 1, -1):
        if lexicon().holds_back(line.words[anchor:start]):
            # A "not" or a "yesterday" is never the slip.
            return
        same = line.words[anchor] == line.words[end]
        if not same and _kind(line, anchor) != _kind(line, end) and anchor < start - 1:
            continue
        pairs = list(zip(range(anchor, start), range(end, repair_end), strict=False))
        echoes = sum(line.words[old] == line.words[new] for old, new in pairs)
        unlike = sum(_kind(line, old) != _kind(line, new) for old, new in pairs)
        cost = TUNING.repair - TUNING.echo * min(echoes, 3) + TUNING.distance * (start - anchor)
        if _kind(line, anchor) != _kind(line, end):
            cost += TUNING.unlike_start
        kept = slice(tokens[anchor].start)
        yield (kept, _SPACE, onward), cost + TUNING.dropped_word * max(start - anchor - size, 0)
        if anchor + size < start:
            # The repair stands in for as many words as it has, and the rest still holds.
            repair = slice(onward.start, tokens[repair_end - 1].end)
            rest = slice(tokens[anchor + size - 1].end, tokens[start - 1].end)
            yield (kept, _SPACE, repair, rest, slice(repair.stop, -1)), cost + TUNING.unlike_word * unlike
