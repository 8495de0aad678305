"""Tags that change with the story, and those that grow into characters."""

from assistant.commands.table import cast, tags
from assistant.commands.table.cast import CAST, KINDS, Character, Tag
from assistant.commands.table.threads import DETAILS
from assistant.engine.kit import Kit
from assistant.engine.play import Play
from assistant.games.shared.oracle import rolls, transition
from assistant.language.words.names import key
from assistant.language.words.tokens import words_of
from assistant.rules.oracle import Outcome, is_yes

KIT = Kit("games/shared/oracle/growth")


@KIT.handles("update_tag")
def update_tag(play: Play) -> None:
    """The new tag takes the place of the one that says how things stand with someone."""
    who = cast.pick(play, ask="Whose?", likely=cast.names(play.table, "npc", "faction", "mob", "place"))
    character, text = play.table.one(CAST, who), play.slots.name("name", "What does it become?")
    if standing := character.tagged("trait") or character.tagged("condition") or character.tagged("goal"):
        old = play.slots.pick("tag", standing, "tag", "Which tag does it replace?")
        play.perform("evolve_tag", (("character", character.name), ("tag", old), ("name", text)))
    else:
        tags.give(play, who, Tag("trait", text))
    transition.tag_updated(play)


@KIT.handles("promote_tag")
def promote_tag(play: Play) -> None:
    slots, table = play.slots, play.table
    if "tag" in slots:
        name = slots.pick("tag", play.game.names(table).get("tag", ()), "tag")
    else:
        name = slots.name("name", "Which tag?")
    kind = slots.word("kind", "npc" * ("npc" in words_of(play.outside.line)))
    if (known := cast.called(table, name)) is not None and kind:
        play.perform("set_kind", (("character", cast.name_of(table, known)), ("kind", kind)))
        return
    if known is not None:
        play.say(f"{cast.name_of(table, known)} is a character already")
    else:
        kind = kind or "npc"
        # A tag on a sheet stays, since it still says something of its owner.
        for number, text in table.all(DETAILS.register).items():
            if key(text) == key(name):
                table.remove(DETAILS.register, number)
        cast.add(play, Character(name, kind))
        play.say(f"{name} is now a character: {'an' if kind == 'npc' else 'a'} {KINDS[kind]}")
    play.gloss("Give it a concept, a skill or two, and a frailty")


@KIT.handles("held_position")
def held_position(play: Play) -> None:
    """For someone who has been out of the story for a while."""
    name = cast.name_of(play.table, cast.pick(play, ask="Who?", likely=cast.names(play.table, "npc", "faction", "mob")))

    def drift(outcome: Outcome) -> None:
        play.say(
            f"{name} is much as you left them" if is_yes(outcome) else f"Something has changed: update {name}'s tag"
        )

    rolls.ask(play, drift, closes=False)
