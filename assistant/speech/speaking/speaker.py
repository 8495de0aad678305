"""Speaks replies in order, without making the caller wait. A speaker that goes is looked for until it is back."""

import queue
import re
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from assistant import settings
from assistant.speech import SpeechError
from assistant.speech.child import Child
from assistant.speech.devices import opening as devices
from assistant.speech.devices.device_child import Device, Order, Progress
from assistant.speech.devices.tuning import DEVICES
from assistant.speech.models import natural_voices
from assistant.speech.speaking import earcons
from assistant.speech.speaking.earcons import Earcon
from assistant.speech.speaking.synthesis import Sound, Synthesizer
from assistant.speech.speaking.tuning import SPEAKING

_LOST = "I have lost the speaker: check that it is on and connected."


@dataclass(frozen=True)
class _Job:
    number: int
    text: str
    earcon: Earcon | None
    pieces: tuple[Future[Sound], ...]
    is_reply: bool = False


@dataclass
class Span:
    """A stretch in which the speaker was sounding, on the monotonic clock."""

    began: float
    until: float
    """Moves on while it plays, so a speaker that hangs does not leave the assistant deaf as well."""
    sounded: float
    """When there was first anything to hear."""


def _described(child: Child, seconds: float) -> Device:
    if not isinstance(device := devices.receive(child, seconds, _LOST), Device):
        raise SpeechError(_LOST)
    return device


