"""Scenes: framing, opening and closing. Each game adds its own procedure through the two hooks."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from assistant.campaign.index import SCENE_KEY
from assistant.campaign.table import Entry, Table
from assistant.commands import interviews
from assistant.commands.table import cast, framing
from assistant.engine.asking import Ask, Refusal
from assistant.engine.kit import Kit
from assistant.engine.offers import Fact, Facts
from assistant.engine.play import Play
from assistant.language.words.wording import spelt

_FRAME = {"where": "Where are you?", "who": "Who is there?", "what": "What do you mean to do?"}
_FURTHEST_ON = 1_000
_MOODS = ("dramatic", "quiet")
_OF_A_KIND = re.compile(rf"an? ({'|'.join(_MOODS)}) (?:one|scene)\b[ ,:;.]*(?:(?:at|in) )?", re.IGNORECASE)
_LABELS = {"title": "The title", "where": "The place", "who": "Present", "what": "The aim"}


@dataclass(frozen=True)
class Scene:
    number: int = 0
    open: bool = False
    where: str = ""
    who: str = ""
    what: str = ""
    title: str = ""
    mood: str = ""
    """Dramatic or quiet. Once the scene has ended, it is what was rolled for the next."""

    @property
    def name(self) -> str:
        return self.title or self.where or self.what

    @property
    def frame(self) -> list[str]:
        return [f"{label}: {getattr(self, part)}" for part, label in _LABELS.items() if getattr(self, part)]


@dataclass(frozen=True)
class SceneStart:
    run: Callable[[Play], None]


@dataclass(frozen=True)
class SceneEnd:
    """Its flag is False when a new scene cuts in, so that nothing is rolled for what comes next."""

    run: Callable[[Play, bool], None]


SCENE = Entry(*SCENE_KEY, Scene, Scene())


def _facts(table: Table) -> Iterator[Fact]:
    scene = table.get(SCENE)
    if scene.number:
        yield Fact("Scene", "Scene", spelt(scene.number) + ("" if scene.open else ", ended"))
        yield from (Fact("Scene", _LABELS[part], getattr(scene, part)) for part in _LABELS if getattr(scene, part))


def told(table: Table) -> list[str]:
    scene = table.get(SCENE)
    return [f"Scene {spelt(scene.number)}{'' if scene.open else ' has ended'}", *scene.frame] if scene.number else []


KIT = Kit("commands/table/scenes")
KIT.offer(Facts(_facts))


@KIT.handles("start_scene", recalled_as="In a scene: ")
def start(play: Play) -> None:
    if play.table.get(SCENE).open:
        close(play, transition=False)
    _open(play, _taken_apart(play))


def _said(play: Play) -> dict[str, str]:
    asks = _FRAME | {"title": "What is it called?"}
    return {part: play.slots.text(part, ask) for part, ask in asks.items() if part in play.slots}


def _taken_apart(play: Play) -> dict[str, str]:
    if kind := _OF_A_KIND.match(str(next(iter(play.slots.all("where")), ""))):
        play.slots.set("mood", kind[1].lower())
        play.slots.set("where", *filter(None, [kind.string[kind.end() :]]))
    return framing.parts(_said(play), list(cast.names(play.table, "pc", "npc", "mob").values()))


def _open(play: Play, said: dict[str, str]) -> None:
    last = play.table.get(SCENE)
    # Someone who numbers a scene further on has played the others elsewhere. No number is used twice.
    wanted = play.slots.number("number", "Which scene?", default=last.number + 1)
    if wanted > last.number + _FURTHEST_ON:
        raise Refusal(f"The next is scene {spelt(last.number + 1)}, and {spelt(wanted)} is too far on.")
    if wanted <= last.number:
        play.say(f"Scene {spelt(wanted)} has been played")
    mood = play.slots.word("mood", last.mood)
    play.table.set(SCENE, Scene(max(wanted, last.number + 1), True, mood=mood, **said))
    interviews.finish(play)
    number, *frame = told(play.table)
    play.say(f"{number}, a {mood} one" if "mood" in play.slots else number, *frame)
    for hook in play.game.each(SceneStart):
        hook.run(play)


@KIT.handles("end_scene")
def end(play: Play) -> None:
    said = len(play.sentences)
    close(play, transition=True)
    if play.doing.outcome is None:
        play.sentences.insert(said, "The scene ends.")


def close(play: Play, *, transition: bool) -> None:
    play.record.journalled = True
    # The game's own hook goes first, so that its roll leads the reply.
    for hook in reversed(play.game.each(SceneEnd)):
        hook.run(play, transition)
    following = next((mood for mood in _MOODS if mood == play.doing.outcome), "")
    play.table.set(SCENE, replace(play.table.get(SCENE), open=False, mood=following))


@KIT.handles("frame_scene", recalled_as="In a scene: ")
def frame(play: Play) -> None:
    """Sets the parts that were said. With none, it asks for each in turn."""
    if "guided" in play.slots:
        said = {part: framing.answer(part, text) for part, text in _said(play).items()}
    else:
        said = _taken_apart(play)
    if not play.table.get(SCENE).open:
        _open(play, {})
    for part, text in said.items():
        if text:
            play.table.set(SCENE, replace(play.table.get(SCENE), **{part: text}))  # type: ignore[arg-type]
            play.say(f"{_LABELS[part]}: {text}")
    if said and "guided" not in play.slots:
        return
    parts = list(_FRAME)
    if later := parts[parts.index(next(iter(said))) + 1 :] if said else parts:
        interviews.lead(play, Ask(_FRAME[later[0]], later[0], "words"), "frame_scene", (("guided", 1),))
    else:
        interviews.finish(play)
        play.say("The scene is set")
