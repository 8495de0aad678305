"""Short sounds that tell how a turn went before any word is said. They differ in shape, not only in pitch."""

from typing import Literal

import numpy as np
from numpy.typing import NDArray

from assistant.speech.audio import chime

Earcon = Literal["listening", "done", "not understood", "twist", "kept"]

_LEVEL = 0.3
_SOFTER = {"kept": 0.15}
_FADE_SECONDS = 0.008
# Each note's hertz and seconds.
_NOTES: dict[Earcon, tuple[tuple[float, float], ...]] = {
    "listening": ((880, 0.05), (1319, 0.07)),
    "done": ((chime.HERTZ, 0.07),),
    "not understood": ((392, 0.09), (294, 0.14)),
    "kept": ((523, 0.04), (523, 0.04)),
    "twist": ((659, 0.06), (932, 0.06), (784, 0.06), (1109, 0.06), (1568, 0.11)),
}


def sound_of(earcon: Earcon, rate: float) -> NDArray[np.float32]:
    notes = []
    for hertz, seconds in _NOTES[earcon]:
        times = np.arange(round(seconds * rate)) / rate
        fade = np.clip(np.minimum(times, seconds - times) / _FADE_SECONDS, 0, 1)
        notes.append(_SOFTER.get(earcon, _LEVEL) * fade * np.sin(2 * np.pi * hertz * times))
    return np.concatenate(notes).astype(np.float32)
