"""Moonshine, the open recogniser of choice. It writes down what it hears, and prices what another recogniser heard."""

import json
import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from assistant.speech import SpeechError
from assistant.speech.audio.samples import RATE, Samples
from assistant.speech.models import moonshine_model
from assistant.speech.models.moonshine_model import HEAD_SIZE, HEADS
from assistant.speech.recognizers import heap
from assistant.speech.recognizers.opinion import OpenRecognizer, Opinion

_START, _END = 1, 2
_SPACE = "\N{LOWER ONE EIGHTH BLOCK}"
_AMID_A_SENTENCE = re.compile(r"(?<=[\w,] )[A-Z][A-Za-z]+")
_TOKENS_A_SECOND = 6.5  # In noise it can repeat itself without end.
_SHORTEST = RATE // 2
_TOKENS_AT_ONCE = 40  # Each has odds for the whole vocabulary, which takes memory.
_STOPS_COUNT = 0.1  # A word is priced as if most of the odds of a comma or a digit had gone to words.

_Arrays = dict[str, NDArray[np.float32]]


class Pieces:
    """The model's tokens. The tokenizers library would take 60 MB to hold them."""

    def __init__(self, pieces: list[str]) -> None:
        self._pieces = pieces
        self._ids = {piece: at for at, piece in enumerate(pieces)}
        self.stops = np.array([piece[0] == "<" or not re.search("[A-Za-z']", piece) for piece in pieces], np.float32)
        """1 for each token that is no part of a word."""
        self._cased: dict[str, list[int]] = defaultdict(list)
        for at, piece in enumerate(pieces):
            if piece != piece.lower():
                self._cased[piece.lower()].append(at)
        self.of = lru_cache(4096)(self._of)

    def _of(self, word: str) -> list[int]:
        """Neighbours are joined in the order of their ids, as SentencePiece does."""
        parts = [_SPACE, *(letter for letter in word if letter in self._ids)]
        while joins := [(self._ids[a + b], at) for at, (a, b) in enumerate(pairwise(parts)) if a + b in self._ids]:
            at = min(joins)[1]
            parts[at : at + 2] = [parts[at] + parts[at + 1]]
        return [self._ids[part] for part in parts]

    def in_any_case(self, token: int) -> list[int]:
        small = self._pieces[token].lower()
        return [*self._cased.get(small, ()), *([self._ids[small]] if small in self._ids else [])]

    def text(self, tokens: Sequence[int]) -> str:
        pieces = (self._pieces[token] for token in tokens if token < len(self._pieces))
        return "".join(piece for piece in pieces if piece[0] != "<").replace(_SPACE, " ").strip()


class _Network:
    def __init__(self, folder: Path) -> None:
        import onnxruntime

        heap.trim()
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # More only spin, on sums this small.
        options.enable_cpu_mem_arena = False  # It would keep the longest sentence's memory all evening.
        options.log_severity_level = 4
        self._encoder, self._memory, self._step = (
            onnxruntime.InferenceSession(folder / name, options, providers=["CPUExecutionProvider"])
            for name in (moonshine_model.ENCODER, moonshine_model.MEMORY, moonshine_model.STEP)
        )
        self._of_sound, self._of_tokens = _as_inputs(self._memory), _as_inputs(self._step)[1:]
        self.pieces = Pieces(json.loads((folder / moonshine_model.PIECES).read_bytes()))
        heap.trim()

    def remember(self, sound: NDArray[np.float32]) -> _Arrays:
        (encoded,) = self._encoder.run(None, {"input_values": sound[None]})
        return dict(zip(self._of_sound, self._memory.run(None, {"encoder_hidden_states": encoded}), strict=True))

    def step(self, tokens: Sequence[Sequence[int]], sound: _Arrays, past: _Arrays | None = None) -> tuple[Any, _Arrays]:
        """The scores of whatever follows each token, and the past for the next step."""
        past = past or dict.fromkeys(self._of_tokens, np.zeros((len(tokens), HEADS, 0, HEAD_SIZE), np.float32))
        scores, *present = self._step.run(None, {"input_ids": np.array(tokens, np.int64), **sound, **past})
        return scores, dict(zip(self._of_tokens, present, strict=True))


def _as_inputs(session: Any) -> list[str]:
    return [each.name.replace("present", "past_key_values") for each in session.get_outputs()]


class Moonshine(OpenRecognizer):
    """It is loaded when first needed, since plain commands do without it."""

    quick = True

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    @cached_property
    def _network(self) -> _Network:
        try:
            return _Network(self._folder)
        except Exception as error:  # onnxruntime's errors share no narrower class.
            raise SpeechError(
                f"The dictation model will not load: delete {self._folder}, and run {moonshine_model.FETCH}."
            ) from error

    def hear(self, samples: Samples, names: Sequence[str]) -> Opinion:
        sound = np.pad(samples, (0, max(_SHORTEST - len(samples), 0))).astype(np.float32)
        return _Opinion(self._network, sound / max(2 * float(np.abs(sound).max()), 1), names)


class _Opinion(Opinion):
    def __init__(self, network: _Network, sound: NDArray[np.float32], names: Sequence[str]) -> None:
        self._network, self._sound = network, network.remember(sound)
        heap.trim()
        tokens, past = [_START], None
        while tokens[-1] != _END and len(tokens) < _TOKENS_A_SECOND * len(sound) / RATE + 4:
            scores, past = network.step([tokens[-1:]], self._sound, past)
            if len(tokens) == 1:
                scores[0, -1, _END] = -np.inf  # Someone did speak, though in a room it often thinks not.
            tokens.append(int(scores[0, -1].argmax()))
        self.text = network.pieces.text(tokens)
        # With a capital, a word falls into other tokens.
        written = (*_AMID_A_SENTENCE.findall(self.text), *(word for name in names for word in name.split()), "I")
        self._written = {word.lower(): word for word in written}

    def costs(self, sentences: Sequence[Sequence[str]]) -> list[list[float]]:
        spelt = [[self._tokens(word, at) for at, word in enumerate(words)] for words in sentences]
        rows = [[_START, *(token for word in words for token in word)] for words in spelt]
        longest = max(map(len, rows))
        found, at_once = list[list[float]](), max(_TOKENS_AT_ONCE // longest, 1)
        for first in range(0, len(rows), at_once):
            padded = [row + [_END] * (longest - len(row)) for row in rows[first : first + at_once]]
            found += map(self._priced, spelt[first:], self._network.step(padded, self._sound)[0])
        return found

    def _tokens(self, word: str, place: int) -> list[int]:
        stem, *ending = word.partition("'")
        written = "".join((self._written.get(stem, stem), *ending))
        return self._network.pieces.of(written if place else written[:1].upper() + written[1:])

    def _priced(self, words: list[list[int]], scores: NDArray[np.float32]) -> list[float]:
        """Whatever capitals and stops the model would have written. The scores are used up."""
        pieces, tokens = self._network.pieces, [token for word in words for token in word]
        odds = scores[: len(tokens) + 1]
        odds -= odds.max(axis=1, keepdims=True)
        np.exp(odds, out=odds)
        whole, stops = odds.sum(axis=1), odds[:, : len(pieces.stops)] @ pieces.stops
        chances = [odds[at, pieces.in_any_case(token)].sum() for at, token in enumerate(tokens)]
        shares = np.array([*chances, stops[-1]]) / np.append(whole[:-1] - (1 - _STOPS_COUNT) * stops[:-1], whole[-1])
        costs = iter((-np.log(shares + 1e-12)).tolist())
        return [sum(next(costs) for _ in word) for word in (*words, [_END])]
