"""Joins the listener to a conversation, in the same way for the microphone and for recordings."""

import sys
from collections.abc import Callable
from dataclasses import replace

from assistant.commands.listening import OPEN_MICROPHONE, REST, RESUME, WAKE_PHRASE
from assistant.dialogue.conversation import Conversation
from assistant.dialogue.messages import Reply, Utterance
from assistant.frontends import text
from assistant.frontends.judging import Judge
from assistant.speech import models
from assistant.speech.audio import SpeechError
from assistant.speech.language import Heard, Language
from assistant.speech.listener import Listener, Mode, Waking
from assistant.speech.recognizer import UNKNOWN, Recognizer
from assistant.speech.sphinx_recognizer import SphinxRecognizer
from assistant.speech.vosk_recognizer import VoskRecognizer
from assistant.speech.wake import weakness

SOURCE = "voice"
_MODES = {OPEN_MICROPHONE: Mode.OPEN, WAKE_PHRASE: Mode.WAKE}


def notice(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def load_recognizer(chosen: str | None, tell: Callable[[str], None]) -> Recognizer:
    """Vosk, with its model fetched if need be; failing that PocketSphinx, unless the player chose a model."""
    try:
        folder = models.locate(chosen)
    except models.ModelError as error:
        raise SpeechError(str(error)) from error
    try:
        if folder is None and models.addresses():
            tell("Fetching the speech model, this once.")
        return VoskRecognizer(folder or models.fetch(notice))
    except (models.ModelError, SpeechError) as error:
        if chosen:
            raise SpeechError(str(error)) from error
        recognizer = SphinxRecognizer()
        if folder or models.addresses():
            notice(str(error))
        tell("Using the built-in speech model, which hears less well. For the better one, run tableside models fetch.")
        return recognizer


class Hearing:
    """A listener, and what becomes of the speech that it passes on."""

    def __init__(self, conversation: Conversation, recognizer: Recognizer, waking: Waking) -> None:
        self._conversation, self._waking = conversation, waking
        self._judge = Judge(lambda: conversation.setting(SOURCE), lambda said: conversation.reading(said, SOURCE))
        language = Language(lambda: conversation.phrases(SOURCE), self._judge, self._awaits_answer)
        self.listener = Listener(recognizer, language, waking)
        self.resting = False
        """After "stop listening", only the wake phrase with "start listening" counts."""

    def warning(self) -> str | None:
        if self._waking.mode is Mode.WAKE and (why := weakness(self.listener.wake, self._conversation.phrases(SOURCE))):
            return f'"{self._waking.phrase}" is a poor wake phrase, since {why}. Two unusual words work best.'
        return None

    def how_to_call(self) -> str:
        calls = {Mode.OPEN: "Just speak.", Mode.PUSH: "Press Enter, then speak."}
        return calls.get(self.listener.mode, f'Say "{self._waking.phrase}" first.')

    def understand(self, heard: Heard) -> Utterance:
        return Utterance((heard.text,), SOURCE, doubtful=heard.verdict.sureness == "unsure")

    def answer(self, heard: Heard, speak: Callable[[Reply], None] = lambda _: None) -> Reply | None:
        """Plays the turn and returns it to be shown. `speak` gets each thing to say as soon as it is known."""
        if self.resting and (heard.verdict.sureness, heard.verdict.intents) != ("sure", (RESUME,)):
            return None
        reply = self._conversation.respond(self.understand(heard))
        speak(reply)
        self.follow(reply)
        return reply

    def follow(self, reply: Reply) -> None:
        """Call this after a typed turn too."""
        for cue in reply.cues:
            if cue in _MODES:
                self._waking = replace(self._waking, mode=_MODES[cue])
            if cue in (REST, RESUME, *_MODES):
                self.resting = cue == REST
                # A key press is no way of saying "start listening" by accident, so push-to-talk stays as it is.
                guarded = self.resting and self._waking.mode is Mode.OPEN
                self.listener.mode = Mode.WAKE if guarded else self._waking.mode
        self.listener.allow_answer()

    def _awaits_answer(self) -> bool:
        return not self.resting and self._conversation.awaits_answer(SOURCE)


def show_heard(reply: Reply, as_json: bool, **extra_json_keys: object) -> None:
    if not as_json:
        print("Heard:", text.printable(reply.heard.replace(UNKNOWN, "(unclear)")))
    text.show(reply, as_json, **extra_json_keys)
