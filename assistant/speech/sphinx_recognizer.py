"""PocketSphinx, the fallback: it hears worse in noise, but its model comes inside its wheel."""

import io
import tempfile
from collections import defaultdict
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from assistant.speech.audio import RATE, Samples, SpeechError
from assistant.speech.recognizer import MOST_GUESSES, UNKNOWN, Transcript, Word

_FRAMES_A_SECOND = 100


def _spelling(entry: str) -> str:
    """The dictionary writes a word's second pronunciation as "word(2)"."""
    return entry.partition("(")[0]


class SphinxRecognizer:
    def __init__(self) -> None:
        try:
            import pocketsphinx

            dictionary = Path(pocketsphinx.get_model_path("en-us/cmudict-en-us.dict")).read_text(encoding="utf-8")
        except (ImportError, OSError) as error:
            raise SpeechError("I have no speech model: run tableside models to install one.") from error
        self._entries: dict[str, list[str]] = defaultdict(list)
        for line in dictionary.splitlines():
            self._entries[_spelling(line.partition(" ")[0])].append(line)
        self._decoder: Any = None
        self._phrases: Sequence[str] = ()
        self._stretch = bytearray()

    def knows(self, word: str) -> bool:
        return word == UNKNOWN or word in self._entries

    def expect(self, phrases: Sequence[str]) -> None:
        from pocketsphinx import Decoder
        from pocketsphinx.lm import ArpaBoLM

        if phrases == self._phrases:
            return  # This decoder does not grow with use, and a new one is slow to build.
        self._phrases = phrases
        # It has no model of an unknown word, so free text comes out as the nearest expected words.
        text = "\n".join(filter(None, (phrase.replace(UNKNOWN, "").strip() for phrase in phrases)))
        language = ArpaBoLM(text=text, add_start=True)
        language.compute()
        arpa = io.StringIO()
        language.write(arpa)
        # Only the words in use: the whole dictionary takes seconds to load.
        entries = [entry for word in sorted(set(text.split())) for entry in self._entries[word]]
        with tempfile.TemporaryDirectory(prefix="tableside-") as folder:
            arpa_file, words_file = Path(folder, "phrases.arpa"), Path(folder, "words.dict")
            arpa_file.write_text(arpa.getvalue(), encoding="utf-8")
            words_file.write_text("\n".join(entries) + "\n", encoding="utf-8")
            self._decoder = Decoder(lm=str(arpa_file), dict=str(words_file), samprate=RATE, loglevel="FATAL")

    def feed(self, samples: Samples) -> str:
        if not self._stretch:
            self._decoder.start_utt()
        self._stretch += samples.tobytes()
        self._decoder.process_raw(samples.tobytes())
        guess = self._decoder.hyp()
        return str(guess.hypstr) if guess else ""

    def finish(self) -> Transcript:
        if not self._stretch:
            return Transcript()
        self._stretch.clear()
        self._decoder.end_utt()
        words = tuple(
            Word(_spelling(part.word), part.start_frame / _FRAMES_A_SECOND, (part.end_frame + 1) / _FRAMES_A_SECOND)
            for part in self._decoder.seg() or ()
            if _spelling(part.word) in self._entries  # Silences and noises are segments too.
        )
        guesses = islice(self._decoder.nbest() or (), MOST_GUESSES - 1)
        return Transcript(words, tuple(guess.hypstr for guess in guesses if guess))
