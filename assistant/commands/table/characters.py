"""Adding, describing, renaming and removing characters."""

from collections.abc import Iterator
from dataclasses import replace

from assistant.campaign.table import Table
from assistant.commands import roster
from assistant.commands.table import cast, tags
from assistant.commands.table.cast import CAST, KINDS, Character, OnRemoval, SheetLines, Tag
from assistant.commands.table.scenes import SCENE
from assistant.engine import catalog
from assistant.engine.kit import Kit
from assistant.engine.offers import GONE, Fact, Facts, Names, Recap, State
from assistant.engine.play import Play
from assistant.engine.seats import HERE, seat_of
from assistant.language.words.tokens import words_of
from assistant.language.words.wording import counted, listed, summed_up

_OF_A_HERO = frozenset(
    words_of("character characters char pc pcs hero heroes protagonist adventurer player play plays playing party i my")
)


def _facts(table: Table) -> Iterator[Fact]:
    for each in table.all(CAST).values():
        texts = tuple(tag.text for tag in each.tags)
        told = ", ".join((*texts, *[GONE] * each.gone)) or "no tags"
        yield Fact(f"{KINDS[each.kind]}s", each.name, told, tags=texts, kind=GONE * each.gone)


def conditions(table: Table) -> list[str]:
    present = (each for each in table.all(CAST).values() if not each.gone)
    return [f"{each.name} is {', '.join(each.tagged('condition'))}" for each in present if each.tagged("condition")]


KIT = Kit("commands/table/characters")
KIT.offer(
    Names("character", lambda table: cast.names(table).values()),
    Names("named", lambda table: cast.names(table).values()),
    State(lambda table: {"characters": {c.name: [tag.text for tag in c.tags] for c in table.all(CAST).values()}}),
    Facts(_facts),
    Recap(conditions, background=True),
)


def _a(kind: str) -> str:
    return f"{'an' if kind == 'npc' else 'a'} {KINDS[kind]}"


def _is_for_this_seat(play: Play) -> bool:
    """Whoever has a seat of their own and no character, and says "I" or "my", means to play this one."""
    source = play.outside.source
    free = seat_of(source) != HERE and cast.played_at(play.table, source, play.outside.speaker) is None
    player = roster.called(play.table, roster.label(play.table, source))
    return free and not (player and player.gm) and not {"i", "my", "me"}.isdisjoint(words_of(play.outside.line))


@KIT.handles("add_character")
def add(play: Play) -> None:
    kind = play.slots.word("kind", "pc")
    if kind == "pc" and "name" not in play.slots:
        play.perform("make_character", (("name", play.slots.name("first", "What is the character's name?", "name")),))
        return
    play.slots.name("name", f"What is the {KINDS[kind]} called?")
    if (
        kind == "pc"
        and "looks" in play.slots
        and all(str(tag).istitle() for tag in play.slots.all("tag"))
        and len(play.slots.all("tag_kind")) == 1
    ):
        # "A character named Mira, Tomas" is the party, where "Mira, tall" is a description.
        play.slots.set("name", *play.slots.all("name"), *play.slots.all("tag"))
        play.slots.set("tag")
    names = [" ".join(str(name).split()) for name in play.slots.all("name")]
    if len(names) > 2 and names[-1].startswith(("both ", "all ")):
        # "Ana and Bo, both pilots" are two.
        play.slots.set("name", *names[:-1])
        play.slots.pairs += (("tag_kind", "trait"), ("tag", names.pop().partition(" ")[2]))
    if len(names) == 2 and names[0].istitle() and names[1].islower() and "and" not in words_of(play.outside.line):
        # "Talia Frost, village chandler" is one.
        play.slots.set("name", names[0])
        play.slots.pairs += (("tag_kind", "concept"), ("tag", names.pop()))
    if kind == "pc" and _are_nobodys(play, names):
        play.slots.set("kind", kind := "npc")
    numbers = [cast.add(play, Character(name, kind)) for name in names]
    play.say(f"Added {listed(names)}, {_a(kind) if len(names) == 1 else counted(len(names), KINDS[kind])}")
    if "mine" in play.slots or (kind == "pc" and len(names) == 1 and _is_for_this_seat(play)):
        cast.claim(play, numbers[0])
    if "tag" in play.slots:
        said = len(play.sentences)
        tags.give_each(play, numbers, tags.said_tags(play))
        # A sheet is shorter to hear than a sentence for each tag.
        del play.sentences[said:]
        play.say(*tags.sheet(play.table.one(CAST, numbers[-1]), counting=True))


