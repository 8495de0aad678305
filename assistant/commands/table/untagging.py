"""Taking tags off one sheet, or off several."""

from dataclasses import replace

from assistant.commands.table import cast, tags
from assistant.commands.table.cast import CAST, Tag
from assistant.commands.table.tags import held_tag, holders, lines_with, swap
from assistant.engine.asking import Refusal
from assistant.engine.kit import Kit
from assistant.engine.play import Play
from assistant.language.words.lists import items_in
from assistant.language.words.wording import listed

KIT = Kit(tags.KIT.grammar)


@KIT.handles("remove_tag")
def remove(play: Play) -> None:
    slots = play.slots
    if "every" in slots:
        _clear(play)
        return
    if play.steps and play.steps[-1].intent == "remove_tag" and slots.all("tag") in (["@it"], ["@that"]):
        return  # "He is over being Dazed, get rid of it" says one thing twice.
    if any(own.remove(play) for own in play.game.each(cast.OwnTag)):
        return
    if "latest" in slots and "tag" not in slots:
        # "She shakes it off" means the condition just spoken of. Failing that, `held_tag` finds her only one, or asks.
        latest = "@it" if _is_group(play) else slots.latest
        if _is_group(play) or latest in play.table.one(CAST, cast.pick(play)).tagged("condition"):
            slots.set("tag", latest)
    known = list(play.game.names(play.table).get("tag", ()))
    whole = [each for each in slots.all("tag") if not isinstance(each, str) or slots.could_be(each, known)]
    said = [*whole, *items_in(str(each) for each in slots.all("tag") if each not in whole)]
    if len(said) > 1:
        others = tuple(pair for pair in slots.pairs if pair[0] != "tag")
        # "I drop the bow and run."
        story = [each for each in said[1:] if each not in whole and str(each).islower()]
        for each in said:
            if each not in story:
                play.perform("remove_tag", (*others, ("tag", each)))
        play.say(*(f'I left out "{each}"' for each in story))
        return
    losers = _losers(play, known)
    for number, tag in losers.items():
        swap(play, number, tag)
    text = next(iter(losers.values())).text
    play.say(f"Removed {text} from {listed(cast.name_of(play.table, number) for number in losers)}")
    play.say(*(f"Still {line}" for number in losers for line in lines_with(play, number, text)))


def _is_group(play: Play) -> bool:
    return "each" in play.slots or any(said in (cast.EVERYONE, cast.BOTH) for said in play.slots.all("character"))


def _losers(play: Play, known: list[str]) -> dict[int, Tag]:
    """From "both" or "everyone" means from whoever has it."""
    slots, said = play.slots, play.slots.all("character")
    if len(said) < 2 and not _is_group(play):
        return dict([held_tag(play)])
    if "latest" in slots:
        known = [text for each in play.table.all(CAST).values() for text in each.tagged("condition")]
    text = slots.pick("tag", list(dict.fromkeys(known)), "tag")
    held = holders(play.table, text)
    if not held:
        raise Refusal(f"Nobody has {text}.")
    if cast.EVERYONE in said or (cast.BOTH in said and len(held) == 2):
        names = [name for number in held if (name := cast.name_of(play.table, number)) not in slots.all("spared")]
        slots.set("character", *names or slots.all("character"))
    numbers = cast.pick_all(play)
    if lacking := [cast.name_of(play.table, number) for number in numbers if number not in held]:
        raise Refusal(f"{lacking[0]} has no tag {text}.")
    return {number: held[number] for number in numbers}


def _clear(play: Play) -> None:
    kind, numbers = play.slots.word("tag_kind", "condition"), cast.pick_all(play, ask="Whose?")
    characters = {number: play.table.one(CAST, number) for number in numbers}
    if not any(each.tagged(kind) for each in characters.values()):
        who = listed(each.name for each in characters.values())
        raise Refusal(f"{who} {'has' if len(numbers) == 1 else 'have'} no {kind}.")
    for number, each in characters.items():
        if texts := each.tagged(kind):
            play.table.put(CAST, number, replace(each, tags=tuple(tag for tag in each.tags if tag.kind != kind)))
            play.say(f"Removed {listed(texts)} from {each.name}")
