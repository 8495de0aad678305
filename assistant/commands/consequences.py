"""All that a turn caused, for a correction to take back."""

from dataclasses import dataclass
from itertools import takewhile

from assistant.campaign.store import Store
from assistant.campaign.turn import Turn
from assistant.commands.kit import Fact, Game
from assistant.language.tokens import words_of

_MOST_TOLD = 3


@dataclass(frozen=True)
class Sequel:
    """Requests that only follow from the last roll, so that to correct the roll takes them back too."""

    intents: tuple[str, ...]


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


def untold(before: list[Fact], after: list[Fact], reply: str) -> list[Fact]:
    """What the old result had changed, and the corrected reply does not mention."""
    told, now = {"'s", *words_of(reply)}, {(fact.group, fact.label) for fact in after}
    restored = [fact for fact in after if fact not in before]
    gone = [Fact(fact.group, fact.label, "taken back") for fact in before if (fact.group, fact.label) not in now]
    return [fact for fact in restored + gone if not told.issuperset(words_of(fact.label))][:_MOST_TOLD]
