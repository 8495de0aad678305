"""Reading the story back: all of it, a scene, a place or a session. It comes a page at a time."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from assistant.campaign.index import FRAMED, LAST, Sought
from assistant.campaign.turn import Step
from assistant.commands.story import answers, gist, lines
from assistant.commands.story.lines import Line
from assistant.commands.table.scenes import SCENE
from assistant.engine.effects import Cue, Onward
from assistant.engine.kit import Kit
from assistant.engine.play import Play
from assistant.language.words.wording import MORE, counted, spelt

KIT = Kit("commands/story/recital")

NOTHING_YET = "The story has not begun. Tell what happens, and I will keep it"

_TURNS_AHEAD = 40
_MOST_LINES = 20
_MOST_SCENES = 30
_SESSIONS_BACK = 20


def _recite(play: Play, span: Sought, lead: Sequence[str] = ()) -> bool:
    """Says a page, and leaves the rest to "more". Returns whether there was anything to say."""
    page: list[Line] = []
    for turn in _by_turn(play, span):
        if page and not gist.fits(*lead, *(line.text for line in (*page, *turn))):
            place = (("after", page[-1].turn), ("until", span.until))
            scene = () if span.scene is None else (("scene", span.scene),)
            play.say(*lead, *(line.text for line in page), MORE)
            play.effects.append(Onward(Step("read_tale", (*place, *scene))))
            return True
        page += turn
    play.say(*[*lead, *(line.text for line in page)] if page else [])
    return bool(page)


def _by_turn(play: Play, span: Sought) -> list[list[Line]]:
    """Enough of the span to fill a page."""
    told: list[Line] = []
    while len(told) < _TURNS_AHEAD and (found := lines.search(play, span, 4 * _TURNS_AHEAD, newest_first=False)):
        told += lines.unskipped(play, found)
        span = replace(span, after=found[-1].turn)
    return [list(turn) for _, turn in groupby(gist.without_reframings(told), lambda line: line.turn)]


@KIT.handles("read_tale", aside=True, needs_disk=False)
def read_tale(play: Play) -> None:
    slots = play.slots
    scene = slots.number("scene") if "scene" in slots else None
    span = Sought(scene=scene, after=slots.number("after", default=0), until=slots.number("until", default=LAST))
    if not _recite(play, span):
        play.say("That was all" if "after" in slots else NOTHING_YET)


@KIT.handles("read_last_lines", aside=True, needs_disk=False)
def read_last_lines(play: Play) -> None:
    count = min(max(play.slots.number("lines", default=1), 1), _MOST_LINES)
    found = lines.unskipped(play, lines.search(play, Sought((lines.NARRATE,)), count))
    play.say(*[line.text for line in found if line.kind == "story"] or [NOTHING_YET])


@KIT.handles("recall_scene", aside=True, needs_disk=False)
def recall_scene(play: Play) -> None:
    now = play.table.get(SCENE)
    if "back" in play.slots:
        # Between scenes, the last one is the one that has just ended.
        back = play.slots.number("back")
        number = now.number - back + (back > 0 and not now.open)
    else:
        number = play.slots.number("number", "Which scene?")
    if number > now.number or number < 0 or (number == 0 and now.number and "back" not in play.slots):
        play.say("There is no such scene", f"The latest is scene {spelt(now.number)}" * bool(now.number))
    elif number and not lines.search(play, Sought(scene=number), 1, newest_first=False):
        play.say(f"I have nothing from scene {spelt(number)}")
    elif not _recite(play, Sought(scene=number)):
        missing = "Nothing came before scene one" if now.number else NOTHING_YET
        play.say(f"Scene {spelt(number)} was skipped" if number else missing)


@KIT.handles("recall_place", aside=True, needs_disk=False)
def recall_place(play: Play) -> None:
    """The scenes that were set there, or else the lines that speak of it."""
    place = play.slots.name("place", "Where?").rstrip("?")
    found = lines.unskipped(play, answers.about(play, place))
    scenes = list(dict.fromkeys(line.scene for line in found if line.kind == "scene"))
    others = [f"scene {spelt(number)}" for number in scenes[-4:-1]]
    if not (scenes and _recite(play, Sought(scene=scenes[-1]), [f"See also {', '.join(others)}"][: len(others)])):
        play.say(*[line.text for line in found[-_MOST_LINES:]] or [f"The story has nothing about {place}"])


@KIT.handles("recall_session", aside=True, needs_disk=False)
def recall_session(play: Play) -> None:
    this, *earlier = lines.sessions(play)
    last = next((span for span in earlier[:_SESSIONS_BACK] if lines.search(play, span, _TURNS_AHEAD)), None)
    span = this if "this" in play.slots or last is None else last
    if "this" not in play.slots and last is None:
        play.say("There is no earlier session")
    if span is this and not earlier:
        play.perform("recap", ())
    elif not (told := gist.window(play, span)):
        play.say("Nothing has been told this session")
    else:
        play.say(*(short := gist.summary(play, told, until=span.until)))
        play.effects.append(Cue.AT_LENGTH)
        if any(line.text not in short for line in told):
            play.say(gist.DEEPER)
            play.effects.append(Onward(Step("read_tale", (("after", span.after), ("until", span.until)))))


@KIT.handles("list_scenes", aside=True, needs_disk=False)
def list_scenes(play: Play) -> None:
    framed = lines.unskipped(play, lines.search(play, Sought((FRAMED,)), 4 * _MOST_SCENES))
    numbers = list(dict.fromkeys(line.scene for line in framed if line.kind == "scene"))[-_MOST_SCENES:]
    count = counted(len(numbers), "scene")
    play.say((count if len(numbers) < _MOST_SCENES else f"The last {count}") if numbers else "No scene has started")
    play.say(*(lines.heading(lines.scene_numbered(play, number)) for number in numbers))
