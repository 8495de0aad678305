"""What may follow an idea: "keep that", which makes it part of the campaign, and "another"."""

from collections.abc import Sequence
from itertools import islice

from assistant.campaign.turn import SlotPairs, Step
from assistant.commands.dice import idea
from assistant.commands.dice.idea import STORY, Idea
from assistant.commands.table import cast
from assistant.engine.asking import Refusal
from assistant.engine.kit import Kit
from assistant.engine.play import FACE, Play, with_slots
from assistant.language.words.wording import counted, sentence

KIT = Kit("commands/ideas/keeping")

_FAR_BACK = 10
_KEEP = "keep_idea"
_KEPT = "was_kept"
_ELSEWHERE = {"thread": "add_thread", "detail": "add_detail", "note": "note"}


def _ideas(step: Step, reply: str) -> list[Idea]:
    """Any roll on a table is an idea too."""
    if ideas := idea.ideas_of(step):
        return ideas
    on_a_table = step.dice and step.dice[0].role == "table" and not step.outcome
    return [Idea(reply, reply)] if on_a_table else []


def _latest(play: Play) -> tuple[Step | None, list[Idea], list[Step]]:
    """The last step that offered ideas, those ideas, and the steps since."""
    steps = [(step, step.answer) for step in reversed(play.steps)]
    for turn in idea.recent(play):
        steps += ((step, step.answer if turn.steps[1:] else turn.reply) for step in reversed(turn.steps))
    for at, (step, reply) in enumerate(steps):
        if ideas := _ideas(step, reply):
            return step, ideas, [later for later, _ in steps[:at]]
    return None, [], [step for step, _ in steps]


def _let_go(play: Play) -> str:
    """This seat's last line, if it was taken for talk that was not meant for the assistant."""
    mine = (turn for turn in islice(play.store.turns(), _FAR_BACK) if turn.source == play.outside.source)
    turn = next((turn for turn in mine if turn.status != "question"), None)
    return turn.text if turn and turn.status == "unknown" and not turn.secret else ""


def _request(play: Play, kept: Idea, kind: str) -> tuple[str, SlotPairs]:
    if kind in _ELSEWHERE:
        return _ELSEWHERE[kind], (("text", kept.line),)
    if kind == STORY:
        return "narrate", (("words", sentence(kept.line)),)
    if kept.renames and cast.called(play.table, kept.renames):
        return "rename_character", (("character", kept.renames), ("name", kept.name))
    name = kept.name or play.slots.name("name", f"What is the {cast.KINDS[kind]} called?")
    tags = kept.tags or (() if kept.name else (("concept", kept.text.removesuffix(".")),))
    slots = (pair for tag_kind, text in tags for pair in (("tag_kind", tag_kind), ("tag", text)))
    return "add_character", (("kind", kind), ("name", name), *slots)


def keep(play: Play, ideas: Sequence[Idea], kind: str = "", *, heard: bool = False) -> None:
    """`heard` says that the ideas were read out already, so that their tags need not be."""
    for each in ideas:
        said, (intent, slots) = len(play.sentences), _request(play, each, kind or each.kind)
        play.perform(intent, slots)
        if intent == "narrate":
            play.say(f"Kept in the story: {each.line}")
        elif intent == "add_character" and heard and len(each.tags) > 1:
            del play.sentences[said + 1 :]
            play.say(f"With {counted(len(each.tags), 'tag')}")
    # Both steps are recorded: the one for the journal, and this one for "another".
    play.doing.handed_on = False


def _chosen(play: Play, ideas: list[Idea]) -> list[Idea]:
    if "all" in play.slots:
        return ideas
    if "place" in play.slots:
        place = play.slots.number("place")
        if not -1 <= place <= len(ideas) or not place:
            raise Refusal(f"I offered {counted(len(ideas), 'idea')}.")
        return [ideas[place - (place > 0)]]
    called = {each.name or each.text: each for each in ideas}
    return [called[play.slots.pick("which", list(called), "idea", "Which one?")] if ideas[1:] else ideas[0]]


@KIT.handles(_KEEP)
def keep_idea(play: Play) -> None:
    if _KEPT in play.slots:
        # It is being done again. In a correction, the step before it does the keeping.
        if play.record.amends is None:
            another(play)
        return
    _, ideas, since = _latest(play)
    if not ideas:
        _keep_line(play, since)
        return
    ideas, kind = _chosen(play, ideas), play.slots.word("kind")
    marks = [f"{kind or each.kind}: {each.text}" for each in ideas]
    if any((_KEPT, mark) in step.slots for step in since for mark in marks):
        raise Refusal("That is kept already.")
    # Once play has moved on, "that" may mean something else.
    moved_on = since and since[0].intent != _KEEP
    if moved_on and not play.slots.agrees("agreed", f"Keep this: {ideas[0].name or ideas[0].line.rstrip('.')}?"):
        play.say("Nothing changed")
        return
    keep(play, ideas, kind, heard=True)
    play.slots.set(_KEPT, *marks)


def _keep_line(play: Play, since: list[Step]) -> None:
    if line := _let_go(play):
        agreed = play.slots.agrees("agreed", f"Keep this in the story: {line.rstrip('.?!')}?")
        play.perform(*(("narrate", (("words", line),)) if agreed else ("never_mind", ())))
    elif since and since[0].intent in ("narrate", "note"):
        raise Refusal("That is kept already.")
    else:
        raise Refusal("I have offered no idea lately. Ask for a name, an NPC, a place or a complication.")


@KIT.handles("another_idea")
def another(play: Play) -> None:
    step, _, since = _latest(play)
    # Once play has gone on from a roll, it is no likelier to be meant than the idea.
    if any(later.dice for later in (since[:1] if step else since)):
        play.perform("again", (("rolled", 1),))
    elif step:
        play.perform(step.intent, with_slots(step, (), (FACE, idea.DRAWN)).slots)
    else:
        raise Refusal("Another what? Ask for a name, an NPC, a place or a complication.")
