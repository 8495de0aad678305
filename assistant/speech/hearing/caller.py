"""The voice that an endpointer follows, and how it stands against the rest of the room."""

import numpy as np

from assistant.speech.audio.buffer import FRAME_SECONDS, SoundBuffer
from assistant.speech.audio.voicing import has_talk
from assistant.speech.hearing.isolation import Isolated
from assistant.speech.hearing.spotter import Call

# Decibels.
ABOVE_FLOOR = 9.0
_BELOW_VOICE = 30.0
"""Breath and reverberation trail this far under a voice."""
_LOWEST_LINE = 20.0
_LINE_AFTER_OWN_TALK = 16.5
_QUIET_ROOM = 25.0
_DISTURBED = 21.0
_TURNED_DOWN = 6.0
"""The least that the isolator takes off other people's talk. Noise that is not talk gets the same allowance."""
_NEW_VOICE = 3.0
_NEARER = 4.0
_SPEAKING = 12.0
APART = 7.0

# Seconds.
_BEFORE = 1.2
"""Talk that stopped longer ago than this has left the room to the caller."""
_LATELY = 2.5
_RUN_UP = 0.7
_SOFT_START = 0.5
_SHORT_WORD, _A_WORD = 0.4, 0.5
SLACK = 0.2
"""A word's times are only so exact."""


class Caller:
    _isolated: Isolated
    amid_talk: bool
    """Whether there was talk before the voice began."""

    def __init__(self, room: SoundBuffer, call: Call | None, start: float, least_voice: float = 0.0) -> None:
        """With no call, the loudest voice is followed, or one at the level `least_voice` if none is as loud."""
        self.room, self.call, self.start, self._least_voice = room, call, room.clamp(start), least_voice
        self.buffer = room
        """The room's own while nobody else talks. Otherwise an isolated one, which lags."""
        self._before = room.peak(start - _BEFORE, start)
        self._turn_to(self._voice())

    def follow(self, last: bool) -> bool:
        """Keeps up with the room. Returns whether the buffer is now another, so that all must be heard afresh."""
        voice = self._voice()
        if voice > self._isolated.level + _NEW_VOICE:
            self._turn_to(voice)
        was = self.buffer
        # The isolator may drop a soft word, so it is kept for talk: a recogniser copes with other noise.
        if self.amid_talk or self.call or self._least_voice:
            self._isolated.catch_up(last)
            if self._misled():
                self._isolated = Isolated(self.room, self.start, voice, afresh=True)
                self._isolated.catch_up(last)
            wanted = self.amid_talk or (self._talked_over and self._keeps_the_command())
            self.buffer = self._isolated if wanted else self.room
        else:
            self.buffer = self.room
        return self.buffer is not was

    @property
    def over_talk(self) -> bool:
        return self.amid_talk and self._talked_over

    @property
    def now(self) -> float:
        """Silence need not wait for the isolator."""
        lag = self.room.levels(self.buffer.now, self.room.now)
        return self.buffer.now if lag.max(initial=0) > self.levels()[0] else self.room.now

    def levels(self) -> tuple[float, float]:
        """Below the first is silence. Below the second, the line, may be other people's talk."""
        voice = self._voice()
        audible = max(self.buffer.floor() + ABOVE_FLOOR, voice - _BELOW_VOICE)
        # Sound as loud as the speaker, just before, was most likely the speaker.
        own = self._before > voice - 1
        line = voice - _LINE_AFTER_OWN_TALK if own else max(self._before - _TURNED_DOWN, voice - _LOWEST_LINE)
        return min(audible, line), line

    def in_noise(self, start: float, end: float, after: float) -> bool:
        """Whether other sound, before these words or from `after` on, is loud enough to be taken for words."""
        others = max(self._before, self.room.floor() + ABOVE_FLOOR, self.room.peak(after, self.room.now))
        return others > self.room.peak(start, end) - _QUIET_ROOM

    def trails_off(self, end: float) -> float:
        """When a word or two more, after this end, gave way to silence; 0 if there were none, or talk went on."""
        faint, since = self._voice() - _LOWEST_LINE, end + SLACK
        loud = np.flatnonzero(self.room.levels(since, since + 2 * _A_WORD) > faint)
        last = since + FRAME_SECONDS * float(loud[-1]) if len(loud) > 1 else 0.0
        return last if last < since + _A_WORD else 0.0

    def spoke_in(self, start: float, end: float) -> bool:
        """Whether the voice said a word's worth between these times."""
        loud = self.buffer.levels(start, end) > self._voice() - _SPEAKING
        return FRAME_SECONDS * int(loud.sum()) >= _SHORT_WORD

    def stands_apart(self, start: float, end: float, pause: float, since: float = 0.0) -> bool:
        """Whether these words have a pause on both sides, and so are not the middle of someone's sentence."""
        before = self.buffer.peak(max(start - pause, since), start - SLACK)
        return max(before, self.buffer.peak(end + SLACK, end + pause)) <= self.room.peak(start, end) - APART

    def breaks_in(self, start: float, end: float, pause: float, after_a_pause: bool) -> bool:
        """Whether these words are louder than the talk before them, or may follow a pause in it, and a pause follows.

        What came before is judged in the room, since the isolator can cut a pause into one person's sentence.
        """
        voice = self.room.peak(start, end)
        paused = after_a_pause and self.room.peak(start - pause, start - SLACK) <= voice - APART
        nearer = self.room.peak(self.start - _LATELY, self.start) <= voice - _NEARER
        return (paused or nearer) and self.stands_apart(start, end, pause, since=start)

    def _turn_to(self, voice: float) -> None:
        self._isolated = Isolated(self.room, self.start, voice, _RUN_UP)
        until = self.start if self.call else max(self.start, self._onset(voice) - _SOFT_START)
        before = (until - _BEFORE, until)
        self.amid_talk = self.room.peak(*before) > voice - _QUIET_ROOM and has_talk(self.room.sound(*before))

    def _onset(self, voice: float) -> float:
        loud = self.room.levels(self.start, self.room.now) > voice - APART
        return self.start + FRAME_SECONDS * int(loud.argmax()) if loud.any() else self.room.now

    def _misled(self) -> bool:
        """Whether the isolator turned the call itself down, having taken the caller's own chat for other talk."""
        call, isolated = self.call, self._isolated
        if call is None or isolated.afresh or isolated.now < call.end:
            return False
        return isolated.peak(call.start, call.end) < self._voice() - _NEARER

    def _keeps_the_command(self) -> bool:
        """If it keeps nothing after a call in a quiet room, what it took out was the caller, speaking more softly."""
        return not self.call or self._isolated.peak(self.call.end + SLACK, self.room.now) > self._voice() - APART

    @property
    def _talked_over(self) -> bool:
        return self._isolated.removed > self._voice() - _DISTURBED

    def _voice(self) -> float:
        if self.call:
            return self.room.peak(self.call.start, self.call.end)
        return max(self.room.peak(self.start, self.room.now), self._least_voice)
