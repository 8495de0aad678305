"""Vosk, the recogniser of choice."""

import json
import sys
from collections.abc import Sequence
from contextlib import chdir
from pathlib import Path
from typing import Any

from assistant.speech.audio import RATE, Samples, SpeechError
from assistant.speech.recognizer import MOST_GUESSES, Transcript, Word

# A guess that scores this far below the best is no rival, and would only tempt the parser into a wrong command.
_RIVAL_MARGIN = 8.0


def _interruptible(vosk_class: Any) -> Any:
    """Ctrl-C while Vosk builds an object leaves it without a handle, and its destructor then prints a traceback."""

    def free(built: Any) -> None:
        if hasattr(built, "_handle"):
            vosk_class.__del__(built)

    return type(vosk_class.__name__, (vosk_class,), {"__del__": free})


class VoskRecognizer:
    def __init__(self, folder: Path) -> None:
        try:
            import vosk
        except (ImportError, OSError) as error:
            raise SpeechError("The Vosk library will not load: reinstall vosk with pip.") from error
        vosk.SetLogLevel(-1)
        load = _interruptible(vosk.Model)
        try:
            if sys.platform == "win32" and not str(folder).isascii():
                with chdir(folder):  # There, Vosk reads a UTF-8 path in the local code page.
                    self._model = load(".")
            else:
                self._model = load(str(folder))
        except Exception as error:  # Vosk raises nothing narrower.
            raise SpeechError(f"The speech model in {folder} will not load: remove it and install it again.") from error
        self._new_decoder = _interruptible(vosk.KaldiRecognizer)
        self._decoder: Any = None
        self._fed = self._stretch_start = 0

    def knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)

    def expect(self, phrases: Sequence[str]) -> None:
        # Always a new decoder: an old one's caches only grow, and SetGrammar can abort the process.
        self._decoder = self._new_decoder(self._model, RATE, json.dumps(list(phrases), ensure_ascii=False))
        self._decoder.SetWords(True)
        self._decoder.SetMaxAlternatives(MOST_GUESSES)
        self._fed = self._stretch_start = 0

    def feed(self, samples: Samples) -> str:
        self._fed += len(samples)
        self._decoder.AcceptWaveform(samples.tobytes())  # Its own end point is ignored, and decoding goes on.
        return str(json.loads(self._decoder.PartialResult()).get("partial", ""))

    def finish(self) -> Transcript:
        if self._fed == self._stretch_start:
            return Transcript()
        # Vosk's word times count from the decoder's first sample.
        offset, self._stretch_start = self._stretch_start / RATE, self._fed
        guesses = json.loads(self._decoder.FinalResult()).get("alternatives")
        if not guesses:
            return Transcript()
        best, *others = guesses
        return Transcript(
            tuple(Word(word["word"], word["start"] - offset, word["end"] - offset) for word in best.get("result", ())),
            tuple(
                other["text"].strip() for other in others if best["confidence"] - other["confidence"] < _RIVAL_MARGIN
            ),
        )
