"""What the microphone picks up while the assistant speaks. Almost all of it is thrown away.

Only a sound well above what the microphone usually hears of the speaker is listened to, and only for "stop" and the
wake phrase. So a headset can interrupt, and a speaker that drowns the microphone cannot interrupt itself.
"""

import statistics
from collections import deque
from collections.abc import Sequence
from enum import Enum

import numpy as np

from assistant.language.words.tokens import UNHEARD
from assistant.speech.audio.samples import Samples
from assistant.speech.devices.device_child import BLOCK_SECONDS
from assistant.speech.devices.microphone import Block
from assistant.speech.recognizers.recognizer import Recognizer
from assistant.speech.speaking.speaker import Span
from assistant.speech.speaking.tuning import SPEAKING
from assistant.speech.vocabulary import wake as wake_phrase
from assistant.speech.vocabulary.everyday import EVERYDAY

_STOP = "stop"
_LOOK_ALIKES = "start stuff top shop step stay still story star stock spot stand stab stone drop got not what so some"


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
        decoys = [*EVERYDAY[: SPEAKING.decoys], *_LOOK_ALIKES.split() * (SPEAKING.copies // 2)]
        phrases = [*wanted * SPEAKING.copies, *filter(recognizer.knows, decoys), *[UNHEARD] * SPEAKING.copies]
        self._decoder, self._word_decoder = recognizer.decoder(phrases), recognizer.decoder(phrases)
        self._room: deque[float] = deque(maxlen=SPEAKING.memory)
        self._usual: deque[float] = deque(maxlen=SPEAKING.memory)
        self._unproven: tuple[Span, int] | None = None
        """The reply that the last burst came in, and how many usual levels date from its start."""
        self._still = 0
        self._before: deque[Samples] = deque(maxlen=SPEAKING.lead_in)
        self._burst: list[Samples] = []
        self._quiet = self._word_fed = 0
        self._span: Span | None = None
        self._levels: list[tuple[float, float]] = []
        self._ringing = 0.0
        self._lags: deque[float] = deque(maxlen=3)

    @property
    def lag(self) -> float:
        """How late the speaker's sound reaches the microphone, as through Bluetooth. Zero if it does not."""
        if not self._lags and len(self._levels) < SPEAKING.longest_lag / BLOCK_SECONDS:
            return SPEAKING.longest_lag  # Too little has been heard to tell.
        return max(statistics.median(self._lags or [0.0]), (self._echo() or (0.0, 0.0))[0], self._ringing)

    def overhear(self, block: Block, span: Span) -> Interruption | None:
        """Takes a block from while the assistant was speaking."""
        level = _level(block.samples)
        self._follow_echo(block.began, level, span)
        usual = np.percentile(self._usual, 80) if len(self._usual) >= SPEAKING.enough else np.inf
        loud = level > max(self._gate(), SPEAKING.above_usual * usual)
        if not (loud or self._burst):
            self._usual.append(level)
            self._before.append(block.samples)
            self._forget_talk(level, block.began, span)
            return None
        fresh = [block.samples] if self._burst else [*self._before, block.samples]
        self._burst += fresh
        self._quiet = 0 if loud else self._quiet + 1
        words = [_STOP] if self._is_stop() else self._decoder.feed(np.concatenate(fresh)).split()
        if words == [_STOP] or (self._wake and wake_phrase.find(self._wake, words)):
            self._levels, self._ringing = [], 0.0  # That was no echo.
            self._lags = self._lags or deque([0.0], self._lags.maxlen)
            return Interruption.STOP if words == [_STOP] else Interruption.CALL
        if self._quiet >= SPEAKING.pause or len(self._burst) >= SPEAKING.longest_burst:
            self._usual += map(_level, self._burst)
            self._unproven, self._still = (span, len(self._burst)), self._quiet
            self.take_burst()
        return None

    def _forget_talk(self, level: float, time: float, span: Span) -> None:
        """An echo would go on with the reply. A burst that silence follows was talk, and must not drown a "stop"."""
        if not self._unproven or self._unproven[0] is not span or time > span.until or level > self._gate():
            self._unproven = None
            return
        self._unproven, self._still = (span, self._unproven[1] + 1), self._still + 1
        if self._still >= SPEAKING.no_echo:
            for back in range(1, min(self._unproven[1], len(self._usual)) + 1):
                self._usual[-back] = level
            self._unproven = None

    def _is_stop(self) -> bool:
        """The running guess trails the sound by a quarter of a second, so a lone word is judged whole as it fades."""
        length = len(self._burst) - SPEAKING.lead_in
        if length > SPEAKING.longest_word:
            return False
        self._word_decoder.feed(np.concatenate(self._burst[self._word_fed :]))
        self._word_fed = len(self._burst)
        *earlier, last = levels = list(map(_level, self._burst))
        faded = bool(earlier) and last < SPEAKING.faded * max(levels) <= earlier[-1]
        if length < SPEAKING.shortest_word or not (self._quiet == 1 or faded):
            return False
        self._word_fed = 0
        return self._word_decoder.hear(np.tile(self._burst[0], 2))[0].spelt == [_STOP]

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
        return max(SPEAKING.faintest, SPEAKING.above_room * float(np.percentile(self._room, 20)) if self._room else 0.0)

    def _follow_echo(self, time: float, level: float, span: Span) -> None:
        # Replies that follow each other closely are measured as one, since the first one's echo runs into the second.
        if not self._levels or time - self._levels[-1][0] > SPEAKING.run_on:
            self._learn_lag()
            self._span, self._levels, self._ringing = span, [], 0.0
        self._levels.append((time, level))
        # Whatever the lag was thought to be, sound that runs on unbroken past a reply's end is that reply's.
        levels = [each for _, each in self._levels]
        gate = max(self._gate(), max(levels) / 4)
        steady = sum(each > gate for each in levels) >= len(levels) / 5
        if steady and level > gate and time > span.until - SPEAKING.dying:
            self._ringing = min(SPEAKING.longest_lag, time + SPEAKING.run_on - span.until)

    def _echo(self) -> tuple[float, float] | None:
        """If steady sound has come in during this reply: how late it began, and what share of the reply it fills."""
        # The microphone may have opened after the reply began.
        if self._span is None or not self._levels or self._levels[0][0] > self._span.sounded + SPEAKING.dying:
            return None
        gate = max(self._gate(), max(level for _, level in self._levels) / 8)
        loud = [at for at, (_, level) in enumerate(self._levels) if level > gate]
        if len(loud) < max(SPEAKING.shortest_word, (len(self._levels) - loud[0]) / 3 if loud else 0):
            return None
        late = self._levels[loud[0]][0] - self._span.sounded
        return (max(0.0, late), len(loud) / len(self._levels)) if late <= SPEAKING.longest_lag else None

    def _learn_lag(self) -> None:
        # An echo fills much of a reply, and a word from a player does not. A short reply may be over before its echo.
        late, share = self._echo() or (0.0, 0.0)
        if len(self._levels) >= SPEAKING.longest_burst:
            self._lags.append(late if share > 1 / 3 else self._ringing)
