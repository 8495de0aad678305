"""The story as lines in the players' own words, drawn from the turns that stand. No secret is among them."""

import re
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

import msgspec

from assistant.campaign import index
from assistant.campaign.index import FRAMED, Sought
from assistant.campaign.turn import Step, Turn
from assistant.commands.table.scenes import SCENE, Scene
from assistant.engine import catalog
from assistant.engine.play import Play
from assistant.language.words.lexicon import lexicon
from assistant.language.words.tokens import UNHEARD, words_of
from assistant.language.words.wording import sentence, spelt

NARRATE = "narrate"
BREAK_SECONDS = 4 * 3600
"""A longer break starts a new session."""

Kind = Literal["story", "note", "answer", "scene", "table"]

_OWN_WORDS = ("words", "text", "premise", "thread", "detail")
_PLACED = re.compile(r"(at|in|on|inside|outside|under|near|by|aboard|behind|beneath|above|deep)\b", re.I)
_COUNTING = "counting"
"""The slot of a roll for how many there are of something."""
_HOW_MUCH = re.compile(r"\bhow (much|long|far)\b", re.I)
_SESSION_TURNS = 5_000
_A_DEED = 4
_RULES_WORDS = frozenset(("level", "check", "reroll", "same", "again", "resolve", "challenge", "lot", "step"))
_SKIPS = 50
SKIPPED_OUTSIDE_A_SCENE = 5


@dataclass(frozen=True)
class Line:
    text: str
    kind: Kind
    turn: int = 0
    """Zero for what is on the table."""
    scene: int = 0
    time: float = 0.0


def heading(scene: Scene) -> str:
    name = scene.name and f"{',' if _PLACED.match(scene.name) else ':'} {scene.name}"
    return f"Scene {spelt(scene.number)}{name}"


def narration_of(step: Step) -> str:
    return str(dict(step.slots).get("words", "")) if step.intent == NARRATE else ""


def question_of(step: Step) -> str:
    """What the oracle was asked, if it was heard in full."""
    asked = str(dict(step.slots).get("question", ""))
    return f"{asked.removesuffix('?')}?" if asked and UNHEARD not in asked else ""


def is_a_deed(text: str) -> bool:
    """Whether a roll was asked for in the story's own terms, with no bookkeeping."""
    said, known = words_of(text), lexicon()
    stems = {word.removesuffix("s").removesuffix("ed") for word in said}
    bookkeeping = any(map(known.is_number, said)) or stems & (known.keywords | _RULES_WORDS)
    return len(said) >= _A_DEED and not bookkeeping


def left_by(turn: Turn) -> Scene | None:
    """The scene as the turn left it, if the turn touched it."""
    entries = index.scene_entries(turn)
    return msgspec.json.decode(entries[0], type=Scene) if entries and entries[0] else None


def lines_of(turn: Turn, scene: int) -> Iterator[Line]:
    """A roll with no question is in the story only as the answer to the narration that led to it."""

    def line(text: str, kind: Kind) -> Line:
        return Line(text, kind, turn.id, scene, turn.time)

    if (framed := left_by(turn)) and framed.open:
        rest = [text for text in framed.frame if not text.endswith(f": {framed.name}")]
        yield line(" ".join(map(sentence, (heading(framed), *rest))), "scene")
    commands = catalog.game(turn.game).commands
    for step, following in pairwise((*turn.steps, Step(""))):
        lead = commands[step.intent].recalled_as if step.intent in commands else None
        words = next((str(value) for slot, value in step.slots if slot in _OWN_WORDS and str(value).strip()), "")
        if (asked := question_of(step)) and step.answer:
            yield line(f"{sentence(asked)} {step.answer}", "answer")
        elif (counted := dict(step.slots).get(_COUNTING)) and isinstance(counted, str) and step.total is not None:
            how = found[0] if (found := _HOW_MUCH.search(turn.text)) else "how many"
            yield line(f"{how.capitalize()} {counted}? {sentence(spelt(step.total))}", "answer")
        elif words and step.intent == NARRATE:
            rolled = following.outcome and following.dice and following.dice[0].role != "table"
            answer = following.answer if rolled and not question_of(following) else ""
            yield line(f"{sentence(words)} {answer}".strip(), "story")
        elif step.outcome and lead == "":
            if words or (len(turn.steps) == 1 and turn.amends is None and is_a_deed(turn.text)):
                yield line(f"{sentence(words or turn.text)} {step.answer}", "answer")
        elif words and lead is not None:
            yield line(sentence(lead + words), "note")


def search(play: Play, sought: Sought, most: int, *, newest_first: bool = True) -> list[Line]:
    """The lines of at most so many turns, in the order of play."""
    recalled = (intent for intent, command in play.game.commands.items() if command.recalled_as is not None)
    sought = replace(sought, marks=sought.marks or (FRAMED, "question", _COUNTING, *recalled))
    found = play.store.search(sought, most, newest_first=newest_first)
    standing = (each for each in found if each[0].id not in play.record.restood)
    return [line for turn, scene in sorted(standing, key=lambda each: each[0].id) for line in lines_of(turn, scene)]


def scene_numbered(play: Play, number: int) -> Scene:
    if number == (now := play.table.get(SCENE)).number:
        return now
    found = play.store.search(Sought((FRAMED,), scene=number), 1)
    return (left_by(found[0][0]) if found else None) or Scene()


def unskipped(play: Play, lines: list[Line]) -> list[Line]:
    """Whatever made the table skip a scene is not read back to it."""
    for skip, scene in play.store.search(Sought(("skip_scene",), after=lines[0].turn), _SKIPS) if lines else ():
        lines = [line for line in lines if not _was_skipped(line.turn, line.scene, skip.id, scene)]
    return lines


def _was_skipped(turn: int, scene: int, skip: int, skipped_scene: int) -> bool:
    return scene == skipped_scene and turn < skip and (scene > 0 or skip - turn <= SKIPPED_OUTSIDE_A_SCENE)


def sessions(play: Play) -> list[Sought]:
    """The latest sessions' turns, newest first. The first is the one under way, which may have none yet."""
    starts, later = [], time.time()
    for number, moment, left in play.store.times(_SESSION_TURNS, "goodnight"):
        if left or later - moment > BREAK_SECONDS:
            starts.append(number)
        later = moment
    return [Sought(after=after, until=until) for until, after in pairwise((index.LAST, *starts, 0))]


def when(play: Play, line: Line) -> str:
    """As in "in scene two"."""
    if line.scene:
        this = line.scene == play.table.get(SCENE).number
        return "earlier this scene" if this else f"in scene {spelt(line.scene)}"
    if time.time() - line.time <= BREAK_SECONDS:
        return "earlier"
    day = time.localtime(line.time)
    return f"on {day.tm_mday} {time.strftime('%B', day)}"
