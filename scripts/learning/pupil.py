"""The sums of assistant/language/learned/network.py in PyTorch, starting from MiniLM's weights."""

import json
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import nn
from torch.nn.functional import binary_cross_entropy_with_logits as yes_or_no
from torch.nn.functional import cross_entropy, dropout, scaled_dot_product_attention

from assistant.language.learned.labels import Talk
from assistant.language.learned.network import HEADS, MOST_PIECES, Floats, Legend, pieces_of

from .lessons import Part

_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
_WIDTH, _COMMON = 384, 18_000
_UNSCORED = -100
_FORGOTTEN = 0.03
"""The share of words that are hidden, as a slip or a rare word would be."""
_THEIR_NAMES = {
    "mix": "attention.output.dense",
    "mixed": "attention.output.LayerNorm",
    "widen": "intermediate.dense",
    "narrow": "output.dense",
    "done": "output.LayerNorm",
}


@cache
def _their_rows() -> dict[str, int]:
    return dict(json.loads(Path(hf_hub_download(_MODEL, "tokenizer.json")).read_bytes())["model"]["vocab"])


def pieces_for(words: Iterable[str]) -> list[str]:
    """MiniLM's commoner English words, its parts of words, and any of its words that the lessons have."""
    met = set(words)
    english = {piece: row for piece, row in _their_rows().items() if piece.isascii() and piece[0] != "["}
    kept = (piece for piece, row in english.items() if row < _COMMON or piece in met or piece.startswith("##"))
    return ["[UNK]", "[CLS]", "[SEP]", *kept]


class _Layer(nn.Module):  # type: ignore[misc,unused-ignore]
    def __init__(self) -> None:
        super().__init__()
        self.attend, self.mix = nn.Linear(_WIDTH, 3 * _WIDTH), nn.Linear(_WIDTH, _WIDTH)
        self.widen, self.narrow = nn.Linear(_WIDTH, 4 * _WIDTH), nn.Linear(4 * _WIDTH, _WIDTH)
        self.mixed, self.done = nn.LayerNorm(_WIDTH), nn.LayerNorm(_WIDTH)

    def forward(self, states: Any, present: Any) -> Any:
        parts = self.attend(states).unflatten(2, (3, HEADS, -1)).permute(2, 0, 3, 1, 4)
        mixed = scaled_dot_product_attention(*parts, present[:, None, None, :]).transpose(1, 2).flatten(2)
        states = self.mixed(states + dropout(self.mix(mixed), 0.1))
        wide = self.widen(states)
        return self.done(states + self.narrow(wide * torch.sigmoid(1.702 * wide)))


