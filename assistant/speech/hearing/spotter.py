"""Listens to all the talk for the wake phrase, and for nothing else.

An eager decoder hears every sound. Whenever it glimpses the phrase, a wary one hears those seconds again with the
loudest voice isolated, and a doubter, which expects almost anything else, says how clear it was.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from assistant.language.words.tokens import UNHEARD
from assistant.speech.audio.buffer import SoundBuffer
from assistant.speech.hearing.isolation import Isolated, as_loud
from assistant.speech.hearing.tuning import HEARING
from assistant.speech.recognizers.recognizer import Guess, Recognizer
from assistant.speech.vocabulary import wake as wake_phrase
from assistant.speech.vocabulary.everyday import EVERYDAY
from assistant.speech.vocabulary.expected import Expected
from assistant.speech.vocabulary.sound_alikes import SoundAlikes

_UNRIVALLED = 99.0


@dataclass(frozen=True)
class Call:
    """One saying of the wake phrase."""

    start: float
    end: float
    lead: float
    """How far the best other explanation of the sound lies behind."""

    @property
    def clear(self) -> bool:
        return self.lead >= HEARING.clear_lead

    @property
    def leads(self) -> bool:
        return self.lead > 0

    @property
    def likely(self) -> bool:
        return self.lead >= HEARING.likely_lead


class Spotter:
    def __init__(
        self, recognizer: Recognizer, sound_alikes: SoundAlikes, wake: Sequence[str], buffer: SoundBuffer
    ) -> None:
        self._wake, self._buffer = wake, buffer
        called, unknown = [" ".join(wake)], [UNHEARD] * HEARING.unknown_copies
        self._eager = Expected(recognizer, sound_alikes, called * HEARING.eager_copies, EVERYDAY)
        self._wary = Expected(recognizer, sound_alikes, called * HEARING.wary_copies, EVERYDAY)
        self._doubter = Expected(recognizer, sound_alikes, called, [*EVERYDAY, *unknown])
        self._earliest = self._start = self._fed = buffer.now
        self._glimpsed: float | None = None
        self._running = ""

    def restart(self, time: float) -> None:
        """Nothing before this time will be heard again."""
        self._earliest = self._buffer.clamp(time)
        self._cut(time)

    def listen(self, last: bool = False) -> Call | None:
        """Catches up with the buffer, as far as the next call. `last` means that no more sound follows."""
        buffer = self._buffer
        since = max(min(self._fed, buffer.now - HEARING.still), self._earliest + HEARING.slack)
        if self._glimpsed is None and buffer.last_above(buffer.floor() + HEARING.stir, since) <= since:
            self.restart(max(self._earliest, buffer.now - HEARING.lead_in))  # A still room needs no decoding.
            return None
        while buffer.now - self._fed > (0.001 if last else HEARING.spotting_step - 0.001):
            until = buffer.clamp(self._fed + HEARING.spotting_step)
            if self._glimpsed is None and self._glimpses(until):
                self._glimpsed = until
            self._fed = until
            if self._glimpsed is None:
                if until >= self._start + HEARING.longest_stretch:
                    self._cut(until - HEARING.stretch_overlap)
            elif until >= self._glimpsed + HEARING.settle - 0.001 and (call := self._confirm()):
                return call
        # The running guess lags, so the last moments of a recording are heard again unprompted.
        return self._confirm() if last and self._fed > self._start else None

    def _cut(self, time: float) -> None:
        self._eager.decoder.drop()
        self._start = self._fed = self._buffer.clamp(time)
        self._glimpsed, self._running = None, ""

    def _glimpses(self, until: float) -> bool:
        sound = self._buffer.audible(self._fed, until, since=self._start)
        before, self._running = self._running, self._eager.decoder.feed(sound)
        if self._running == before:
            return False
        # Other talk often hides the start of the phrase, so its longest word is worth a second look too.
        words, old = map(self._eager.restored_words, (self._running, before))
        new = words[max(min(len(old), len(words)) - 1, 0) :]
        return bool(wake_phrase.find(self._wake, words)) or max(self._wake, key=len) in new

    def _confirm(self) -> Call | None:
        since = max(self._earliest, self._fed - HEARING.look_back - HEARING.wake_word * len(self._wake))
        if self._start >= since and (call := self._plain_call()):
            self.restart(call.end)
            return call
        buffer = self._isolated(since, self._fed - HEARING.settle - HEARING.wake_word * len(self._wake))
        call = self._hear(self._wary, buffer, since, self._fed)
        if call and call.lead >= HEARING.least_lead:
            self.restart(call.end)
            return self._doubted(call, buffer)
        least = self._start + HEARING.spotting_step
        self._cut(self._fed if self._glimpsed is None else max(self._glimpsed - HEARING.settle, least))
        return None

    def _plain_call(self) -> Call | None:
        """One that broke a silence needs neither isolation nor the wary decoder, if the doubter finds it clear."""
        glimpsed = self._call_in(self._eager, self._eager.decoder.finish(), self._start)
        call = glimpsed and self._doubted(glimpsed, self._buffer)
        return call if call and call.clear else None

    def _doubted(self, call: Call, buffer: SoundBuffer) -> Call:
        """Heard alone, its runners-up are rivals of the phrase, and not of the words around it."""
        alone = self._hear(self._doubter, buffer, call.start - HEARING.word_margin, call.end + HEARING.word_margin)
        return Call(call.start, call.end, alone.lead if alone else -_UNRIVALLED)

    def _isolated(self, since: float, begins: float) -> SoundBuffer:
        """The voice that speaks from `begins` on. After talk as loud as that, isolation would follow the wrong one."""
        level = self._buffer.peak(begins, self._fed)
        if as_loud(self._buffer.peak(since, begins), level):
            return self._buffer
        isolated = Isolated(self._buffer, since, level)
        isolated.catch_up(last=True)
        return isolated

    def _hear(self, expected: Expected, buffer: SoundBuffer, start: float, end: float) -> Call | None:
        start = buffer.clamp(start)
        return self._call_in(expected, expected.decoder.hear(buffer.audible(start, end, since=start)), start)

    def _call_in(self, expected: Expected, heard: Sequence[Guess], start: float) -> Call | None:
        guesses = [expected.restored(guess, start) for guess in heard]
        found = [(guess, wake_phrase.find(self._wake, guess.spelt)) for guess in guesses]
        rival = min((guess.behind for guess, places in found if not places), default=_UNRIVALLED)
        for guess, places in found:
            if places:
                said = guess.words[places[0] : places[0] + len(self._wake)]
                return Call(said[0].start, said[-1].end, rival - guess.behind)
        return None
