"""Keeping what the players narrate, word for word; correcting it; and taking dictation."""

import re
from dataclasses import replace
from itertools import islice, takewhile

from assistant.campaign.turn import Turn
from assistant.commands.story.lines import NARRATE, narration_of
from assistant.engine.asking import Puzzled, Refusal
from assistant.engine.effects import Dictate
from assistant.engine.kit import Kit
from assistant.engine.play import Play
from assistant.engine.secrecy import shared
from assistant.language.learned.labels import UNSURE
from assistant.language.words.tokens import ARTICLES
from assistant.language.words.wording import counted, sentences_in

KIT = Kit("commands/story/narration")

START_DICTATION, STOP_DICTATION = "start_dictation", "stop_dictation"
READ_BACK, LIKE_A_REQUEST = "read_back", "like_a_request"
"""Slots for a line that may not have been meant as story, and so gets more than a nod."""

_FOR_THE_GM = re.compile(
    r"\W*((for the )?([gd]\.? ?m|game ?master)\b|(a )?se\w{2,4}t\w{0,2} ?[:,-]"
    r"|(just between us|(just )?between (ourselves|you and me)|off the record|for my eyes only|privately"
    r"|(not for|don\W?t tell|do not tell) the (players|others|party|table))\b)",
    re.I,
)
_FAR_BACK = 20
_LONGEST_DICTATION = 1_000


@KIT.handles(NARRATE, recalled_as="")
def narrate(play: Play) -> None:
    words = play.slots.text("words", "What happens?")
    if play.outside.paused and words == play.outside.line.strip():
        raise Puzzled("The game is paused, so I kept none of that. Say play on when you are ready.")
    if _FOR_THE_GM.match(words):
        # A secret that was mistyped would be read out with the story.
        play.doing.secret = True
        if play.slots.agrees("secret", "Is that a secret?"):
            play.perform("add_secret", (("text", words),))
            return
        play.doing.secret = False
    play.record.journalled = True
    play.record.extras["kept"] = "story"
    play.nod = "Kept"
    if LIKE_A_REQUEST in play.slots:
        play.say("Kept as story. If it was a request, say scratch that, then stop dictation")
    elif READ_BACK in play.slots:
        play.say(f"Kept: {words}")
    elif UNSURE in play.slots and play.record.amends is None:
        play.say("Kept as story only")


def _recent(play: Play) -> list[tuple[Turn, int]]:
    turns = shared(islice(play.store.journal(), _FAR_BACK))
    return [
        (turn, at)
        for turn in filter(play.outside.owns, turns)
        for at, step in enumerate(turn.steps)
        if narration_of(step)
    ]


def _last_place(words: str, was: str) -> re.Match[str] | None:
    return next(reversed(list(re.finditer(rf"(?<!\w){re.escape(was)}(?!\w)", words, re.I))), None)


def _bare(words: str) -> str:
    first, _, rest = words.partition(" ")
    return rest if rest and first.lower() in ARTICLES else words


def _correct(play: Play, was: str, now: str) -> None:
    """Puts `now` in place of `was` in the last line of the story, or with no `was`, in place of all of it."""
    if not (recent := _recent(play)):
        raise Refusal("There is no recent line of story to change.")
    turn, at = recent[0]
    words, was, now = narration_of(turn.steps[at]), was.strip(" .\"'"), now.strip(" \"'") if was else now
    start, end = 0, len(words)
    if was:
        if not _last_place(words, was):
            was, now = _bare(was), _bare(now)
        if not (found := _last_place(words, was)):
            raise Refusal(f'The last line of the story does not say "{was}", so I changed nothing.')
        (start, end), now = found.span(), now.removesuffix(".")
    changed = words[:start] + now + words[end:]
    play.amend(turn, at, replace(turn.steps[at], slots=(("words", changed),)))
    before = sentences_in(words)
    play.say(f"It now reads: {' '.join(each for each in sentences_in(changed) if each not in before) or changed}")


@KIT.handles("change_story")
def change_story(play: Play) -> None:
    was = play.slots.text("was", "In place of which words?") if "was" in play.slots else ""
    _correct(play, was, play.slots.text("now", "What should it say?"))


@KIT.handles(START_DICTATION)
def start_dictation(play: Play) -> None:
    play.effects.append(Dictate(on=True))
    play.say("Taking dictation", "Say stop dictation when you have finished")


@KIT.handles(STOP_DICTATION, needs_disk=False)
def stop_dictation(play: Play) -> None:
    play.effects.append(Dictate(on=False))
    if not play.outside.dictating:
        play.say("I was not taking dictation")
        return
    mine = (turn for turn in islice(play.store.turns(), _LONGEST_DICTATION) if turn.source == play.outside.source)
    since = list(takewhile(lambda turn: all(step.intent != START_DICTATION for step in turn.steps), mine))
    replaced = {turn.amends for turn in since if turn.standing == "played"}
    steps = [step for turn in since if turn.standing == "played" and turn.id not in replaced for step in turn.steps]
    count = sum(len(narration_of(step).split()) for step in (*steps, *play.steps))
    play.say("Dictation is over", f"I kept {counted(count, 'word')}" if count else "I kept nothing")
