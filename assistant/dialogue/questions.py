"""A question that waits for its answer, and how it is kept with its turn so as to outlast a restart."""

import time
from dataclasses import dataclass, field, replace

import msgspec

from assistant.campaign.turn import SlotPairs, Step, Turn
from assistant.engine.asking import Ask
from assistant.engine.slots import SKIPPED
from assistant.language.match.line import PRONOUN
from assistant.language.match.parser import Moment, Request
from assistant.language.match.reading import ANSWER

CONFIRM = ""
"""The slot of "Did you mean": yes carries the requests out as they are."""
DECLINED = ("declined", 1)
WAITING = "waiting"
"""The key of a turn's extras that holds the question which it left open."""

# A stray "yes" is far likelier than a stray list of faces.
_SECONDS = {"yes": 45.0}
_SECONDS_OTHERWISE = 180.0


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
    staged: bool = False
    """It is a step of an interview, and lapses if that moves on."""
    tries: int = 0
    """How many lines have failed to answer it."""
    offered: str = ""
    """The answer that a yes would give."""
    doubted: bool = False
    """That answer is the player's own line, which sounded like talk."""
    undone: str = ""
    """What a yes would do, to be owned up to if the player goes on without answering."""
    since: float = field(default_factory=lambda: time.monotonic())

    @classmethod
    def prompted(cls, step: Step, ask: Ask, *, staged: bool = False) -> "Pending":
        return cls(ask, (Request(step.intent, step.slots),), staged=staged)

    @classmethod
    def left_by(cls, turn: Turn) -> "Pending | None":
        try:
            return msgspec.json.decode(str(turn.extras[WAITING]), type=cls).renewed()
        except (KeyError, msgspec.MsgspecError):
            return None

    def stored(self) -> str:
        return msgspec.json.encode(replace(self, since=0.0), enc_hook=str).decode()

    def renewed(self) -> "Pending":
        return replace(self, since=time.monotonic())

    def passed_over(self) -> "Pending | None":
        """An unasked question that any words would answer must not lie in wait for a line about other things."""
        if self.ask.slot == CONFIRM:
            return replace(self, undone="", tries=1)
        if self.text or self.ask.kind != "words" or self.ask.about or self.ask.everyone:
            return self
        return None if self.tries or self.doubted else replace(self, tries=1)

    @property
    def faded(self) -> bool:
        """Whether it was spoken too long ago for a spoken line to be its answer."""
        return time.monotonic() - self.since > _SECONDS.get(self.ask.kind, _SECONDS_OTHERWISE)

    def widen(self, moment: Moment) -> Moment:
        flags = moment.flags | {f"asking:{self.ask.kind}", "asking:anything", f"asking_for:{self.ask.slot}"}
        flags |= {"asking:yes"} if self.offered else set()
        return replace(moment, flags=flags, names={**moment.names, "choice": self.ask.choices})

    def answered(self, answer: Request) -> tuple[Request, ...] | None:
        """The requests to carry out now; None if the player declined."""
        values = [value for slot, value in answer.slots if slot == ANSWER]
        if DECLINED in answer.slots:
            if self.ask.slot == CONFIRM or (self.text and self.ask.kind != "yes"):
                return None
            values = ["no" if self.ask.kind == "yes" else SKIPPED]
        if self.ask.slot == CONFIRM:
            return self.requests
        asked = self.requests[self.at]
        more = tuple(pair for pair in answer.slots if pair[0] not in (ANSWER, DECLINED[0]))
        whole = Request(asked.intent, self._kept(asked.slots) + tuple((self.ask.slot, each) for each in values) + more)
        return (*self.requests[: self.at], whole, *self.requests[self.at + 1 :])

    def _kept(self, slots: SlotPairs) -> SlotPairs:
        kept = tuple(pair for pair in slots if pair not in self.ask.replaces)
        if kept != slots or not self.ask.replaces or self.ask.kind != "choice":
            return kept
        # The command had put something in place of what was said, such as the party in place of "I".
        said = [pair for pair in slots if pair[0] == self.ask.slot]
        unclear = [pair for pair in said if str(pair[1]).startswith(PRONOUN)] or said
        return tuple(pair for pair in slots if pair not in unclear)
