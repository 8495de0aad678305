"""The tags on a character's sheet."""

from dataclasses import replace

from assistant.campaign.table import Table
from assistant.commands.table import cast
from assistant.commands.table.cast import CAST, ONE_EACH, Character, Tag
from assistant.engine.asking import Refusal
from assistant.engine.kit import Kit
from assistant.engine.offers import Names
from assistant.engine.play import Play
from assistant.language.match.colour import STORY
from assistant.language.words.names import key
from assistant.language.words.wording import listed

TITLES = {
    "concept": ("Concept", "Concept"),
    "skill": ("Skill", "Skills"),
    "frailty": ("Frailty", "Frailties"),
    "gear": ("Gear", "Gear"),
    "goal": ("Goal", "Goal"),
    "motive": ("Motive", "Motive"),
    "nemesis": ("Nemesis", "Nemesis"),
    "trait": ("Tag", "Tags"),
    "relationship": ("Relationship, not yet earned", "Relationships, not yet earned"),
    "bond": ("Relationship tag", "Relationship tags"),
    "condition": ("Condition", "Conditions"),
}

KIT = Kit("commands/table/tags")
KIT.offer(Names("tag", lambda table: (tag.text for each in table.all(CAST).values() for tag in each.tags)))


def sheet(character: Character, only: str = "") -> list[str]:
    kinds = [kind for kind in TITLES if only in ("", kind) or (only, kind) == ("relationship", "bond")]
    held = [(kind, character.tagged(kind)) for kind in kinds]
    return [f"{TITLES[kind][len(texts) > 1]}: {listed(texts)}" for kind, texts in held if texts]


def holders(table: Table, text: str) -> dict[int, Tag]:
    every = ((number, tag) for number, each in table.all(CAST).items() for tag in each.tags)
    return {number: tag for number, tag in every if key(tag.text) == key(text)}


def give(play: Play, number: int, tag: Tag) -> None:
    character = play.table.one(CAST, number)
    if any(key(held.text) == key(tag.text) for held in character.tags):
        raise Refusal(f"{character.name} already has {tag.text}.")
    old = character.tagged(tag.kind) if tag.kind in ONE_EACH else []
    kept = tuple(held for held in character.tags if held.text not in old)
    play.table.put(CAST, number, replace(character, tags=(*kept, tag)))
    play.slots.mention(tag.text)
    title = "relationship" if tag.kind == "relationship" else TITLES[tag.kind][0].lower()
    # These are often whole phrases, which "has the goal" would run into.
    has = (
        f"{character.name}'s {title}:"
        if tag.kind in (*ONE_EACH, "frailty", "relationship")
        else f"{character.name} has the {title}"
    )
    play.say(f"{has} {tag.text}{f', in place of {old[0]}' if old else ''}")
    if tag.kind == "relationship":
        play.say("It gives no dice until it is earned")


def give_all(play: Play, number: int) -> None:
    """Each `tag` slot takes the `tag_kind` said before it, or else the first one."""
    play.slots.name("tag", "What is it called?")
    kind = str(next(iter(play.slots.all("tag_kind")), "trait"))
    for slot, value in play.slots.pairs:
        if slot == "tag_kind":
            kind = str(value)
        elif slot == "tag":
            give(play, number, Tag(kind, str(value)))


@KIT.handles("add_tag")
def add(play: Play) -> None:
    for number in cast.pick_all(play):
        if STORY in play.slots and not _accepts(play, number):
            play.say("Nothing changed")
            return
        give_all(play, number)


def _accepts(play: Play, number: int) -> bool:
    """Offers a change that may have been only colour."""
    slots, kind = play.slots, play.slots.word("tag_kind")
    texts = [text[:1].upper() + text[1:] for text in map(str, slots.all("tag"))]
    slots.set("tag", *texts)
    return slots.agrees("agreed", f"Give {cast.name_of(play.table, number)} the {kind} {listed(texts)}?")


def _held(play: Play) -> tuple[int, Tag]:
    """A tag that was named, and whose it is. If only one character has it, they need not be named."""
    slots, table = play.slots, play.table
    said = [text for value in slots.all("tag") for text in (value if isinstance(value, tuple) else (str(value),))]
    number = cast.pick(play, ask="Whose?", likely=dict.fromkeys(n for text in said for n in holders(table, text)))
    character, kind = table.one(CAST, number), slots.word("tag_kind")
    own = [tag for tag in character.tags if said or kind in ("", tag.kind)]
    if not own or (
        said and not said[0].startswith("@") and not any(slots.could_be(text, [t.text for t in own]) for text in said)
    ):
        raise Refusal(f"{character.name} has no {f'tag {said[0]}' if said and said[0][0] != '@' else kind or 'tags'}.")
    text = slots.pick("tag", [tag.text for tag in own], "tag")
    return number, next(tag for tag in own if tag.text == text)