class Speaker:
    def __init__(self, report: Callable[[str], None], name: str | None = None) -> None:
        """`report` is told, on another thread, of each trouble and its end, once."""
        self.trouble: str | None = None
        """Why nothing can be played now."""
        self.device: Device | None = None
        self.synthesizer = Synthesizer(report)
        self._report, self._name = report, name
        self._child: Child | None = None
        self._waiting: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._renderer = ThreadPoolExecutor(1, "synthesizer")
        self._asked = self._finished = self._dropped = 0
        self._spans: deque[Span] = deque(maxlen=32)
        self._lock = threading.Lock()
        self._missed = ""
        self._voiceless = self._closed = False
        self._look_at = self._lost_at = self._awake_until = 0.0
        self._player = threading.Thread(target=self._play_all, name="speaker", daemon=True)
        self._player.start()

    def say(self, text: str, earcon: Earcon | None = None, chimed: bool = False) -> None:
        """With no text, the earcon plays alone, and the microphone may go on listening through it.

        `chimed` means that it already has.
        """
        chosen, is_reply = settings.current(), earcon is not None
        text, earcon = text if any(map(str.isalnum, text)) else "", earcon if chosen.sounds and not chimed else None
        if not (text or earcon):
            return
        # Piper is slow enough that the first sentence should not wait for the rest.
        parts = re.split(r"(?<=[.?!;]) (?=\w)", text) if chosen.voice.startswith(natural_voices.PREFIX) else [text]
        with self._lock:
            number = self._asked = self._asked + 1
            pieces = tuple(self._renderer.submit(self._render, number, part, chosen) for part in parts if part)
            self._waiting.put(_Job(number, text, earcon, pieces, is_reply))

    def try_out(self) -> None:
        """Plays a moment of silence, so that `trouble` is up to date once it is no longer busy."""
        with self._lock:
            self._asked += 1
            self._waiting.put(_Job(self._asked, "", None, ()))

    def stop(self) -> None:
        """Cuts short what is being said, and drops what was waiting. Any thread may call it."""
        with self._lock:
            self._dropped, self._missed = self._asked, ""
            if self._child:
                self._child.send(Order.STOP)

    def voices(self) -> Future[list[str]]:
        return self._renderer.submit(self.synthesizer.voices)

    @property
    def busy(self) -> bool:
        return self._finished < self._asked

    def span_at(self, start: float, end: float, lag: float = 0.0) -> Span | None:
        """The speech that the microphone could have picked up between two times, if sound takes `lag` to reach it."""
        with self._lock:
            return next((span for span in reversed(self._spans) if start < span.until + lag and span.began < end), None)

    def close(self) -> None:
        self._closed = True
        self.stop()
        self._waiting.put(None)
        self.synthesizer.close()  # Ends any rendering, whose thread would hold up the program's exit.
        self._disconnect()
        self._player.join(timeout=1)
        self._disconnect()

    def _render(self, number: int, text: str, chosen: settings.Settings) -> Sound:
        if number <= self._dropped:
            return Sound(np.zeros(0, np.float32), 1)
        return self.synthesizer.render(text, chosen.speed, chosen.voice)

    def _play_all(self) -> None:
        while not self._closed:
            try:
                job = self._waiting.get(timeout=max(0, self._look_at - time.monotonic()))
            except queue.Empty:
                self._attempt(None)
                continue
            if job and job.number > self._dropped:
                self._attempt(job)
            self._finished = job.number if job else self._finished

    def _attempt(self, job: _Job | None) -> None:
        """Plays the job; or with none, checks that the speaker is there, and which it is."""
        try:
            if self.trouble and time.monotonic() < self._look_at:
                raise SpeechError(self.trouble)
            child, device = self._connected()
            if job:
                self._play(child, device, job)
            else:
                child.send(Order.CHECK)
                self.device = _described(child, SPEAKING.stall)
        except SpeechError as error:
            self._lose(str(error), job)
            return
        self._look_at = time.monotonic() + SPEAKING.check
        if self.trouble:
            self.trouble, missed, self._missed = None, self._missed, ""
            self._report("The speaker is working again.")
            self.say("" if job else missed)

    def _lose(self, why: str, job: _Job | None) -> None:
        self._disconnect()
        if job and job.number > self._dropped and job.is_reply:
            self._missed = job.text or self._missed
        if self.trouble is None and not self._closed:
            self.trouble, self._lost_at = why, time.monotonic()
            self._report(f"{why} Replies are still printed.")
            self._look_at = 0.0
        if time.monotonic() >= self._look_at:
            self._look_at = devices.next_try(self._lost_at)

    def _connected(self) -> tuple[Child, Device]:
        if self._child is None or self.device is None:
            child = self._child = devices.start("speaker", self._name)
            self.device = _described(child, DEVICES.opening)
            return child, self.device
        return self._child, self.device

    def _disconnect(self) -> None:
        child, self._child = self._child, None
        if child:
            child.close()

    def _play(self, child: Child, device: Device, job: _Job) -> None:
        chosen, began = settings.current(), time.monotonic()
        opening = earcons.sound_of(job.earcon, device.rate) if job.earcon else np.zeros(0, np.float32)
        lead = chosen.lead_in / 1000 if job.text and began > self._awake_until else 0.0
        hiss = max(round(lead * device.rate) - len(opening), round(0.05 * device.rate) * bool(job.earcon))
        noise = np.random.default_rng(0).uniform(-SPEAKING.waking_hiss, SPEAKING.waking_hiss, hiss)
        span = Span(began, began + SPEAKING.echo, began if job.earcon else began + lead)

        def send(samples: NDArray[np.floating]) -> None:
            # The ear hears loudness on a curve.
            scaled = np.clip(samples * (chosen.volume / 100) ** 1.6, -1, 1).astype(np.float32)
            child.send(np.repeat(scaled, device.channels).tobytes())

        with self._lock:
            if job.number <= self._dropped:
                return
            self._spans.extend([span] * bool(job.text))
            child.send(Order.BEGIN)
        send(np.concatenate((opening, noise)))
        pieces, ended, stalled = deque(job.pieces), False, 0.0
        while True:
            while pieces and pieces[0].done():
                piece = pieces.popleft()
                send(self._samples(piece, device.rate, SPEAKING.sentence_gap * 200 / chosen.speed * bool(pieces)))
            if not ended and (not pieces or job.number <= self._dropped):
                child.send(Order.END)
                pieces, ended = deque(), True
            message = devices.receive(child, SPEAKING.poll, _LOST)
            stalled = 0.0 if message else stalled + SPEAKING.poll
            if stalled > SPEAKING.stall:
                raise SpeechError(_LOST)
            if message:
                span.until = time.monotonic() + SPEAKING.echo
                self._awake_until = time.monotonic() + SPEAKING.awake
                if message is Progress.DONE:
                    return

    def _samples(self, piece: Future[Sound], rate: float, gap: float) -> NDArray[np.floating]:
        import soxr

        try:
            sound = piece.result()
        except SpeechError as error:
            if not (self._voiceless or self._closed):
                self._voiceless = True
                self._report(f"{error} Replies are still printed.")
            return np.zeros(0)
        if not len(sound.samples):
            return sound.samples
        self._voiceless = False
        samples = soxr.resample(sound.samples / np.abs(sound.samples).max(), sound.rate, rate)
        return np.pad(samples, (0, round(gap * rate)))
