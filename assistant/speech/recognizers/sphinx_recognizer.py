"""PocketSphinx, the fallback: it hears worse in noise, but its model comes inside its wheel."""

import importlib.util
import io
import tempfile
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from assistant.language.words import dictionary
from assistant.language.words.dictionary import spelling
from assistant.language.words.tokens import UNHEARD
from assistant.speech import SpeechError
from assistant.speech.audio.samples import RATE, Samples
from assistant.speech.recognizers.recognizer import Decoder, Guess, Recognizer, Word

_FRAMES_A_SECOND = 100
_CURE = "Run: tableside models fetch"


def present() -> bool:
    """It has no wheel for some Pythons."""
    return importlib.util.find_spec("pocketsphinx") is not None


class SphinxRecognizer(Recognizer):
    def __init__(self) -> None:
        if not present():
            raise SpeechError(f"I have no speech model, and PocketSphinx is not here to stand in. {_CURE}")
        self._entries: dict[str, list[str]] = defaultdict(list)
        try:
            import pocketsphinx  # noqa: F401

            for entry, said in dictionary.entries():
                self._entries[spelling(entry)].append(f"{entry} {said}")
        except (ImportError, OSError) as error:
            raise SpeechError(f"I have no speech model, and PocketSphinx will not load. {_CURE}") from error

    def knows(self, word: str) -> bool:
        return word == UNHEARD or word in self._entries

    def decoder(self, phrases: Sequence[str], strict: bool = False) -> Decoder:
        import pocketsphinx
        from pocketsphinx.lm import ArpaBoLM

        # It has no model of an unknown word, so free text comes out as the nearest expected words.
        text = "\n".join(filter(None, (phrase.replace(UNHEARD, "").strip() for phrase in phrases)))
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
            return _Decoder(
                pocketsphinx.Decoder(lm=str(arpa_file), dict=str(words_file), samprate=RATE, loglevel="FATAL")
            )

    def transcribe(self, samples: Samples) -> list[Guess]:
        import pocketsphinx

        return _Decoder(pocketsphinx.Decoder(samprate=RATE, loglevel="FATAL"), whole=True).hear(samples)


class _Decoder(Decoder):
    def __init__(self, sphinx: Any, whole: bool = False) -> None:
        self._sphinx, self._whole = sphinx, whole
        self._begun = False

    def feed(self, samples: Samples) -> str:
        if not len(samples):
            return ""
        if not self._begun:
            self._begun = True
            self._sphinx.start_utt()
        self._sphinx.process_raw(samples.tobytes(), full_utt=self._whole)
        guess = self._sphinx.hyp()
        return str(guess.hypstr) if guess else ""

    def finish(self) -> list[Guess]:
        """One guess only: its runners-up have neither word times nor scores that compare."""
        if not self._begun:
            return [Guess()]
        self._begun = False
        self._sphinx.end_utt()
        words = tuple(
            Word(spelling(part.word), part.start_frame / _FRAMES_A_SECOND, (part.end_frame + 1) / _FRAMES_A_SECOND)
            for part in self._sphinx.seg() or ()
            if part.word[0] not in "<[("  # Silences and noises are segments too.
        )
        return [Guess(words)]
