"""An ear that plays each line through to its reply, at a table that is then put back as it was."""

import random
import shutil
from dataclasses import dataclass
from typing import Literal

from rapidfuzz.distance import Levenshtein

from assistant import settings
from assistant.campaign.store import Store
from assistant.dialogue.conversation import Conversation
from assistant.dialogue.messages import Reply, Utterance
from assistant.frontends.voice.hearing import SOURCE, Hearing
from assistant.language.words.tokens import ARTICLES, words_of
from assistant.speech.audio.samples import Samples
from assistant.speech.hearing.verdicts import Heard
from benchmarks.hearing.ears import Ear

Mark = Literal["right", "asked", "missed", "wrong"]
_STORY_ERRORS = 0.15
"""The share of its words that a line of story may have wrong. A note, thread or name may have none."""
_ANY_WILL_DO = {"inspire", "set_speed"}


def bare(text: object) -> list[str]:
    return [word for word in words_of(str(text)) if word not in ARTICLES]


@dataclass(frozen=True)
class Played:
    reply: Reply
    changes: list[str]
    """The words of all that it changed."""
    story: list[str]
    intents: list[str]

    def mark(self, wanted: "Played") -> Mark:
        reply, meant = self.reply, wanted.reply
        if meant.status == "question" and bare(reply.written) == bare(meant.written):
            return "right"  # The rules want to know more.
        if reply.status != "done":
            return "asked" if reply.status == "question" else "missed"
        if wanted.story and self.story:
            right = Levenshtein.distance(self.story, wanted.story) <= _STORY_ERRORS * len(wanted.story)
            right = right and (reply.dice, reply.state) == (meant.dice, meant.state)
        elif set(wanted.intents) & _ANY_WILL_DO:
            right = self.intents == wanted.intents
        elif meant.dice or wanted.changes:
            right = (reply.dice, reply.total, self.changes) == (meant.dice, meant.total, wanted.changes)
        else:
            right = bare(reply.written) == bare(meant.written)
        return "right" if right else "wrong" if reply.dice or self.changes or self.story else "missed"


class Table(Conversation):
    def keep(self) -> None:
        """From now on, `rewind` comes back to here."""
        self._store.close()
        self._kept = self._store.path.parent.with_name("kept")
        shutil.copytree(self._store.path.parent, self._kept)
        self._store = self._open_store(None)
        self.rewind()

    def rewind(self) -> None:
        self._store.close()
        shutil.rmtree(folder := self._store.path.parent)
        shutil.copytree(self._kept, folder)
        settings.path().unlink(missing_ok=True)
        self._store, self._random = self._open_store(None), random.Random(1)
        self._seats.clear()
        self._paused = False

    def played(self, reply: Reply) -> Played:
        def read(store: Store) -> Played:
            turn = store.turn(reply.turn or 0)
            steps, changes = (turn.steps, turn.changes) if turn else ((), ())
            own = {
                intent: [
                    word for step in steps if step.intent == intent for _, said in step.slots for word in bare(said)
                ]
                for intent in ("narrate", "note")
            }
            after = [word for change in changes for word in bare(change.after)]
            return Played(reply, [*after, *own["note"]], own["narrate"], [step.intent for step in steps])

        return self.look(read)

    def typed(self, line: str) -> Played:
        self.rewind()
        return self.played(self.respond(Utterance((line,), SOURCE)))


class Playing(Ear):
    name = "Tableside"

    def __init__(self, table: Table, hearing: Hearing) -> None:
        self._table, self._hearing = table, hearing
        self.turns: list[Played] = []

    def rewind(self) -> None:
        self._table.rewind()
        self._hearing.rest(False)
        self._hearing.follow(self._table.refusal("", ""))
        self._hearing.listener.prepare()
        self.turns = []

    def type(self, line: str) -> None:
        self._hearing.follow(self._table.respond(Utterance((line,), SOURCE)))

    def _act(self, heard: Heard) -> None:
        first = len(self._found)
        # The time that counts is that of the first thing said.
        reply = self._hearing.answer(heard, lambda said: self._reply(said.heard, ()))
        del self._found[first + 1 :]
        if reply:
            self.turns.append(self._table.played(reply))

    def _feed(self, block: Samples) -> None:
        self._hearing.listener.feed(block, self._act)

    def _flush(self) -> None:
        self._hearing.listener.flush(self._act)
