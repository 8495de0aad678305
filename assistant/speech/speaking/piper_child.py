"""A child process that turns text into sound with one of Piper's voices."""

import io
import wave
from collections.abc import Iterator

from assistant.speech.child import Answer
from assistant.speech.speaking.pyttsx3_child import Sentence

# Fitted to the ljspeech and john voices: a word takes a fixed time, and a time that the length scale stretches.
_FIXED_SECONDS, _STRETCHED_SECONDS = 0.075, 0.2


def main(sentences: Iterator[Sentence], answer: Answer, model: str) -> None:
    from piper import PiperVoice, SynthesisConfig

    voice = PiperVoice.load(model)
    for text, speed, _ in sentences:
        pace = SynthesisConfig(length_scale=(60 / speed - _FIXED_SECONDS) / _STRETCHED_SECONDS)
        sound = io.BytesIO()
        with wave.open(sound, "wb") as file:
            voice.synthesize_wav(text, file, pace)
        answer(sound.getvalue())
