"""Making a character, one question a turn. An answer may hold several parts, and each is saved as it comes."""

import re
from dataclasses import replace

from assistant.commands import interviews
from assistant.commands.table import cast, tags
from assistant.commands.table.cast import CAST, ONE_EACH, Character, Tag
from assistant.engine.asking import Ask, Refusal
from assistant.engine.kit import Kit
from assistant.engine.offers import Coach
from assistant.engine.play import Play
from assistant.engine.seats import HERE, seat_of
from assistant.language.match.replies import Phrasing, without_lead_in
from assistant.language.words.wording import listed

KIT = Kit("commands/table/characters")

_STEPS = (
    ("concept", "What is {}'s concept, in a few words?"),
    ("skill", "Name a skill."),
    ("skill", "And a second skill?"),
    ("frailty", "What is {}'s frailty?"),
    ("gear", "Name a piece of gear."),
    ("gear", "And another?"),
    ("goal", "What is {}'s goal?"),
    ("motive", "And the motive behind it?"),
    ("nemesis", "Is there a nemesis? Name one, or say skip."),
)
_HINTS = {
    "concept": "A concept says who they are, such as Hedge Witch",
    "skill": "A skill is something that they do well, such as Tracking",
    "frailty": "A frailty is what gets in their way, such as Proud",
    "gear": "Gear is something useful that they carry, such as a Lantern",
    "goal": "A goal is what they are after, such as: find my brother",
    "motive": "A motive is why they want it, such as: a promise",
    "nemesis": "A nemesis is someone who works against them",
}
_NAME = Ask("What is the character's name?", "name", "words", short=True, about="name")
_SENTENCES = ("goal", "motive")
_BREAK = re.compile(
    r"(\s*[,;]\s*(?:and\s+)?|(?<=\w{3})\.\s+|\s+(?:and|&|/)\s+|\s+(?=who (?:is|has) |with the ))", re.IGNORECASE
)
_FAILING = re.compile(r"(afraid|scared|terrified|frightened) of|(bad|terrible|hopeless) (at|with)", re.IGNORECASE)


def _parts(said: str, asked: str, name: str = "") -> list[Tag]:
    """Parts "Tracking and Herbs, and her frailty is Proud" wherever a heading starts."""
    pieces = ["", *_BREAK.split(said)]
    parts: list[Tag] = []
    called = rf"^({'|'.join(map(re.escape, (name, *name.split())))})(?='s | (is|has|carries|wants) )"
    for joint, piece in zip(pieces[::2], pieces[1::2], strict=True):
        own = re.sub(called, "she", piece, flags=re.IGNORECASE) if name else piece
        found, text = Phrasing(without_lead_in(own, "before_a_name")).opening("heading")
        last = parts[-1].kind if parts else asked
        # "She is a coward" may answer any question, and a motive may be "she wants to be free".
        kind = found.get("kind", "") * ("loosely" not in found or last in ("name", "concept") or bool(parts))
        kind = kind or "frailty" * bool(last in ("concept", "skill") and parts and _FAILING.match(text))
        if parts and last == "name" and not kind and joint.strip() not in ("and", "&"):
            kind = "concept"
        if parts and not kind:
            parts[-1] = Tag(
                last, parts[-1].text + (joint + piece if last in ONE_EACH else joint.replace(" /", ",") + text)
            )
        elif (kind := kind or last) in _SENTENCES and found.get("kind") != kind:
            parts.append(Tag(kind, piece))
        elif text.strip(" ."):
            parts.append(Tag(kind, text))
    return [tag for part in parts for tag in tags.as_tags(part.kind, [_tidied(part)])]


def _tidied(part: Tag) -> str:
    text = part.text.strip(" .!")
    text = re.sub({"goal": r"^to\s+", "frailty": r"^(he|she|they)\s+"}.get(part.kind, "^"), "", text, flags=re.I)
    return text if part.kind in (*_SENTENCES, "name", "nemesis") else re.sub(r"^(an?|some)\s+", "", text, flags=re.I)


