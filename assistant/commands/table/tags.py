"""The tags on a character's sheet."""

from dataclasses import replace

from assistant.campaign.table import Table
from assistant.commands.table import cast
from assistant.commands.table.cast import CAST, ONE_EACH, Character, Tag
from assistant.engine.asking import Refusal
from assistant.engine.kit import Kit
from assistant.engine.offers import Names
from assistant.engine.play import Play
from assistant.language.match.colour import RESTATED, STORY
from assistant.language.words.lists import COUNT, ONE, SEVERAL, items_in
from assistant.language.words.names import key
from assistant.language.words.tokens import words_of
from assistant.language.words.wording import listed, sentence, summed_up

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
_POINTING = ("both", "those", "these", "them", "it", "that")
_LISTED = ("skill", "gear", "trait", "condition")

KIT = Kit("commands/table/tags")
KIT.offer(Names("tag", lambda table: (tag.text for each in table.all(CAST).values() for tag in each.tags)))


def sheet(character: Character, only: str = "", *, counting: bool = False) -> list[str]:
    """`counting` lets a player hear how a list was divided."""
    kinds = [kind for kind in TITLES if only in ("", kind) or (only, kind) == ("relationship", "bond")]
    return [_heading(kind, texts, counting=counting) for kind in kinds if (texts := character.tagged(kind))]


def _heading(kind: str, texts: list[str], *, counting: bool) -> str:
    if not ((counting and len(texts) > 1) or ((kind in _LISTED or len(texts) > 1) and any(map(_has_and, texts)))):
        return f"{TITLES[kind][len(texts) > 1]}: {listed(texts)}"
    return sentence(summed_up(texts, noun(kind)))[:-1]


def noun(kind: str) -> str:
    """For counting them."""
    return {"gear": "item", "relationship": "relationship"}.get(kind, TITLES[kind][0].lower())


def _has_and(text: str) -> bool:
    """Then a listener cannot tell how many there are, unless told."""
    return "and" in words_of(text)


def holders(table: Table, text: str) -> dict[int, Tag]:
    every = ((number, tag) for number, each in table.all(CAST).items() for tag in each.tags)
    return {number: tag for number, tag in every if key(tag.text) == key(text)}


def give(play: Play, number: int, tag: Tag) -> None:
    give_each(play, [number], [tag])


def give_each(play: Play, numbers: list[int], given: list[Tag]) -> None:
    """Whoever has one of them already is named, and keeps no one else from getting theirs."""
    takers: dict[tuple[Tag, ...], list[int]] = {}
    had: list[str] = []
    for number in numbers:
        name, owned = cast.name_of(play.table, number), play.table.one(CAST, number).tags
        old = {tag: held for tag in given for held in owned if key(held.text) == key(tag.text)}
        # A bare tag or a condition may have been only a guess at its kind.
        moved = [tag for tag in old if tag.kind not in (old[tag].kind, "trait", "condition", "relationship")]
        for tag in moved:
            change_kind(play, number, old[tag], tag.kind)
        had += (f"{name} already has {tag.text}" for tag in old if tag not in moved)
        takers.setdefault(tuple(tag for tag in given if tag not in old), []).append(number)
    if len(had) == len(numbers) * len(given):
        raise Refusal(" ".join(map(sentence, had)))
    for new, some in takers.items():
        for kind in dict.fromkeys(tag.kind for tag in new):
            _give_kind(play, some, kind, [tag.text for tag in new if tag.kind == kind])
    play.say(*had)


def _give_kind(play: Play, numbers: list[int], kind: str, texts: list[str]) -> None:
    old: list[str] = []
    for number in numbers:
        character = play.table.one(CAST, number)
        replaces = kind in ONE_EACH or ("replacing" in play.slots and bool(character.tagged(kind)))
        if replaces and kind not in ONE_EACH and len(several := character.tagged(kind)) > 1:
            raise Refusal(f"There are several. Say which, as in: change {several[0]} to {texts[0]}.")
        old += character.tagged(kind) * replaces
        kept = tuple(held for held in character.tags if held.kind != kind or not replaces)
        play.table.put(CAST, number, replace(character, tags=(*kept, *(Tag(kind, text) for text in texts))))
    play.slots.mention(texts[-1])
    who, alone = listed(cast.name_of(play.table, number) for number in numbers), len(numbers) == 1
    if len(texts) > 1:
        play.say(f"{who} {'gains' if alone else 'each gain'} {summed_up(texts, noun(kind))}")
    elif old or kind in (*ONE_EACH, "frailty", "relationship"):
        # These are often whole phrases, which "has the goal" would run into.
        play.say(f"{who}'s {noun(kind)}: {texts[0]}{f', in place of {listed(old)}' if old else ''}")
    else:
        whole = f", as one {noun(kind)}" * _has_and(texts[0])
        play.say(f"{who} {'has' if alone else 'have'} the {TITLES[kind][0].lower()} {texts[0]}{whole}")
    if kind == "relationship":
        play.say("It gives no dice until it is earned")


