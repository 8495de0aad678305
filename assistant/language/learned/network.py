"""A small transformer, taught further from MiniLM. scripts/learning trains the same sums in PyTorch.

It runs in NumPy, which every system has a wheel for and which loads sooner than a runtime would.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import count, takewhile
from pathlib import Path

import msgspec
import numpy as np
from numpy.typing import NDArray

from assistant.language.learned.scales import Scales

Floats = NDArray[np.float32]

WEIGHTS = Path(__file__).with_name("network.npz")
LEGEND = Path(__file__).with_name("legend.json")
_PIECES_A_WORD = 2
"""A stem and an ending. A word in more pieces is rare, or is none."""
HEADS = 12
MOST_PIECES = 160


class Frame(msgspec.Struct, frozen=True, array_like=True):
    """One shape of a request that the training has met."""

    slots: tuple[str, ...]
    """Those that the player's words fill, in order."""
    fixed: tuple[tuple[str, int | str], ...]
    sentence: str
    """A plain way to say it, with {0} for the first slot."""


class Legend(msgspec.Struct):
    """What the network's rows and columns stand for."""

    pieces: list[str]
    """Words, and parts of words after "##". The first three are the marks for unknown, start and end."""
    signs: list[str]
    labels: list[str]
    tags: list[str]
    """None, then a beginning and an inside for each slot."""
    fixed: list[tuple[str, int | str]]
    frames: dict[str, list[Frame]]
    harmless: list[str]
    """Words that requests often have and never need."""
    idle: dict[str, frozenset[str]] = {}
    """Such words for each request that keeps the player's own."""
    denying: frozenset[str] = frozenset()
    """Labels that are often said with a "not" or as a question, as "she is not hurt any more" is."""
    intents: frozenset[str] = frozenset()
    """Those that it had lessons in. The grammar alone reads any other."""
    tag_kinds: dict[str, list[float]] = {}
    """For each kind of tag, the weights of a tag's `sense`."""
    scales: Scales = msgspec.field(default_factory=Scales)
    """For one way of taking a stretch of words."""
    sureness: Scales = msgspec.field(default_factory=Scales)
    """For whether it is right to carry out the likeliest way through a line."""
    act: float = 1.0
    ask: float = 1.0
    """The least chance of being right at which to act, and at which to ask."""


@dataclass(frozen=True)
class Seen:
    """A line, as the network sees it. Each array has a row for each word."""

    states: Floats
    starts: Floats
    """The chance that a clause starts here."""
    tags: Floats


def softmax(scores: Floats) -> Floats:
    powers = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return np.asarray(powers / powers.sum(axis=-1, keepdims=True), np.float32)


def _share(values: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(0.5 * values), np.float32)


def pieces_of(word: str, rows: Mapping[str, int]) -> list[int]:
    """The longest known start, then the longest known parts of the rest. "'s" is its mark and its letter."""
    if word[0] == "'":
        return [rows["'"], *pieces_of(word[1:], rows)] if word[1:] else [rows["'"]]
    found, start = list[int](), 0
    while start < len(word):
        ends = range(min(len(word), start + 20), start, -1)
        end = next((end for end in ends if "##" * bool(start) + word[start:end] in rows), None)
        if end is None or len(found) == 4:
            return found or [0]
        found.append(rows["##" * bool(start) + word[start:end]])
        start = end
    return found


def weights_in(file: Path) -> dict[str, Floats]:
    """Large matrices are stored as bytes, with a scale for each column. A piece is scaled only when it is used."""
    from threadpoolctl import threadpool_limits

    threadpool_limits(1, "blas")  # On sums this small, more threads only spin.
    with np.load(file) as stored:
        weights = dict(stored)
    for name in [name for name in weights if f"{name}.scale" in weights and name != "pieces"]:
        weights[name] = weights[name] * weights.pop(f"{name}.scale")
    return weights


