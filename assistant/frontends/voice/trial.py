"""Listens with one grammar file alone, and carries nothing out."""

from typing import Any

from assistant.frontends.voice.judging import Judge
from assistant.frontends.voice.second_hearing import SecondHearing
from assistant.language.grammar.intents import Grammar
from assistant.language.match.parser import Moment, Parser, Reading
from assistant.language.spoken.phrases import every_wording
from assistant.language.spoken.phrases import phrases as likely_phrases
from assistant.speech.hearing.listener import Listener, Waking
from assistant.speech.hearing.verdicts import Heard
from assistant.speech.recognizers.opinion import OpenRecognizer
from assistant.speech.recognizers.recognizer import Recognizer


class Trial:
    def __init__(
        self,
        grammar: Grammar,
        recognizer: Recognizer,
        waking: Waking,
        other: OpenRecognizer | None = None,
        *,
        everyday: bool = False,
    ) -> None:
        """`everyday` is for a game's grammar, which says which of its wordings are likeliest."""
        parser, moment = Parser(grammar), Moment()
        phrases = likely_phrases(grammar, moment) if everyday else every_wording(grammar)
        self._judge = Judge(
            lambda: (grammar, moment), lambda: phrases, lambda text: parser.read([text], moment), everyday
        )
        self.listener = Listener(recognizer, self._judge.interpreter(lambda: False), waking)
        self.second = SecondHearing(self._judge, self.listener, recognizer, self._judge.read, other)

    def reading(self, heard: Heard) -> Reading | None:
        understood = self.second.understand(heard)
        reading = None if heard.unvouched and not understood.command else self._judge.read(understood.text)
        return reading and reading.doubted(understood.doubt)

    def matches(self, heard: Heard) -> list[dict[str, Any]]:
        """One for each request. A slot that was filled more than once has a list of values."""
        reading = self.reading(heard)
        if reading is None:
            return []
        found = []
        for request in reading.requests:
            values = {name: [value for slot, value in request.slots if slot == name] for name, _ in request.slots}
            slots = {name: each[0] if len(each) == 1 else each for name, each in values.items()}
            found.append({"heard": reading.text, "intent": request.intent, "slots": slots, "sure": reading.sure})
        return found
