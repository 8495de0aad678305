"""The moment after a command is decided, in which its speaker may turn out only to have drawn breath."""

from dataclasses import dataclass

from assistant.speech.audio import chime
from assistant.speech.hearing.caller import Caller
from assistant.speech.hearing.endpointer import Finding
from assistant.speech.hearing.tuning import HEARING


@dataclass(frozen=True)
class Sequel:
    caller: Caller
    end: float
    """Of the command's last word."""
    decided_at: float

    @property
    def until(self) -> float:
        """The latest that more of the sentence may begin."""
        return max(self.end + HEARING.long_gap, self.decided_at + HEARING.hush)

    @property
    def begun(self) -> bool:
        return self._as_loud(self.end + HEARING.slack, self.until + HEARING.slack)

    @property
    def lapsed(self) -> bool:
        return self.caller.room.now > self.until + HEARING.slack and not self.begun

    @property
    def holds_the_reply(self) -> bool:
        """A reply would deafen the microphone, so it waits out a breath."""
        wait = HEARING.longest_sequel + HEARING.breath if self.begun else HEARING.before_reply
        return self.caller.room.now < self.end + wait

    def is_in(self, finding: Finding) -> bool:
        return self.begun and bool(finding.words) and self._as_loud(finding.words[0].start, finding.end)

    def _as_loud(self, start: float, end: float) -> bool:
        caller = self.caller
        softer = HEARING.speaking if caller.buffer is caller.room else HEARING.answer_over_talk
        least = caller.voice - softer
        return caller.room.peak(start, end) > least and chime.peak_without(caller.room.sound(start, end)) > least
