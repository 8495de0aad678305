"""Every way to take each held-out line, marked right or not: what the scales learn from."""

import random
import re
import zlib
from collections.abc import Container, Iterable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from assistant.language.learned.choosing import Choosing
from assistant.language.learned.endings import Ending
from assistant.language.learned.labels import Talk, is_talk
from assistant.language.learned.understanding import described, first_search, may_run_on
from assistant.language.learned.ways import Way, reading_of, ways_through
from assistant.language.learned.weighing import USED, Taking, gist, same
from assistant.language.match.account import Role
from assistant.language.match.reading import Reading, Request
from assistant.language.words.spelling import joined_up

from .examples import ASK, Example, Stage, Unclear, held_out
from .leeway import will_do
from .variety import slipped

_MOST_WAYS = 24
_STRANGERS = ("Ambrose", "Quill", "Tamsin", "Harvest", "Beacon", "Okoro", "Drummer", "Plague", "Yusuf", "Morale")
_SLIPPED, _ESTRANGED, _DICTATED = 0.6, 0.15, 0.2


class Marked(NamedTuple):
    takings: list[int]
    right: bool
    ending: Ending
    verdict: str
    """What carrying it out would come to; empty if there is nothing to carry out."""


class Trial(NamedTuple):
    table: int
    clues: list[dict[str, float]]
    """Of each taking."""
    ways: list[Marked]


def trials_in(paths: Iterable[Path], tables: Container[str] | None) -> Iterator[Trial]:
    chance = random.Random(0)
    for stage, example, _ in held_out(paths, tables):
        for each in (example, *_variants(stage, example, chance)):
            try:
                if trial := _trial(stage, each, stage.wanted(each)):
                    yield trial
            except Unclear:
                continue


def _variants(stage: Stage, example: Example, chance: random.Random) -> Iterator[Example]:
    """The corpus has few plain sentences with a slip in them, no names that the table lacks, and too many stops."""
    if not example.text.islower() and chance.random() < _DICTATED:
        yield replace(example, clauses=tuple(re.sub(r'[,.;:!?"]', "", each).lower() for each in example.clauses))
    plain = [each for each in example.meanings if each not in (ASK, *Talk)]
    names = [name for kind in ("character", "track") for name in stage.moment.names.get(kind, ())]
    if plain and chance.random() < _SLIPPED and (reading := stage.meant("", plain[0])):
        text = reading.text
        # A slip in the player's own words would rightly be kept.
        words = [
            w for w in reading.words if w.role is not Role.SLOT or text[w.start : w.end] in " ".join(names).split()
        ]
        for start, end, *_ in sorted(chance.sample(words, min(chance.randrange(4), len(words))), reverse=True):
            text = text[:start] + slipped(text[start:end].lower(), chance) + text[end:]
        yield replace(example, clauses=(text,), meanings=(plain[0],))
    said = [name for name in names if plain and name in plain[0] and name.lower() in example.text.lower()]
    if said and chance.random() < _ESTRANGED:
        old, new = re.compile(rf"\b{re.escape(said[0])}\b", re.IGNORECASE), chance.choice(_STRANGERS)
        clauses, meanings = (tuple(old.sub(new, each) for each in half) for half in (example.clauses, example.meanings))
        yield replace(example, clauses=clauses, meanings=meanings)


def _rough_score(taking: Taking) -> float:
    """Enough to keep the plausible ways, before there are scales."""
    return sum(clue for name, clue in taking.clues.items() if name.endswith((": parting", "g: label", ": chance")))


def _trial(stage: Stage, example: Example, wanted: Reading | None) -> Trial | None:
    parser, moment = stage._parser(), stage.moment
    first, exact = first_search(parser, [example.text], moment)
    if first and exact and not may_run_on(first):
        return None
    if described(parser, joined_up(example.text), moment, stage.foresee):
        return None
    choosing = Choosing(parser, first.text if first else joined_up(example.text), moment, first, stage.foresee)
    takings, goal = choosing.takings, tuple(each for each in wanted.requests if not is_talk(each)) if wanted else ()

    @cache
    def verdict(requests: tuple[Request, ...]) -> str:
        commands = tuple(each for each in requests if not is_talk(each))
        return "right" if same(commands, goal) else stage.verdict(wanted, Reading.exact(example.text, *requests))

    def marked(way: Way) -> Marked:
        reading, unread = reading_of(choosing.parted, way), any(each.unread for each in way.takings)
        requests = reading.requests if reading else ()
        ends = verdict(requests) if requests and not unread else ""
        if goal:
            right = ends == "right" and not (reading and _swallows_talk(example, reading))
            ends = "right" if ends and will_do([each for each in requests if not is_talk(each)], goal) else ends
        else:
            right = not unread and all(map(is_talk, requests))
            ends = "harmless" if ends == "right" and not right else ends
        return Marked([takings.index(each) for each in way.takings], right, choosing.ending(way), ends)

    ways = ways_through(takings, list(map(_rough_score, takings)), _MOST_WAYS)
    marks = list(map(marked, ways))
    if not any(each.right for each in marks):
        marks = [each._replace(right=bool(goal) and each.verdict == "right") for each in marks]
    if not any(each.right for each in marks):
        # Then it is best to know that something was not understood.
        marks = [each._replace(right=_owns_up(way, goal)) for each, way in zip(marks, ways, strict=True)]
    return Trial(zlib.adler32(example.table.encode()), [dict(each.clues) for each in takings], marks)


def _owns_up(way: Way, goal: tuple[Request, ...]) -> bool:
    found = {gist(request) for each in way.takings if each.reading for request in each.reading.requests}
    return any(each.unread for each in way.takings) and found <= set(map(gist, goal))


def _swallows_talk(example: Example, reading: Reading) -> bool:
    """Whether a clause of story, or a question that wants its own answer, went into a request."""
    start = 0
    for clause, meaning in zip(example.clauses, example.meanings, strict=True):
        roles = [word.role in USED for word in reading.words if 0 <= word.start - start < len(clause)]
        if meaning in (Talk.STORY, Talk.OPEN, Talk.RECALL, Talk.RULES) and 2 * sum(roles) > len(roles):
            return True
        start += len(clause) + 1
    return False
