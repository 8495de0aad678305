"""Looking back: where play stands, and the story so far. None of it tells a secret."""

import re
from itertools import islice, takewhile

from assistant.campaign.index import Sought
from assistant.campaign.table import Table
from assistant.campaign.turn import Step, Turn
from assistant.commands.story import gist, lines
from assistant.commands.story.adventures import STORY
from assistant.commands.story.journal import note_of, questions_of
from assistant.commands.story.lines import Line
from assistant.commands.table import cast, framing
from assistant.commands.table.scenes import SCENE
from assistant.commands.table.threads import THREADS
from assistant.engine.effects import Cue, Onward
from assistant.engine.kit import Kit
from assistant.engine.offers import Recap
from assistant.engine.play import Play
from assistant.engine.secrecy import shared
from assistant.language.words.tokens import words_of
from assistant.language.words.wording import spelt

KIT = Kit("commands/story/journal")

_REACH = 200
_LONGEST_GREETING = 40
_THREADS_TOLD = 2
_BEFORE = "Before this scene"
_LEFT_OFF = re.compile(r"^(?!.*\b(so far|whole|start|beginning)\b).*\b(where|le(ft|ave) off|(i|we) (\S+ )?miss(ed)?)\b")
"""It is read from the line, since a wording that was understood by its meaning comes with no slot."""


def _scene(table: Table, *, whole: bool = True) -> list[str]:
    scene = table.get(SCENE)
    if not scene.number:
        return []
    if not scene.open:
        return [f"Scene {spelt(scene.number)} has ended"]
    rest = [text for text in scene.frame if whole and not text.endswith(f": {scene.name}")]
    return [lines.heading(scene), *rest]


def _standing(play: Play) -> tuple[list[str], list[str]]:
    """What the game's own kits have unfinished, such as a conflict; and what the common ones hold."""
    offers = play.game.each(Recap)
    own, common = (
        [line for offer in offers if offer.background == later for line in offer.of(play.table) if line]
        for later in (False, True)
    )
    return own, common


def whereabouts(play: Play) -> list[str]:
    """For a greeting: where play stopped, in a sentence or two."""
    scene, unfinished = _scene(play.table, whole=False), _standing(play)[0][:1]
    told = gist.window(play, Sought())

    def has_room(texts: list[str]) -> bool:
        return len(" ".join((*scene, *texts, *unfinished)).split()) <= _LONGEST_GREETING

    last = [each.text for each in gist.lately(play, told, has_room)]
    last = last or [line.text for line in told[-1:] if line.kind != "scene"]
    if last := last * has_room(last):
        last[0] = f"Where we left off: {last[0]}"
    return [*scene, *last, *unfinished] or [_last_roll(_recent(play))]


@KIT.handles("scene_kind", aside=True, needs_disk=False)
def scene_kind(play: Play) -> None:
    scene = play.table.get(SCENE)
    if scene.mood:
        play.say(
            f"Scene {spelt(scene.number)} is a {scene.mood} one" if scene.open else f"A {scene.mood} scene is next"
        )
    else:
        play.say(*_scene(play.table) or ["No scene has started"], "No kind was named or rolled for it" * scene.open)


@KIT.handles("who_is_here", aside=True, needs_disk=False)
def who_is_here(play: Play) -> None:
    scene = play.table.get(SCENE)
    told = " ".join(line.text for line in gist.window(play, Sought(scene=scene.number)) if line.kind != "answer")
    here = framing.present(scene.who, told, list(cast.names(play.table, "pc", "npc", "mob").values()))
    play.say(f"In this scene: {here}" if here else "This scene has named nobody yet")


@KIT.handles("where_am_i", aside=True, needs_disk=False)
def where_am_i(play: Play) -> None:
    play.say(*_scene(play.table) or ["No scene has started"], *_standing(play)[0][:1])
    play.say(f"You are playing {play.game.title}, in {play.store.name}")


def _recent(play: Play) -> list[Turn]:
    """Nothing from a scene that was skipped, or before it."""
    turns = takewhile(lambda turn: all(step.intent != "skip_scene" for step in turn.steps), play.store.journal())
    return list(shared(islice(turns, _REACH)))


