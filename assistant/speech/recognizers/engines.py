"""The one place that chooses a recogniser."""

import importlib.util
from collections.abc import Callable
from pathlib import Path

from assistant import settings
from assistant.speech import SpeechError
from assistant.speech.models import moonshine_model, vosk_models
from assistant.speech.recognizers.moonshine import Moonshine
from assistant.speech.recognizers.opinion import OpenRecognizer
from assistant.speech.recognizers.recognizer import Recognizer
from assistant.speech.recognizers.sphinx_recognizer import SphinxRecognizer
from assistant.speech.recognizers.vosk_recognizer import VoskRecognizer
from assistant.speech.recognizers.whisper import Whisper

NO_DICTATION = "none"


def for_model(folder: Path | None, meanwhile: Callable[[], object] | None = None) -> Recognizer:
    """With no model, the engine that carries its own."""
    return VoskRecognizer(folder, meanwhile) if folder else SphinxRecognizer()


def load_recognizer(
    chosen: str | None,
    tell: Callable[[str], None],
    note: Callable[[str], None],
    meanwhile: Callable[[], object] | None = None,
) -> Recognizer:
    """Fetches a model if need be, and falls back unless one was chosen. `note` gets what is not worth saying aloud."""
    folder = vosk_models.locate(chosen)
    try:
        if folder is None and vosk_models.addresses():
            tell("Fetching the speech model, this once.")
        return for_model(folder or vosk_models.fetch(note), meanwhile)
    except SpeechError as error:
        if chosen:
            raise
        if folder or vosk_models.addresses():
            note(str(error))
    recognizer = for_model(None)
    tell("Using the built-in speech model, which hears less well. For the better one, run tableside models fetch.")
    return recognizer


def load_open_recognizer(
    chosen: str | None, tell: Callable[[str], None], note: Callable[[str], None]
) -> OpenRecognizer | None:
    """Moonshine, fetched if need be, unless a Whisper model or none is chosen. Play can go on without any."""
    chosen = chosen or settings.current().dictation
    if chosen == NO_DICTATION:
        return None
    try:
        if chosen:
            return Whisper(chosen)
    except SpeechError as error:
        tell(f"{error} I will manage without it.")
    folder = moonshine_model.locate() or moonshine_model.fetch_once(tell, note)
    if folder and importlib.util.find_spec("onnxruntime") is None:
        note(str(moonshine_model.lack()))
        return None
    return Moonshine(folder) if folder else None
