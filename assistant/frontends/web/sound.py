"""The phones' ears and voice, which are the host's own. Each is loaded when first needed, and keeps no sound."""

from __future__ import annotations

import asyncio
import io
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TYPE_CHECKING

from assistant import settings
from assistant.dialogue.conversation import Conversation
from assistant.dialogue.messages import Utterance
from assistant.language.words.wording import for_the_ear
from assistant.speech import SpeechError

if TYPE_CHECKING:
    from assistant.frontends.voice.held import HeldHearing
    from assistant.speech.recognizers.opinion import OpenRecognizer
    from assistant.speech.recognizers.recognizer import Recognizer
    from assistant.speech.speaking.synthesis import Synthesizer


def _notice(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


class Sound:
    """Its methods raise SpeechError."""

    def __init__(self, conversation: Conversation, model: str | None) -> None:
        self.engines: tuple[Recognizer, OpenRecognizer | None] | None = None
        """Voice play lends its own, so that no model is loaded twice."""
        self._conversation, self._model = conversation, model
        self._ears, self._voice = ThreadPoolExecutor(1, "phones' ears"), ThreadPoolExecutor(1, "phones' voice")
        self._hearing: HeldHearing | None = None
        self._synthesizer: Synthesizer | None = None

    def close(self) -> None:
        self._ears.shutdown(cancel_futures=True)
        if self._synthesizer:
            self._synthesizer.close()
        self._voice.shutdown(cancel_futures=True)

    def _loaded(self) -> HeldHearing:
        if self._hearing is None:
            from assistant.frontends.voice.held import HeldHearing
            from assistant.speech.hearing.listener import Waking
            from assistant.speech.recognizers.engines import load_open_recognizer, load_recognizer

            recognizer, other = self.engines or (
                load_recognizer(self._model, _notice, _notice),
                load_open_recognizer(None, _notice, _notice),
            )
            wake = settings.current().wake.strip() or Waking().phrase
            self._hearing = HeldHearing(self._conversation, recognizer, wake, other)
        return self._hearing

    def prepare(self, source: str) -> None:
        """Gets ready while the player is still speaking."""

        def job() -> None:
            with suppress(SpeechError):  # The recording that follows is refused with its cause.
                self._loaded().prepare(source)

        self._ears.submit(job)

    async def said(self, pcm: bytes, rate: int, seat: Utterance) -> Utterance | None:
        return await asyncio.wrap_future(self._ears.submit(lambda: self._loaded().said(pcm, rate, seat)))

    async def spoken(self, text: str, speed: int) -> bytes:
        """A WAV file."""
        return await asyncio.wrap_future(self._voice.submit(self._render, text, speed))

    def _render(self, text: str, speed: int) -> bytes:
        from assistant.speech.speaking.synthesis import Synthesizer

        self._synthesizer = self._synthesizer or Synthesizer(_notice)
        chosen = settings.current()
        sound = self._synthesizer.render(for_the_ear(text, chosen.pronunciations), speed, chosen.voice)
        import soundfile  # Only now, since the synthesizer says what to do if it is missing.

        file = io.BytesIO()
        soundfile.write(file, sound.samples, sound.rate, format="WAV")
        return file.getvalue()
