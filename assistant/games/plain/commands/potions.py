"""A potion that heals somebody leaves the gear."""

from dataclasses import replace

from assistant.commands.table import cast
from assistant.commands.table.cast import CAST
from assistant.engine.play import Play
from assistant.language.words.tokens import words_of

_UNSAID = ("a", "of", "healing", "health")


def use_up(play: Play, healed: list[int]) -> None:
    slots, table = play.slots, play.table
    # A correction runs the healing again, from another line.
    said = slots.word("potion", "") or play.outside.line
    if "potion" not in (words := words_of(said)) or any("potion" in dict(step.slots) for step in play.steps):
        return
    slots.set("potion", said)
    giver = slots.word("by", "")
    owner = cast.me(play) if giver == "@i" else cast.called(table, giver) if giver else None
    for who in [owner] if owner else healed:
        character = table.one(CAST, who)
        potions = [tag for tag in character.tags if tag.kind == "gear" and "potion" in tag.text.lower()]
        fitting = [tag for tag in potions if {*words_of(tag.text)} <= {*words, *_UNSAID}]
        if len(fitting) == 1 and (owner or not {"drink", "drinks", "drank", "my", "use", "uses"}.isdisjoint(words)):
            table.put(CAST, who, replace(character, tags=tuple(tag for tag in character.tags if tag not in fitting)))
            play.say(f"{character.name} no longer has the {fitting[0].text}")
        elif potions:
            play.say(f"{character.name}'s gear still lists {' and '.join(tag.text for tag in potions)}")
