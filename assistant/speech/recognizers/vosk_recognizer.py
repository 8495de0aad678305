"""Vosk, the recogniser of choice."""

import json
import math
import shutil
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, chdir, contextmanager, suppress
from functools import lru_cache
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from numpy.typing import NDArray

from assistant.speech import SpeechError, cures
from assistant.speech.audio.samples import RATE, Samples
from assistant.speech.recognizers import heap, vosk_library
from assistant.speech.recognizers.recognizer import Decoder, Guess, Recognizer, Word

_MOST_GUESSES, _MOST_OPEN_GUESSES = 60, 5  # The judge chooses among many; free text has no such judge.
_BALLAST_WORD, _BALLAST = "www", 10  # Copies for each word of the phrases.
_PAIRS_WEIGHT = 0.9  # Of the word pairs' odds in a guess's score.
_RENEW_SECONDS = 60  # A decoder's caches only grow.
# As shipped, a model keeps too few rivals to choose among, and drops the right words early in noise.
# It also prunes and sorts those rivals as it goes, which would double the work of listening to talk.
# Its network copies all its weights for each chunk of sound, so longer chunks save a third of the work.
# Any longer, and the running guess would trail too far for a call to interrupt a reply.
_SEARCH = (
    "--beam=12 --lattice-beam=6 --max-active=1400 --prune-interval=150 --determinize-max-delay=100000 "
    "--frames-per-chunk=39"
)


def _interruptible(vosk_class: Any) -> Any:
    """Ctrl-C while Vosk builds an object leaves it without a handle, and its destructor then prints a traceback."""

    def free(built: Any) -> None:
        if hasattr(built, "_handle"):
            vosk_class.__del__(built)

    return type(vosk_class.__name__, (vosk_class,), {"__del__": free})


def _mirror(part: Path, twin: Path) -> None:
    """By the cheapest means allowed. Windows keeps symbolic links for administrators, and Wine only pretends."""
    with suppress(OSError):
        twin.symlink_to(part.resolve(), target_is_directory=part.is_dir())
    if twin.exists():
        return
    if part.is_dir():
        twin.mkdir()
        for child in part.iterdir():
            _mirror(child, twin / child.name)
        return
    try:
        twin.hardlink_to(part)
    except OSError:  # Another disk, or one without links.
        shutil.copyfile(part, twin)


@contextmanager
def _widened(folder: Path) -> Iterator[Path]:
    """Vosk takes search settings only from a model's folder, so this is a twin of it, with settings of its own."""
    with ExitStack() as stack:
        try:
            settings = (folder / "conf/model.conf").read_bytes()
            twin = Path(stack.enter_context(TemporaryDirectory(prefix="tableside-", ignore_cleanup_errors=True)))
            (twin / "conf").mkdir()
            (twin / "conf/model.conf").write_bytes(b"\n".join((settings, *_SEARCH.encode().split(), b"")))
            for part in (*folder.iterdir(), *(folder / "conf").iterdir()):
                if not (mirrored := twin / part.relative_to(folder)).exists():
                    _mirror(part, mirrored)
        except OSError as error:
            print(
                f"I will hear less well, as I cannot tune the speech model: {error.strerror}. "
                "Check the folder for temporary files.",
                file=sys.stderr,
            )
            twin = folder
        yield twin


def _quietly(work: Callable[[], object]) -> None:
    with suppress(Exception):  # Whoever needs its result asks again, and a fault is told then.
        work()


