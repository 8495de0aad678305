"""Scenes: framing, opening and closing. Each game adds its own procedure through the two hooks."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from assistant.campaign.table import Entry, Table
from assistant.commands import interviews
from assistant.engine.asking import Ask
from assistant.engine.kit import Kit
from assistant.engine.offers import Fact, Facts
from assistant.engine.play import Play
from assistant.language.words.tokens import words_of
from assistant.language.words.wording import spelt

_FRAME = {"where": "Where are you?", "who": "Who is there?", "what": "What do you mean to do?"}
_LABELS = {"where": "The place", "who": "Present", "what": "The aim"}


@dataclass(frozen=True)
class Scene:
    number: int = 0
    open: bool = False
    where: str = ""
    who: str = ""
    what: str = ""

    @property
    def frame(self) -> list[str]:
        return [f"{_LABELS[part]}: {getattr(self, part)}" for part in _FRAME if getattr(self, part)]


@dataclass(frozen=True)
class SceneStart:
    run: Callable[[Play], None]


@dataclass(frozen=True)
class SceneEnd:
    """Its flag is False when a new scene cuts in, so that nothing is rolled for what comes next."""

    run: Callable[[Play, bool], None]


SCENE = Entry("table", "scene", Scene, Scene())


def _facts(table: Table) -> Iterator[Fact]:
    scene = table.get(SCENE)
    if scene.number:
        yield Fact("Scene", "Scene", spelt(scene.number) + ("" if scene.open else ", ended"))
        yield from (Fact("Scene", _LABELS[part], getattr(scene, part)) for part in _FRAME if getattr(scene, part))


def told(table: Table) -> list[str]:
    scene = table.get(SCENE)
    return [f"Scene {spelt(scene.number)}{'' if scene.open else ' has ended'}", *scene.frame] if scene.number else []


KIT = Kit("commands/table/scenes")
KIT.offer(Facts(_facts))


@KIT.handles("start_scene", recalled_as="In a scene: ")
def start(play: Play) -> None:
    if play.table.get(SCENE).open:
        close(play, transition=False)
    said = _said(play)
    if words_of(said.get("where", ""))[:1] in (("i",), ("we",)) and "what" not in said:
        # "New scene: we question the abbot" gives an aim.
        said["what"] = said.pop("where")
    _open(play, said)


def _said(play: Play) -> dict[str, str]:
    return {part: play.slots.text(part, ask) for part, ask in _FRAME.items() if part in play.slots}


def _open(play: Play, said: dict[str, str]) -> None:
    play.table.set(SCENE, Scene(play.table.get(SCENE).number + 1, True, **said))
    interviews.finish(play)
    play.say(*told(play.table))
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
    play.table.set(SCENE, replace(play.table.get(SCENE), open=False))


@KIT.handles("frame_scene", recalled_as="In a scene: ")
def frame(play: Play) -> None:
    """Sets the parts that were said. With none, it asks for each in turn."""
    said = _said(play)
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
