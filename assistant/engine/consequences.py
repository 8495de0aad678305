"""All that a turn caused, for a correction to take back."""

from itertools import takewhile

from assistant.campaign.store import Store
from assistant.campaign.turn import Turn
from assistant.engine.kit import Game
from assistant.engine.offers import Sequel


def sequels(game: Game) -> set[str]:
    return {intent for offer in game.each(Sequel) for intent in offer.intents}


def forms_of(turn: Turn, store: Store) -> list[Turn]:
    """The turn and those that it corrected, newest first."""
    forms = [turn]
    while forms[-1].amends and (earlier := store.turn(forms[-1].amends)):
        forms.append(earlier)
    return forms


def caused_by(turn: Turn, store: Store, game: Game) -> list[Turn]:
    """The turn, its earlier forms and the sequels of each, newest first."""
    forms, follow = forms_of(turn, store), sequels(game)
    since = list(takewhile(lambda later: later.id >= forms[-1].id, store.turns("played")))
    caused, following = [], False
    for later in reversed(since):
        if later in forms:
            following = True
        elif not later.steps or not follow.issuperset(step.intent for step in later.steps):
            following = following and not later.dice
            continue
        if following:
            caused.append(later)
    return caused[::-1]
