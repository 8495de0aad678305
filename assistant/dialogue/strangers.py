"""Somebody whom the story has brought in needs no sheet until a request has something to put on it."""

from itertools import islice

from assistant.commands.story.lines import narration_of
from assistant.commands.table import cast
from assistant.engine.play import Play
from assistant.language.match.reading import Request
from assistant.language.words.names import key

_FAR_BACK = 200
_NEEDING_A_SHEET = {"add_tag": "character", "pass_tag": "taker", "attack": "target", "describe": "character"}


def from_the_story(missed: object, requests: tuple[Request, ...], play: Play) -> tuple[Request, ...]:
    """The requests to try instead. A name that the story has never had may be a slip, and stays refused."""
    if not isinstance(missed, str) or not any((_NEEDING_A_SHEET.get(r.intent), missed) in r.slots for r in requests):
        return ()
    turns = (turn for turn in islice(play.store.journal(), _FAR_BACK) if not turn.secret)
    told = [narration_of(step) for turn in turns for step in turn.steps]
    told += (text for each in play.table.all(cast.CAST).values() for text in each.tagged("nemesis"))
    if not any(f" {key(missed)} " in f" {key(text)} " for text in told):
        return ()
    if [each.intent for each in requests] == ["describe"]:
        return (Request("know_about", (("subject", missed),)),)
    return Request("add_character", (("kind", "npc"), ("name", missed))), *requests
