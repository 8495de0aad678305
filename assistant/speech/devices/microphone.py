"""The microphone: the system's default, or one chosen by name. It is looked for again whenever it goes."""

import time
from dataclasses import dataclass

import numpy as np

from assistant.speech import SpeechError
from assistant.speech.audio.samples import Converter, Samples
from assistant.speech.child import Child
from assistant.speech.cures import MUTED, WILL_NOT_OPEN
from assistant.speech.devices import opening
from assistant.speech.devices.device_child import BLOCK_SECONDS, Captured, Device
from assistant.speech.devices.tuning import DEVICES

_STOPPED = "The microphone has stopped: check its plug."


@dataclass(frozen=True)
class Block:
    samples: Samples
    began: float
    """When its first sample was sounded, on the monotonic clock."""
    after_gap: bool
    """Whether sound was lost just before it, because nobody read it in time."""


class Microphone:
    """For one thread."""

    def __init__(self, name: str | None = None) -> None:
        self.trouble: str | None = None
        """Why nothing can be heard now, with the cure."""
        self.device: Device | None = None
        """The one last opened."""
        self.sounded = False
        """Whether it has ever given more than exact silence."""
        self._name = name
        self._child: Child | None = None
        self._converter: Converter | None = None
        self._taken = self._silent = 0
        self._falls = 0
        """How often it has stopped since it last ran steadily."""
        self._ran = False
        self._waited = self._lost_at = self._try_at = 0.0
        self.read(0)

    def read(self, seconds: float = 2 * BLOCK_SECONDS) -> Block | None:
        """The next sound, or None if that long passes without any."""
        try:
            if self._child is None:
                if time.monotonic() < self._try_at:
                    time.sleep(seconds)
                    return None
                self._child = opening.start("microphone", self._name, round(DEVICES.backlog / BLOCK_SECONDS))
            return self._next(self._child, seconds)
        except SpeechError as error:
            self._falls += bool(self._taken)
            self.close()
            # The first cause stands, except that no plug will mend a microphone that is there and refused.
            if self.trouble in (None, MUTED) or str(error) == WILL_NOT_OPEN != self.trouble:
                self.trouble, self._lost_at = str(error), time.monotonic()
            self._try_at = opening.next_try(self._lost_at)
            return None

    def _next(self, child: Child, seconds: float) -> Block | None:
        message: Device | Captured | None = opening.receive(child, seconds, _STOPPED)
        if message is None:
            # Waits are counted, not clocked, so that a laptop's sleep is not taken for a dead microphone.
            self._waited += seconds
            if self._waited >= (DEVICES.dead if self._converter else DEVICES.opening):
                # One that never ran may be waiting for the player to answer the system's question about access.
                raise SpeechError(_STOPPED if self._ran else WILL_NOT_OPEN)
            return None
        self._waited = 0.0
        if isinstance(message, Device):
            self.device, self._converter = message, Converter(message.rate)
            return None
        if not (self.device and self._converter):
            # So long went by unread that even the device's description was dropped.
            self.close()
            return None
        began, number, sound = message
        frames = np.frombuffer(sound, np.float32).reshape(-1, self.device.channels)
        self._ran, self._falls = True, 0 if number * BLOCK_SECONDS >= DEVICES.steady else self._falls
        # A working microphone always has some hiss.
        self._silent = 0 if frames.any() else self._silent + 1
        if not self._silent:
            # One that keeps stopping is still listened to, but is not announced each time that it comes and goes.
            self.trouble, self.sounded = self.trouble if self._falls > 1 else None, True
        elif self._silent * BLOCK_SECONDS >= DEVICES.muted:
            self.trouble = MUTED
        after_gap, self._taken = number != self._taken + 1, number
        return Block(self._converter.convert(frames), began, after_gap)

    def close(self) -> None:
        if self._child:
            self._child.close()
        self._child = self._converter = None
        self._taken, self._silent, self._waited = 0, 0, 0.0
