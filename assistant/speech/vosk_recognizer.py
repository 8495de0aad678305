"""Vosk, the recogniser of choice."""

import json
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, chdir, contextmanager
from pathlib import Path
from typing import Any

from assistant.speech.audio import RATE, Samples, SpeechError
from assistant.speech.recognizer import Guess, Word

_MOST_GUESSES = 20
_MOST_OPEN_GUESSES = 5
_RENEW_SECONDS = 60
# As shipped, a model keeps too few rivals to choose among, and drops the right words early in noise.
_SEARCH = "--beam=13 --lattice-beam=6"


def _interruptible(vosk_class: Any) -> Any:
    """Ctrl-C while Vosk builds an object leaves it without a handle, and its destructor then prints a traceback."""

    def free(built: Any) -> None:
        if hasattr(built, "_handle"):
            vosk_class.__del__(built)

    return type(vosk_class.__name__, (vosk_class,), {"__del__": free})


@contextmanager
def _widened(folder: Path) -> Iterator[Path]:
    """Vosk takes search settings only from a model's folder, so this is one of links, with settings of its own."""
    with ExitStack() as stack:
        try:
            twin = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="tableside-")))
            (twin / "conf").mkdir()
            settings = (folder / "conf/model.conf").read_text(encoding="utf-8")
            (twin / "conf/model.conf").write_text("\n".join((settings, *_SEARCH.split(), "")), encoding="utf-8")
            for part in (*folder.iterdir(), *(folder / "conf").iterdir()):
                if not (link := twin / part.relative_to(folder)).exists():
                    link.symlink_to(part.resolve(), target_is_directory=part.is_dir())
        except (OSError, ValueError):  # An older layout, or Windows without the right to make links.
            twin = folder
        yield twin


class VoskRecognizer:
    def __init__(self, folder: Path) -> None:
        try:
            import vosk
        except (ImportError, OSError) as error:
            raise SpeechError("The Vosk library will not load: reinstall vosk with pip.") from error
        vosk.SetLogLevel(-1)
        load = _interruptible(vosk.Model)
        try:
            with _widened(folder) as widened:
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

    def decoder(self, phrases: Sequence[str]) -> "_Decoder":
        listed = json.dumps(list(phrases), ensure_ascii=False)
        return _Decoder(lambda: self._kaldi(self._model, RATE, listed), _MOST_GUESSES)

    def transcribe(self, samples: Samples) -> list[Guess]:
        decoder = _Decoder(lambda: self._kaldi(self._model, RATE), _MOST_OPEN_GUESSES)
        decoder.feed(samples)
        return decoder.finish()


class _Decoder:
    def __init__(self, build: Callable[[], Any], guesses: int) -> None:
        self._build, self._guesses = build, guesses
        self._kaldi: Any = None
        self._fed = self._stretch_start = 0

    def feed(self, samples: Samples) -> str:
        if self._kaldi is None:
            self._kaldi = self._build()
            self._kaldi.SetWords(True)
            self._kaldi.SetMaxAlternatives(self._guesses)
        self._fed += len(samples)
        self._kaldi.AcceptWaveform(samples.tobytes())  # Its own end point is ignored, and decoding goes on.
        return str(json.loads(self._kaldi.PartialResult()).get("partial", ""))

    def finish(self) -> list[Guess]:
        if self._fed == self._stretch_start:
            return [Guess()]
        # Vosk's word times count from the decoder's first sample.
        offset, self._stretch_start = self._stretch_start / RATE, self._fed
        found = json.loads(self._kaldi.FinalResult()).get("alternatives", ())
        if self._fed > _RENEW_SECONDS * RATE:  # Its caches only grow.
            self._kaldi, self._fed, self._stretch_start = None, 0, 0
        return [
            Guess(
                tuple(Word(w["word"], w["start"] - offset, w["end"] - offset) for w in guess.get("result", ())),
                found[0]["confidence"] - guess["confidence"],
            )
            for guess in found
        ] or [Guess()]
