"""What is said after a turn: the detail that the player wants, and any coaching. The journal keeps the plain reply."""

from itertools import groupby

from assistant import settings
from assistant.campaign.turn import Step
from assistant.commands.reference.rules_help import meanings
from assistant.commands.session import tutorial
from assistant.commands.story import first_steps, recap, settled
from assistant.engine.effects import Cue, Onward
from assistant.engine.offers import Coach
from assistant.engine.outside import Gloss, Said
from assistant.engine.play import Play
from assistant.language.words.wording import listed, spelt


def told(play: Play) -> Said:
    detail = settings.current().detail
    sentences = list(play.sentences)
    if detail == "brief":
        sentences = [text for text in sentences if not isinstance(text, Gloss)] or sentences
    before = len(play.sentences)
    play.say(*settled.earlier_answers(play))
    for step in play.steps if detail == "full" else ():
        play.say(_every_die(step), _meaning(play, step))
    # A question must come last, or it would be answered over the rest.
    at = len(sentences) - bool(play.next)
    sentences[at:at] = play.sentences[before:]
    before = len(play.sentences)
    if not play.outside.paused:
        for coach in play.game.each(Coach):
            coach.follow(play)
    text, coaching, last = " ".join(sentences), " ".join(play.sentences[before:]), play.outside.last
    onward = next((effect.step for effect in reversed(play.effects) if isinstance(effect, Onward)), None)
    if last and text == last.text:
        onward = onward or last.onward
        # A repeat keeps the old prompt only if there is no new one.
        text, coaching = text.removesuffix(last.coaching).rstrip(), coaching or last.coaching
    return Said(f"{text} {coaching}".strip(), play.secret, coaching, onward, Cue.AT_LENGTH in play.effects)


def _every_die(step: Step) -> str:
    # Plain dice are read out already.
    groups = groupby((die for die in step.dice if die.role != "plain"), key=lambda die: die.role)
    faces = [f"{role} {listed(spelt(die.face) for die in dice)}" for role, dice in groups]
    return f"The dice: {'; '.join(faces)}" if faces else ""


def _meaning(play: Play, step: Step) -> str:
    if step.outcome is None:
        return ""
    terms = meanings(play.game)
    name = step.outcome.replace("-", " ")
    return terms.get(name) or terms.get(f"{name} scene", "")


def greeting(play: Play, *, played: bool) -> str:
    """The campaign, the game, and where play stopped."""
    if play.store.offer:
        return play.store.offer
    if not played:
        play.say(f"{play.store.name}, playing {play.game.title}", "Nothing has happened yet")
    else:
        play.say(f"Back to {play.store.name}, playing {play.game.title}", *recap.whereabouts(play))
        play.say("" if settings.current().detail == "brief" else "Say recap for more")
    return " ".join(play.sentences)


def first_welcome(play: Play, *, game_chosen: bool) -> str:
    if game_chosen:
        play.say(f"Welcome to Tableside, playing {play.game.title}")
        play.prompt(first_steps.OFFER, "first_steps")
    else:
        play.say("Welcome to Tableside")
        play.prompt(tutorial.COMPANY, "choose_company", (("first", 1),))
    return " ".join(play.sentences)
