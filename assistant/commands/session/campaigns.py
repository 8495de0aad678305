"""Creating, listing and switching campaigns. The conversation makes the move once the turn is saved."""

from assistant.campaign import shelf
from assistant.campaign.schema import CampaignError
from assistant.engine.asking import Refusal
from assistant.engine.catalog import game_ids
from assistant.engine.effects import MoveTo
from assistant.engine.kit import Kit
from assistant.engine.play import Play
from assistant.language.words.names import key
from assistant.language.words.wording import summed_up

KIT = Kit("commands/session/campaigns")


@KIT.handles("new_campaign")
def new_campaign(play: Play) -> None:
    try:
        name = shelf.tidy_name(play.slots.name("name", "What is the campaign called?"))
    except CampaignError as error:
        raise Refusal(str(error)) from error
    # Names that differ only in punctuation could not be told apart by ear.
    if taken := next((old for old in shelf.names() if key(old) == key(name)), None):
        raise Refusal(f"There is already a campaign called {taken}. To go there, say: open the campaign {taken}.")
    game = play.slots.pick("game", game_ids(), "game") if "game" in play.slots else play.game.id
    play.effects.append(MoveTo(name, game))
    play.say(f"New campaign: {name}")


@KIT.handles("list_campaigns", needs_disk=False)
def list_campaigns(play: Play) -> None:
    if "alter" in play.slots:
        raise Refusal("I cannot rename or delete a campaign. To begin again, say: start a new campaign.")
    play.say(summed_up([f"{play.store.name}, which is open", *_others(play)], "campaign"))


@KIT.handles("open_campaign", needs_disk=False)
def open_campaign(play: Play) -> None:
    others = _others(play)
    if "campaign" in play.slots:
        name = play.slots.pick("campaign", [play.store.name, *others], "campaign")
    elif not others:
        raise Refusal("There is no other campaign. To make one, say: start a new campaign.")
    else:
        name = others[0] if "previous" in play.slots else play.slots.pick("campaign", others, "campaign")
    if name == play.store.name:
        play.say(f"{name} is open already")
    else:
        play.effects.append(MoveTo(name))
        play.say(f"Opened {name}")


def _others(play: Play) -> list[str]:
    return [name for name in shelf.names() if name != play.store.name]
