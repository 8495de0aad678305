"""Tells the listener what the parser makes of a recogniser's guesses."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from assistant.dialogue.remarks import REMARK
from assistant.language.grammar.intents import Grammar
from assistant.language.match.parser import Moment, Reading, Request
from assistant.language.match.reading import ANSWER
from assistant.language.spoken.expectation import Expectation
from assistant.language.spoken.phrases import ASKING_FOR_NUMBERS
from assistant.language.spoken.rescoring import Rescorer
from assistant.language.spoken.usage import Usage
from assistant.language.words.spelling import SPELLED
from assistant.speech.hearing.verdicts import Answer, Interpreter, Verdict
from assistant.speech.recognizers.recognizer import Guess

_READINGS_KEPT = 256


@dataclass
class Judge:
    setting: Callable[[], tuple[Grammar, Moment]]
    phrases: Callable[[], Sequence[str]]
    read: Callable[[str], Reading | None]
    everyday: bool = True
    """Whether players may word things as they please."""
    _last: tuple[Sequence[str], Moment, Rescorer] | None = field(default=None, init=False)

    def interpreter(self, awaits_answer: Callable[[], bool]) -> Interpreter:
        def phrases() -> Sequence[str]:
            self.rescorer()  # Built while the listener prepares, and not while a player waits.
            return self.phrases()

        return Interpreter(phrases, self._verdict, awaits_answer, self._sayings)

    def _sayings(self) -> Sequence[str]:
        return usage.sayings() if (usage := self.rescorer().usage) else ()

    def rescorer(self) -> Rescorer:
        (grammar, moment), phrases, last = self.setting(), self.phrases(), self._last
        if last is None or last[0] is not phrases or last[1] != moment:
            expectation = last[2].expectation if last and last[0] is phrases else Expectation(phrases, moment.names)
            # Among everyday words, a lone "six" or "seven" is too often heard as "so".
            usage = Usage(moment.names) if self.everyday and moment.flags.isdisjoint(ASKING_FOR_NUMBERS) else None
            rescorer = Rescorer(grammar, moment, expectation, lru_cache(_READINGS_KEPT)(self.read), usage)
            last = self._last = (phrases, moment, rescorer)
        return last[2]

    def _verdict(self, guesses: Sequence[Guess]) -> Verdict:
        rescorer = self.rescorer()
        best = rescorer.weigh([(guess.text, guess.behind) for guess in guesses])
        if any(word in SPELLED for word in best.text.split()[:-1]):
            return Verdict("unsure", best.text, goes_on=1.0)  # Letters come slowly.
        if (reading := best.reading) is None:
            return Verdict("none", best.text, goes_on=best.goes_on, offhand=best.offhand)
        dictated = rescorer.dictated(reading)
        return Verdict(
            "sure" if reading.sure else "unsure",
            best.text,
            reading.cost,
            best.goes_on,
            dictating=any(best.text.endswith(each.words) for each in dictated),
            intents=tuple(request.intent for request in reading.requests),
            rivalled=best.rivalled,
            frail=best.frail,
            strained=best.strained,
            offhand=best.offhand,
            answer=_answer(reading.requests[0], bool(dictated)) if reading.requests else None,
        )


def _answer(request: Request, dictated: bool) -> Answer | None:
    if request.intent != ANSWER:
        return None
    if (ANSWER, "yes") in request.slots or not {"declined", REMARK}.isdisjoint(dict(request.slots)):
        return "yes or no"
    return "words" if dictated else "value"
