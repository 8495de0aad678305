"""Fits the scales that weigh clues, and the chance at which to act, on lines that the network has not seen."""

from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch.nn.functional import binary_cross_entropy_with_logits as yes_or_no

from assistant.language.learned.endings import at_the_table, support
from assistant.language.learned.scales import Scales

from .trials import Trial

_HIDDEN, _STEPS, _RATE, _FOLDS = 24, 250, 0.04, 3
_SHRINK_DIRECT, _SHRINK_HIDDEN = 2.0, 4.0
_WORTH = {"right": 1.0, "asked": 0.2, "wrong": -3.0}
"""What each ending is worth to a player. A question that a yes would settle is worth little: many play on past it."""


class _Batch:
    """Trials as tensors: a row of clues for each taking, and for each trial a row of ways."""

    def __init__(self, trials: Sequence[Trial], clues: Sequence[str]) -> None:
        width, rows, links = max(len(trial.ways) for trial in trials), list[Any](), list[tuple[int, int]]()
        self.present, self.right = torch.zeros(2, len(trials), width, dtype=torch.bool)
        for at, trial in enumerate(trials):
            for place, way in enumerate(trial.ways):
                links += ((at * width + place, len(rows) + taking) for taking in way.takings)
                self.present[at, place], self.right[at, place] = True, way.right
            rows += ([each.get(name, 0.0) for name in clues] for each in trial.clues)
        self.rows, (self.ways, self.takings) = torch.tensor(rows), torch.tensor(links).T

    def chances(self, weights: Sequence[Any]) -> Any:
        sums = torch.zeros(self.present.numel()).index_add(0, self.ways, _scores(self.rows, *weights)[self.takings])
        return sums.view_as(self.present).masked_fill(~self.present, -1e9).softmax(1)


def _scores(rows: Any, direct: Any, inward: Any, outward: Any) -> Any:
    return rows @ direct + torch.tanh(rows @ inward[:-1] + inward[-1]) @ outward


def _least(loss: Callable[[list[Any]], Any], clues: int) -> list[Any]:
    """The weights of scales that keep a loss low, and are themselves small."""
    torch.manual_seed(0)
    weights = [torch.zeros(clues), 0.1 * torch.randn(clues + 1, _HIDDEN), 0.1 * torch.randn(_HIDDEN)]
    steps = torch.optim.Adam([each.requires_grad_() for each in weights])
    for step in range(_STEPS):
        steps.param_groups[0]["lr"] = _RATE * min(1, 2.02 - 2 * step / _STEPS)
        steps.zero_grad()
        sizes = [each.square().sum() / 2 for each in weights]
        (loss(weights) + _SHRINK_DIRECT * sizes[0] + _SHRINK_HIDDEN * (sizes[1] + sizes[2])).backward()
        steps.step()
    return [each.detach() for each in weights]


def _stored(clues: list[str], weights: Sequence[Any]) -> Scales:
    return Scales(clues, *(each.double().round(decimals=3).tolist() for each in weights))


def _fitted(trials: Sequence[Trial], clues: Sequence[str]) -> list[Any]:
    """The weights under which the right ways are likeliest, whichever of them it is."""
    batch = _Batch([trial for trial in trials if any(way.right for way in trial.ways)], clues)
    return _least(lambda weights: -(batch.chances(weights) * batch.right).sum(1).clamp(1e-6).log().sum(), len(clues))


def _clues(trials: Sequence[Trial]) -> list[str]:
    return sorted({name for trial in trials for clues in trial.clues for name in clues})


def scales(trials: Sequence[Trial]) -> Scales:
    clues = _clues(trials)
    return _stored(clues, _fitted(trials, clues))


def endings(trials: Sequence[Trial]) -> list[tuple[dict[str, float], str]]:
    """The support for each trial's likeliest requests, by scales fitted without it, and what acting would come to."""
    clues, found = _clues(trials), list[tuple[dict[str, float], str]]()
    for fold in range(_FOLDS):
        inside, outside = ([each for each in trials if (each.table % _FOLDS == fold) == kept] for kept in (True, False))
        for trial, chances in zip(inside, _Batch(inside, clues).chances(_fitted(outside, clues)), strict=True):
            every = at_the_table(list(zip((way.ending for way in trial.ways), chances.tolist(), strict=False)))
            supported = [
                (support(way.ending, every, [trial.clues[at] for at in way.takings]), chance, way.verdict)
                for way, (_, chance) in zip(trial.ways, every, strict=True)
                # The corpus asks only for what can be done, so it cannot judge a question back or a refusal.
                if way.verdict and (way.ending.outcome.foreseen.status == "done" or way.ending.stranger)
            ]
            likeliest = sorted(supported, key=lambda each: (each[0]["agreeing"], each[1]))[-1:]
            found += ((own, verdict) for own, _, verdict in likeliest)
    return found


def sureness(found: Sequence[tuple[dict[str, float], str]]) -> tuple[Scales, float]:
    """Scales for the support; and the least chance at which acting is worth more than asking."""
    clues, verdicts = sorted({name for each, _ in found for name in each}), [verdict for _, verdict in found]
    table = torch.tensor([[float(each.get(name, 0)) for name in clues] for each, _ in found])
    right = torch.tensor([each == "right" for each in verdicts]).float()
    weights = _least(lambda weights: yes_or_no(_scores(table, *weights), right, reduction="sum"), len(clues))
    pairs = list(zip(_scores(table, *weights).sigmoid().tolist(), verdicts, strict=True))

    def worth(least: float) -> float:
        acted = sum(_WORTH.get(verdict, 0) for chance, verdict in pairs if chance >= least)
        return acted + _WORTH["asked"] * sum(verdict == "right" for chance, verdict in pairs if chance < least)

    return _stored(clues, weights), max((step / 50 for step in range(25, 50)), key=worth)
