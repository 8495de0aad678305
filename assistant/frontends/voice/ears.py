"""Feeds the microphone to the listener, less the assistant's own voice, and says when it is in trouble."""

import time
from collections import deque
from collections.abc import Callable

from assistant.frontends.voice.hearing import Hearing
from assistant.speech.audio.samples import RATE
from assistant.speech.cures import MUTED
from assistant.speech.devices.microphone import Block, Microphone
from assistant.speech.hearing.verdicts import Heard
from assistant.speech.recognizers.recognizer import Recognizer
from assistant.speech.speaking.interruptions import Interruption, Interruptions
from assistant.speech.speaking.speaker import Span, Speaker

_MUTINGS_TOLD = 3
_MUTING_MEMORY_SECONDS = 1800


class Ears:
    def __init__(
        self,
        hearing: Hearing,
        recognizer: Recognizer,
        microphone: str | None,
        speaker: Speaker,
        warn: Callable[[str], None],
    ) -> None:
        self.hearing, self._speaker, self._warn = hearing, speaker, warn
        self._interruptions = Interruptions(recognizer, hearing.listener.wake)
        self.microphone = Microphone(microphone)  # Last, so that no sound piles up.
        self.listening = False
        """Whether the last sound reached the listener."""
        self.addressed = False
        """Whether the speech that is under way began with the wake phrase, or needs none."""
        self._talked_over: Span | None = None
        self._trouble: str | None = None
        self._mutings: deque[float] = deque(maxlen=_MUTINGS_TOLD)
        self._untold = self._called = self._fell_behind = False

    def listen(self, act: Callable[[Heard], None], *, wary: bool) -> None:
        """Waits a moment for sound. `wary` is for when a late echo could pass for a command."""
        block, listener = self.microphone.read(), self.hearing.listener
        self._watch()
        if block is None:
            self.listening = self.listening and not self.microphone.trouble
            return
        if self._own_voice(block, wary):
            self.listening = False
            return
        self._interruptions.hear_room(block)
        if block.after_gap or not self.listening:
            listener.forget()
            # Someone who began just before the reply ended is heard from their first word.
            listener.feed(self._interruptions.take_burst()[: None if self._talked_over or not wary else 0], act)
        self.listening = True
        if block.after_gap and not self._fell_behind:
            self._fell_behind = True
            self._warn("I fell behind and missed some speech: close other programs if it keeps on.")
        self.addressed = listener.in_command
        listener.feed(block.samples, act)
        if listener.called and not self._called and not self.hearing.resting:
            self._speaker.say("", "listening")
        self._called = listener.called

    def _own_voice(self, block: Block, wary: bool) -> bool:
        lag = self._interruptions.lag if wary else 0.0
        span = self._speaker.span_at(block.began, block.began + len(block.samples) / RATE, lag)
        if span is None or span is self._talked_over:
            return False
        self._talked_over = None
        if interruption := self._interruptions.overhear(block, span):
            self._speaker.stop()
            if interruption is Interruption.CALL:
                self._talked_over = span
            else:
                self._interruptions.take_burst()
        return True

    def _watch(self) -> None:
        trouble, now = self.microphone.trouble, time.monotonic()
        if trouble == self._trouble:
            return
        self._trouble = trouble
        if trouble == MUTED:
            # Some headsets give exact silence between words, and some players mute theirs between turns.
            self._untold = len(self._mutings) == _MUTINGS_TOLD and now - self._mutings[0] < _MUTING_MEMORY_SECONDS
            if self._untold:
                return
            self._mutings.append(now)
        if trouble:
            self._untold = False
            self._warn(f"{trouble} You can still type.")
        elif not self._untold:
            self._warn("The microphone is working again.")
