"""Listens with one grammar file alone, and carries nothing out."""

from typing import Any

from assistant.frontends.voice.judging import Judge
from assistant.frontends.voice.second_hearing import SecondHearing
from assistant.language.grammar.intents import Grammar
from assistant.language.match.parser import Moment, Parser, Reading
from assistant.language.spoken.phrases import every_wording
from assistant.speech.hearing.listener import Listener, Waking
from assistant.speech.hearing.verdicts import Heard
from assistant.speech.recognizers.recognizer import Recognizer
from assistant.speech.recognizers.whisper import Whisper


class Trial:
    def __init__(
        self, grammar: Grammar, recognizer: Recognizer, waking: Waking, whisper: Whisper | None = None
    ) -> None:
        parser, moment, phrases = Parser(grammar), Moment(), every_wording(grammar)
        self._judge = Judge(lambda: (grammar, moment), lambda: phrases, lambda text: parser.read([text], moment))
        self.listener = Listener(recognizer, self._judge.interpreter(lambda: False), waking)
        self._second = SecondHearing(self._judge, self.listener, recognizer, whisper)

    def reading(self, heard: Heard) -> Reading | None:
        understood = self._second.understand(heard)
        text = understood.text
        if understood.question:
            text = text.replace(understood.question, self._second.question(heard, understood))
        reading = self._judge.read(text)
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
