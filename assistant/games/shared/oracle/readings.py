"""Help with what an answer means: ways to read it, one that puzzles, and how hard a Twist lands."""

from assistant.campaign.turn import Turn
from assistant.engine.asking import Puzzled, Refusal
from assistant.engine.kit import Kit
from assistant.engine.play import Play, with_slots
from assistant.games.shared.oracle.method import ANSWERS
from assistant.language.words.wording import counted
from assistant.rules.oracle import OUTCOMES

KIT = Kit("games/shared/oracle/readings")

_FRAGILE = 3
# From No, and up to Yes, and.
_LENSES = {
    "intensity": (
        "a major failure, with a disastrous slip or a setback that nobody expected",
        "a moderate failure, no worse than you feared",
        "a failure with compensation: you miss, but gain something useful",
        "a partial success, with a consequence or complication",
        "a moderate success, just as you expected",
        "a major success, with a great advantage or a bonus",
    ),
    "momentum": (
        "the stakes escalate sharply",
        "the scene stops at a roadblock",
        "attention shifts to another path",
        "a complication slows you down",
        "the story moves on in the expected direction",
        "a major development drives the scene forward",
    ),
    "twist": (
        "you fail, and something new makes it worse",
        "you fail, because of something new and unexpected",
        "you fail, but something new offers another way",
        "you get it, but something new and unexpected is there too",
        "you get it, by way of something new and unexpected",
        "you get it, and something new turns up in your favour",
    ),
}


def _last_answer(play: Play) -> tuple[Turn, int]:
    if found := play.latest(lambda step: step.outcome in OUTCOMES):
        return found
    raise Refusal("The oracle has given no answer yet.")


@KIT.handles("read_result", aside=True)
def read_result(play: Play) -> None:
    said = play.slots.word("result")
    if not said:
        turn, at = _last_answer(play)
        said = turn.steps[at].outcome or ""
    if "rider" in play.slots:
        if said in ("yes", "no"):
            raise Refusal(f"That was a plain {ANSWERS[OUTCOMES[OUTCOMES.index(said)]]}, with no and or but.")
        play.perform("wonder", (("words", f"what is the {'catch' if said in ('yes-but', 'no-and') else 'upside'}"),))
        return
    place = next(place for place, outcome in enumerate(OUTCOMES) if outcome == said)
    lenses = list(dict.fromkeys(map(str, play.slots.all("lens")))) or list(_LENSES)
    play.say(ANSWERS[OUTCOMES[place]])
    play.say(*(f"As {'a ' * (lens == 'twist')}{lens}: {_LENSES[lens][place]}" for lens in lenses))


@KIT.handles("unclear_result", aside=True)
def unclear_result(play: Play) -> None:
    if "vague" in play.slots and not ((last := play.last_step()) and last.outcome in OUTCOMES):
        raise Puzzled("If I got something wrong, say undo, or: what did you hear.")
    play.say(
        "Ask no more than three questions about it",
        "Reframe it: what hidden complication in the wider situation would explain it?",
        "If that fails, say inspire me",
        "If nothing fits, say: treat it as Yes, but",
    )


@KIT.handles("default_result")
def default_result(play: Play) -> None:
    turn, at = _last_answer(play)
    if turn.steps[at].outcome == "yes-but":
        raise Refusal("That was a Yes, but already.")
    play.amend(turn, at, with_slots(turn.steps[at], (("defaulted", 1),), without=("softened",)))


@KIT.handles("twist_intensity", aside=True)
def twist_intensity(play: Play) -> None:
    """Only the table knows which buts the story has dealt with."""
    hard, mild = "the Twist lands hard, and should break something", "the Twist is a mild shift, a complication"
    if "buts" in play.slots:
        buts = play.slots.number("buts", "How many unresolved buts?")
        play.say(f"With {counted(buts, 'unresolved but')}, {hard if buts >= _FRAGILE else mild}")
    elif scene := play.slots.word("scene"):
        play.say(
            f"Under that pressure, {hard}. Read it at its most disruptive"
            if scene == "tense"
            else f"With so little pressure, {mild}"
        )
    else:
        play.say("It follows the pressure that has built up, so count your unresolved buts")
        play.say(f"With one or two, {mild}", "With three or more, it lands hard, and should break something")