def change_kind(play: Play, number: int, tag: Tag, kind: str) -> None:
    character = play.table.one(CAST, number)
    if kind in ONE_EACH and (old := character.tagged(kind)):
        raise Refusal(f"{character.name}'s {kind} is {old[0]}. Remove that first.")
    swap(play, number, tag, Tag(kind, tag.text))
    play.slots.mention(tag.text)
    play.say(f"{character.name}'s {tag.text} is now {a_kind(kind)}, not {a_kind(tag.kind)}")


def a_kind(kind: str) -> str:
    return "gear" if kind == "gear" else f"a {noun(kind)}"


def as_tags(kind: str, texts: list[str], count: str = "") -> list[Tag]:
    """A tag for each item of a list, whoever filled the slot. A goal or the like is one phrase, whatever it holds."""
    if kind in ONE_EACH:
        texts = [", ".join(texts)]
    elif kind in _LISTED or count == SEVERAL:
        texts = items_in(texts, one=count == ONE and kind != "gear", things=kind == "gear")
    return [Tag(kind, text) for text in {key(text): text for text in texts}.values()]


def said_tags(play: Play) -> list[Tag]:
    """Each `tag` slot takes the `tag_kind` said before it, or else the first one. The record keeps them one by one."""
    slots, texts = play.slots, dict[str, list[str]]()
    slots.pairs = tuple(pair for pair in slots.pairs if pair[0] != "tag" or str(pair[1]).lower() not in _POINTING)
    slots.name("tag", "What is it called?")
    kind = str(next(iter(slots.all("tag_kind")), "trait"))
    for slot, value in slots.pairs:
        if slot == "tag_kind":
            kind = str(value)
        elif slot == "tag":
            texts.setdefault(kind, []).append(str(value))
    given = [tag for kind, some in texts.items() for tag in as_tags(kind, some, slots.word(COUNT))]
    if len(given) != len(slots.all("tag")):
        others = (pair for pair in slots.pairs if pair[0] not in ("tag", "tag_kind"))
        slots.pairs = (*others, *(pair for tag in given for pair in (("tag_kind", tag.kind), ("tag", tag.text))))
    return given


def _own_sheet(play: Play) -> list[int] | None:
    """With nobody named, "put the seeds in my pack" and "add a rope to the gear" are the speaker's."""
    own = "my" in words_of(play.outside.line) or ("tag_kind", "gear") in play.slots.pairs
    number = cast.me(play) if own and "character" not in play.slots and not play.steps else None
    return [number] if number else None


@KIT.handles("add_tag")
def add(play: Play) -> None:
    if ("tag_kind", "nemesis") in play.slots.pairs and str(next(iter(play.slots.all("tag")), "")).startswith("@"):
        cast.pick(play, "tag", "Who is the nemesis?", cast.names(play.table, "npc", "mob", "faction"))
    numbers = cast.pick_all(play, likely=_own_sheet(play))
    given = said_tags(play)
    if RESTATED in play.slots and all(number in holders(play.table, tag.text) for number in numbers for tag in given):
        return
    if STORY in play.slots:
        # It may have been only colour.
        given = [Tag(tag.kind, tag.text[:1].upper() + tag.text[1:]) for tag in given]
        who, what = listed(cast.name_of(play.table, each) for each in numbers), listed(tag.text for tag in given)
        if not play.slots.agrees("agreed", f"Give {who} the {given[0].kind} {what}?"):
            play.say("Nothing changed")
            return
    give_each(play, numbers, given)


