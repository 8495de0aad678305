"""Which words of a guess may be other people's talk, going by their loudness and the pauses between them."""

from collections.abc import Iterator, Sequence

from assistant.speech.audio.buffer import SoundBuffer
from assistant.speech.recognizers.recognizer import Guess, Word

# Costs are in the recogniser's units.
_AT_LINE = 4.0
_DECIBELS_A_UNIT = 1.5
_LEAST, _MOST = -1.0, 10.0
_FADING = 0.5
"""Once the command has ended, each further word says less about where."""
_MOST_PAID = 12.0
_REFUND = 0.5
"""The share of the recogniser's tolls that is given back, since the judge prices the wording again."""
_MOST_BEFORE = 4
_TALK_FOLLOWS = 7.0

# Seconds.
_LONG_GAP = 0.85
_GAP = 0.2
_LONG_TALK = 1.5


def cuts(guess: Guess, buffer: SoundBuffer, line: float) -> Iterator[Guess]:
    """The guess whole, and without words at either end. The louder those were, the further behind it falls."""
    words = guess.words
    costs = [min(max(_AT_LINE + (buffer.peak(w.start, w.end) - line) / _DECIBELS_A_UNIT, _LEAST), _MOST) for w in words]
    after = [_cost_after(words, costs, end) for end in range(len(words) + 1)]
    for first in range(min(len(words), _MOST_BEFORE + 1)):
        if (before := sum(costs[:first])) > _MOST_PAID:
            return
        for end in range(first + 1, len(words) + 1):
            if after[end] <= _MOST_PAID:
                refund = _REFUND * sum(word.toll for word in words[first:end])
                yield Guess(words[first:end], guess.behind + before + after[end] - refund)


def _cost_after(words: Sequence[Word], costs: Sequence[float], end: int) -> float:
    cost = sum(each * _FADING**place for place, each in enumerate(costs[end:]))
    if 0 < end < len(words):
        gap, talk = words[end].start - words[end - 1].end, words[-1].end - words[end].start
        if gap >= _LONG_GAP or (gap >= _GAP and talk >= _LONG_TALK):
            return min(cost, _TALK_FOLLOWS)
    return cost
