"""The listening pipeline: sound in, and out only what was said to the assistant.

A spotter hears all the talk, and knows only the wake phrase. What follows that is heard again by an endpointer,
against the commands. All times are seconds of sound, so a recording is heard exactly as the microphone would be.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum

import numpy as np

from assistant.language.words.tokens import UNHEARD
from assistant.speech import SpeechError
from assistant.speech.audio.buffer import SoundBuffer
from assistant.speech.audio.samples import RATE, Samples
from assistant.speech.hearing import answers
from assistant.speech.hearing.caller import Caller
from assistant.speech.hearing.endpointer import Endpointer, Finding
from assistant.speech.hearing.passages import Passages
from assistant.speech.hearing.sequel import Sequel
from assistant.speech.hearing.spotter import Call, Spotter
from assistant.speech.hearing.tuning import HEARING
from assistant.speech.hearing.verdicts import Heard, Interpreter
from assistant.speech.recognizers import heap
from assistant.speech.recognizers.recognizer import Guess, Recognizer
from assistant.speech.vocabulary import wake as wake_phrase
from assistant.speech.vocabulary.expected import Expected, for_commands
from assistant.speech.vocabulary.sound_alikes import SoundAlikes

_STEP = RATE // 20
Act = Callable[[Heard], None]


class Mode(Enum):
    WAKE = "wake"
    OPEN = "open"
    """All speech is addressed to the assistant."""
    PUSH = "push"
    """Nothing is, until `invite` is called."""


@dataclass(frozen=True)
class Waking:
    phrase: str = "okay oracle"
    """In every mode it may be said first, and it ends "stop listening"."""
    mode: Mode = Mode.WAKE


class Listener:
    def __init__(
        self, recognizer: Recognizer, interpreter: Interpreter, waking: Waking, sound_alikes: SoundAlikes | None = None
    ):
        self.mode = waking.mode
        self.meanwhile: Act = lambda _: None
        """Gets what has been said so far, in a pause that will probably end it."""
        self._recognizer, self._interpreter = recognizer, interpreter
        self._sound_alikes = sound_alikes or SoundAlikes(recognizer)
        self.wake = wake_phrase.wake_words(waking.phrase)
        if not self.wake:
            raise SpeechError("The wake phrase has no words: give some after --wake, or use --no-wake.")
        for word, ways in self._sound_alikes.of(word for word in self.wake if not recognizer.knows(word)).items():
            if not ways:
                raise SpeechError(f'I cannot tell how "{word}" is said: spell the wake phrase as it sounds.')
        self._buffer = SoundBuffer()
        self._spotter = Spotter(recognizer, self._sound_alikes, self.wake, self._buffer)
        self._unfed: Samples = np.empty(0, np.int16)
        self._endpointer: Endpointer | None = None
        self._passages: Passages | None = None
        self._free_from = self._examined = 0.0
        self._invited_until = -1.0
        self._asking: answers.Asking | None = None
        self._replying_to: tuple[Caller, Finding] | None = None
        self._sequel: Sequel | None = None
        self._prepared: list[tuple[object, Expected]] = []
        """The latest last. A question changes the phrases, and its answer changes them back."""

    @property
    def now(self) -> float:
        """Seconds of sound heard so far."""
        return self._buffer.now

    @property
    def in_command(self) -> bool:
        """Whether someone seems to be in the middle of saying a command."""
        endpointer = self._endpointer
        if self._passages and self._passages.under_way:
            return True
        return endpointer is not None and (endpointer.call is not None or self._all_addressed(endpointer))

    @property
    def wants_quiet(self) -> bool:
        """Whether a reply would now drown a command, or the rest of one. The rest may follow any command."""
        return self.in_command or bool(self._replying_to or (self._sequel and self._sequel.holds_the_reply))

    @property
    def bears_a_chime(self) -> bool:
        """Whether it only waits to see if the caller goes on, and so would not take "done" for the start of speech."""
        waits = self._sequel is not None and not self._sequel.begun and self._endpointer is None
        return waits and self.mode is not Mode.OPEN and not self._awaiting

    @property
    def called(self) -> bool:
        """Whether the wake phrase was clearly said, and nothing has followed it for a moment."""
        return self._endpointer is not None and self._endpointer.unanswered

    @property
    def _awaiting(self) -> bool:
        return self.now <= max(self._asking.until if self._asking else -1.0, self._invited_until)

    def feed(self, samples: Samples, act: Act) -> None:
        """Calls `act` on each command as it ends, so that the next is heard in the light of what it changed."""
        self._unfed = np.concatenate((self._unfed, samples))
        while len(self._unfed) >= _STEP:
            step, self._unfed = self._unfed[:_STEP], self._unfed[_STEP:]
            self._buffer.add(step)
            self._listen(act, last=False)

    def flush(self, act: Act) -> None:
        """No more sound follows: decides on what there is."""
        self._buffer.add(self._unfed)
        while self._listen(act, last=True):
            continue
        self.forget()

    def hear_whole(self, samples: Samples) -> list[Heard]:
        """A recording that is all addressed to the assistant. No pause in it ends a command, so it is decoded once."""
        self.forget()
        start, found = self.now, list[Heard]()
        self._buffer.add(samples)
        if self._buffer.last_above(self._buffer.floor() + HEARING.onset, start) > start:
            self._invited_until = self.now
            self._begin(None, start)
            self.flush(found.append)
        self.forget()
        self._invited_until = -1.0
        return found

    def forget(self) -> None:
        """Sound is missing here, so what came before it must not be joined to what follows."""
        self._unfed = self._unfed[:0]
        self._drop_endpointer()
        self._sequel = None
        self._buffer.erase()
        self._spotter.restart(self.now)
        self._free_from = self.now
        if self._passages:
            self._passages.skip()

    def dictate(self, on: bool) -> None:
        """While it is on, all speech is passed on between its pauses, unless the wake phrase clearly leads it."""
        if on != bool(self._passages):
            self._passages = Passages(self._buffer) if on else None
            self._sequel = None
            self._spotter.restart(self.now)
            self._free_from = self.now

    def allow_answer(self) -> None:
        """The assistant has just replied. If it asked something, the answer needs no wake phrase for a while."""
        asking = answers.Asking(self.now)
        if self._replying_to:
            caller, finding = self._replying_to
            asking = answers.Asking(self.now, self._buffer.peak(caller.start, finding.end), caller.over_talk)
            self._sequel = None if self._passages else Sequel(caller, finding.end, self.now)
        self._asking = asking if self._interpreter.awaits_answer() else None

    def invite(self) -> float:
        """Whatever is said next, if it starts soon, is addressed to the assistant. Returns the deadline."""
        if self._endpointer is None and self.now > self._invited_until:
            self._free_from = max(self._free_from, self.now - HEARING.lead_in)
        self._invited_until = self.now + HEARING.answer_window
        return self._invited_until

    def prepare(self) -> Expected:
        """Builds what the next command is heard with. Calling it in an idle moment makes that command quicker."""
        phrases, woken = self._interpreter.phrases(), self.mode is Mode.WAKE
        setting = (phrases, self._sound_alikes.learnt, woken)
        if self._prepared and self._prepared[-1][0] != setting:
            if self._endpointer is None:
                self._prepared[-1][1].decoder.drop()  # Two at work would raise the peak of memory.
            self._prepared.sort(key=lambda each: each[0] == setting)
        if not self._prepared or self._prepared[-1][0] != setting:
            del self._prepared[:-1]
            heap.collect()
            sayings = self._interpreter.sayings()
            expected = for_commands(self._recognizer, self._sound_alikes, self.wake, phrases, sayings, woken)
            self._prepared.append((setting, expected))
        expected = self._prepared[-1][1]
        expected.decoder.prepare()
        return expected

    def restored(self, guess: Guess) -> Guess:
        """With the table's own names in place of words that sound like them."""
        return self.prepare().restored(guess)

    def listens_for(self, word: str) -> bool:
        """Whether the last command could have been heard with this word."""
        return any(expected.decoder.lists(word) for _, expected in self._prepared[-1:])

    def guesses_at(self, sound: Samples) -> list[Guess]:
        """Hears a stretch that is known to be whole. No command may be under way."""
        expected = self.prepare()
        return [_with_refund(expected.restored(guess)) for guess in expected.decoder.hear(sound)]

    def _listen(self, act: Act, last: bool) -> bool:
        """Returns whether some words ended, after which there may be more to hear."""
        self._give_up_on_talk()
        spotting = self.mode is Mode.WAKE and not (self._endpointer and self._endpointer.call)
        if spotting and (call := self._spotter.listen(last)) and (call.clear or not self._passages):
            if self._passages and (passage := self._passages.cut(call.start)):
                act(passage)
            self._begin(call, call.start - HEARING.lead_in)
        if self._passages and (self._endpointer or self._awaiting):
            self._passages.skip()
        elif self._passages:
            if passage := self._passages.listen(last):
                act(passage)
            return False
        if self._sequel and self._sequel.lapsed:
            self._sequel = None
        if self._endpointer is None:
            self._begin_without_a_call()
        if (endpointer := self._endpointer) is None:
            return False
        if (finding := endpointer.listen(last, self._least_pause(endpointer))) is None:
            if (so_far := endpointer.settled()) and self._meant(endpointer, so_far):
                self.meanwhile(endpointer.heard(so_far))
            return False
        self._conclude(endpointer, finding, act)
        return bool(finding.words or endpointer.call)

    def _begin_without_a_call(self) -> None:
        if self.mode is Mode.OPEN or self._awaiting:
            since = max(self._free_from, self._examined - HEARING.lead_in, self.now - HEARING.onset_overlap)
            if self._buffer.last_above(self._buffer.floor() + HEARING.onset, since) > since:
                self._begin(None, max(self._free_from, self.now - HEARING.onset_overlap))
            elif self._sequel and self._sequel.begun:
                self._sequel = None  # It is over already, and must not hold the reply.
        elif (sequel := self._sequel) and sequel.begun:
            judge = self._interpreter.judge
            self._endpointer = Endpointer(sequel.caller, self.prepare(), judge, self.wake, after=sequel.end)

    def _conclude(self, endpointer: Endpointer, finding: Finding, act: Act) -> None:
        self._endpointer, self._examined = None, 0.0 if finding.words else self.now
        vouched = bool(finding.words) and self._meant(endpointer, finding)
        sequel = self._sequel
        follows = not vouched and sequel is not None and sequel.is_in(finding)
        meant = vouched or follows or _may_vouch(finding, endpointer)
        if sequel and sequel.begun:
            self._sequel = None
        # A second wake phrase may follow at once. Where it heard only noise, speech may have begun at the very end.
        ended = finding.end if finding.words else self.now - HEARING.onset_overlap
        self._free_from = max(ended, endpointer.start + HEARING.lead_in)
        if meant or endpointer.call or self.mode is not Mode.WAKE:
            self._spotter.restart(finding.end)
        if meant:
            self._invited_until = -1.0
            self._replying_to = (endpointer.caller, finding)
            try:
                act(replace(endpointer.heard(finding), unvouched=not vouched, follows=follows))
            finally:
                self._replying_to = None
        if finding.words or endpointer.call:
            heap.trim()

    def _give_up_on_talk(self) -> None:
        call = self._endpointer.call if self._endpointer and not self._all_addressed(self._endpointer) else None
        if call and not call.leads and self.now > call.end + HEARING.after_faint_call:
            self._drop_endpointer()  # The spotter goes on from that call, so a real one since is still found.

    def _begin(self, call: Call | None, start: float) -> None:
        self._drop_endpointer()
        self._sequel = None if call else self._sequel
        awaited = call is None and self._awaiting
        unaddressed = awaited and self.mode is not Mode.OPEN and start > self._invited_until
        caller = Caller(self._buffer, call, start, self._asking.least_voice if self._asking and unaddressed else 0.0)
        self._endpointer = Endpointer(caller, self.prepare(), self._interpreter.judge, self.wake, awaited)

    def _drop_endpointer(self) -> None:
        if self._endpointer:
            self._endpointer.abandon()
        self._endpointer = None

    def _all_addressed(self, endpointer: Endpointer) -> bool:
        return self.mode is Mode.OPEN or endpointer.start <= self._invited_until

    def _least_pause(self, endpointer: Endpointer) -> float:
        """Where it is in doubt that speech was meant for it, it waits to see whether the speaker talks on."""
        if endpointer.call:
            return 0.0 if endpointer.call.leads else HEARING.breath
        return HEARING.answer_pause if self._asking and not self._all_addressed(endpointer) else 0.0

    def _meant(self, endpointer: Endpointer, finding: Finding) -> bool:
        """Whether this was speech to the assistant. The less sense it makes, the more evidence that takes."""
        verdict, said = finding.verdict, finding.words
        known = [word for word in said if word.text != UNHEARD]
        if endpointer.call and endpointer.call.clear:
            return True
        if self._all_addressed(endpointer):
            if verdict.sureness != "none" and known:
                return True
            return said[-1].end - said[0].start >= HEARING.shortest_unknown / (1 if self.mode is Mode.OPEN else 3)
        if verdict.sureness == "none":
            return False
        if endpointer.call is None:
            crisp = verdict.cost <= HEARING.crisp
            return crisp and self._asking is not None and self._asking.answered_by(finding, endpointer.caller)
        return len(known) == len(said) and _vouches(finding, endpointer.call, endpointer.caller)


def _with_refund(guess: Guess) -> Guess:
    return Guess(guess.words, guess.behind - HEARING.refund * sum(word.toll for word in guess.words))


def _may_vouch(finding: Finding, endpointer: Endpointer) -> bool:
    call = endpointer.call
    if call is None or not call.likely or len(finding.words) <= HEARING.telling_words:
        return False
    return call.leads or endpointer.caller.breaks_in(call.start, finding.end, HEARING.breath, after_a_pause=True)


def _vouches(finding: Finding, call: Call, caller: Caller) -> bool:
    """Whether a command shows that a faint call was a real one."""
    verdict, count = finding.verdict, len(finding.words)
    if call.leads and verdict.cost <= HEARING.crisp:
        return True
    if not caller.breaks_in(call.start, finding.end, HEARING.breath, after_a_pause=call.likely):
        return False
    plain = verdict.sureness == "sure" and verdict.cost <= HEARING.crisp and not verdict.frail
    if call.likely:  # If in doubt, it is asked about.
        return plain or (count > HEARING.telling_words and verdict.cost <= HEARING.mendable)
    return plain and count >= HEARING.telling_words and not verdict.dictating  # Dictation fits any words.
