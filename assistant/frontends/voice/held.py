"""Hears what was said while a talk button was held. It is all addressed to the assistant, and all one line."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

import numpy as np

from assistant.dialogue.conversation import Conversation
from assistant.dialogue.messages import Utterance
from assistant.frontends.voice.hearing import Hearing
from assistant.speech.audio.pauses import tightened
from assistant.speech.audio.samples import Converter
from assistant.speech.hearing.listener import Mode, Waking
from assistant.speech.recognizers.opinion import OpenRecognizer
from assistant.speech.recognizers.recognizer import Recognizer

_IRREGULAR = {"is": "am", "has": "have", "was": "was", "tries": "try"}


class HeldHearing:
    """One serves every phone in turn, on one thread."""

    def __init__(
        self, conversation: Conversation, recognizer: Recognizer, wake: str, other: OpenRecognizer | None
    ) -> None:
        self._conversation = conversation
        self._hearing = Hearing(conversation, recognizer, Waking(wake, Mode.OPEN), other)
        self._hearing.also_expected = self._in_the_first_person

    def _in_the_first_person(self, phrases: Sequence[str]) -> list[str]:
        """At the room's microphone players say "Varik attacks", and on a phone of their own, "I attack"."""
        names = {
            name.lower() for name in self._conversation.setting(self._hearing.source)[1].names.get("character", ())
        }
        known = {word for phrase in phrases for word in phrase.split()}
        found = []
        for name, verb, *rest in (words for phrase in phrases if len(words := phrase.split()) > 1):
            if name in names and verb.endswith("s"):
                plain = (each for each in (_IRREGULAR.get(verb), verb[:-1], verb[:-2]) if each in known)
                found += [" ".join(("i", each, *rest)) for each in islice(plain, 1) if each]
        return found

    def prepare(self, source: str) -> None:
        self._hearing.source = source
        self._hearing.listener.prepare()

    def said(self, pcm: bytes, rate: int, seat: Utterance) -> Utterance | None:
        """`pcm` is mono, 16 bits, low byte first. `seat` has all but the words. None if nobody spoke."""
        hearing = self._hearing
        hearing.source = seat.source
        frames = (np.frombuffer(pcm, "<i2") / 32768).astype(np.float32)
        sound = tightened(Converter(rate).convert(frames[:, None], last=True))
        if self._conversation.dictating(seat.source):
            taken = hearing.dictation.said_in(sound)
            return taken and replace(seat, texts=taken.texts, doubtful=taken.doubtful, called=taken.called)
        parts = hearing.listener.hear_whole(sound)
        if not parts:
            return None
        understood = [hearing.second.understand(heard) for heard in parts]
        text = " ".join(each.text for each in understood)
        doubtful = len(parts) > 1 or bool(understood[0].doubt)
        return replace(seat, texts=(text,), doubtful=doubtful, called=True)
