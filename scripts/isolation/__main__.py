"""Trains the network with which the listener follows one voice. It needs Debian, the training extra and 8 GB."""

import argparse
import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch

from assistant.speech.audio import bands
from assistant.speech.audio.bands import AHEAD, BANDS

from . import corpus
from .acoustics import Acoustics
from .losses import in_spectrum, to_recogniser
from .scenes import Scenes

_WIDTH = 192
_LENGTHS = (220, 320)
_REELS = 2400
_SPECTRUM_WEIGHT = 16.0


@dataclass(frozen=True)
class Stage:
    steps: int
    scenes: int
    rate: float
    acoustics: Acoustics | None = None
    """With the recogniser as judge, a step costs five times as much, so the spectrum alone teaches the first stage."""


def network() -> Any:
    layers = {
        "first": torch.nn.Linear((AHEAD + 1) * BANDS, _WIDTH),
        "memory": torch.nn.GRU(_WIDTH, _WIDTH, 2, batch_first=True),
        "last": torch.nn.Linear(2 * _WIDTH, 2 * BANDS),
    }
    return torch.nn.ModuleDict(layers)


def gains(net: Any, loudness: Any) -> Any:
    """The same sums as in assistant/speech/hearing/isolation.py."""
    seen = torch.relu(net["first"](loudness.unfold(1, AHEAD + 1, 1).flatten(2)))
    level, slope = net["last"](torch.cat((net["memory"](seen)[0], seen), 2)).chunk(2, 2)
    return torch.sigmoid(level + slope * loudness[:, :-AHEAD])


def losses(net: Any, scenes: Scenes, stage: Stage, length: int) -> list[Any]:
    voice, rest = scenes.batch(stage.scenes, length)
    judged = (
        gains(net, torch.from_numpy(bands.loudness(bands.power(voice + rest)))),
        voice[:, :-AHEAD],
        rest[:, :-AHEAD],
    )
    found = [_SPECTRUM_WEIGHT * in_spectrum(*judged)]
    return [*found, to_recogniser(stage.acoustics, *judged)] if stage.acoustics else found


def _evened(step: Any) -> Any:
    """Keller Jordan's Muon: a step of like size in every direction. PyTorch's own is too slow without a GPU."""
    if step.shape[0] > step.shape[1]:
        return _evened(step.T).T
    step = step / (step.norm() + 1e-12)
    for _ in range(5):
        square = step @ step.T
        step = 3.4445 * step + (-4.775 * square + 2.0315 * square @ square) @ step
    return step * 0.2 * math.sqrt(step.shape[1])


def train(net: Any, scenes: Scenes, stage: Stage, file: Path) -> None:
    momenta = {weights: torch.zeros_like(weights) for weights in net.parameters() if weights.ndim == 2}
    adam = torch.optim.Adam([biases for biases in net.parameters() if biases.ndim == 1], stage.rate)
    past = []
    for step in range(1, stage.steps + 1):
        rate = adam.param_groups[0]["lr"] = stage.rate * min(step / 30, 1, 1.5 * (1 - step / stage.steps) + 0.01)
        net.zero_grad()
        found = torch.stack(losses(net, scenes, stage, _LENGTHS[step % 2]))
        found.sum().backward()
        adam.step()
        with torch.no_grad():
            for weights, momentum in momenta.items():
                momentum.lerp_(weights.grad, 0.07)
                weights.mul_(1 - 0.05 * rate).sub_(rate * _evened(weights.grad.lerp(momentum, 0.93)))
        past.append(found.tolist())
        if step % 100 == 0 or step == stage.steps:
            print(f"step {step} of {stage.steps}: losses {np.mean(past[-100:], axis=0).round(3)}", flush=True)
            np.savez(file, **{name: each.half().numpy() for name, each in net.state_dict().items()})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to unpack 700 MB of Debian's packages")
    parser.add_argument("model", type=Path, help="the folder of vosk-model-small-en-us-0.15")
    parser.add_argument("weights", type=Path, help="the file to write, such as assistant/speech/hearing/isolation.npz")
    parser.add_argument("--steps", type=int, nargs=2, default=(5000, 2500), help="in the first and second stages")
    parser.add_argument("--start", type=Path, help="weights to go on from")
    args = parser.parse_args()
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    net, acoustics = network(), Acoustics(args.model)
    if args.start:
        net.load_state_dict({name: torch.tensor(each) for name, each in np.load(args.start).items()})
    corpus.unpack(args.folder)
    scenes = Scenes(corpus.voices(args.folder), _REELS, seed=0)
    for stage in (Stage(args.steps[0], 24, 0.004), Stage(args.steps[1], 12, 0.001, acoustics)):
        train(net, scenes, stage, args.weights)


if __name__ == "__main__":
    main()
