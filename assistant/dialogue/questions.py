"""A question that waits for its answer, and what the next line makes of it."""

import re
import time
from dataclasses import dataclass, field, replace

from assistant.campaign.turn import Step
from assistant.engine.asking import Ask
from assistant.engine.play import FACE
from assistant.engine.slots import SKIPPED
from assistant.language.learned.labels import Miss
from assistant.language.match.parser import Moment, Reading, Request
from assistant.language.match.reading import ANSWER, CLEAN

CONFIRM = ""
"""The slot of "Did you mean": yes carries the requests out as they are."""

# A stray "yes" is far likelier than a stray list of faces.
_SECONDS = {"yes": 45.0}
_SECONDS_OTHERWISE = 180.0


def _only_faces(reading: Reading) -> bool:
    """On its own, "I rolled a five" is a new roll. While dice are asked for, it can only be those."""
    request = reading.requests[0]
    reported = re.match(r"(i|we) (just )?(rolled|got|threw)\b", reading.said, re.I)
    return bool(reported and request.slots) and all(slot.endswith(FACE) for slot, _ in request.slots)


@dataclass(frozen=True)
class Pending:
    ask: Ask
    requests: tuple[Request, ...]
    at: int = 0
    """Which request lacks the detail."""
    text: str = ""
    """What the player first said; empty if the assistant led on to this step itself."""
    loaded: tuple[int, ...] = ()
    secret: bool = False
    since: float = field(default_factory=lambda: time.monotonic())

    @classmethod
    def prompted(cls, step: Step, ask: Ask) -> "Pending":
        return cls(ask, (Request(step.intent, step.slots),))

    @property
    def expired(self) -> bool:
        return time.monotonic() - self.since > _SECONDS.get(self.ask.kind, _SECONDS_OTHERWISE)

    def widen(self, moment: Moment) -> Moment:
        flags = moment.flags | {f"asking:{self.ask.kind}", "asking:anything", f"asking_for:{self.ask.slot}"}
        return replace(moment, flags=flags, names={**moment.names, "choice": self.ask.choices})

    def take(self, reading: Reading | Miss, text: str) -> Reading | Miss:
        """Where any words would do, the line is the answer unless it is plainly a command."""
        if self.ask.kind == "faces" and isinstance(reading, Reading) and _only_faces(reading):
            slots = tuple((ANSWER if slot == FACE else slot, value) for slot, value in reading.requests[0].slots)
            return replace(reading, requests=(Request(ANSWER, slots), *reading.requests[1:]))
        if self.ask.kind != "words" or not text.strip() or (isinstance(reading, Reading) and reading.plainly_a_command):
            return reading
        words = Request(ANSWER, ((ANSWER, text.strip().removesuffix(".")),))
        return replace(Reading.exact(text, words, may_go_on=True), cost=CLEAN)

    def answered(self, answer: Request) -> tuple[Request, ...] | None:
        """The requests to carry out now; None if the player declined."""
        values = [value for slot, value in answer.slots if slot == ANSWER]
        if ("declined", 1) in answer.slots:
            if self.ask.slot == CONFIRM or (self.text and self.ask.kind != "yes"):
                return None
            values = ["no" if self.ask.kind == "yes" else SKIPPED]
        if self.ask.slot == CONFIRM:
            return self.requests
        asked = self.requests[self.at]
        kept = tuple(pair for pair in asked.slots if pair not in self.ask.replaces)
        more = tuple(pair for pair in answer.slots if pair[0] not in (ANSWER, "declined"))
        whole = Request(asked.intent, kept + tuple((self.ask.slot, value) for value in values) + more)
        return (*self.requests[: self.at], whole, *self.requests[self.at + 1 :])
