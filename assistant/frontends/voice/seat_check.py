"""Has the player say three sentences from their seat, and tells how well they were heard."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass

import numpy as np

from assistant.frontends.voice.trial import Trial
from assistant.language.spoken.aloud import aloud
from assistant.speech import SpeechError
from assistant.speech.audio import placement
from assistant.speech.audio.buffer import FRAME, SoundBuffer
from assistant.speech.audio.samples import RATE, Samples
from assistant.speech.devices.microphone import Microphone
from assistant.speech.hearing.tuning import HEARING
from assistant.speech.hearing.verdicts import Heard

SENTENCES = ("roll with two chance dice", "is the door locked", "we walk down to the river")
_PATIENCE_SECONDS, _LONGEST_SECONDS, _PAUSE_SECONDS = 7.0, 14.0, 1.5
_SPEECH = 12.0  # Decibels over the room's floor.


@dataclass(frozen=True)
class Told:
    well: bool
    message: str


def record(microphone: str | None) -> Samples | None:
    """Until a pause follows some sound. None if there was no sound. Raises SpeechError."""
    buffer, sound = SoundBuffer(), np.empty(0, np.int16)
    with closing(Microphone(microphone)) as opened:
        while buffer.now < _LONGEST_SECONDS:
            if opened.trouble:
                raise SpeechError(opened.trouble)
            if block := opened.read():
                sound = np.concatenate((sound, block.samples))
                buffer.add(sound[round(buffer.now * RATE) : len(sound) // FRAME * FRAME])
            spoke = buffer.last_above(buffer.floor() + _SPEECH, HEARING.lead_in)
            if spoke <= HEARING.lead_in and buffer.now > _PATIENCE_SECONDS:
                return None
            if spoke > HEARING.lead_in and buffer.now - spoke > _PAUSE_SECONDS:
                break
    return sound


def check(trial: Trial, wake: str, ask: Callable[[str], Samples | None]) -> Told:
    """`ask` tells the player something, and returns what they then say."""
    recordings, faults = list[Samples](), list[str]()
    for at, sentence in enumerate(SENTENCES):
        lead = "Now say" if at else "Sit where you will play, and say after me"
        if (sound := ask(f"{lead}: {f'{wake}, ' if wake else ''}{sentence}.")) is None:
            if not recordings:
                return Told(False, "I heard nobody speak. If you did, come closer, or turn the microphone up.")
            faults.append(f'I missed "{sentence}".')
            continue
        recordings.append(sound)
        heard: list[Heard] = []
        trial.listener.feed(np.pad(sound, (0, RATE // 2)), heard.append)
        trial.listener.flush(heard.append)
        text = " ".join(trial.second.understand(each).text for each in heard)
        if aloud(text) != aloud(sentence):
            faults.append(f'For "{sentence}" I heard "{text}".' if text else f'I missed "{sentence}".')
    score = f"I heard {len(SENTENCES) - len(faults)} of {len(SENTENCES)} sentences word for word."
    cure = placement.advice(recordings)
    otherwise = "Move the microphone nearer, and face it." if faults else "The microphone is well placed."
    return Told(not (faults or cure), " ".join((score, *faults, cure or otherwise)))
