"""Teaches the network its lessons, each time in other company."""

import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

import torch

from assistant.language.learned.labels import NAMING, Talk
from assistant.language.learned.network import Frame, Legend
from assistant.language.learned.signs import is_guarded

from .lessons import UNSAID, Lesson, Part
from .pupil import Pupil
from .variety import Variety

_PIECES_A_BATCH = 700
_OFTEN = 0.08
_RATE, _RATE_OF_THE_NEW = 2.5e-4, 2.5e-3
_PACE_LATER = 0.6
_MOST_REVISED = 4
"""Old lessons for each new one."""


def legend_of(lessons: Sequence[Lesson], pieces: list[str]) -> Legend:
    parts = [part for lesson in lessons for part in lesson.parts]
    sentences: dict[tuple[str, Any, Any], Counter[str]] = defaultdict(Counter)
    for part in parts:
        if part.frame:
            sentences[part.label, part.frame.slots, part.frame.fixed][part.frame.sentence] += 1
    frames: dict[str, list[Frame]] = defaultdict(list)
    for (label, slots, fixed), said in sentences.items():
        frames[label].append(
            Frame(
                slots, fixed, max(said, key=lambda text: (set(UNSAID).isdisjoint(text.split()), said[text], -len(text)))
            )
        )
    every = [frame for each in frames.values() for frame in each]
    loose = Counter(w for part in parts if part.frame for w, tag in zip(part.words, part.tags, strict=True) if not tag)
    sizes = Counter(part.label for part in parts if part.frame)
    denials = Counter(part.label for part in parts if part.frame and is_guarded(part.words, part.tags))
    return Legend(
        pieces=pieces,
        signs=sorted({sign for part in parts for signs in part.signs for sign in signs}),
        labels=sorted({*(part.label for part in parts), *Talk}),
        tags=["", *(f"{end}{slot}" for slot in sorted({s for frame in every for s in frame.slots}) for end in "BI")],
        fixed=sorted({pair for frame in every for pair in frame.fixed}, key=str),
        frames=dict(frames),
        denying=frozenset(label for label, count in sizes.items() if denials[label] > _OFTEN * count),
        intents=frozenset(part.label.removesuffix("?") for part in parts),
        idle=_idle(parts),
        harmless=sorted(word for word, count in loose.items() if count >= 2),
    )


def _idle(parts: Sequence[Part]) -> dict[str, frozenset[str]]:
    loose = Counter(
        (part.label, word)
        for part in parts
        if part.frame and part.label in NAMING
        for word, tag in zip(part.words, part.tags, strict=True)
        if not tag
    )
    return {
        label: frozenset(word for (of, word), count in loose.items() if of == label and count >= 2) for label in NAMING
    }


def train(pupil: Pupil, lessons: list[Lesson], rounds: int, revised: Sequence[Lesson] = ()) -> None:
    """What was taught before is `revised` once, a share in each round, and then the steps are smaller."""
    variety = Variety([*lessons, *revised], chance := random.Random(0))
    revised, pace = (
        chance.sample(revised, min(len(revised), _MOST_REVISED * len(lessons))),
        _PACE_LATER if revised else 1.0,
    )
    groups = [{"params": each} for each in pupil.old_and_new()]
    steps = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.02, fused=True)
    for done in range(rounds):
        lines = variety.lines([*lessons, *revised[done::rounds]])
        lines.sort(key=lambda parts: pupil.size(parts) + 3 * chance.random())
        batches: list[list[list[Part]]] = [[]]
        for parts in lines:
            if len(batches[-1]) * pupil.size(parts) > _PIECES_A_BATCH:
                batches.append([])
            batches[-1].append(parts)
        chance.shuffle(batches)
        total = 0.0
        for at, batch in enumerate(batches):
            progress = (done + at / len(batches)) / rounds
            for group, rate in zip(steps.param_groups, (_RATE, _RATE_OF_THE_NEW), strict=True):
                group["lr"] = pace * rate * min(16 * progress + 0.02, 1.01 - progress)
            steps.zero_grad()
            (loss := pupil.loss(batch)).backward()
            torch.nn.utils.clip_grad_norm_(pupil.parameters(), 3, foreach=True)
            steps.step()
            total += loss.item()
        print(f"Round {done + 1} of {rounds}: loss {total / len(batches):.3f}", flush=True)