def begin(play: Play, said: str) -> int:
    """Adds the character whose name opens an answer, with whatever else it tells."""
    parts = _parts(said, "name")
    if not parts or parts[0].kind != "name":
        raise Refusal("I need the name first.")
    number = cast.add(play, Character(parts[0].text))
    if seat_of(play.outside.source) != HERE:
        cast.claim(play, number)
    play.say(f"Added {parts[0].text}")
    if parts[1:]:
        tags.give_each(play, [number], parts[1:])
    return number


def take(play: Play, number: int, step: int) -> int:
    """Stores the answer to a step, and returns the step to go on from."""
    if play.table.find(CAST, number) is None:
        raise Refusal("That character has been removed.")
    name, kind = cast.name_of(play.table, number), _STEPS[step][0]
    said = play.slots.name("words", _STEPS[step][1].format(name))
    parts = _parts(said, kind, name) if said else []
    play.slots.mention(name)
    if parts:
        tags.give_each(play, [number], parts)
        return step + any(part.kind == kind for part in parts)
    return next((at for at in range(step, len(_STEPS)) if _STEPS[at][0] != kind), len(_STEPS))


def _how_many(step: int) -> int:
    """The tags of its kind that a sheet has once this step is answered."""
    return sum(kind == _STEPS[step][0] for kind, _ in _STEPS[: step + 1])


def question(play: Play, number: int, step: int) -> tuple[int, Ask] | None:
    """The first from this step on that the sheet does not answer already."""
    character = play.table.one(CAST, number)
    for at, (kind, text) in list(enumerate(_STEPS))[step:]:
        if len(character.tagged(kind)) < _how_many(at):
            ask = Ask(text.format(character.name), "words", "words", about=kind, hint=_HINTS[kind])
            return at, replace(ask, short=kind not in _SENTENCES, subject=character.name)
    return None


@KIT.handles("make_character")
def make(play: Play) -> None:
    slots = play.slots
    if "step" in slots:
        number = slots.number("who")
        step = take(play, number, slots.number("step"))
    else:
        number, step = begin(play, slots.name("name", _NAME.text, "name")), 0
        play.say("Say skip to pass over any question")
    if due := question(play, number, step):
        interviews.lead(play, due[1], "make_character", (("who", number), ("step", due[0])), own=True)
    else:
        interviews.finish(play, own=True)
        play.say(f"{cast.name_of(play.table, number)} is ready")


def _step_back(play: Play, stage: interviews.Stage) -> None:
    number, step = (int(str(dict(stage.slots)[slot])) for slot in ("who", "step"))
    if (character := play.table.find(CAST, number)) is None or (character.tags and not step):
        raise Refusal("There is no earlier question.")
    play.say("Going back")
    if not step:
        play.perform("remove_character", (("character", character.name),))
        interviews.finish(play, own=True)
        play.prompt(_NAME, stage.intent)
        return
    kind = _STEPS[step - 1][0]
    if lost := character.tagged(kind)[_how_many(step - 1) - 1 :]:
        kept = tuple(tag for tag in character.tags if tag.kind != kind or tag.text not in lost)
        play.table.put(CAST, number, replace(character, tags=kept))
        play.say(f"{character.name} no longer has {listed(lost)}")
    if due := question(play, number, step - _how_many(step - 1)):
        interviews.lead(play, due[1], stage.intent, (("who", number), ("step", due[0])), own=True)


def _follow(play: Play) -> None:
    """A command that changes the sheet is no reason to drop the guide."""
    stage, asked = interviews.current(play), play.outside.asked
    if stage and stage.ask.subject and asked and asked.subject and not play.next:
        number, step = (int(str(dict(stage.slots)[slot])) for slot in ("who", "step"))
        changed = any((change.section, change.key) == (CAST.section, str(number)) for change in play.table.changes())
        if changed and number in cast.names(play.table) and (due := question(play, number, step)):
            play.prompt(due[1], stage.intent, (("who", number), ("step", due[0])))


KIT.offer(Coach(_follow, lambda _: ""), interviews.StepBack("make_character", _step_back))
