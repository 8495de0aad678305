"""One seat's side of the dialogue: what it was asked, whom it spoke of, and which turns are its own."""

from dataclasses import dataclass, field
from itertools import islice

from assistant.campaign.store import Store
from assistant.commands import interviews
from assistant.dialogue.questions import CONFIRM, Pending
from assistant.engine.mentions import Mentions
from assistant.engine.outside import Outside, Said
from assistant.engine.seats import VOICE, seat_of
from assistant.language.match.reading import PAUSE

_FAR_BACK = 200


@dataclass
class Seat:
    source: str
    pending: Pending | None = None
    recent: Mentions = field(default_factory=Mentions)
    last: Said | None = None
    last_line: str = ""
    """For "write that down"."""
    last_intent: tuple[object, str | None] = (None, None)
    """With the state of the log for which it was looked up."""
    no_such_name: object = None
    lesson: int | None = None
    unsigned: frozenset[int] = frozenset()
    misses: int = 0
    welcomed: bool = False
    wake: str | None = None
    voices: tuple[str, ...] = ()
    dictating: bool = False

    @classmethod
    def taken_up(cls, source: str, store: Store, game: str, since: int) -> "Seat":
        """With the question that its last turn left open, among the turns up to the one numbered `since`."""
        for turn in islice(store.turns(), _FAR_BACK):
            if turn.game != game or any(step.intent == PAUSE for step in turn.steps):
                break
            if turn.id <= since and seat_of(turn.source) == seat_of(source):
                return cls(source, Pending.left_by(turn))
        return cls(source)

    @property
    def shared(self) -> Pending | None:
        """Its question, if that was put to everyone."""
        return self.pending if self.pending and self.pending.ask.everyone else None

    def is_answering(self) -> bool:
        """Whether it has a question of its own that is worth more than a new one to everyone."""
        pending = self.pending
        if pending is None or self.shared:
            return False
        return not (pending.ask.kind == "yes" and (pending.tries or pending.faded or pending.ask.slot == CONFIRM))

    def waiting(self, store: Store) -> Pending | None:
        """A written question is still there to be read, so only a spoken one fades."""
        pending = self.pending
        if pending is None or (self.source == VOICE and pending.faded):
            return None
        stage = interviews.stage_at(store.table(), self.source) if pending.staged else None
        return pending if not pending.staged or (stage and stage.ask == pending.ask) else None

    def forget(self) -> None:
        """For another campaign or game."""
        self.pending = self.last = self.lesson = None
        self.dictating = False
        self.recent, self.last_line, self.unsigned = Mentions(), "", frozenset()

    def outside(self, store: Store, line: str, speaker: str | None, *, paused: bool) -> Outside:
        return Outside(
            self.source,
            speaker,
            self.recent,
            self.welcomed,
            self.wake,
            self.voices,
            self.last,
            pending.ask if (pending := self.waiting(store)) else None,
            self.no_such_name,
            paused,
            self.lesson,
            self.misses,
            line,
            self.unsigned,
            self.dictating,
        )
