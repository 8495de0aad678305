"""The listening pipeline: sound in, and out only what was said to the assistant.

The recogniser's running guess is a cheap hint that a command may be over. Its final transcript, which has word
times and runners-up, decides. If that shows the hint was early, the sound is fed again and listening goes on.
All times here are seconds of sound, so a recording is heard exactly as the microphone would hear it.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from assistant.speech import wake as wake_phrase
from assistant.speech.audio import RATE, Samples, SpeechError
from assistant.speech.loudness import Loudness
from assistant.speech.recognizer import UNKNOWN, Recognizer, Transcript, Word


class Sentence(Enum):
    """What the grammar makes of the words so far."""

    COMPLETE = auto()
    MAY_GO_ON = auto()
    DOUBTFUL = auto()
    NOT_UNDERSTOOD = auto()


@dataclass(frozen=True)
class Language:
    """What the listener asks of the conversation."""

    phrases: Callable[[], Sequence[str]]
    """What may be said now. It stays the same object until that changes."""
    judge: Callable[[tuple[str, ...]], Sentence]
    awaits_answer: Callable[[], bool]


@dataclass(frozen=True)
class Heard:
    texts: tuple[str, ...]
    """Guesses at what was said, best first, without the wake phrase."""
    speech_end: float
    decided_at: float


_STEP = RATE // 10
_PAUSE = {Sentence.COMPLETE: 0.3, Sentence.MAY_GO_ON: 0.8, Sentence.DOUBTFUL: 1.4, Sentence.NOT_UNDERSTOOD: 1.4}
"""The silence that ends a command."""
_PAUSE_AFTER_WAKE = 5.0
_PAUSE_IN_TALK = 1.0
_GUESS_LAG = 0.4
"""In a noisy room, a guess that has stopped changing stands in for silence. It must hold this much longer."""
_LONGEST_COMMAND = 15.0
_LONGEST_TALK = 10.0
_OVERLAP = 2.0
"""Unbroken talk is cut, and this much is heard again in case the cut fell inside a wake phrase."""
_LEAD_IN = 0.2
_ANSWER_WINDOW = 8.0
_SHORTEST_UNKNOWN = 0.6
"""With no wake phrase, anything shorter that is not understood is taken for a cough or a clatter of dice."""
_RENEW_AFTER = 60.0


class Listener:
    def __init__(self, recognizer: Recognizer, language: Language, wake: str | None) -> None:
        """With `wake` as None, all speech is addressed to the assistant."""
        self._recognizer = recognizer
        self._language = language
        self._wake = wake_phrase.wake_words(wake or "")
        if wake is not None and not self._wake:
            raise SpeechError("The wake phrase has no words: give some after --wake, or use --no-wake.")
        for word in self._wake:
            if not recognizer.knows(word):
                raise SpeechError(f'The speech model does not know "{word}": choose a wake phrase of ordinary words.')
        self._loudness = Loudness()
        self._unfed: Samples = np.empty(0, np.int16)
        self._stretch: list[Samples] = []
        self._fed = self._stretch_start = 0
        self._guess: list[str] = []
        self._guessed_at = self._not_before = self._renewed_at = 0.0
        self._addressed_at: float | None = None
        self._pause = _PAUSE_IN_TALK
        self._answer_by = -1.0
        self._phrases: Sequence[str] | None = None
        self._phrase_list: list[str] = []
        self._renew()

    @property
    def now(self) -> float:
        """Seconds of sound heard so far."""
        return self._fed / RATE

    @property
    def in_command(self) -> bool:
        """Whether someone seems to be in the middle of saying a command."""
        return self._addressed_at is not None

    def feed(self, samples: Samples, act: Callable[[Heard], None]) -> None:
        """Calls `act` on each command as it ends, so that the next is heard in the light of what it changed."""
        self._unfed = np.concatenate((self._unfed, samples))
        while len(self._unfed) >= _STEP:
            step, self._unfed = self._unfed[:_STEP], self._unfed[_STEP:]
            self._take(step)
            if self._seems_over():
                self._decide(act, last=False)
            if not self._guess and self._loudness.quiet_for >= _PAUSE_IN_TALK and self._stale():
                self._restart()

    def flush(self, act: Callable[[Heard], None]) -> None:
        """No more sound follows: decides on what there is."""
        if len(self._unfed):
            self._take(self._unfed)
            self._unfed = self._unfed[:0]
        while self._stretch:
            self._decide(act, last=True)

    def forget(self) -> None:
        """Sound is missing here, so what came before it must not be joined to what follows."""
        self._unfed = self._unfed[:0]
        self._restart()

    def allow_answer(self) -> None:
        """The assistant has just replied. If it asked something, the answer needs no wake phrase for a while."""
        self._answer_by = self.now + _ANSWER_WINDOW if self._language.awaits_answer() else -1.0

    def _take(self, samples: Samples) -> None:
        self._fed += len(samples)
        self._loudness.feed(samples)
        self._recognize(samples)

    def _recognize(self, samples: Samples) -> None:
        self._stretch.append(samples)
        guess = self._recognizer.feed(samples).split()
        if guess == self._guess:
            return
        self._guess, self._guessed_at = guess, self.now
        command = self._command(guess)
        if command is None:
            self._addressed_at, self._pause = None, _PAUSE_IN_TALK
            return
        if self._addressed_at is None:
            self._addressed_at = self.now
        self._pause = _PAUSE[self._language.judge((command,))] if command else _PAUSE_AFTER_WAKE

    def _command(self, words: Sequence[str]) -> str | None:
        """The first thing said to the assistant: empty after a bare wake phrase, None if it was not addressed."""
        places = wake_phrase.find(self._wake, words)
        for place, following in zip(places, [*places[1:], len(words)], strict=False):
            if command := words[place + len(self._wake) : following]:
                return " ".join(command)
        if places:
            return ""
        return " ".join(words) if words and (not self._wake or self.now <= self._answer_by) else None

    def _overlong(self) -> bool:
        if self._addressed_at is not None:
            return self.now - self._addressed_at >= _LONGEST_COMMAND
        return self._fed - self._stretch_start >= _LONGEST_TALK * RATE

    def _seems_over(self) -> bool:
        if self._overlong():
            return True
        if not self._guess or self.now < self._not_before:
            return False
        return self._loudness.quiet_for >= self._pause or self.now - self._guessed_at >= self._pause + _GUESS_LAG

    def _decide(self, act: Callable[[Heard], None], last: bool) -> None:
        overlong = self._overlong()
        transcript = self._recognizer.finish()
        start = self._stretch_start / RATE
        words = [Word(word.text, start + word.start, start + word.end) for word in transcript.words]
        spelled = [word.text for word in words]
        command = self._command(spelled)
        if command is None:
            # A word that ended a moment ago may be the first half of the wake phrase.
            unbroken = overlong or (bool(words) and self.now - words[-1].end < _PAUSE_IN_TALK / 2)
            self._restart(self.now - _OVERLAP if unbroken and not last else None)
            self._not_before = self.now + _PAUSE_IN_TALK / 2
            return

        places = wake_phrase.find(self._wake, spelled)
        first = next((place for place in places if place + len(self._wake) not in places), None)
        following = next((place for place in places if first is not None and place > first), None)
        said = words[first:following]
        texts = self._texts(command, transcript, woken=bool(places))
        sentence = self._language.judge(texts) if command else Sentence.NOT_UNDERSTOOD
        due = said[-1].end + (_PAUSE[sentence] if command else _PAUSE_AFTER_WAKE)
        # Only talk that was cut for its length can have a wake phrase that is news.
        out_of_time = overlong and self.in_command
        if following is None and self.now < due and not last and not out_of_time:
            addressed_at = self._addressed_at
            self._restart(max(start, said[0].start - 5 * _LEAD_IN) if overlong else start)
            self._addressed_at = self.now if addressed_at is None else addressed_at
            self._not_before = min(due, self.now + _PAUSE[Sentence.NOT_UNDERSTOOD])
            return

        if command and self._meant(sentence, said, transcript, woken=bool(places)):
            act(Heard(texts, min(said[-1].end, self.now), self.now))
        self._restart(None if following is None else max(said[-1].end, words[following].start - _LEAD_IN))

    def _texts(self, command: str, transcript: Transcript, woken: bool) -> tuple[str, ...]:
        rivals = [text.split() for text in transcript.runners_up]
        commands = [self._command(rival) for rival in rivals if not woken or wake_phrase.find(self._wake, rival)]
        return tuple(dict.fromkeys(filter(None, (command, *commands))))

    def _meant(self, sentence: Sentence, said: Sequence[Word], transcript: Transcript, woken: bool) -> bool:
        """Whether this was speech to the assistant. The less sense it makes, the more evidence that takes."""
        if sentence in (Sentence.COMPLETE, Sentence.MAY_GO_ON):
            return True
        if woken:
            return all(wake_phrase.find(self._wake, text.split()) for text in transcript.runners_up)
        if self._wake:
            return False  # Talk after a question, and no answer to it.
        if sentence is Sentence.DOUBTFUL and any(word.text != UNKNOWN for word in said):
            return True
        return said[-1].end - said[0].start >= _SHORTEST_UNKNOWN

    def _stale(self) -> bool:
        return self._language.phrases() is not self._phrases or self.now - self._renewed_at >= _RENEW_AFTER

    def _renew(self) -> None:
        phrases = self._language.phrases()
        if phrases is not self._phrases:
            self._phrases = phrases
            self._phrase_list = wake_phrase.phrase_list(self._wake, phrases, self._recognizer.knows)
        self._recognizer.expect(self._phrase_list)
        self._renewed_at = self.now

    def _restart(self, again_from: float | None = None) -> None:
        """Begins a new stretch, now or with the sound since `again_from`. The rest of the old one is gone for good."""
        self._recognizer.finish()
        if self._stale():
            self._renew()
        kept = self._unfed[:0]
        if again_from is not None:
            kept = np.concatenate(self._stretch)[max(0, round(again_from * RATE) - self._stretch_start) :]
        self._stretch, self._stretch_start = [], self._fed - len(kept)
        self._guess, self._addressed_at, self._not_before = [], None, 0.0
        if len(kept):
            self._recognize(kept)