def held_tag(play: Play) -> tuple[int, Tag]:
    """A tag that was named, and whose it is. If only one character has it, they need not be named."""
    slots, table = play.slots, play.table
    said = [text for value in slots.all("tag") for text in (value if isinstance(value, tuple) else (str(value),))]
    kind = slots.word("tag_kind")
    # "That condition" is on a sheet that has one.
    of_the_kind = [number for number, each in table.all(CAST).items() if each.tagged(kind, *map(str, slots.all("_")))]
    likely = [number for text in said for number in holders(table, text)] or of_the_kind
    number = cast.pick(play, ask="Whose?", likely=dict.fromkeys(likely))
    character = table.one(CAST, number)
    own = [tag for tag in character.tags if said or kind in ("", tag.kind)]
    if not own or (
        said and not said[0].startswith("@") and not any(slots.could_be(text, [t.text for t in own]) for text in said)
    ):
        raise Refusal(f"{character.name} has no {f'tag {said[0]}' if said and said[0][0] != '@' else kind or 'tags'}.")
    text = slots.pick("tag", [tag.text for tag in own], "tag")
    return number, next(tag for tag in own if tag.text == text)


def swap(play: Play, number: int, old: Tag, *new: Tag) -> Character:
    character = play.table.one(CAST, number)
    if any(key(tag.text) == key(held.text) for tag in new for held in character.tags if held != old):
        raise Refusal(f"{character.name} already has {new[0].text}.")
    swapped = tuple(tag for held in character.tags for tag in (new if held == old else (held,)))
    play.table.put(CAST, number, replace(character, tags=swapped))
    return character


def lines_with(play: Play, number: int, text: str = "") -> list[str]:
    """What the game itself keeps on a sheet, such as a Status Track."""
    lines = (line for extra in play.game.each(cast.SheetLines) for line in extra.of(play.table, number))
    return [line for line in lines if key(text) in key(line)]


@KIT.handles("pass_tag")
def pass_on(play: Play) -> None:
    if thing := _from_the_story(play):
        give(play, cast.pick(play, "taker", "To whom?"), Tag("gear", thing))
        return
    number, tag = held_tag(play)
    play.say(f"{swap(play, number, tag).name} gives up {tag.text}")
    if (taker := cast.pick(play, "taker", "To whom?")) == number:
        raise Refusal(f"I know nobody else by that name to give {tag.text} to.")
    give(play, taker, tag)


def _from_the_story(play: Play) -> str:
    """What an NPC hands over need never have been on a sheet."""
    things, table = play.slots.all("tag"), play.table
    known = [tag.text for each in table.all(CAST).values() for tag in each.tags]
    new = len(things) == 1 and str(things[0])[0] != "@" and not play.slots.could_be(str(things[0]), known)
    givers = [cast.called(table, str(each)) for each in play.slots.all("character")]
    theirs = bool(givers) and all(each in cast.names(table, "npc", "mob", "faction") for each in givers)
    return things[0] if new and theirs and isinstance(things[0], str) else ""


@KIT.handles("evolve_tag")
def evolve(play: Play) -> None:
    number, tag = held_tag(play)
    text = play.slots.name("name", f"What does {tag.text} become?")
    play.say(f"{swap(play, number, tag, Tag(tag.kind, text)).name}'s {tag.text} is now {text}")


@KIT.handles("earn_relationship")
def earn(play: Play) -> None:
    play.slots.set("tag_kind", "relationship")
    number, tag = held_tag(play)
    if tag.kind != "relationship":
        raise Refusal(f"{tag.text} is a tag already.")
    text = play.slots.name("name", "") if "name" in play.slots else tag.text
    play.say(f"{swap(play, number, tag, Tag('bond', text)).name} has earned the relationship tag {text}")


@KIT.handles("has_tag")
def has(play: Play) -> None:
    number = cast.pick(play)
    character, said = play.table.one(CAST, number), play.slots.all("tag") or [""]
    asked = said[0][0] if isinstance(said[0], tuple) else str(said[0])
    held = [tag.text for tag in character.tags if play.slots.could_be(asked, [tag.text])]
    if held:
        being = set(held) <= set(character.tagged("condition"))
        play.say(f"Yes, {character.name} {'is' if being else 'has'} {listed(held)}")
    elif asked and (telling := lines_with(play, number, asked)):
        play.say("Yes", *telling)
    else:
        # A plain "No" would mislead about one who is Wounded, when asked about "hurt".
        others = [*sheet(character, "condition"), *lines_with(play, number)]
        play.say(f"{'That' if others else 'No, that'} is not on {character.name}'s sheet", *others)


@KIT.handles("who_has")
def who_has(play: Play) -> None:
    text = play.slots.text("tag", "Which tag?")
    if text.startswith("@"):
        text = play.slots.pick("tag", list(play.game.names(play.table).get("tag", ())), "tag")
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
