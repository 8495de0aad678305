"""The seconds after the assistant asks something, and which speech in them is the answer.

Talk is full of "yeah", "no" and "two". An answer stands apart from it, as an utterance of its own.
"""

from dataclasses import dataclass

from assistant.speech.audio.buffer import FRAME_SECONDS
from assistant.speech.hearing.caller import Caller
from assistant.speech.hearing.endpointer import Finding
from assistant.speech.hearing.tuning import HEARING


@dataclass(frozen=True)
class Asking:
    since: float
    caller: float = 0.0
    """The level of the voice that it is replying to, if there was one."""
    over_talk: bool = False
    """Whether others talked on under that voice."""

    @property
    def until(self) -> float:
        return self.since + HEARING.answer_window

    @property
    def least_voice(self) -> float:
        """In a quiet room, dice are read out from any seat."""
        return self.caller - HEARING.lone_word if self.over_talk else 0.0

    def answered_by(self, finding: Finding, speaker: Caller) -> bool:
        verdict, start, end = finding.verdict, finding.words[0].start, finding.end
        voice = speaker.room.peak(start, end)
        if start < self.since - HEARING.slack or (self.over_talk and voice < self.caller - HEARING.answer_over_talk):
            return False
        # The recogniser may have caught only a part of words that it does not know.
        if not speaker.stands_apart(start, end, HEARING.answer_pause, self.since) and verdict.answer != "words":
            return False
        if verdict.offhand and verdict.answer != "words":
            return False
        doubtful = verdict.sureness != "sure" or verdict.frail
        if not verdict.answer and (doubtful or verdict.dictating):
            return False
        talked = (speaker.room.levels(self.since, start - HEARING.slack) > voice - HEARING.apart).sum() * FRAME_SECONDS
        if verdict.answer == "value":
            return talked < HEARING.remark or not doubtful  # The table may chat while someone finds the dice.
        return talked < HEARING.remark and voice > self.caller - HEARING.answer_as_loud