def _answer(turn: Turn) -> str:
    """To its last question, or else its first roll."""
    asked = (step for step in reversed(turn.steps) if "question" in dict(step.slots))
    return next(filter(None, (step.answer for step in (*asked, *turn.steps))), "")


def _last_roll(turns: list[Turn]) -> str:
    rolls = [turn for turn in turns if turn.outcome and turn.dice[:1] and turn.dice[0].role != "table"]
    if asked := next((turn for turn in rolls if questions_of(turn)), None):
        return f"You last asked: {questions_of(asked)[-1]} The answer: {_answer(asked)}"
    return f"The last roll: {_answer(rolls[0])}" if rolls else ""


@KIT.handles("recap", aside=True, needs_disk=False)
def recap(play: Play) -> None:
    """The story leads. What it has no room for, and the rest of the table, is left to "more"."""
    turns = _recent(play)
    if "asked" in play.slots:
        play.say(_last_roll(turns) or "You have asked nothing yet")
        return
    own, common = _standing(play)
    story, told = play.table.get(STORY), gist.window(play, Sought())
    if any(line.kind == "story" for line in told) or sum(line.kind == "note" for line in told) > 1:
        resuming = _LEFT_OFF.search(" ".join(words_of(play.outside.line))) and "deeper" not in play.slots
        (_where_it_stands if resuming else _story_so_far)(play, told, own, common)
        return
    notes = (text for turn in turns for step in reversed(turn.steps) if (text := note_of(step)))
    said = [
        *(_scene(play.table) or [story.title or story.premise]),
        _last_roll(turns),
        *own,
        *common,
        *(f"Last note: {text}" for text in islice(notes, 1)),
    ]
    if not any(said) and turns and not told:
        said = [f"The last thing that happened: {turns[0].reply}"]
    play.say(*said if any(said) else [line.text for line in told] or ["Nothing has happened yet"])


def _at_stake(play: Play, own: list[str], common: list[str]) -> tuple[list[str], list[str]]:
    """What every recap ends with, and the rest of the table."""
    table = play.table
    threads = THREADS.texts(table)[-_THREADS_TOLD:]
    all_told = THREADS.summary(table) if threads == THREADS.texts(table) else ""
    still_open = [f"Still open: {'; '.join(threads)}"] * bool(threads)
    minor = {line for offer in play.game.each(Recap) if offer.minor for line in offer.of(table)}
    pressing = [line for line in own if line not in minor][:1]
    return [*pressing, *still_open], [line for line in (*own, *common) if line not in (all_told, *pressing)]


def _where_it_stands(play: Play, told: list[Line], own: list[str], common: list[str]) -> None:
    scene, (standing, rest) = _scene(play.table), _at_stake(play, own, common)

    def has_room(texts: list[str]) -> bool:
        return gist.fits(*play.sentences, *scene, _BEFORE, *texts, *standing, at_length=True)

    latest, now = gist.lately(play, told, has_room), play.table.get(SCENE).number
    before = [each.text for each in latest if each.scene != now]
    said = [*(each.text for each in latest if each.scene == now), *[_BEFORE] * bool(before), *before]
    while rest and has_room([*said, rest[0]]):
        standing.append(rest.pop(0))
    play.say(*scene, *said, *standing)
    if len(told) > len(latest) + bool(scene) or rest:
        play.say("Say more for the story")
        play.effects.append(Onward(Step("recap")))
    play.effects.append(Cue.AT_LENGTH)


def _story_so_far(play: Play, told: list[Line], own: list[str], common: list[str]) -> None:
    standing, rest = _at_stake(play, own, common)
    first = [*gist.summary(play, told, [*play.sentences, *standing]), *standing]
    while rest and gist.fits(*play.sentences, *first, rest[0], at_length=True):
        first.append(rest.pop(0))
    abridged = any(line.text not in first for line in told)
    if "deeper" in play.slots:
        play.say(*rest or ["That was all" * (not abridged)])
        if abridged:
            play.say("Now the story in full" * bool(rest))
            play.perform("read_tale", (("after", told[0].turn - 1),))
        return
    play.say(*first, gist.DEEPER * bool(rest or abridged))
    play.effects += [Cue.AT_LENGTH, *[Onward(Step("recap", (("deeper", 1),)))] * bool(rest or abridged)]
