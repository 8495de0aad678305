"""The campaign's word index, in SQLite's FTS5. It only points to turns, and can always be made again from them."""

import sqlite3
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import msgspec

from assistant.campaign.turn import Turn

SCENE_KEY = ("table", "scene")
FRAMED = "framed"
"""The mark of a turn that opened, framed or closed a scene. A turn's other marks are its intents and its slots."""
LAST = 2**62


@dataclass(frozen=True)
class Sought:
    """Which turns are wanted. Every part that is given must hold."""

    marks: Sequence[str] = ()
    """Any of these."""
    words: Sequence[Sequence[str]] = ()
    """A word from each group, in any regular inflection."""
    scene: int | None = None
    after: int = 0
    until: int = LAST

    @property
    def query(self) -> str:
        scene = () if self.scene is None else (str(self.scene),)
        groups = [("marks", self.marks), ("scene", scene), *(("words", group) for group in self.words)]
        return " AND ".join(f"{column}: ({' OR '.join(map(_quoted, group))})" for column, group in groups if group)


def _quoted(word: str) -> str:
    return '"' + word.replace('"', '""') + '"'


class _Scene(msgspec.Struct):
    number: int = 0


def scene_number(entry: str | None) -> int:
    return msgspec.json.decode(entry, type=_Scene).number if entry else 0


def scene_entries(turn: Turn) -> list[str | None]:
    """What the turn made of the scene, if it touched it."""
    return [change.after for change in turn.changes if (change.section, change.key) == SCENE_KEY]


def put(db: sqlite3.Connection, turn: Turn, scene: int) -> None:
    """A secret is never indexed. An undone turn is, since it may be redone."""
    if turn.secret or turn.standing not in ("played", "undone"):
        return
    slots = [(slot, value) for step in turn.steps for slot, value in step.slots if isinstance(value, str)]
    framed = bool(scene_entries(turn))
    if slots or framed:
        marks = {step.intent for step in turn.steps} | {slot for slot, _ in slots} | {FRAMED * framed}
        db.execute(
            "REPLACE INTO mentions (rowid, words, marks, scene) VALUES (?, ?, ?, ?)",
            (turn.id, "\n".join(value for _, value in slots), " ".join(sorted(marks)), scene),
        )


def fill(db: sqlite3.Connection, turns: Iterable[Turn]) -> None:
    """From a whole log, oldest first."""
    scene = 0
    for turn in turns:
        for entry in scene_entries(turn) if turn.standing != "dropped" else ():
            scene = scene_number(entry)
        put(db, turn, scene)
