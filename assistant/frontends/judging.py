"""Tells the listener what the parser makes of a recogniser's guesses."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from assistant.language.grammar import Grammar
from assistant.language.guesses import dictated, weigh
from assistant.language.parser import Moment, Reading
from assistant.speech.language import Verdict
from assistant.speech.recognizer import Guess

_READINGS_KEPT = 256


class Judge:
    def __init__(self, setting: Callable[[], tuple[Grammar, Moment]], read: Callable[[str], Reading | None]) -> None:
        self._setting = setting
        self._read = lru_cache(_READINGS_KEPT)(read)
        self._grammar, self._moment = setting()

    def __call__(self, guesses: Sequence[Guess]) -> Verdict:
        reading = self.best(guesses)
        if reading is None:
            return Verdict("none", may_go_on=True)
        return Verdict(
            "sure" if reading.sure else "unsure",
            reading.text,
            reading.cost,
            reading.may_go_on,
            dictating=any(reading.text.endswith(words) for _, words in self.dictated(reading)),
            intents=tuple(request.intent for request in reading.requests),
        )

    def best(self, guesses: Sequence[Guess]) -> Reading | None:
        self._catch_up()
        return weigh(self._grammar, self._moment.flags, [(guess.text, guess.behind) for guess in guesses], self._read)

    def read(self, text: str) -> Reading | None:
        self._catch_up()
        return self._read(text)

    def dictated(self, reading: Reading) -> tuple[tuple[str, str], ...]:
        return dictated(self._grammar, reading, self._moment.flags)

    def _catch_up(self) -> None:
        grammar, moment = self._setting()
        if grammar is not self._grammar or moment != self._moment:
            self._grammar, self._moment = grammar, moment
            self._read.cache_clear()
