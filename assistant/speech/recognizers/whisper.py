"""Whisper, for free text. It needs the `dictation` extra."""

import importlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from assistant.speech import SpeechError, cures
from assistant.speech.audio.samples import RATE, Samples
from assistant.speech.recognizers.opinion import OpenRecognizer, Opinion, Written

_TOKENS_A_SECOND = 8
_MOST_NAMES = 30


class Whisper(OpenRecognizer):
    def __init__(self, model: str) -> None:
        """`model` is a folder in CTranslate2's format, or a name that faster-whisper fetches from the hub once."""
        try:
            load = importlib.import_module("faster_whisper").WhisperModel
        except (ImportError, OSError) as error:
            raise SpeechError(f"Dictation needs faster-whisper. Run: {cures.to_add('faster-whisper')}") from error
        folder = Path(model).expanduser()
        if folder.is_dir():
            model = str(folder)
            # Without its tokenizer, faster-whisper would go online for one.
            if missing := [name for name in ("model.bin", "tokenizer.json") if not (folder / name).is_file()]:
                raise SpeechError(f"{folder} is not a faster-whisper model: it has no {missing[0]}.")
        elif folder.is_absolute() or model.startswith("."):
            raise SpeechError(f"There is no dictation model at {folder}.")
        for offline in (True, False):
            try:
                self._model = load(model, device="cpu", compute_type="int8", local_files_only=offline)
                return
            except Exception as error:  # The hub's, the network's and CTranslate2's errors share no narrower class.
                cause = error
        raise SpeechError(f"The dictation model {model} will not load: check its name and the network.") from cause

    def hear(self, samples: Samples, names: Sequence[str]) -> Opinion:
        segments, _ = self._model.transcribe(
            samples.astype(np.float32) / max(int(np.abs(samples.astype(int)).max(initial=0)) * 2, 1),
            language="en",
            beam_size=3,
            temperature=0,
            without_timestamps=True,
            initial_prompt=f"We are playing with {', '.join(names[:_MOST_NAMES])}." if names else None,
            # In noise it can repeat itself without end.
            max_new_tokens=min(round(_TOKENS_A_SECOND * len(samples) / RATE) + 8, 200),
        )
        return Written(" ".join(segment.text.strip() for segment in segments))
