"""Trains the network with which the listener follows one voice. It needs Debian, the training extra and 8 GB."""

import argparse
import math
from pathlib import Path
from typing import Any

import numpy as np
import torch

from assistant.speech import bands
from assistant.speech.bands import AHEAD, BANDS

from . import corpus
from .scenes import Scenes

_WIDTH = 192
_SCENES, _LENGTHS = 24, (220, 320)
_REELS = 2400
_RATE = 0.004
_COMPRESSION = 0.15
_TILT = np.geomspace(0.3, 10, BANDS, dtype=np.float32)
"""High bands are faint, yet tell a recogniser as much as low ones."""
_FAINTEST = 1e-4
_KEPT = 0.003
"""The share of the rest's power that is left in, since a recogniser has never heard perfect silence."""
_HARM = 1.5
"""Taking from the voice counts this much more than leaving the rest."""


def network() -> Any:
    layers = {
        "first": torch.nn.Linear((AHEAD + 1) * BANDS, _WIDTH),
        "memory": torch.nn.GRU(_WIDTH, _WIDTH, 2, batch_first=True),
        "last": torch.nn.Linear(2 * _WIDTH, 2 * BANDS),
    }
    return torch.nn.ModuleDict(layers)


def gains(net: Any, loudness: Any) -> Any:
    """The same sums as in assistant/speech/focus.py."""
    seen = torch.relu(net["first"](loudness.unfold(1, AHEAD + 1, 1).flatten(2)))
    level, slope = net["last"](torch.cat((net["memory"](seen)[0], seen), 2)).chunk(2, 2)
    return torch.sigmoid(level + slope * loudness[:, :-AHEAD])


def loss(net: Any, scenes: Scenes, length: int) -> tuple[Any, Any]:
    """With the network, and without."""
    batch = scenes.batch(_SCENES, length)
    whole, voice, rest = (torch.from_numpy(each[:, :-AHEAD] * _TILT) for each in batch)
    wanted = (voice + _KEPT * rest + _FAINTEST) ** _COMPRESSION

    def distance(kept: Any) -> Any:
        short = wanted - (kept + _FAINTEST) ** _COMPRESSION
        return (torch.where(short > 0, _HARM * short, short) ** 2).mean()

    return distance(whole * gains(net, torch.from_numpy(bands.loudness(batch[0]))) ** 2), distance(whole)


def _evened(step: Any) -> Any:
    """Keller Jordan's Muon: a step of like size in every direction. PyTorch's own is too slow without a GPU."""
    if step.shape[0] > step.shape[1]:
        return _evened(step.T).T
    step = step / (step.norm() + 1e-12)
    for _ in range(5):
        square = step @ step.T
        step = 3.4445 * step + (-4.775 * square + 2.0315 * square @ square) @ step
    return step * 0.2 * math.sqrt(step.shape[1])


def train(scenes: Scenes, steps: int, file: Path) -> None:
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    net = network()
    momenta = {weights: torch.zeros_like(weights) for weights in net.parameters() if weights.ndim == 2}
    adam = torch.optim.Adam([biases for biases in net.parameters() if biases.ndim == 1], _RATE)
    shares = []
    for step in range(1, steps + 1):
        rate = adam.param_groups[0]["lr"] = _RATE * min(step / 30, 1, 1.5 * (1 - step / steps) + 0.01)
        net.zero_grad()
        found, untouched = loss(net, scenes, _LENGTHS[step % 2])
        found.backward()
        adam.step()
        with torch.no_grad():
            for weights, momentum in momenta.items():
                momentum.lerp_(weights.grad, 0.07)
                weights.mul_(1 - 0.05 * rate).sub_(rate * _evened(weights.grad.lerp(momentum, 0.93)))
        shares.append(found.item() / untouched.item())
        if step % 100 == 0 or step == steps:
            print(f"step {step}: {np.mean(shares[-100:]):.3f} of the harm is left", flush=True)
            np.savez(file, **{name: each.half().numpy() for name, each in net.state_dict().items()})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to unpack 700 MB of Debian's packages")
    parser.add_argument("weights", type=Path, help="the file to write, such as assistant/speech/focus.npz")
    parser.add_argument("--steps", type=int, default=5000)
    args = parser.parse_args()
    corpus.unpack(args.folder)
    train(Scenes(corpus.voices(args.folder), _REELS, seed=0), args.steps, args.weights)


if __name__ == "__main__":
    main()
