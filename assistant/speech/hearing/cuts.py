"""Which words of a guess may be other people's talk, going by their loudness and the pauses between them."""

from collections.abc import Iterator, Sequence

from assistant.speech.audio.buffer import SoundBuffer
from assistant.speech.hearing.tuning import HEARING
from assistant.speech.recognizers.recognizer import Guess, Word


def cuts(guess: Guess, buffer: SoundBuffer, line: float) -> Iterator[Guess]:
    """The guess whole, and without words at either end. The louder those were, the further behind it falls."""
    words = guess.words
    unbounded = (HEARING.cut_at_line + (buffer.peak(w.start, w.end) - line) / HEARING.decibels_a_unit for w in words)
    costs = [min(max(cost, HEARING.cheapest_cut), HEARING.dearest_cut) for cost in unbounded]
    after = [_cost_after(words, costs, end) for end in range(len(words) + 1)]
    for first in range(min(len(words), HEARING.most_before + 1)):
        if (before := sum(costs[:first])) > HEARING.most_paid:
            return
        for end in range(first + 1, len(words) + 1):
            if after[end] <= HEARING.most_paid:
                refund = HEARING.refund * sum(word.toll for word in words[first:end])
                yield Guess(words[first:end], guess.behind + before + after[end] - refund)


def _cost_after(words: Sequence[Word], costs: Sequence[float], end: int) -> float:
    cost = sum(each * HEARING.fading**place for place, each in enumerate(costs[end:]))
    if 0 < end < len(words):
        gap, talk = words[end].start - words[end - 1].end, words[-1].end - words[end].start
        if gap >= HEARING.long_gap or (gap >= HEARING.gap and talk >= HEARING.long_talk):
            return min(cost, HEARING.talk_follows)
    return cost
