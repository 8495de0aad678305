"""One command as it is being said: which words belong to it, and when it is over.

At each lull the sound so far is transcribed, and the guesses are judged with and without their fainter ends.
The pause that then ends the command is longer the likelier its sentence is to go on.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from assistant.language.words.tokens import HESITATIONS
from assistant.speech.audio.buffer import SoundBuffer
from assistant.speech.hearing.caller import Caller
from assistant.speech.hearing.cuts import cuts
from assistant.speech.hearing.tuning import HEARING
from assistant.speech.hearing.verdicts import Heard, Verdict
from assistant.speech.recognizers.recognizer import Guess, Word
from assistant.speech.vocabulary import wake as wake_phrase
from assistant.speech.vocabulary.expected import Expected


class _Choice(NamedTuple):
    words: tuple[Word, ...]
    verdict: Verdict
    guesses: tuple[Guess, ...]


@dataclass(frozen=True)
class Finding:
    words: tuple[Word, ...]
    """Empty if nothing has been said yet."""
    verdict: Verdict
    end: float
    due: float
    guesses: tuple[Guess, ...] = ()


class Endpointer:
    def __init__(
        self,
        caller: Caller,
        expected: Expected,
        judge: Callable[[Sequence[Guess]], Verdict],
        wake: Sequence[str],
        awaited: bool = False,
        after: float | None = None,
    ) -> None:
        """`awaited` speech was asked for, so a sound is sooner taken for words than for noise.

        `after` is the end of a command that the caller has already given, and from which they may be going on.
        """
        self.caller = caller
        self.call = call = caller.call if after is None else None
        self._awaited = awaited or bool(call and call.clear)
        self._expected, self._judge, self._wake = expected, judge, wake
        self.start = self._fed = caller.start if after is None else caller.room.clamp(after)
        self._longest = HEARING.longest_stretch if after is None else HEARING.longest_sequel
        self._opens = call.end if call else self.start
        due = self._opens + (HEARING.after_wake if call else HEARING.lull)
        self._finding = self._nothing = Finding((), Verdict("none", ""), self._opens, due)
        self._checked = self._opens
        self._offered = self._nothing

    @property
    def _buffer(self) -> SoundBuffer:
        return self.caller.buffer

    @property
    def unanswered(self) -> bool:
        if self.call is None or not self.call.clear or self._finding.words:
            return False
        return self._buffer.now - self._buffer.last_above(self.caller.levels()[1], self._opens) >= HEARING.waiting

    def abandon(self) -> None:
        self._expected.decoder.finish()

    def listen(self, last: bool = False, least_pause: float = 0.0) -> Finding | None:
        """What was said, once it is over. `last` means that no more sound follows."""
        if self.caller.follow(last):
            self.abandon()
            self._fed, self._finding, self._checked = self.start, self._nothing, self._opens
        buffer, now = self._buffer, self.caller.now
        audible, line = self.caller.levels()
        sounded, spoke = buffer.last_above(audible, self._checked), buffer.last_above(line, self._checked)
        news = spoke > self._checked
        last = last or now - self.start > self._longest
        if news and buffer.now - self._fed >= HEARING.feeding_step - 0.001:
            self._feed(buffer.now)
        # Amid talk, once a sentence is whole, sound too faint to be the speaker's is not worth hearing.
        verdict = self._finding.verdict
        whole = verdict.sureness == "sure" and verdict.goes_on < HEARING.sometimes
        whole = self.caller.amid_talk and (whole or (verdict.offhand and verdict.goes_on < HEARING.broken_off))
        if news or (sounded > self._checked and not whole):
            lull = now - sounded >= HEARING.hush - 0.001 or now - spoke >= HEARING.lull
            unbroken = now - self._checked >= max(HEARING.unbroken, (now - self.start) / 2)
            if not (last or unbroken or (lull and (news or now >= self._finding.due))):
                return None
            self._finding, self._checked = self._find(line), now
        if last or now >= max(self._due(), self._finding.end + least_pause):
            self.abandon()
            return self._made_whole(self._finding, line)
        return None

    def settled(self) -> Finding | None:
        """What will probably stand, once for each pause that has long enough to run for work to be done in it."""
        finding, now = self._finding, self.caller.now
        quiet = self._buffer.last_above(self.caller.levels()[1], self._checked) <= self._checked
        if not (quiet and finding.words and finding is not self._offered and finding.end + HEARING.lull <= now):
            return None
        self._offered = finding
        # Words that broke off will most likely go on.
        return finding if finding.due - finding.end < HEARING.unfinished else None

    def heard(self, finding: Finding) -> Heard:
        buffer, now = self._buffer, self.caller.room.now
        start = buffer.clamp(max(self._opens, finding.words[0].start - HEARING.lead_in))
        # In a quiet room, words that were cut off are the speaker's own, and a second hearing may make sense of them.
        noisy = self.caller.in_noise(finding.words[0].start, finding.end, now)
        end = finding.end if noisy else max(finding.end, buffer.last_above(self.caller.levels()[1], start))
        noisy = self.caller.in_noise(finding.words[0].start, finding.end, end + HEARING.hush)
        if self._awaited and self.call is None and not noisy:
            start = self.start  # An unknown name may have been heard as a word that covers only its end.
        sound = buffer.sound(start, end + HEARING.lead_in)
        noisy = noisy or bool(self.call and not self.call.leads)  # Whatever blurred the call may blur the rest.
        verdict = replace(finding.verdict, frail=self._frail(finding))
        return Heard(
            finding.words,
            verdict,
            min(finding.end, now),
            now,
            sound,
            start,
            bool(self.call),
            noisy,
            guesses=finding.guesses,
            in_room=self.caller.room.sound(start, end + HEARING.lead_in),
        )

    def _frail(self, finding: Finding) -> bool:
        """The sound may give reasons for doubt that the words do not."""
        verdict, call = finding.verdict, self.call
        if verdict.frail or call is None:
            return verdict.frail
        gaps = [(call.end, finding.words[0].start), *((one.end, other.start) for one, other in pairwise(finding.words))]
        return (verdict.strained and not call.clear) or any(self.caller.spoke_in(*gap) for gap in gaps)

    def _due(self) -> float:
        """A soft "with" after "roll" may be cut off or turned down, but the pause is counted from it all the same."""
        finding = self._finding
        if not finding.words or finding.verdict.goes_on <= HEARING.often:
            return finding.due
        return max(finding.due, self.caller.trails_off(finding.end) + HEARING.unfinished)

    def _feed(self, until: float) -> None:
        until = self._buffer.clamp(until)
        if until > self._fed:
            self._expected.decoder.add(self._buffer.audible(self._fed, until, since=self.start))
            self._fed = until

    def _transcribe(self, until: float) -> list[Guess]:
        self._feed(until)
        self._fed = self.start
        return self._guesses()

    def _guesses(self) -> list[Guess]:
        found: dict[str, Guess] = {}
        for guess in self._expected.decoder.finish():
            said = self._after_wake(self._expected.restored(guess, self.start))
            found.setdefault(said.text, said)
        return list(found.values())

    def _after_wake(self, guess: Guess) -> Guess:
        first = 0
        for place in wake_phrase.find(self._wake, guess.spelt):
            if place == first or guess.words[place].start < self._opens:
                first = place + len(self._wake)
        words = guess.words[first:] if first else tuple(w for w in guess.words if (w.start + w.end) / 2 > self._opens)
        return Guess(words, guess.behind)

    def _find(self, line: float) -> Finding:
        now, guesses = self.caller.now, self._transcribe(self._buffer.now)
        if called_again := wake_phrase.find(self._wake, guesses[0].spelt):
            guesses = self._transcribe(guesses[0].words[called_again[0]].start)
        if (chosen := self._choose(guesses, line, self._buffer)) is None:
            return replace(self._nothing, due=now) if called_again else self._nothing
        if chosen.verdict.goes_on > HEARING.seldom and (rest := self._same_voice(chosen.words, guesses[0])):
            chosen = self._with_the_rest(chosen, rest)
        ended = chosen.words[-1].end
        following = [word for word in guesses[0].words if (word.start + word.end) / 2 > ended]
        due = ended + _pause(chosen.words, chosen.verdict)
        if following and following[0].start < due and now - following[0].start < HEARING.lull:
            due = max(due, now + HEARING.hush)  # What follows is too new to tell.
        harmless = HEARING.most_trailing if chosen.verdict.offhand else int(chosen.verdict.sureness == "sure")
        if len(following) > harmless:
            # Heard alone, its runners-up differ in the command, and not in the talk that follows.
            until = ended + HEARING.word_margin
            again = self._choose(self._transcribe(until), line, self._buffer)
            if (
                again
                and again.verdict.intents
                and (again.verdict.sureness == "sure" or chosen.verdict.sureness != "sure")
            ):
                chosen = _Choice(again.words, _checked_by(again.verdict, chosen.verdict), again.guesses)
        words, verdict, options = chosen
        speaking = self._buffer.last_above(line, ended + HEARING.hush) > max(ended + HEARING.hush, now - HEARING.lull)
        if speaking and verdict.goes_on > HEARING.sometimes:
            due = max(due, min(now + HEARING.lull, ended + HEARING.hesitating))  # This speech may be more of it.
        if verdict.goes_on > HEARING.seldom and (rest := self._same_voice(words, guesses[0])):
            due = max(due, min(rest[-1].end + HEARING.unfinished, ended + HEARING.longest_aside))
            if verdict.goes_on > HEARING.often and verdict.sureness == "sure":
                verdict = replace(verdict, sureness="unsure")
        return Finding(words, verdict, words[-1].end, now if called_again else due, options)

    def _made_whole(self, finding: Finding, line: float) -> Finding:
        """The isolator may take a soft word for someone else's. The room's own sound still has it."""
        room, sure = self.caller.room, finding.verdict.sureness == "sure"
        said = [word.text for word in finding.words if word.text not in HESITATIONS]
        # Amid talk the room has other people's words too, so it is asked only to finish most of a sentence.
        too_risky = self.caller.amid_talk and (sure or len(said) < HEARING.most_of_a_sentence)
        if self._buffer is room or not said or too_risky or finding.verdict.offhand:
            return finding
        self._expected.decoder.add(room.sound(self.start, room.now))
        if (chosen := self._choose(self._guesses(), line, room)) is None:
            return finding
        words, again, options = chosen
        rest = iter(again.text.split())
        longer = len(words) > len(said) and all(word in rest for word in said)
        better = again.sureness == "sure" and not again.frail and (not sure or again.cost <= finding.verdict.cost)
        over = self.caller.amid_talk or room.peak(words[-1].end + HEARING.hush, room.now) < line
        return Finding(words, again, words[-1].end, finding.due, options) if longer and better and over else finding

    def _with_the_rest(self, chosen: _Choice, rest: Sequence[Word]) -> _Choice:
        """A short sentence is always the likelier, so it must not win by losing the speaker's own words."""
        options = {
            each.text: Guess(each.words, each.behind + HEARING.same_voice_cut * lost)
            for each in chosen.guesses
            for lost in [sum((word.start + word.end) / 2 > each.words[-1].end for word in rest)]
        }
        verdict = self._judge(list(options.values()))
        return _Choice(options[verdict.text].words, verdict, tuple(options.values()))

    def _same_voice(self, words: Sequence[Word], whole: Guess) -> list[Word]:
        """The words cut off that may well be the rest of the sentence: they come soon, and are as loud."""
        voice, until = self._buffer.peak(words[0].start, words[-1].end), words[-1].end
        # The further off the other talk is, the softer a word may be and still be the speaker's.
        soft = max(self.caller.levels()[1] + HEARING.turned_down, voice - HEARING.speaking)
        least = min(voice - HEARING.same_voice, soft) if self.caller.amid_talk else voice - HEARING.same_voice
        rest = []
        for word in (word for word in whole.words if (word.start + word.end) / 2 > words[-1].end):
            as_loud = self._buffer.peak(word.start, word.end) > least
            if as_loud and word.start < until + HEARING.doubtful:
                rest.append(word)
                until = word.end
        return rest

    def _choose(self, guesses: Sequence[Guess], line: float, buffer: SoundBuffer) -> _Choice | None:
        options: dict[str, Guess] = {}
        for guess in guesses[: HEARING.most_cut]:
            for cut in cuts(guess, buffer, line):
                if cut.text not in options or cut.behind < options[cut.text].behind:
                    options[cut.text] = cut
        nearest = min((guess.behind for guess in guesses if guess.words), default=HEARING.maybe_words)
        if not options or not (guesses[0].words or (self._awaited and nearest < HEARING.maybe_words)):
            return None
        verdict = self._judge(list(options.values()))
        words = options[verdict.text].words
        # Speech without a pause raises the floor itself.
        floor = buffer.floor() + HEARING.above_floor if len(words) <= HEARING.most_from_noise else 0.0
        faint = buffer.peak(words[0].start, words[-1].end) < max(line - HEARING.faint, floor)
        if faint and (verdict.sureness != "sure" or not guesses[0].words):
            return None
        return _Choice(words, verdict, tuple(options.values()))


def _checked_by(verdict: Verdict, before: Verdict) -> Verdict:
    """Cutting the sound short hides the rivals that went on, so it cannot settle a doubt about them."""
    doubt = before.rivalled and verdict.goes_on > HEARING.often
    return replace(verdict, sureness="unsure", rivalled=True) if doubt else verdict


def _pause(words: Sequence[Word], verdict: Verdict) -> float:
    if words[-1].text in HESITATIONS:
        return HEARING.hesitating
    if verdict.offhand:
        return HEARING.unfinished if verdict.goes_on > HEARING.broken_off else HEARING.dictating
    if verdict.dictating:
        return HEARING.dictating
    if verdict.sureness == "none":
        return HEARING.unfinished
    pause = float(np.interp(verdict.goes_on, HEARING.goes_on_chances, HEARING.pauses))
    if verdict.goes_on > HEARING.seldom:
        longest = max((after.start - before.end for before, after in pairwise(words)), default=0)
        pause = max(pause, min(HEARING.halting * longest, HEARING.unfinished))
    return max(pause, HEARING.doubtful) if verdict.sureness == "unsure" or verdict.cost > 0.4 else pause