class Pupil(nn.Module):  # type: ignore[misc,unused-ignore]
    def __init__(self, legend: Legend, layers: int) -> None:
        super().__init__()
        torch.manual_seed(0)
        theirs = load_file(hf_hub_download(_MODEL, "model.safetensors"))
        pieces = theirs["embeddings.word_embeddings.weight"][[_their_rows()[piece] for piece in legend.pieces]]
        places = theirs["embeddings.position_embeddings.weight"] + theirs["embeddings.token_type_embeddings.weight"][0]
        # These stay as they are, so that a word outside the lessons keeps its place among those in them.
        self.register_buffer("pieces", pieces)
        self.register_buffer("places", places[:MOST_PIECES].clone())
        self.signs = nn.Parameter(torch.zeros(len(legend.signs), _WIDTH))
        self.entry, self.layers = nn.LayerNorm(_WIDTH), nn.ModuleList(_Layer() for _ in range(layers))
        self.starts, self.tags = nn.Linear(_WIDTH, 1), nn.Linear(_WIDTH, len(legend.tags))
        self.labels, self.fixed = nn.Linear(2 * _WIDTH, len(legend.labels)), nn.Linear(2 * _WIDTH, len(legend.fixed))
        start = {}
        for kind in ("weight", "bias"):
            start[f"entry.{kind}"] = theirs[f"embeddings.LayerNorm.{kind}"]
            for at in range(layers):
                their = f"encoder.layer.{at}"
                three = [theirs[f"{their}.attention.self.{part}.{kind}"] for part in ("query", "key", "value")]
                start[f"layers.{at}.attend.{kind}"] = torch.cat(three)
                start |= {f"layers.{at}.{a}.{kind}": theirs[f"{their}.{b}.{kind}"] for a, b in _THEIR_NAMES.items()}
        self.load_state_dict(start, strict=False)
        self._old = set(start)
        self._at = {
            kind: {each: at for at, each in enumerate(getattr(legend, kind))}
            for kind in ("pieces", "signs", "labels", "tags", "fixed")
        }
        self._pieces = cache(lambda word: pieces_of(word, self._at["pieces"]))
        self._may_fix = torch.zeros(len(legend.labels), len(legend.fixed))
        for label, frames in legend.frames.items():
            self._may_fix[self._at["labels"][label], [self._at["fixed"][p] for f in frames for p in f.fixed]] = 1

    def resume(self, legend: Legend, weights: Mapping[str, Floats]) -> None:
        """Takes up a stored network. Its legend may lack some of this one's rows, which start afresh."""
        for name, tensor in self.state_dict().items():
            if name in ("pieces", "places"):
                continue
            stored = torch.from_numpy(weights[name].T if name.endswith(".weight") else weights[name])
            if rows := self._at.get(kind := name.partition(".")[0]):
                shared = [(rows[each], at) for at, each in enumerate(getattr(legend, kind)) if each in rows]
                tensor[[new for new, _ in shared]] = stored[[old for _, old in shared]]
            else:
                tensor.copy_(stored)

    def old_and_new(self) -> list[list[Any]]:
        return [[each for name, each in self.named_parameters() if (name in self._old) == old] for old in (True, False)]

    def size(self, parts: list[Part]) -> int:
        return 2 + sum(len(self._pieces(word)) for part in parts for word in part.words)

    def loss(self, lines: list[list[Part]]) -> Any:
        # Few sizes, since the sums are prepared afresh for each.
        at, size = self._at, -(-max(map(self.size, lines)) // 4) * 4
        rows, tags, clauses = np.full((3, len(lines), size), -1)
        tags[:], starts = _UNSCORED, np.zeros((len(lines), size), np.float32)
        marked = np.zeros((len(lines), size, len(at["signs"])), np.float32)
        every = [(line, part) for line, parts in enumerate(lines) for part in parts]
        filled = [1] * len(lines)
        for clause, (line, part) in enumerate(every):
            starts[line, filled[line]], known = 1, part.frame or part.label in tuple(Talk)
            for word, signs, tag in zip(part.words, part.signs, part.tags, strict=True):
                place, pieces = filled[line], self._pieces(word)
                rows[line, place : place + len(pieces)] = pieces
                tags[line, place], clauses[line, place] = at["tags"][tag] if known else _UNSCORED, clause
                marked[line, place, [at["signs"][sign] for sign in signs if sign in at["signs"]]] = 1
                filled[line] += len(pieces)
        rows[:, 0], rows[range(len(lines)), filled] = 1, 2
        present, words = torch.from_numpy(rows >= 0), torch.from_numpy(clauses >= 0)
        shown = torch.from_numpy(rows).clamp(0) * ~(words & (torch.rand(rows.shape) < _FORGOTTEN))
        places = self.places[torch.arange(size).clamp(max=MOST_PIECES - 1)]
        states = dropout(self.entry(self.pieces[shown] + places + torch.from_numpy(marked) @ self.signs), 0.1)
        for layer in self.layers:
            states = layer(states, present)
        states, owner = dropout(states[words], 0.1), torch.from_numpy(clauses)[words]
        empty, spread = states.new_zeros(len(every), _WIDTH), owner[:, None].expand(-1, _WIDTH)
        whole = torch.cat(
            [empty.scatter_reduce(0, spread, states, how, include_self=False) for how in ("amax", "mean")], 1
        )
        labels = [at["labels"][part.label] for _, part in every]
        wanted, counted = torch.zeros(len(every), len(at["fixed"])), self._may_fix[labels].clone()
        for clause, (_, part) in enumerate(every):
            wanted[clause, [at["fixed"][pair] for pair in part.frame.fixed] if part.frame else []] = 1
            counted[clause] *= part.frame is not None
        by_word = cross_entropy(self.tags(states), torch.from_numpy(tags)[words], reduction="sum")
        by_word += yes_or_no(self.starts(states)[:, 0], torch.from_numpy(starts)[words], reduction="sum")
        by_clause = cross_entropy(self.labels(whole), torch.tensor(labels), label_smoothing=0.03, reduction="sum")
        return (by_clause + yes_or_no(self.fixed(whole), wanted, counted, reduction="sum") + 0.6 * by_word) / 64

    def stored(self) -> dict[str, Any]:
        weights = {}
        for name, tensor in self.state_dict().items():
            values = np.ascontiguousarray(tensor.numpy().T if name.endswith(".weight") else tensor.numpy())
            if name == "pieces" or (name.startswith("layers") and values.ndim == 2):
                scale = np.abs(values).max(axis=int(name == "pieces"), keepdims=True) / 127
                weights[f"{name}.scale"], values = scale, np.rint(values / scale).astype(np.int8)
            weights[name] = values
        return weights
