"""Sound files, read as if they were a microphone."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from assistant.speech import SpeechError
from assistant.speech.audio.samples import Converter, Samples


def _open(path: Path) -> Any:
    try:
        import soundfile
    except (ImportError, OSError) as error:
        raise SpeechError("I cannot read recordings without libsndfile: install the package libsndfile1.") from error
    try:
        path.open("rb").close()  # libsndfile calls every such failure "System error".
        return soundfile.SoundFile(path)
    except OSError as error:
        raise SpeechError(f"I cannot open {path}: {error.strerror}.") from error
    except (soundfile.SoundFileError, TypeError) as error:  # TypeError: a .raw file, which has no header.
        raise SpeechError(f"I cannot read {path}: it is not a WAV or FLAC recording.") from error


def check(path: Path) -> None:
    """Raises SpeechError unless the file opens as a recording."""
    _open(path).close()


def read(path: Path) -> Iterator[Samples]:
    """The recording, a little at a time, so that a whole evening of it takes no more memory than a sentence."""
    with _open(path) as recording:
        converter = Converter(recording.samplerate)
        while True:
            try:
                frames = recording.read(recording.samplerate // 4 + 1, dtype="float32", always_2d=True)
            except RuntimeError as error:
                raise SpeechError(f"I cannot read {path} to its end: it is damaged.") from error
            yield converter.convert(frames, last=not len(frames))
            if not len(frames):
                return
