"""The voice that an endpointer follows, and how it stands against the rest of the room."""

import numpy as np

from assistant.speech.audio.buffer import FRAME_SECONDS, SoundBuffer
from assistant.speech.audio.voicing import has_talk
from assistant.speech.hearing.isolation import Isolated
from assistant.speech.hearing.spotter import Call
from assistant.speech.hearing.tuning import HEARING


class Caller:
    _isolated: Isolated
    amid_talk: bool
    """Whether there was talk before the voice began."""

    def __init__(self, room: SoundBuffer, call: Call | None, start: float, least_voice: float = 0.0) -> None:
        """With no call, the loudest voice is followed, or one at the level `least_voice` if none is as loud."""
        self.room, self.call, self.start, self._least_voice = room, call, room.clamp(start), least_voice
        self.buffer = room
        """The room's own while nobody else talks. Otherwise an isolated one, which lags."""
        self._before = room.peak(start - HEARING.talk_before, start)
        self._called_at = room.peak(call.start, call.end) if call else 0.0
        self._turn_to(self.voice)

    def follow(self, last: bool) -> bool:
        """Keeps up with the room. Returns whether the buffer is now another, so that all must be heard afresh."""
        voice = self.voice
        if voice > self._isolated.level + HEARING.new_voice:
            self._turn_to(voice)
        was = self.buffer
        # The isolator may drop a soft word, so it is kept for talk: a recogniser copes with other noise.
        if self.amid_talk or self.call or self._least_voice:
            if not (last or self.amid_talk or was is not self.room or self._isolated.behind >= HEARING.unused_lag):
                return False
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
    def voice(self) -> float:
        """Its level."""
        return self._called_at if self.call else max(self.room.peak(self.start, self.room.now), self._least_voice)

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
        voice = self.voice
        audible = max(self.buffer.floor() + HEARING.above_floor, voice - HEARING.below_voice)
        # Sound as loud as the speaker, just before, was most likely the speaker.
        own = self._before > voice - 1
        others = max(self._before - HEARING.turned_down, voice - HEARING.lowest_line)
        line = voice - HEARING.line_after_own_talk if own else others
        return min(audible, line), line

    def in_noise(self, start: float, end: float, after: float) -> bool:
        """Whether other sound, before these words or from `after` on, is loud enough to be taken for words."""
        others = max(self._before, self.room.floor() + HEARING.above_floor, self.room.peak(after, self.room.now))
        return others > self.room.peak(start, end) - HEARING.quiet_room

    def trails_off(self, end: float) -> float:
        """When a word or two more, after this end, gave way to silence; 0 if there were none, or talk went on."""
        faint, since = self.voice - HEARING.lowest_line, end + HEARING.slack
        loud = np.flatnonzero(self.room.levels(since, since + 2 * HEARING.word) > faint)
        last = since + FRAME_SECONDS * float(loud[-1]) if len(loud) > 1 else 0.0
        return last if last < since + HEARING.word else 0.0

    def spoke_in(self, start: float, end: float) -> bool:
        """Whether the voice said a word's worth between these times."""
        loud = self.buffer.levels(start, end) > self.voice - HEARING.speaking
        return FRAME_SECONDS * int(loud.sum()) >= HEARING.short_word

    def stands_apart(self, start: float, end: float, pause: float, since: float = 0.0) -> bool:
        """Whether these words have a pause on both sides, and so are not the middle of someone's sentence."""
        before = self.buffer.peak(max(start - pause, since), start - HEARING.slack)
        after = self.buffer.peak(end + HEARING.slack, end + pause)
        return max(before, after) <= self.room.peak(start, end) - HEARING.apart

    def breaks_in(self, start: float, end: float, pause: float, after_a_pause: bool) -> bool:
        """Whether these words are louder than the talk before them, or may follow a pause in it, and a pause follows.

        What came before is judged in the room, since the isolator can cut a pause into one person's sentence.
        """
        voice = self.room.peak(start, end)
        paused = after_a_pause and self.room.peak(start - pause, start - HEARING.slack) <= voice - HEARING.apart
        nearer = self.room.peak(self.start - HEARING.lately, self.start) <= voice - HEARING.nearer
        return (paused or nearer) and self.stands_apart(start, end, pause, since=start)

    def _turn_to(self, voice: float) -> None:
        self._isolated = Isolated(self.room, self.start, voice, HEARING.run_up)
        until = self.start if self.call else max(self.start, self._onset(voice) - HEARING.soft_start)
        before = (until - HEARING.talk_before, until)
        self.amid_talk = self.room.peak(*before) > voice - HEARING.quiet_room and has_talk(self.room.sound(*before))

    def _onset(self, voice: float) -> float:
        loud = self.room.levels(self.start, self.room.now) > voice - HEARING.apart
        return self.start + FRAME_SECONDS * int(loud.argmax()) if loud.any() else self.room.now

    def _misled(self) -> bool:
        """Whether the isolator turned the call itself down, having taken the caller's own chat for other talk."""
        call, isolated = self.call, self._isolated
        if call is None or isolated.afresh or isolated.now < call.end:
            return False
        return isolated.peak(call.start, call.end) < self.voice - HEARING.nearer

    def _keeps_the_command(self) -> bool:
        """If it keeps nothing after a call in a quiet room, what it took out was the caller, speaking more softly."""
        least = self.voice - HEARING.apart
        return not self.call or self._isolated.peak(self.call.end + HEARING.slack, self.room.now) > least

    @property
    def _talked_over(self) -> bool:
        return self._isolated.removed > self.voice - HEARING.disturbed
