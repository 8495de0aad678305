"""How long a device is waited for, in seconds."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Tuning:
    opening: float = 8.0  # For a child to start and a device to wake.
    eager: float = 60.0  # A longer absence is looked into less often, since each look starts a process.
    backlog: float = 20  # Of sound, kept while the listener is busy.
    dead: float = 3  # A microphone that gives nothing for this long has stopped.
    muted: float = 3  # Of exact silence. Some headsets give a little between words.
    steady: float = 10  # After running this long, its next stop is news again.


DEVICES = Tuning()
