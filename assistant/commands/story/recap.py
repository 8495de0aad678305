"""Looking back: where play stands, and the story so far. None of it tells a secret."""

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
from assistant.language.words.wording import spelt

KIT = Kit("commands/story/journal")

_REACH = 200
_LONGEST_GREETING = 40
_THREADS_TOLD = 2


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
    told = [line for line in gist.window(play, Sought()) if line.kind != "scene"]
    last = [gist.shortened(line, to_its_end=True).text for line in told[-2:]]
    while last and len(" ".join((*scene, *last, *unfinished)).split()) > _LONGEST_GREETING:
        last.pop(0)
    if last:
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
        _story_so_far(play, told, own, common)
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


def _story_so_far(play: Play, told: list[Line], own: list[str], common: list[str]) -> None:
    threads = THREADS.texts(play.table)[-_THREADS_TOLD:]
    standing = [*own[:1], *[f"Still open: {'; '.join(threads)}"] * bool(threads)]
    first = [*gist.summary(play, told, [*play.sentences, *standing]), *standing]
    all_told = THREADS.summary(play.table) if threads == THREADS.texts(play.table) else ""
    rest = [*own[1:], *(each for each in common if each != all_told)]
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
