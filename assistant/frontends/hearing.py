"""Joins the listener to a conversation, in the same way for the microphone and for recordings."""

import sys
from collections.abc import Callable

from assistant.dialogue.conversation import Conversation
from assistant.dialogue.messages import Reply, Utterance
from assistant.frontends import text
from assistant.speech import models
from assistant.speech.audio import SpeechError
from assistant.speech.listener import Heard, Language, Listener, Sentence
from assistant.speech.recognizer import UNKNOWN, Recognizer
from assistant.speech.sphinx_recognizer import SphinxRecognizer
from assistant.speech.vosk_recognizer import VoskRecognizer

SOURCE = "voice"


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


def listener_for(conversation: Conversation, recognizer: Recognizer, wake: str | None) -> Listener:
    def judge(texts: tuple[str, ...]) -> Sentence:
        meaning = conversation.interpret(Utterance(texts, source=SOURCE))
        if meaning.sureness == "sure":
            return Sentence.MAY_GO_ON if meaning.may_go_on else Sentence.COMPLETE
        return Sentence.DOUBTFUL if meaning.sureness == "unsure" else Sentence.NOT_UNDERSTOOD

    language = Language(lambda: conversation.phrases(SOURCE), judge, lambda: conversation.awaits_answer(SOURCE))
    return Listener(recognizer, language, wake)


def answer(conversation: Conversation, listener: Listener, heard: Heard) -> Reply:
    reply = conversation.respond(Utterance(heard.texts, source=SOURCE))
    listener.allow_answer()
    return reply


def show_heard(reply: Reply, as_json: bool, **extra_json_keys: object) -> None:
    if not as_json:
        print("Heard:", text.printable(reply.heard.replace(UNKNOWN, "(unclear)")))
    text.show(reply, as_json, **extra_json_keys)
