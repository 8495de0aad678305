"""What a recording of one sentence says about where the microphone stands."""

from collections.abc import Sequence
from statistics import median

import numpy as np

from assistant.speech.audio.buffer import FRAME, FRAME_SECONDS, levels_of, peak_of
from assistant.speech.audio.samples import Samples, level_advice

_CLEAR = 24.0  # Decibels, from the voice down to the room's other sound.
_DRY = 24.0  # Decibels. Near its speaker, a word dies away by more than this in a tenth of a second.
_TENTH, _AFTERWARDS = round(0.1 / FRAME_SECONDS), round(0.5 / FRAME_SECONDS)


def advice(recordings: Sequence[Samples]) -> str | None:
    """What to move or turn, if anything. Each recording must end with half a second in which the player is silent."""
    if cure := next(filter(None, map(level_advice, recordings)), None):
        return cure
    levels = [levels_of(sound[: len(sound) // FRAME * FRAME]) for sound in recordings]
    if median(peak_of(each) - peak_of(each[-_AFTERWARDS:]) for each in levels) < _CLEAR:
        return "Other sound is nearly as loud as you: move the microphone toward you, and away from fans and speakers."
    if median(float(np.max(each[:-_TENTH] - each[_TENTH:])) for each in levels) < _DRY:
        return "I hear much of the room's echo: move the microphone to within an arm's length of you."
    return None
