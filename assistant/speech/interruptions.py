"""What the microphone picks up while the assistant speaks. Almost all of it is thrown away.

Only a sound well above what the microphone usually hears of the speaker is listened to, and only for "stop" and the
wake phrase. So a headset can interrupt, and a speaker that drowns the microphone cannot interrupt itself.
"""

import statistics
from collections import deque
from collections.abc import Sequence
from enum import Enum

import numpy as np

from assistant.speech import wake as wake_phrase
from assistant.speech.audio import Samples
from assistant.speech.everyday import EVERYDAY
from assistant.speech.microphone import Block
from assistant.speech.recognizer import UNKNOWN, Recognizer
from assistant.speech.speaker import Span

_STOP = "stop"
_LOOK_ALIKES = "start stuff top shop step stay still story star stock spot stand stab stone drop got not what so some"
_COPIES = 12
_DECOYS = 150
_ABOVE_USUAL = 3.0
_ABOVE_ROOM = 4.0
_FADED = 0.2
_FAINTEST = 40.0
_LONGEST_LAG = 1.0
# These count blocks of a twentieth of a second.
_MEMORY = 160
_LEAD_IN = 5
_PAUSE = 5
_LONGEST_BURST = 36
_SHORTEST_WORD, _LONGEST_WORD = 4, 16
_ENOUGH = 10


class Interruption(Enum):
    STOP = "stop"
    CALL = "call"
    """The wake phrase: a command is on its way."""


def _level(samples: Samples) -> float:
    return float(np.sqrt(np.mean(np.square(samples, dtype=np.float32)))) if len(samples) else 0.0


class Interruptions:
    def __init__(self, recognizer: Recognizer, wake: Sequence[str]) -> None:
        self._wake = wake if all(map(recognizer.knows, wake)) else ()
        wanted = [_STOP, *([" ".join(self._wake)] if self._wake else [])]
        decoys = list(filter(recognizer.knows, (*EVERYDAY[:_DECOYS], *_LOOK_ALIKES.split() * (_COPIES // 2))))
        phrases = [*wanted * _COPIES, *decoys, *[UNKNOWN] * _COPIES]
        self._decoder, self._word_decoder = recognizer.decoder(phrases), recognizer.decoder(phrases)
        self._room: deque[float] = deque(maxlen=_MEMORY)
        self._usual: deque[float] = deque(maxlen=_MEMORY)
        self._before: deque[Samples] = deque(maxlen=_LEAD_IN)
        self._burst: list[Samples] = []
        self._quiet = self._word_fed = 0
        self._span: Span | None = None
        self._levels: list[tuple[float, float]] = []
        self._lags: deque[float] = deque(maxlen=3)

    @property
    def lag(self) -> float:
        """How late the speaker's sound reaches the microphone, as through Bluetooth. Zero if it does not."""
        return statistics.median([*self._lags, *self._lag_now()] or [0.0])

    def overhear(self, block: Block, span: Span) -> Interruption | None:
        """Takes a block from while the assistant was speaking."""
        level = _level(block.samples)
        if span is not self._span:
            self._lags += self._lag_now()
            self._span, self._levels = span, []
        self._levels.append((block.began, level))
        loud = len(self._usual) >= _ENOUGH and level > max(self._gate(), _ABOVE_USUAL * np.percentile(self._usual, 80))
        if not (loud or self._burst):
            self._usual.append(level)
            self._before.append(block.samples)
            return None
        fresh = [block.samples] if self._burst else [*self._before, block.samples]
        self._burst += fresh
        self._quiet = 0 if loud else self._quiet + 1
        words = [_STOP] if self._is_stop() else self._decoder.feed(np.concatenate(fresh)).split()
        if self._wake and wake_phrase.find(self._wake, words):
            return Interruption.CALL
        if words == [_STOP]:
            return Interruption.STOP
        if self._quiet >= _PAUSE or len(self._burst) >= _LONGEST_BURST:
            self._usual += map(_level, self._burst)
            self.take_burst()
        return None

    def _is_stop(self) -> bool:
        """The running guess trails the sound by a quarter of a second, so a lone word is judged whole as it fades."""
        length = len(self._burst) - _LEAD_IN
        if length > _LONGEST_WORD:
            return False
        self._word_decoder.feed(np.concatenate(self._burst[self._word_fed :]))
        self._word_fed = len(self._burst)
        levels = list(map(_level, self._burst))
        if length < _SHORTEST_WORD or not (self._quiet == 1 or levels[-1] < _FADED * max(levels) <= levels[-2]):
            return False
        self._word_fed = 0
        self._word_decoder.feed(np.tile(self._burst[0], 2))
        return self._word_decoder.finish()[0].spelt == [_STOP]

    def take_burst(self) -> Samples:
        """Ends the sound that was being listened to, and returns it from its start."""
        burst, self._burst, self._word_fed = self._burst, [], 0
        self._before.clear()
        self._decoder.finish()
        self._word_decoder.finish()
        return np.concatenate(burst) if burst else np.empty(0, np.int16)

    def hear_room(self, block: Block) -> None:
        """Takes a block from while the assistant was silent."""
        self._room.append(_level(block.samples))

    def _gate(self) -> float:
        return max(_FAINTEST, _ABOVE_ROOM * float(np.percentile(self._room, 20)) if self._room else 0.0)

    def _lag_now(self) -> list[float]:
        if self._span is None or len(self._levels) < _ENOUGH:
            return []
        gate = max(self._gate(), max(level for _, level in self._levels) / 8)
        loud = [began for began, level in self._levels if level > gate]
        # An echo fills much of the reply. One word from a player does not.
        if len(loud) < max(_ENOUGH, len(self._levels) / 3):
            return [0.0]
        return [min(_LONGEST_LAG, max(0.0, loud[0] - self._span.sounded))]
