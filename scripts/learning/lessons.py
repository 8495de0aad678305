"""Turns examples into what the network learns from: each word's signs and slot, and each clause's label."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import Path

from rapidfuzz import fuzz

from assistant.language.grammar.graph import Value
from assistant.language.learned.labels import Talk, label_of
from assistant.language.learned.network import Frame
from assistant.language.learned.signs import signs_of, stem, telling
from assistant.language.match.account import Role, Word
from assistant.language.match.line import PRONOUN
from assistant.language.match.reading import QUESTION, Moment, Reading, Request
from assistant.language.words.lexicon import lexicon
from assistant.language.words.numbers import numbers_at
from assistant.language.words.tokens import Token, tokenize, words_of

from .examples import ASK, Example, Stage, Unclear, staged

_SELF = ("i", "me", "my", "myself")
_PRONOUNS = (_SELF, ("he", "him", "his"), ("she", "her"), ("they", "them", "their"), ("it", "that", "this"))
_ECHOING = set(words_of("and n oh so also too as well does do is are did has the a on for to same then plus likewise"))
UNSAID = ("something", "someone")
"""They stand in a plain sentence for a name that the clause left to be understood."""


@dataclass
class Part:
    """One clause."""

    label: str
    words: list[str]
    signs: list[list[str]]
    tags: list[str]
    frame: Frame | None = None
    """None for talk, and for a request whose slots could not be found among its words."""


@dataclass
class Lesson:
    table: str
    game: str
    parts: list[Part] = field(default_factory=list)


def lessons_in(path: Path) -> Iterator[Lesson]:
    """Each plain sentence is a lesson too, once."""
    met: set[str] = {ASK, *Talk}
    for stage, example in staged(path):
        try:
            stage.wanted(example)
        except Unclear:
            continue
        plain = [replace(example, clauses=(each,), meanings=(each,)) for each in example.meanings if each not in met]
        met.update(example.meanings)
        yield from filter(None, (_lesson(stage, each) for each in (example, *plain[:1])))


def _lesson(stage: Stage, example: Example) -> Lesson | None:
    text, moment = example.text, stage.moment
    tokens = tokenize(text, pictures=True)
    signs, lesson, at, offset = signs_of(text, tokens, moment), Lesson(example.table, stage.game), 0, 0
    before: Request | None = None
    for clause, meaning in zip(example.clauses, example.meanings, strict=True):
        offset += len(clause) + 1
        own = [token for token in tokens[at:] if token.start < offset]
        if not own:
            return None
        part = Part(meaning, [token.word for token in own], signs[at : at + len(own)], [""] * len(own))
        if reading := stage.meant(clause, meaning):
            if len(reading.requests) > 1:
                return None
            reading = _as_an_echo(stage, part, reading, before) or reading
            part.label, before = label_of(reading.requests[0]), reading.requests[0]
            part.frame = _question(part) if meaning == ASK else _frame(part, own, reading, moment)
        lesson.parts.append(part)
        at += len(own)
    return lesson


def _as_an_echo(stage: Stage, part: Part, reading: Reading, before: Request | None) -> Reading | None:
    """ "And so does Wren" says only who: the rest is the request before it."""
    request = reading.requests[0]
    if before is None or before.intent != request.intent or len(before.slots) != len(request.slots):
        return None
    new = [str(value) for _, value in set(request.slots) - set(before.slots)]
    names = [name for kind in ("character", "track") for name in stage.moment.names.get(kind, ())]
    if len(new) == 1 and new[0] in names and set(part.words) - set(words_of(new[0])) <= _ECHOING:
        return stage.meant("", f"same for {new[0]}")
    return None


def _mark(part: Part, slot: str, start: int, end: int) -> None:
    part.tags[start:end] = [f"B{slot}", *[f"I{slot}"] * (end - start - 1)]


def _question(part: Part) -> Frame:
    start = 0
    while start < len(part.words) - 2 and part.words[start] in (*lexicon().fillers.single, "and", "but", "then"):
        start += 1
    _mark(part, QUESTION, start, len(part.words))
    return Frame((QUESTION,), (), "{0}?")


def _frame(part: Part, tokens: Sequence[Token], plain: Reading, moment: Moment) -> Frame | None:
    """Finds each slot of the plain sentence among the clause's words, and tags them."""
    runs = [(slot, list(run)) for (role, slot), run in groupby(plain.words, lambda w: w[2:4]) if role is Role.SLOT]
    slots: list[str] = []
    fixed: list[tuple[str, int | str]] = []
    blanks: dict[int, tuple[int, str]] = {}
    for place, (slot, value) in enumerate(plain.requests[0].slots):
        run = _take(runs, slot, sum(name == slot for name, _ in plain.requests[0].slots[place:]), value)
        if slot == "_" or isinstance(value, tuple):
            continue
        if run is None and (slot in slots or any(name == slot for name, _ in fixed)) and value not in ("-", "?"):
            return None
        around = words_of(plain.text[: run[0].start])[-2:] + words_of(plain.text[run[-1].end :])[:2] if run else ()
        named = any(value in names for names in moment.names.values())
        span = _found(part, tokens, value, set(around), named) if run else None
        if run and not span and value in moment.names.get("character", ()):
            # "Me against the raider" may be labelled with the name.
            span = next(
                filter(None, (_found(part, tokens, PRONOUN + each[0], set(), False) for each in _PRONOUNS[:4])), None
            )
        if run and span:
            _mark(part, slot, *span)
            blanks[run[0].start] = (run[-1].end, f"{{{len(slots)}}}")
            slots.append(slot)
        elif run is None or isinstance(value, int):
            fixed.append((slot, value))
        elif value.startswith(PRONOUN) or named:
            # Its command finds whoever is meant, or asks.
            self_ = value.removeprefix(PRONOUN) in _SELF
            fixed += [(slot, PRONOUN + "i")] * self_
            unsaid = UNSAID[value in moment.names.get("character", ())]
            blanks[run[0].start] = (run[-1].end, unsaid if named else plain.text[run[0].start : run[-1].end])
        else:
            part.tags = [""] * len(part.words)
            return None
    sentence = plain.text
    for start, (end, blank) in sorted(blanks.items(), reverse=True):
        sentence = sentence[:start] + blank + sentence[end:]
    return Frame(tuple(slots), tuple(fixed), sentence)


