"""The few events that best stand for a stretch of the story. They are quoted, never summed up in other words."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import groupby, pairwise

from assistant.campaign.index import LAST, Sought
from assistant.commands.story import events, lines, quoting
from assistant.commands.story.events import Event
from assistant.commands.story.lines import Line
from assistant.commands.table import framing
from assistant.commands.table.cast import CAST
from assistant.commands.table.scenes import Scene
from assistant.engine.play import Play
from assistant.language.words.wording import MORE, first_page, spelt

DEEPER = "Say more for the detail"

_REACH = 120
_LONG_PLACE, _LONG_CONCEPT, _OVERHEAD = 5, 4, 14
"""In words. The last keeps a short event from winning only by being short."""
_LONG_ENDING, _MOST_TRIED = 32, 30
_WORTH_TELLING, _A_SCRAP = 1.2, 0.6
_EARLIEST = 0.8
"""What the first event is worth, beside the latest."""
_SAME_SCENE = 0.9
"""Each event that is told lessens the worth of the others of its scene."""
_LATELY, _LATELY_TOLD = 7, 4
_AFTER_THE_PLACE = re.compile(r"[,.;]| (?:at|in|on|outside|above|under|near|with|where|during) ", re.I)


def fits(*texts: str, at_length: bool = False) -> bool:
    """Whether they are said at once, with room to offer more."""
    return not first_page(" ".join((*texts, MORE)), at_length=at_length)[1]


def without_reframings(told: Sequence[Line]) -> list[Line]:
    """A scene that was framed a part at a time is told once, as is a line that was then noted."""
    return [
        line
        for line, following in pairwise((*told, Line("", "table")))
        if not (line.kind == following.kind == "scene" and line.scene == following.scene)
        and (line.text, "note") != (following.text, following.kind)
    ]


def window(play: Play, span: Sought) -> list[Line]:
    """The latest lines of a span."""
    return without_reframings(lines.unskipped(play, lines.search(play, span, _REACH)))


def summary(play: Play, told: Sequence[Line], beside: Sequence[str] = (), until: int = LAST) -> list[str]:
    """Scene by scene: how it ends, and then whatever tells the most in the fewest words, while there is room."""
    if fits(*beside, *(line.text for line in told), at_length=True):
        whole = [line.text for line in sorted((*told, *events.recorded(play, told, until)), key=lambda e: e.turn)]
        if fits(*beside, *whole, at_length=True):
            return whole
    happened, ending = _with_its_ending(events.of(play, told, until) or [_as_it_is(told[-1])])
    heading = cache(partial(_heading, play))

    def worded(kept: Sequence[Event]) -> list[str]:
        said = list(_in_order(play, [each for each in happened if each in kept], heading))
        # The scene that play is in is always named.
        return said + [heading(told[-1].scene)] * (told[-1].scene > max(each.scene for each in kept))

    kept, worthy = [ending], _worth_telling(happened)
    weights = {each: _EARLIEST + (1 - _EARLIEST) * at / len(happened) for at, each in enumerate(happened)}
    # Lesser events are told only where all the others are, lest the last few words go to a scrap.
    for some in (worthy, [each for each in weights if each.worth >= _A_SCRAP]):
        left = [each for each in some if each not in kept]
        for _ in range(min(len(left), _MOST_TRIED)):
            left.remove(best := max(left, key=lambda each: weights[each] * _gain(kept, each)))
            if fits(*beside, *worded([*kept, best]), at_length=True):
                kept.append(best)
        if not set(kept).issuperset(worthy):
            break
    return worded(kept)


def lately(play: Play, told: Sequence[Line], has_room: Callable[[list[str]], bool]) -> list[Event]:
    """How it ends, and the chief events that led there."""
    if not (happened := events.of(play, told)):
        return []
    happened, ending = _with_its_ending(happened)
    kept, scene = [ending], told[-1].scene
    for best in sorted(_worth_telling(happened)[-_LATELY:], key=lambda each: (each.scene != scene, -each.worth)):
        more = [each for each in dict.fromkeys(happened) if each in (*kept, best)]
        if len(more) <= _LATELY_TOLD - (best.scene != scene) and has_room(_introduced(play, more)):
            kept = more
    return [replace(each, text=text) for each, text in zip(kept, _introduced(play, kept), strict=True)]


def _as_it_is(line: Line) -> Event:
    return Event(line.text, line.turn, line.scene, 1)


def _worth_telling(happened: Sequence[Event]) -> list[Event]:
    return list(dict.fromkeys([each for each in happened if each.worth >= _WORTH_TELLING] or happened))


def _with_its_ending(happened: Sequence[Event]) -> tuple[list[Event], Event]:
    """The ending is the last narration that is no scrap, with as much of its line as is not too long."""
    latest = happened[-_LATELY_TOLD:]
    narrated = [each for each in latest if each.in_full and each.worth >= _A_SCRAP]
    last = max(narrated or latest, key=lambda each: (each.turn, each.worth))
    whole = [each for each in happened if each.turn == last.turn and each.in_full]
    for some in (whole, [last]):
        if last.in_full and len((text := " ".join(each.in_full for each in some)).split()) <= _LONG_ENDING:
            ending = replace(last, text=text)
            return [ending if each is last else each for each in happened if each is last or each not in some], ending
    return list(happened), last


def _gain(kept: Sequence[Event], event: Event) -> float:
    telling = quoting.telling(event.text)
    repeated = max(len(telling & quoting.telling(each.text)) for each in kept) / (len(telling) + 1)
    beside = sum(each.scene == event.scene for each in kept)
    return event.worth * (1 - repeated) * _SAME_SCENE**beside / (len(event.text.split()) + _OVERHEAD)


def _heading(play: Play, number: int) -> str:
    """The bare place, since every word of it is one less of what happened there."""
    scene = lines.scene_numbered(play, number)
    place = scene.title or _AFTER_THE_PLACE.split(scene.where)[0]
    place = place if len(place.split()) <= _LONG_PLACE else place.split(" of ")[0]
    brief = (place != scene.name) < len(place.split()) <= _LONG_PLACE
    return f"{lines.heading(Scene(number, where=place))}." if brief else f"Scene {spelt(number)}."


def _in_order(play: Play, kept: Sequence[Event], heading: Callable[[int], str]) -> Iterator[str]:
    for scene, some in groupby(zip(kept, _introduced(play, kept), strict=True), lambda each: each[0].scene):
        yield from [heading(scene)] if scene else []
        yield from (text for _, text in some)


def _introduced(play: Play, kept: Sequence[Event]) -> list[str]:
    """An NPC's concept follows the first bare mention of their name: "Jonas, a stowaway, hauls me out"."""
    texts = [each.text for each in kept]
    for npc in play.table.all(CAST).values():
        concept = next(iter(npc.tagged("concept")), "") if npc.kind == "npc" else ""
        if not 0 < len(concept.split()) <= _LONG_CONCEPT or quoting.telling(concept) & quoting.telling(" ".join(texts)):
            continue
        ways = "|".join(map(re.escape, framing.ways_to_call(npc.name)))
        name = re.compile(rf"(?:^|(?<=[.:] ))(?:{ways})(?: (?:{ways}))*+(?= \w)", re.I)
        article = "" if re.match(r"(an?|the) |\S+'s ", concept, re.I) else "the "
        for at, text in enumerate(texts):
            if found := name.search(text):
                texts[at] = f"{text[: found.end()]}, {article}{concept},{text[found.end() :]}"
                break
    return texts
