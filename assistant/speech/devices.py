"""What the microphone and the speaker share: PortAudio, and keeping native libraries off the terminal."""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from assistant.speech.audio import SpeechError

OPENING = threading.RLock()
"""PortAudio does not allow two threads to open or close streams at once."""


def portaudio() -> Any:
    """The sounddevice module."""
    try:
        import sounddevice
    except ImportError as error:
        raise SpeechError("The sounddevice library is missing: run pip install sounddevice.") from error
    except OSError as error:
        cure = "install the package libportaudio2" if sys.platform == "linux" else "reinstall sounddevice with pip"
        raise SpeechError(f"PortAudio is missing, so I can neither listen nor speak: {cure}.") from error
    except Exception as error:  # Its own PortAudioError, which cannot be named when the import fails.
        raise SpeechError("The sound system does not answer: restart it, then start Tableside again.") from error
    return sounddevice


@contextmanager
def native_logs_hidden() -> Iterator[None]:
    """ALSA, PortAudio and Kaldi write straight to descriptor 2, and a screen reader would read it all out.

    Python's own `sys.stderr` still reaches the terminal.
    """
    original = sys.stderr
    if original is not sys.__stderr__ or original is None:
        yield
        return
    original.flush()
    with os.fdopen(os.dup(2), "w", buffering=1, encoding=original.encoding, errors="backslashreplace") as terminal:
        nowhere = os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, 2)
        os.close(nowhere)
        sys.stderr = terminal
        try:
            yield
        finally:
            sys.stderr = original
            os.dup2(terminal.fileno(), 2)
