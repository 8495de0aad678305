"""One command as it is being said: which words belong to it, and when it is over.

At each lull the sound so far is transcribed. Words at either end that are fainter than the speaker, and make no sense,
are other people's. The pause that then ends the command is longer the likelier its sentence is to go on.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from assistant.speech import wake as wake_phrase
from assistant.speech.everyday import HESITATIONS
from assistant.speech.expected import Endings, Expected
from assistant.speech.language import Heard, Verdict
from assistant.speech.recognizer import Guess, Word
from assistant.speech.spotter import Call
from assistant.speech.tape import Tape

# Pauses that end a command, in seconds.
_COMPLETE = 0.25
_MAY_GO_ON = (0.3, 0.85)
_DICTATING = 0.8
_UNFINISHED = 1.5
_HESITATING = 2.5
_AFTER_WAKE = 5.0
_LONGEST = 20.0

_GOES_ON = (0.2, 0.5)
"""The shares of sentences that go on, at which the pause is shortest and longest."""

_HUSH = 0.2
_LULL = 0.45
_WAITING = 0.7
_UNBROKEN = 1.5
_LEAD_IN = 0.3
_LEAD_OUT = 0.1

# Decibels.
_ABOVE_FLOOR = 9.0
_BELOW_VOICE = 30.0
"""Breath and reverberation trail this far under a voice."""
_LINE_BELOW_VOICE = (5.0, 16.0)
_LINE_ABOVE_TALK = 2.0
_DECIBELS_A_UNIT = 5.0

# In the parser's units, where a stray word costs 0.75.
_MOST_DROPPED = 1.1
_DROP_AT_LINE = 0.3
_DROP_RANGE = (-0.15, 1.2)
_FADING = 0.7
_WORD_WORTH = 0.02
_TALK_FOLLOWS = 1.0
_UNSURE = 0.4
_NONSENSE = 3.0
_MOST_CUTS = 10


@dataclass(frozen=True)
class Finding:
    guesses: tuple[Guess, ...]
    """Empty if nothing has been said yet."""
    verdict: Verdict
    end: float
    due: float


class Take:
    def __init__(
        self,
        tape: Tape,
        expected: Expected,
        endings: Endings,
        judge: Callable[[Sequence[Guess]], Verdict],
        wake: Sequence[str],
        call: Call | None,
        start: float,
    ) -> None:
        self._tape, self._expected, self._endings, self._judge, self._wake = tape, expected, endings, judge, wake
        self.call = call
        self.start = self._fed = tape.clamp(start)
        self._opens = call.end if call else self.start
        self._before = tape.peak(self.start - 2.5, self.start)
        self._finding = Finding((), Verdict("none"), self._opens, self._opens + (_AFTER_WAKE if call else _LULL))
        self._checked = self._opens
        self._verdicts: dict[str, Verdict] = {}

    @property
    def unanswered(self) -> bool:
        if self.call is None or not self.call.clear or self._finding.guesses:
            return False
        return self._tape.now - self._tape.last_above(self._levels()[1], self._opens) >= _WAITING

    def abandon(self) -> None:
        self._expected.decoder.finish()

    def listen(self, last: bool = False) -> Finding | None:
        """What was said, once it is over. `last` means that no more sound follows."""
        tape, now = self._tape, self._tape.now
        audible, line = self._levels()
        sounded, spoke = tape.last_above(audible, self._checked), tape.last_above(line, self._checked)
        news = spoke > self._checked
        last = last or now - self.start > _LONGEST
        if news:
            self._feed()
        if sounded > self._checked:
            lull = now - sounded >= _HUSH - 0.001 or now - spoke >= _LULL
            unbroken = now - self._checked >= max(_UNBROKEN, (now - self.start) / 2)
            if not (last or unbroken or (lull and (news or now >= self._finding.due))):
                return None
            self._finding, self._checked = self._find(line), now
        if last or now >= self._finding.due:
            self.abandon()
            return self._finding
        return None

    def heard(self, finding: Finding) -> Heard:
        start = self._tape.clamp(max(self._opens, finding.guesses[0].words[0].start - _LEAD_IN))
        sound = self._tape.sound(start, finding.end + _LEAD_IN)
        now = self._tape.now
        return Heard(finding.guesses, finding.verdict, min(finding.end, now), now, sound, start)

    def _levels(self) -> tuple[float, float]:
        """Below the first is silence. Below the second, the line, may be other people's talk."""
        voice = self._tape.peak(self.start, self.call.end if self.call else self._tape.now)
        audible = max(self._tape.floor() + _ABOVE_FLOOR, voice - _BELOW_VOICE)
        least, most = _LINE_BELOW_VOICE
        # Sound as loud as the speaker, just before, was most likely the speaker.
        below = (
            2 * least if self._before > voice - 2 else min(max(voice - self._before - _LINE_ABOVE_TALK, least), most)
        )
        return min(audible, voice - below), voice - below

    def _feed(self, until: float | None = None) -> None:
        until = self._tape.now if until is None else self._tape.clamp(until)
        if until > self._fed:
            self._expected.decoder.feed(self._tape.sound(self._fed, until))
            self._fed = until

    def _transcribe(self, until: float | None = None) -> list[Guess]:
        self._feed(until)
        self._fed = self.start
        guesses = self._expected.decoder.finish()
        return [self._after_wake(self._expected.restored(guess).later_by(self.start)) for guess in guesses]

    def _after_wake(self, guess: Guess) -> Guess:
        first = 0
        for place in wake_phrase.find(self._wake, guess.spelt):
            if place == first or guess.words[place].start < self._opens:
                first = place + len(self._wake)
        words = guess.words[first:] if first else tuple(w for w in guess.words if _middle(w) > self._opens)
        return Guess(words, guess.behind)

    def _find(self, line: float) -> Finding:
        guesses = self._transcribe()
        all_words = guesses[0].words
        called_again = next(iter(wake_phrase.find(self._wake, guesses[0].spelt)), None)
        words = all_words[:called_again]
        costs = [self._cost_to_drop(word, line) for word in words]
        first, end = self._choose(words, costs)
        if first == end:
            due = self._tape.now if called_again is not None else self._finding.due
            return Finding((), Verdict("none"), self._opens, due)
        since = words[first - 1].end if first else self.start
        if end < len(all_words):
            # Heard alone, its runners-up differ in the command, and not in the talk that follows.
            guesses = self._transcribe(words[end - 1].end + _LEAD_OUT)
        kept = _distinct(guesses, since, words[end - 1].end) or (Guess(words[first:end]),)
        verdict = self._judge(kept)
        ended = words[end - 1].end
        due = ended + self._pause(verdict, (verdict.text or kept[0].text).split())
        if end < len(words) and words[end].start < due and self._tape.now - words[end].start < _LULL:
            due = max(due, self._tape.now + _HUSH)  # What follows is too new to tell.
        return Finding(kept, verdict, ended, self._tape.now if called_again is not None else due)

    def _cost_to_drop(self, word: Word, line: float) -> float:
        above = self._tape.peak(word.start, word.end) - line
        return min(max(_DROP_AT_LINE + above / _DECIBELS_A_UNIT, _DROP_RANGE[0]), _DROP_RANGE[1])

    def _choose(self, words: Sequence[Word], costs: Sequence[float]) -> tuple[int, int]:
        """The run of words that is the command."""
        cuts = sorted(self._cuts(words, costs))
        best = (sum(costs) + _NONSENSE if max(costs, default=0) <= _DROP_AT_LINE else float("inf"), 0, 0)
        for dropped, first, end in cuts[:_MOST_CUTS]:
            if dropped >= best[0]:
                break
            guess = Guess(tuple(words[first:end]))
            if (verdict := self._verdicts.get(guess.text)) is None:
                verdict = self._verdicts[guess.text] = self._judge([guess])
            sense = {"sure": verdict.cost, "unsure": verdict.cost + _UNSURE, "none": _NONSENSE + 0.01}[verdict.sureness]
            best = min(best, (dropped + sense - _WORD_WORTH * (end - first) * (verdict.sureness != "none"), first, end))
        return best[1], best[2]

    def _cuts(self, words: Sequence[Word], costs: Sequence[float]) -> Iterator[tuple[float, int, int]]:
        for first in range(len(words)):
            if (before := sum(costs[:first])) > _MOST_DROPPED or max(costs[:first], default=0) > _MOST_DROPPED:
                return
            for end in range(first + 1, len(words) + 1):
                after = sum(cost * _FADING**place for place, cost in enumerate(costs[end:]))
                if end < len(words):
                    gap, talk = words[end].start - words[end - 1].end, words[-1].end - words[end].start
                    if gap >= _MAY_GO_ON[1] or (gap >= _HUSH and talk >= _UNBROKEN):
                        after = min(after, _TALK_FOLLOWS)
                if after <= _MOST_DROPPED:
                    yield before + after, first, end

    def _pause(self, verdict: Verdict, words: Sequence[str]) -> float:
        if words[-1] in HESITATIONS:
            return _HESITATING
        if verdict.dictating:
            return _DICTATING
        goes_on = self._endings.go_on(words)
        if verdict.sureness == "none" or (goes_on > 0.97 and (verdict.cost > 0.01 or verdict.sureness == "unsure")):
            return _UNFINISHED
        if verdict.sureness == "unsure" or verdict.cost > 0.4:
            return _MAY_GO_ON[1]
        if not verdict.may_go_on:
            return _COMPLETE
        least, most = _MAY_GO_ON
        return least + (most - least) * min(max((goes_on - _GOES_ON[0]) / (_GOES_ON[1] - _GOES_ON[0]), 0), 1)


def _middle(word: Word) -> float:
    return (word.start + word.end) / 2


def _distinct(guesses: Sequence[Guess], since: float, until: float) -> tuple[Guess, ...]:
    """The guesses' words between two times, each wording once."""
    found: dict[str, Guess] = {}
    for guess in guesses:
        part = Guess(tuple(word for word in guess.words if since < _middle(word) < until), guess.behind)
        if part.words:
            found.setdefault(part.text, part)
    return tuple(found.values())
