"""What the microphone and the speaker share: a child process each, and native libraries kept off the terminal."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from assistant.speech import SpeechError
from assistant.speech.child import Child
from assistant.speech.devices import device_child
from assistant.speech.devices.tuning import DEVICES


def start(kind: str, name: str | None, backlog: int | None = None) -> Child:
    try:
        return Child(device_child.main, kind, name or "", backlog=backlog)
    except OSError as error:
        raise SpeechError(f"I cannot start the {kind}: {error.strerror}.") from error


def receive(child: Child, seconds: float, stopped: str) -> Any:
    """None if nothing comes in time. Raises the child's own SpeechError, or one with `stopped` if it gave none."""
    try:
        message = child.receive(seconds)
    except TimeoutError:
        return None
    except ChildProcessError:
        raise SpeechError(stopped) from None
    if isinstance(message, SpeechError):
        raise message
    return message


def next_try(lost_at: float) -> float:
    """When to look for a device again."""
    now = time.monotonic()
    return now + (0.5 if now - lost_at < DEVICES.eager else 3.0)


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