def _take(runs: list[tuple[str, list[Word]]], slot: str, wanted: int, value: Value) -> list[Word] | None:
    """The plain sentence's words for a slot's next value. Two values may stand side by side, as faces do."""
    own = [at for at, (name, _) in enumerate(runs) if name == slot]
    if not own:
        return None
    run, size = runs[own[0]][1], len(words_of(str(value)))
    if len(own) < wanted and len(run) > size:
        runs[own[0]] = (slot, run[size:])
        return run[:size]
    return runs.pop(own[0])[1]


def _found(
    part: Part, tokens: Sequence[Token], value: int | str, around: set[str], named: bool
) -> tuple[int, int] | None:
    words, size = part.words, len(part.words)
    if isinstance(value, int):
        kinds = ("signed", "count")
        found = [(at, *each) for at in range(size) for kind in kinds for each in numbers_at(tokens, at, kind)]
        scored = {(at, end): -4 * cost - 0.3 * (words[at] in ("a", "an")) for at, end, n, cost in found if n == value}
    elif value.startswith(PRONOUN):
        alike = next((each for each in _PRONOUNS if value[1:] in each), ())
        scored = {(at, at + 1): float(word == value[1:]) for at, word in enumerate(words) if word in alike}
    else:
        scored = _spans_like(words, words_of(value), named)
    free = {span: score for span, score in scored.items() if not any(part.tags[slice(*span)])}

    def worth(span: tuple[int, int]) -> tuple[float, int]:
        """Of two alike, the later is taken: the earlier may have been taken back."""
        near = words[max(span[0] - 2, 0) : span[0]] + words[span[1] : span[1] + 2]
        return free[span] + 0.2 * len((around - lexicon().glue) & set(near)), span[0]

    return max(free, key=worth, default=None)


def _spans_like(words: list[str], wanted: tuple[str, ...], named: bool) -> dict[tuple[int, int], float]:
    spans = [(at, end) for at in range(len(words)) for end in range(at + 1, min(at + len(wanted) + 2, len(words)) + 1)]
    scored = {(at, end): fuzz.ratio(" ".join(words[at:end]), " ".join(wanted)) / 10 for at, end in spans}
    if close := {span: score for span, score in scored.items() if score >= (7.5 if named else 8.5)}:
        return close
    parts = telling(wanted) if named else set()
    inside = [at for at, word in enumerate(words) if stem(word) in parts]
    return {(at, last + 1): float(last - at) for at in inside for last in inside if 0 <= last - at <= len(wanted)}