class VoskRecognizer(Recognizer):
    def __init__(self, folder: Path, meanwhile: Callable[[], object] | None = None) -> None:
        """`meanwhile` is work done ahead on another thread, since the model loads without holding Python's lock."""
        try:
            vosk = vosk_library.load()
        except (ImportError, OSError) as error:
            raise SpeechError(f"The Vosk library will not load: {cures.REINSTALL}.") from error
        load = _interruptible(vosk.Model)
        try:
            with _widened(folder) as widened:
                if meanwhile:  # Any sooner, and it would hold up the import.
                    threading.Thread(target=_quietly, args=(meanwhile,), daemon=True).start()
                if sys.platform == "win32" and not str(widened).isascii():
                    with chdir(widened):  # There, Vosk reads a UTF-8 path in the local code page.
                        self._model = load(".")
                else:
                    self._model = load(str(widened))
        except Exception as error:  # Vosk raises nothing narrower.
            raise SpeechError(f"The speech model in {folder} will not load: remove it and install it again.") from error
        self._kaldi = _interruptible(vosk.KaldiRecognizer)

    def knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)

    def decoder(self, phrases: Sequence[str], strict: bool = False) -> Decoder:
        # After any word, Vosk gives half of the odds to all words by their counts, whatever the phrases say.
        # A word that nobody says soaks most of that up.
        pairs = _Pairs(phrases, _BALLAST if strict and self.knows(_BALLAST_WORD) else 0)
        ballast = [" ".join([_BALLAST_WORD] * 100)] * (pairs.ballast // 100)
        listed = json.dumps([*phrases, *ballast], ensure_ascii=False)
        return _Decoder(lambda: self._kaldi(self._model, RATE, listed), _MOST_GUESSES, pairs)

    def transcribe(self, samples: Samples) -> list[Guess]:
        return _Decoder(lambda: self._kaldi(self._model, RATE), _MOST_OPEN_GUESSES, _Pairs((), 0)).hear(samples)


class _Pairs:
    """The odds that Vosk draws from a list of phrases."""

    def __init__(self, phrases: Sequence[str], ballast_share: int) -> None:
        # As hashes, since there may be a hundred thousand pairs.
        words = np.fromiter(map(hash, chain.from_iterable(f"{phrase} .".split() for phrase in phrases)), np.int64)
        self._words, self._pairs = _Tally(words), _Tally(words[:-1] >> 1 ^ words[1:])
        self.ballast = ballast_share * len(words)
        self._all = len(words) + self.ballast + 1
        self.toll = lru_cache(1024)(self._toll)

    def has(self, word: str) -> bool:
        return self._words[hash(word)] > 0

    def _toll(self, before: str, word: str) -> float:
        paired = self._pairs[hash(before) >> 1 ^ hash(word)] / (self._words[hash(before)] or 1)
        return -_PAIRS_WEIGHT * math.log(max(paired, (self._words[hash(word)] or 1) / self._all / 2) / 2)


class _Tally:
    def __init__(self, values: NDArray[np.int64]) -> None:
        self._values, self._counts = np.unique(values, return_counts=True)

    def __getitem__(self, value: int) -> int:
        at = int(self._values.searchsorted(value))
        return int(self._counts[at]) if at < len(self._values) and self._values[at] == value else 0


class _Decoder(Decoder):
    def __init__(self, build: Callable[[], Any], guesses: int, pairs: _Pairs) -> None:
        self._build, self._guesses, self._pairs = build, guesses, pairs
        self._kaldi: Any = None
        self._fed = self._stretch_start = 0

    def prepare(self) -> None:
        if self._kaldi is None:
            heap.trim()
            self._kaldi = self._build()
            heap.trim()
            self._kaldi.SetWords(True)
            self._kaldi.SetMaxAlternatives(self._guesses)

    def add(self, samples: Samples) -> None:
        self.prepare()
        self._fed += len(samples)
        self._kaldi.AcceptWaveform(samples.tobytes())  # Its own end point is ignored, and decoding goes on.

    def feed(self, samples: Samples) -> str:
        self.add(samples)
        return str(json.loads(self._kaldi.PartialResult()).get("partial", ""))

    def lists(self, word: str) -> bool:
        return self._pairs.has(word)

    def toll(self, before: str, word: str) -> float:
        return self._pairs.toll(before, word)

    def drop(self) -> None:
        self._kaldi, self._fed, self._stretch_start = None, 0, 0

    def finish(self) -> list[Guess]:
        if self._fed == self._stretch_start:
            return [Guess()]
        # Vosk's word times count from the decoder's first sample.
        offset, self._stretch_start = self._stretch_start / RATE, self._fed
        found = json.loads(self._kaldi.FinalResult()).get("alternatives", ())
        if self._fed > _RENEW_SECONDS * RATE:
            self.drop()
        return [
            Guess(
                tuple(Word(w["word"], w["start"] - offset, w["end"] - offset) for w in guess.get("result", ())),
                found[0]["confidence"] - guess["confidence"],
            )
            for guess in found
        ] or [Guess()]
