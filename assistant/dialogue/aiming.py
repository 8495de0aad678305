"""A correction is about the line before it. One that cannot be never rewrites an older turn."""

from itertools import islice

from assistant.campaign.turn import Turn
from assistant.engine.play import FACE, Play
from assistant.language.learned.antecedents import names_in
from assistant.language.learned.labels import Miss
from assistant.language.match.line import PRONOUN
from assistant.language.match.reading import AMEND, Moment, Reading, Request
from assistant.language.words.lexicon import lexicon
from assistant.language.words.tokens import words_of

_FAR_BACK = 50


def aimed(found: Reading | Miss, moment: Moment, play: Play) -> Reading | Miss:
    if isinstance(found, Miss) or [each.intent for each in found.requests] != [AMEND]:
        return found
    slots, step = dict(found.requests[0].slots), play.last_step()
    before = next(filter(play.outside.owns, islice(play.store.turns(), _FAR_BACK)), None)
    if step is None or before is None or before.status in ("question", "refused"):
        return found
    if (intent := str(slots.get("intent", step.intent))) != step.intent:
        # "I meant fill it up" is about a track from before, which the roll since is not.
        earlier = bool(step.dice) and str(slots.get("track", "")).startswith(PRONOUN)
        if earlier or _changed_nothing(before, play) or not _objects(found.text):
            anew = Request(intent, tuple(pair for pair in found.requests[0].slots if pair[0] != "intent"))
            return found.with_requests(anew)
    elif slots.keys() == {"new_words"} and before.status == "unknown":
        return Miss()
    held = {*slots.values(), *(value for _, value in step.slots)}
    strangers = set(names_in(found.text, moment.names.get("track", ())).values()) - held
    if strangers and not slots.keys().isdisjoint(("new_number", FACE)):
        return Miss(names=tuple(sorted(strangers)), intent="set_track")
    tags = set(names_in(found.text, moment.names.get("tag", ())).values()) - held
    if step.dice and len(tags) == 1 and slots.keys() <= {"new_name", "old"} and slots.get("new_name") not in tags:
        # "Pell is the Terrified one" is about a sheet, though a roll came between.
        moved = Request("pass_tag", (("tag", tags.pop()), ("taker", slots.get("new_name", ""))))
        return found.with_requests(moved) if "new_name" in slots else found
    return found


def _changed_nothing(turn: Turn, play: Play) -> bool:
    return turn.id not in (each.id for each in islice(play.store.journal(), _FAR_BACK)) and not turn.secret


def _objects(text: str) -> bool:
    said, words = words_of(text), lexicon()
    signals = (words.amending, words.objecting, words.corrections, words.taking_back)
    return "instead" in said or any(each.end(said, at) for each in signals for at in range(len(said)))