class Transformer:
    """MiniLM's layers."""

    def __init__(self, weights: dict[str, Floats]) -> None:
        self._weights = weights

    def _pieces(self, rows: Sequence[int]) -> Floats:
        return self._weights["pieces"][rows] * self._weights["pieces.scale"][rows]

    def _encoded(self, states: Floats, ends: Sequence[int], wanted: Sequence[int]) -> Floats:
        """The `wanted` rows. `states` has the pieces of some texts, which end at `ends` and do not see each other."""
        states, names = self._evened("entry", states), (f"layers.{at}" for at in count())
        layers = list(takewhile(lambda each: f"{each}.attend.bias" in self._weights, names))
        for layer in layers:
            texts = np.split(self._layer(f"{layer}.attend", states), ends[:-1])
            mixed = np.concatenate([_attended(text) for text in texts])
            if layer == layers[-1]:
                states, mixed = states[wanted], mixed[wanted]
            states = self._evened(f"{layer}.mixed", states + self._layer(f"{layer}.mix", mixed))
            wide = _gated(self._layer(f"{layer}.widen", states))
            states = self._evened(f"{layer}.done", states + self._layer(f"{layer}.narrow", wide))
        return states

    def _layer(self, name: str, values: Floats) -> Floats:
        return np.asarray(values @ self._weights[f"{name}.weight"] + self._weights[f"{name}.bias"])

    def _evened(self, name: str, values: Floats) -> Floats:
        values = values - values.mean(axis=1, keepdims=True)
        values /= np.sqrt((values * values).mean(axis=1, keepdims=True) + 1e-5)
        return np.asarray(values * self._weights[f"{name}.weight"] + self._weights[f"{name}.bias"])


def _gated(values: Floats) -> Floats:
    """Each value times its `_share` at 1.702 times itself, worked out in place since these are the widest arrays."""
    gates = 0.851 * values
    np.tanh(gates, out=gates)
    gates += 1
    values *= 0.5
    values *= gates
    return values


def _attended(text: Floats) -> Floats:
    asks, keys, values = text.reshape(len(text), 3, HEADS, -1).transpose(1, 2, 0, 3)
    mixed = softmax(asks @ keys.transpose(0, 2, 1) / asks.shape[-1] ** 0.5) @ values
    return np.asarray(mixed.transpose(1, 0, 2).reshape(len(text), -1))


class Network(Transformer):
    def __init__(self, legend: Legend, weights: dict[str, Floats]) -> None:
        super().__init__(weights)
        self.legend = legend
        self._rows = {piece: row for row, piece in enumerate(legend.pieces)}
        self.labels = {label: at for at, label in enumerate(legend.labels)}
        self.tags = {tag: at for at, tag in enumerate(legend.tags)}
        self.fixed = {pair: at for at, pair in enumerate(legend.fixed)}
        self.harmless = frozenset(legend.harmless)
        self._signs = {sign: at for at, sign in enumerate(legend.signs)}

    def has_word(self, word: str) -> bool:
        return len(pieces_of(word, self._rows)) <= _PIECES_A_WORD

    def see(self, words: Sequence[str], signs: Sequence[Sequence[str]]) -> Seen:
        weights, rows, firsts = self._weights, [1], []
        for word in words:
            firsts.append(len(rows))
            rows += pieces_of(word, self._rows)
        rows.append(2)
        places = np.minimum(np.arange(len(rows)), MOST_PIECES - 1)
        states = self._pieces(rows) + weights["places"][places]
        for first, own in zip(firsts, signs, strict=True):
            states[first] += weights["signs"][[self._signs[sign] for sign in set(own) if sign in self._signs]].sum(0)
        states = self._encoded(states, [len(rows)], firsts)
        return Seen(states, _share(self._layer("starts", states)[:, 0]), self._layer("tags", states))

    def likeness(self, one: str, other: str) -> float:
        """How alike two words are in meaning, from -1 to 1."""
        first, second = (self._pieces(pieces_of(each, self._rows)).sum(0) for each in (one, other))
        return float(first @ second / (np.linalg.norm(first) * np.linalg.norm(second)))

    def sense(self, words: Sequence[str]) -> Floats:
        """What some words mean together, and what their head means: "coil" in "coil of rope"."""
        each = np.array([self._pieces(pieces_of(word, self._rows)).sum(0) for word in words])
        each /= np.linalg.norm(each, axis=1, keepdims=True)
        return np.concatenate((each.mean(0), each[words.index("of") - 1 if "of" in words[1:] else -1]))

    def kinds_of_tag(self, words: Sequence[str]) -> dict[str, float]:
        weights = self.legend.tag_kinds
        chances = softmax(np.array([*weights.values()], np.float32) @ self.sense(words))
        return dict(zip(weights, chances.tolist(), strict=True))

    def judge(self, states: Floats) -> tuple[Floats, Floats]:
        """For one clause's words: a score for each label, and the chance of each fixed slot."""
        whole = np.concatenate((states.max(axis=0), states.mean(axis=0)))
        return self._layer("labels", whole), _share(self._layer("fixed", whole))


@cache
def network() -> Network:
    weights = weights_in(WEIGHTS)
    return Network(msgspec.json.decode(LEGEND.read_bytes(), type=Legend), weights)
