"""A MiniLM that reads a question and a passage together, and says how well the one answers the other.

It is cross-encoder/ms-marco-MiniLM-L6-v2, stored in bytes by scripts/ranker.py and not trained further.
"""

import re
from collections.abc import Sequence
from functools import cache, lru_cache, partial
from pathlib import Path

import numpy as np

from assistant.language.learned.network import Floats, Transformer, pieces_of, weights_in
from assistant.language.words.tokens import fold

WEIGHTS = Path(__file__).with_name("ranker.npz")
MOST_PIECES = 128

_MOST_ASKED = 40
_WORDS_KEPT = 8192
_START, _END = 1, 2
_WORD = re.compile(r"[^\W_]+|[^\w\s]")


class Ranker(Transformer):
    def __init__(self, weights: dict[str, Floats]) -> None:
        super().__init__(weights)
        self._rows = {piece: row for row, piece in enumerate(weights["spellings"].tobytes().decode().split("\n"))}
        self._pieces_of = lru_cache(maxsize=_WORDS_KEPT)(partial(pieces_of, rows=self._rows))

    def meanings(self, words: Sequence[str]) -> Floats:
        """A row of length one for each word, out of context."""
        pieces = list(map(self._pieces_of, words))
        firsts = np.cumsum([0, *map(len, pieces[:-1])])
        found = np.add.reduceat(self._pieces([row for some in pieces for row in some]), firsts)
        return np.asarray(found / np.linalg.norm(found, axis=1, keepdims=True), np.float32)

    def scores(self, pairs: Sequence[tuple[str, str]], most_pieces: int) -> list[float]:
        """From about -11, for a passage that has nothing to do with its question, to 11.

        Time goes by the pieces read, so only as many pairs are scored as fit in `most_pieces`.
        """
        texts: list[Floats] = []
        for question, passage in pairs:
            asked = [_START, *self._rows_of(question)[-_MOST_ASKED:], _END]
            rows = [*asked, *self._rows_of(passage)[: MOST_PIECES - len(asked) - 1], _END]
            if texts and sum(map(len, texts)) + len(rows) > most_pieces:
                break
            sides = self._weights["sides"][(np.arange(len(rows)) >= len(asked)).astype(int)]
            texts.append(self._pieces(rows) + self._weights["places"][: len(rows)] + sides)
        ends = np.cumsum([len(text) for text in texts]).tolist()
        firsts = self._encoded(np.concatenate(texts), ends, [0, *ends[:-1]])
        return [float(score) for score in self._layer("score", np.tanh(self._layer("pool", firsts)))[:, 0]]

    def _rows_of(self, text: str) -> list[int]:
        return [row for word in _WORD.findall(fold(text)) for row in self._pieces_of(word)]


@cache
def ranker() -> Ranker:
    return Ranker(weights_in(WEIGHTS))
