"""What the microphone and the speaker share: a child process each, and native libraries kept off the terminal."""

import json
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from assistant.speech import SpeechError
from assistant.speech.child import Child, Gone, Message
from assistant.speech.devices.device_child import FAILED

OPENING_SECONDS = 8.0
_EAGER_SECONDS = 60.0


@dataclass(frozen=True)
class Device:
    name: str
    rate: float
    channels: int

    @classmethod
    def described(cls, body: bytes) -> "Device":
        return cls(**json.loads(body))


def start(kind: str, name: str | None, backlog: int | None = None) -> Child:
    try:
        return Child("devices.device_child", kind, name or "", backlog=backlog)
    except OSError as error:
        raise SpeechError(f"I cannot start the {kind}: {error.strerror}.") from error


def receive(child: Child, seconds: float, stopped: str) -> Message | None:
    """Raises SpeechError with the child's own account of a failure, or with `stopped` if it gave none."""
    try:
        message = child.receive(seconds)
    except Gone:
        raise SpeechError(stopped) from None
    if message and message[0] == FAILED:
        raise SpeechError(message[1].decode())
    return message


def next_try(lost_at: float) -> float:
    """When to look for a device again. A long absence is looked into less often, since each look starts a process."""
    now = time.monotonic()
    return now + (0.5 if now - lost_at < _EAGER_SECONDS else 3.0)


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