def _are_nobodys(play: Play, names: list[str]) -> bool:
    """Nobody plays a nemesis, or somebody whom the heroes meet in a scene, without saying so."""
    said = words_of(play.outside.line)
    if _OF_A_HERO.intersection(said) or "mine" in play.slots or not said or play.doing.earlier:
        return False
    tagged = [set(words_of(text)) for each in play.table.all(CAST).values() for text in each.tagged("nemesis")]
    met = play.table.get(SCENE).number and cast.party(play.table) and play.outside.asked is None
    return bool(met) or all(any(text.issuperset(words_of(name)) for text in tagged) for name in names)


@KIT.handles("describe")
def describe(play: Play) -> None:
    numbers = cast.pick_all(play)
    for number in numbers:
        _describe(play, number, among_others=len(numbers) > 1)


def _describe(play: Play, number: int, *, among_others: bool) -> None:
    character = play.table.one(CAST, number)
    if kind := play.slots.word("kind"):
        play.say(character.name * among_others, *tags.sheet(character, kind) or [f"{character.name} has no {kind}"])
        return
    lines = [line for extra in play.game.each(SheetLines) for line in extra.of(play.table, number)]
    play.say(f"{character.name}, {_a(character.kind)}{', now gone' * character.gone}")
    play.say(*[*tags.sheet(character), *lines] or ["No tags yet"])


@KIT.handles("list_cast")
def list_cast(play: Play) -> None:
    kinds = [play.slots.word("kind")] if "kind" in play.slots else list(KINDS)
    lists = [summed_up(cast.names(play.table, kind).values(), KINDS[kind]) for kind in kinds]
    play.say(*lists if any(lists) else [f"There are no {KINDS[kinds[0]] if len(kinds) == 1 else 'character'}s yet"])


@KIT.handles("rename_character")
def rename(play: Play) -> None:
    number = cast.pick(play)
    character, name = play.table.one(CAST, number), play.slots.name("name", "What is the new name?")
    cast.check_free(play.table, name, but=number)
    play.table.put(CAST, number, replace(character, name=name))
    for other, each in play.table.all(CAST).items():
        if character.name in each.tagged("nemesis"):
            renamed = tuple(Tag(tag.kind, name) if tag == Tag("nemesis", character.name) else tag for tag in each.tags)
            play.table.put(CAST, other, replace(each, tags=renamed))
    play.slots.mention(name)
    play.say(f"{character.name} is now called {name}")


@KIT.handles("remove_character")
def remove(play: Play) -> None:
    for number in cast.pick_all(play):
        play.say(f"Removed {cast.name_of(play.table, number)}")
        for hook in catalog.in_every_game(OnRemoval):
            hook.run(play, number)
        play.table.remove(CAST, number)


@KIT.handles("set_kind")
def set_kind(play: Play) -> None:
    number, kind = cast.pick(play), play.slots.word("kind")
    play.table.put(CAST, number, replace(play.table.one(CAST, number), kind=kind))
    play.say(f"{cast.name_of(play.table, number)} is now {_a(kind)}")


@KIT.handles("set_gone")
def set_gone(play: Play) -> None:
    mark_gone(play, cast.pick(play), gone="back" not in play.slots)


def mark_gone(play: Play, number: int, *, gone: bool) -> None:
    """The sheet stays, as history, but leaves the running list."""
    character = play.table.one(CAST, number)
    play.table.put(CAST, number, replace(character, gone=gone))
    play.say(f"{character.name} is {'gone from' if gone else 'back in'} the story")
