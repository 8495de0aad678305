"""Listens with one grammar file alone, and carries nothing out."""

from typing import Any

from assistant.frontends.judging import Judge
from assistant.language.grammar import Grammar
from assistant.language.parser import Moment, Parser
from assistant.language.phrases import every_wording
from assistant.speech.language import Heard, Language
from assistant.speech.listener import Listener, Waking
from assistant.speech.recognizer import Recognizer


class Trial:
    def __init__(self, grammar: Grammar, recognizer: Recognizer, waking: Waking) -> None:
        parser, moment, phrases = Parser(grammar), Moment(), every_wording(grammar)
        self._judge = Judge(lambda: (grammar, moment), lambda text: parser.read([text], moment))
        self.listener = Listener(recognizer, Language(lambda: phrases, self._judge, lambda: False), waking)

    def matches(self, heard: Heard) -> list[dict[str, Any]]:
        """One for each request. A slot that was filled more than once has a list of values."""
        reading = self._judge.read(heard.text)
        if reading is None:
            return []
        found = []
        for request in reading.requests:
            values = {name: [value for slot, value in request.slots if slot == name] for name, _ in request.slots}
            slots = {name: each[0] if len(each) == 1 else each for name, each in values.items()}
            sure = heard.verdict.sureness == "sure"
            found.append({"heard": reading.text, "intent": request.intent, "slots": slots, "sure": sure})
        return found
