"""Listens to all the talk for the wake phrase, and for nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass

from assistant.speech import wake as wake_phrase
from assistant.speech.everyday import EVERYDAY
from assistant.speech.expected import Expected
from assistant.speech.recognizer import UNKNOWN, Guess, Recognizer
from assistant.speech.stand_ins import StandIns
from assistant.speech.tape import Tape

_WAKE_COPIES = 20
_UNKNOWN_COPIES = 20
_STEP = 0.1
_SETTLE = 0.6
"""A word shows in the running guess before it is over."""
_LONGEST_STRETCH = 20.0
_OVERLAP = 2.0
_CLEAR_LEAD = 5.0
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
        return self.lead >= _CLEAR_LEAD


class Spotter:
    def __init__(self, recognizer: Recognizer, stand_ins: StandIns, wake: Sequence[str], tape: Tape) -> None:
        self._wake, self._tape = wake, tape
        phrases = [" ".join(wake), " ".join((*wake, UNKNOWN))] * (_WAKE_COPIES // 2)
        self._expected = Expected(recognizer, stand_ins, phrases, [*EVERYDAY, *[UNKNOWN] * _UNKNOWN_COPIES])
        self._start = self._fed = tape.now
        self._glimpsed: float | None = None
        self._running = ""

    def restart(self, time: float) -> None:
        self._expected.decoder.finish()
        self._start = self._fed = self._tape.clamp(time)
        self._glimpsed, self._running = None, ""

    def listen(self, last: bool = False) -> Call | None:
        """Catches up with the tape, as far as the next call. `last` means that no more sound follows."""
        tape = self._tape
        while tape.now - self._fed > (0.001 if last else _STEP - 0.001):
            until = tape.clamp(self._fed + _STEP)
            running = self._expected.decoder.feed(tape.sound(self._fed, until))
            self._fed = until
            if running != self._running and self._glimpsed is None:
                self._running = running
                if wake_phrase.find(self._wake, self._expected.restored_words(running)):
                    self._glimpsed = until
            due = self._start + _LONGEST_STRETCH if self._glimpsed is None else self._glimpsed + _SETTLE
            if until >= due and (call := self._confirm()):
                return call
        return self._confirm(again=False) if last else None

    def _confirm(self, again: bool = True) -> Call | None:
        guesses = [self._expected.restored(guess).later_by(self._start) for guess in self._expected.decoder.finish()]
        call = self._call_in(guesses)
        if call:
            self.restart(call.end)
        else:
            # The cut may have fallen inside the phrase. Each cut still moves on, so that none is made twice.
            self.restart(max(self._fed - _OVERLAP, self._start + _SETTLE) if again else self._fed)
        return call

    def _call_in(self, guesses: list[Guess]) -> Call | None:
        places = wake_phrase.find(self._wake, guesses[0].spelt)
        if not places:
            return None
        said = guesses[0].words[places[0] : places[0] + len(self._wake)]
        rivals = (guess.behind for guess in guesses if not wake_phrase.find(self._wake, guess.spelt))
        return Call(said[0].start, said[-1].end, min(rivals, default=_UNRIVALLED))
