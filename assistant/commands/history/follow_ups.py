"""Requests that lean on the last one: doing it again, and correcting it."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice, takewhile

from assistant.campaign.turn import SlotPairs, Step, Turn
from assistant.commands.dice import revising
from assistant.commands.history import swaps
from assistant.commands.story.lines import narration_of
from assistant.commands.table import cast
from assistant.engine.asking import Ask, Puzzled, Question, Refusal
from assistant.engine.consequences import forms_of, sequels
from assistant.engine.kit import Kit
from assistant.engine.offers import Afterthought, OneOff, Pool
from assistant.engine.play import FACE, Play, is_request, with_slots
from assistant.language.dice.requests import ROLL
from assistant.language.dice.slots import FORMULA
from assistant.language.grammar.graph import UNSAID
from assistant.language.learned.shapes import shapes_of
from assistant.language.match.reading import AMEND, amendable
from assistant.language.words.wording import counted, sentences_in

KIT = Kit("commands/history/follow_ups")

_FAR_BACK = 50
_BONUS = ("plus", "minus")
_OWN = ("rolled", "instead", "new_name", "new_number", "new_words", "old", "intent", "adding", "role")


def _pool(play: Play) -> set[str]:
    return {slot for offer in play.game.each(Pool) for slot in offer.slots}


def _inherited(play: Play) -> SlotPairs:
    return tuple(pair for pair in play.slots.pairs if pair[0] not in _OWN)


def _changed(play: Play, step: Step, *, correcting: bool) -> Step:
    """The earlier step with the details that were just said."""
    slots = _inherited(play)
    pool = _pool(play)
    said, had = {name for name, _ in slots}, {name for name, _ in step.slots}
    # "No, one risk die" replaces a pool of chance dice; "same but with one risk" adds to it.
    replaces = "instead" in play.slots or "plain" in said or (correcting and not said & had & pool)
    # Likewise "no, minus one" replaces a bonus.
    bonus = _BONUS if (correcting or "instead" in play.slots) and said & set(_BONUS) else ()
    if "adding" in play.slots:
        # "I forgot one risk die" comes on top of all that was said.
        resaid = {value for name, value in slots if name in pool and isinstance(value, str)}
        return replace(step, slots=(*(pair for pair in step.slots if pair[1] not in resaid), *slots))
    if step.intent == ROLL:
        old, slots = revising.revised(step.slots, slots, correcting=correcting)
        step = replace(step, slots=old)
    elif revising.WITHOUT in said:
        raise Refusal("The last turn was not a roll of plain dice.")
    step = with_slots(step, slots, (*(pool if replaces and said & pool else ()), *bonus))
    if "new_name" in play.slots:
        step = swaps.with_name(play, step, first=not correcting)
    return step


def _has_its_dice(play: Play, step: Step) -> bool:
    """An idea and a transition are rolled too, but never with a chance die."""
    pool, grammar = _pool(play), play.game.parser.grammar
    if pool.isdisjoint(dict(play.slots.pairs)) or step.intent not in grammar.intents:
        return bool(step.dice)
    shapes = shapes_of(grammar, step.intent)
    return bool(step.dice) and not pool.isdisjoint((*shapes.kinds, *dict(shapes.fixed)))


@KIT.handles("again")
def again(play: Play) -> None:
    # "Undo that and roll again" means the request that was just undone.
    undone = [play.store.turn(number) for number, standing in play.record.restood.items() if standing == "undone"]
    requests = [step for step in undone[-1].steps if is_request(step)] if undone and undone[-1] else []
    step = requests[-1] if requests else play.last_step()
    of_dice = "rolled" in play.slots or not _pool(play).isdisjoint(dict(play.slots.pairs))
    if of_dice and not (step and _has_its_dice(play, step)):
        found = play.latest(lambda earlier: _has_its_dice(play, earlier), own=True)
        step = found[0].steps[found[1]] if found else None
    # A secret roll is made again in secret.
    made = play.latest(lambda earlier: earlier == step, own=True) if step and step.dice else None
    play.doing.secret = bool(made and made[0].secret)
    if step is None:
        raise Refusal("There is nothing to do again yet.")
    one_offs = [slot for offer in play.game.each(OneOff) for slot in offer.slots]
    for each in _rolled_together(play, step):
        play.perform(each.intent, _changed(play, with_slots(each, (), one_offs), correcting=False).slots)


def _rolled_together(play: Play, step: Step) -> list[Step]:
    """An attack and its damage are made again together."""
    found = play.latest(lambda earlier: earlier == step, own=True) if step.intent == ROLL else None
    rolls = [each for each in found[0].steps if each.intent == ROLL] if found and not play.steps else [step]
    if len(rolls) > 1 and _inherited(play):
        raise Refusal("That was several rolls. Say the one that you want.")
    return rolls


@KIT.handles("amend")
def amend(play: Play) -> None:
    slots = play.slots
    if slots.word("intent") == "roll" and {name for name, _ in slots.pairs} == {"intent", FACE}:
        slots.set("intent")  # Only the faces were wrong.
    if _retried(play):
        return
    if "intent" in slots and play.outside.asked and play.outside.asked.kind == "yes" and _was_asked_about(play):
        # "No, just roll" turns the question down, and leaves the turn before it alone.
        play.perform(slots.word("intent"), _inherited(play))
        return
    about_dice = FACE in slots or any(name.endswith("_face") or name in _pool(play) for name, _ in slots.pairs)
    whose = cast.name_of(play.table, cast.pick(play, "whose")) if "whose" in slots else None
    if "long_ago" in slots:
        raise Refusal("I can correct only a character's last roll. Undo back to an earlier one.")
    slots.set("whose")
    names_a_roll = slots.word("intent") != "roll" or "roll" in play.outside.line.lower()

    def fits(step: Step) -> bool:
        if whose and whose not in (value for _, value in step.slots):
            return False
        if step.intent in sequels(play.game) and len(step.dice) != len(slots.all(FACE)) > 0:
            return False
        if not is_request(step) and not (swaps.is_worded(step) and _mends_story(play, step)):
            return False
        # "No, two risk dice" is about a roll. It takes "no, roll two risk dice" to replace something else.
        return _has_its_dice(play, step) or not about_dice or ("intent" in slots and names_a_roll)

    old_words = str(slots.all("old")[0]) if "old" in slots and "new_words" in slots else ""
    found = play.latest(lambda step: swaps.holds(step, old_words), own=True) if old_words else None
    found = found or play.latest(fits, own=True)
    if found is None and play.latest(fits):
        raise Refusal("That turn was another player's, and only they can correct it. Undo would take it back.")
    if found is None and whose:
        # With no roll of theirs to correct, it is a report.
        play.perform("roll", (("character", whose), *slots.pairs))
        return
    if found is None:
        raise Refusal("There is no roll to change." if about_dice else "There is nothing to correct.")
    turn, at = found
    # "Five, not four" says which part of a turn was wrong.
    numbers = {each for each in slots.all("old") if isinstance(each, int)}
    holding = (at for at, step in enumerate(turn.steps) if fits(step) and numbers & {*dict(step.slots).values()})
    at = max(holding, default=at)
    play.doing.secret = turn.secret
    # The old faces stay with the step's dice, wherever those still fit.
    old = with_slots(turn.steps[at], (), [name for name, _ in turn.steps[at].slots if name.endswith(FACE)])
    if any(offer.take(play, old) for offer in play.game.each(Afterthought)):
        return
    step = _corrected(play, old)
    other = step.intent != old.intent and not turn.secret and "new_words" not in slots
    part = "the last part of " * (sum(map(is_request, turn.steps)) > 1)
    play.say(f"Taken back: {part}{forms_of(turn, play.store)[-1].text.rstrip('.?!')}" if other else "Corrected")
    _amend_with_faces(play, turn, at, step)
    if not play.table.changes() and _gist(play.steps) == _gist(turn.steps):
        raise Refusal("That is how I have it already, so nothing changed.")
    if not is_request(step):
        was = sentences_in(narration_of(old))
        play.say(f"It now reads: {' '.join(each for each in sentences_in(narration_of(step)) if each not in was)}")
    elif "new_name" in slots and not play.secret and (name := slots.word("new_name")) not in " ".join(play.sentences):
        play.sentences[0] = f"Corrected to {name}."
    asked = dict(step.slots).get("question")
    if asked and asked != dict(old.slots).get("question") and not (other or turn.secret):
        play.say(f"You asked: {str(asked).removesuffix('?')}?")


def _was_asked_about(play: Play) -> bool:
    mine = (turn for turn in islice(play.store.turns(), _FAR_BACK) if play.outside.owns(turn))
    return any(turn.status == "question" for turn in islice(mine, 1))


def _mends_story(play: Play, step: Step) -> bool:
    """After a line of story, a name or a number that it has no place for is about the request before."""
    said = [str(value) for slot, value in play.slots.pairs if slot in ("new_name", "new_number")]
    return "new_words" in play.slots or any(swaps.plainly_mended(play, step, each) for each in said)


def _gist(steps: Iterable[Step]) -> list[object]:
    """What some steps did, however they were worded."""
    texts = [(step, {pair for pair in step.slots if isinstance(pair[1], str)}) for step in steps]
    return [(step.intent, step.dice, step.outcome, step.total, words) for step, words in texts]


def _corrected(play: Play, old: Step) -> Step:
    slots, pool = play.slots, _pool(play)
    counts = [(name, value) for name, value in old.slots if name in pool and isinstance(value, int)]
    if len(counts) == 1 and counts[0][0] not in slots and "adding" not in slots:
        # "No, I meant risk dice" keeps their number.
        slots.pairs = tuple(
            (name, counts[0][1] if name in pool and said == UNSAID else said) for name, said in slots.pairs
        )
    if "intent" in slots:
        intent = slots.word("intent")
        asked = [
            pair for pair in old.slots if pair[0] == "question" and intent == old.intent and "question" not in slots
        ]
        return replace(old, intent=intent, slots=(*asked, *_inherited(play)))
    if "new_number" in slots and FORMULA in dict(old.slots):
        raise Refusal(revising.UNCLEAR)
    if "new_number" in slots:
        return swaps.with_number(play, old)
    if "new_words" in slots:
        return swaps.with_words(play, old, slots.text("new_words", "What did you mean?"))
    if all(slot == "adding" for slot, _ in slots.pairs):
        raise Puzzled("Say the correction in one go, as in: no, I meant two chance dice.")
    return _changed(play, old, correcting=True)


def _retried(play: Play) -> bool:
    """A correction of a request that was refused or queried makes that request anew, and leaves earlier turns alone."""
    mine = (turn for turn in islice(play.store.turns(), _FAR_BACK) if play.outside.owns(turn))
    for turn in takewhile(lambda turn: turn.status != "done", mine):
        reading = play.read(turn.text) if turn.status != "unknown" else None
        if reading is None or not amendable(play.game.parser.grammar.intents[(request := reading.requests[-1]).intent]):
            continue
        if any(each.intent == AMEND for each in reading.requests):
            continue  # It is this very correction, which was asked about.
        for earlier in reading.requests[:-1]:
            play.perform(earlier.intent, earlier.slots)
        play.doing.secret = turn.secret
        step = Step(request.intent, request.slots)
        missed = play.outside.no_such_name
        unknown = [at for at, (_, value) in enumerate(step.slots) if value == missed]
        if unknown and "new_name" in play.slots:
            step = swaps.swapped(play, step, unknown[:1], play.slots.all("new_name")[0])
        else:
            step = _corrected(play, step)
        play.perform(step.intent, step.slots)
        return True
    return False


def _amend_with_faces(play: Play, turn: Turn, at: int, step: Step) -> None:
    faces = [face for slot, face in step.slots if slot == FACE and isinstance(face, int)]
    pool = [die for die in step.dice if die.role != "table"] or list(step.dice)
    if len(faces) != 1 or len(pool) < 2 or step.intent != turn.steps[at].intent or len(play.slots.pairs) > 1:
        play.amend(turn, at, step)
        return
    # One face for several dice means the die that counted, as long as it still would.
    every = Ask(f"That roll had {counted(len(pool), 'die')}. What were they all?", FACE, "faces", (), play.slots.pairs)
    if len(step.kept) != 1:
        raise Question(every)
    dice = tuple(replace(die, face=faces[0]) if place in step.kept else die for place, die in enumerate(pool))
    play.amend(turn, at, replace(with_slots(step, tuple((FACE, die.face) for die in dice)), dice=step.dice))
    redone = play.steps[at]
    if redone.dice[redone.kept[0]].face != faces[0]:
        raise Question(every)
