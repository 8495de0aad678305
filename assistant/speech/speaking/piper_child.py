"""A child process that turns text into sound with one of Piper's voices."""

import io
import json
import sys
import wave

from assistant.speech.child import to_parent

# Fitted to the ljspeech and john voices: a word takes a fixed time, and a time that the length scale stretches.
_FIXED_SECONDS, _STRETCHED_SECONDS = 0.075, 0.2


def main(model: str) -> None:
    messages, answer = to_parent()
    from piper import PiperVoice, SynthesisConfig

    voice = PiperVoice.load(model)
    for kind, body in messages:
        text, speed, _ = json.loads(body)
        pace = SynthesisConfig(length_scale=(60 / speed - _FIXED_SECONDS) / _STRETCHED_SECONDS)
        sound = io.BytesIO()
        with wave.open(sound, "wb") as file:
            voice.synthesize_wav(text, file, pace)
        answer(kind, sound.getvalue())


if __name__ == "__main__":
    main(*sys.argv[1:])
