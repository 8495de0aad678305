"""Learns from the lessons' tags which words sound like gear, a skill, a condition or a frailty."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

import numpy as np
import torch
from torch.nn.functional import cross_entropy

from assistant.language.learned.network import network

from .lessons import Lesson

_KINDS = ("gear", "skill", "condition", "frailty")
_SHRINK, _STEPS = 0.2, 80


def _tags(lessons: Sequence[Lesson]) -> Iterator[tuple[tuple[str, ...], str]]:
    for part in (part for lesson in lessons for part in lesson.parts if part.label == "add_tag"):
        kinds = [value for slot, value in (part.frame.fixed if part.frame else ()) if slot == "tag_kind"]
        for at in (at for at, tag in enumerate(part.tags) if tag == "Btag" and len(kinds) == 1):
            size = 1 + len(list(takewhile(lambda tag: tag == "Itag", part.tags[at + 1 :])))
            yield tuple(part.words[at : at + size]), str(kinds[0])


def fitted(lessons: Sequence[Lesson]) -> dict[str, list[float]]:
    tags = {words: _KINDS.index(kind) for words, kind in _tags(lessons) if kind in _KINDS}
    senses, kinds = torch.tensor(np.array([network().sense(each) for each in tags])), torch.tensor([*tags.values()])
    weights = torch.zeros(len(_KINDS), senses.shape[1], requires_grad=True)
    steps = torch.optim.LBFGS([weights], max_iter=_STEPS)

    def loss() -> torch.Tensor:
        steps.zero_grad()
        total = cross_entropy(senses @ weights.T, kinds, reduction="sum") + _SHRINK * weights.square().sum()
        total.backward()
        return total

    steps.step(loss)
    return dict(zip(_KINDS, weights.detach().double().round(decimals=3).tolist(), strict=True))