def _swap(play: Play, number: int, old: Tag, *new: Tag) -> Character:
    character = play.table.one(CAST, number)
    if any(key(tag.text) == key(held.text) for tag in new for held in character.tags if held != old):
        raise Refusal(f"{character.name} already has {new[0].text}.")
    swapped = tuple(tag for held in character.tags for tag in (new if held == old else (held,)))
    play.table.put(CAST, number, replace(character, tags=swapped))
    return character


@KIT.handles("remove_tag")
def remove(play: Play) -> None:
    slots = play.slots
    if "latest" in slots and "tag" not in slots:
        # "She shakes it off" means the condition just spoken of. Failing that, `_held` finds her only one, or asks.
        latest = slots.latest
        if latest in play.table.one(CAST, cast.pick(play)).tagged("condition"):
            slots.set("tag", latest)
    if len(said := slots.all("tag")) > 1:
        others = tuple(pair for pair in slots.pairs if pair[0] != "tag")
        for each in said:
            play.perform("remove_tag", (*others, ("tag", each)))
        return
    number, tag = _held(play)
    play.say(f"Removed {tag.text} from {_swap(play, number, tag).name}")
    play.say(*(f"Still {line}" for line in _lines_with(play, number, tag.text)))


def _lines_with(play: Play, number: int, text: str = "") -> list[str]:
    """What the game itself keeps on a sheet, such as a Status Track."""
    lines = (line for extra in play.game.each(cast.SheetLines) for line in extra.of(play.table, number))
    return [line for line in lines if key(text) in key(line)]


@KIT.handles("pass_tag")
def pass_on(play: Play) -> None:
    number, tag = _held(play)
    play.say(f"{_swap(play, number, tag).name} gives up {tag.text}")
    give(play, cast.pick(play, "taker", "To whom?"), tag)


@KIT.handles("evolve_tag")
def evolve(play: Play) -> None:
    number, tag = _held(play)
    text = play.slots.name("name", f"What does {tag.text} become?")
    play.say(f"{_swap(play, number, tag, Tag(tag.kind, text)).name}'s {tag.text} is now {text}")


@KIT.handles("earn_relationship")
def earn(play: Play) -> None:
    play.slots.set("tag_kind", "relationship")
    number, tag = _held(play)
    if tag.kind != "relationship":
        raise Refusal(f"{tag.text} is a tag already.")
    text = play.slots.name("name", "") if "name" in play.slots else tag.text
    play.say(f"{_swap(play, number, tag, Tag('bond', text)).name} has earned the relationship tag {text}")


@KIT.handles("has_tag")
def has(play: Play) -> None:
    number = cast.pick(play)
    character, said = play.table.one(CAST, number), play.slots.all("tag") or [""]
    asked = said[0][0] if isinstance(said[0], tuple) else str(said[0])
    held = [tag.text for tag in character.tags if play.slots.could_be(asked, [tag.text])]
    if held:
        being = set(held) <= set(character.tagged("condition"))
        play.say(f"Yes, {character.name} {'is' if being else 'has'} {listed(held)}")
    elif asked and (telling := _lines_with(play, number, asked)):
        play.say("Yes", *telling)
    else:
        # A plain "No" would mislead about one who is Wounded, when asked about "hurt".
        others = [*sheet(character, "condition"), *_lines_with(play, number)]
        play.say(f"{'That' if others else 'No, that'} is not on {character.name}'s sheet", *others)


@KIT.handles("who_has")
def who_has(play: Play) -> None:
    text = play.slots.text("tag", "Which tag?")
    names = [cast.name_of(play.table, number) for number in holders(play.table, text)]
    play.say(f"{listed(names) or 'Nobody'} {'have' if len(names) > 1 else 'has'} {text}")


def invoked(play: Play, slot: str) -> list[str]:
    """The tags that a roll names."""
    slots = play.slots
    if slot not in slots:
        return []
    known = list(play.game.names(play.table).get("tag", ()))
    # A circumstance need not be written down to count, but it may be a tag that was misheard.
    new = [
        text for text in slots.all(slot) if isinstance(text, str) and text[0] != "@" and not slots.could_be(text, known)
    ]
    for text in new:
        if not slots.agrees(f"counts {text}", f"Nobody has the tag {text}. Count it anyway?"):
            raise Refusal("Then I rolled nothing.")
    return slots.pick_all(slot, known + new, "tag")
