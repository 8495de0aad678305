"""Saying it again: repeat, more, spell that, and what did you hear."""

import re
import unicodedata
from itertools import islice

from assistant.campaign.turn import Turn
from assistant.engine.asking import Refusal
from assistant.engine.effects import Cue, Onward
from assistant.engine.kit import Game, Kit
from assistant.engine.outside import Said
from assistant.engine.play import Play
from assistant.engine.secrecy import shared
from assistant.language.words.spelling import RADIO
from assistant.language.words.tokens import UNHEARD
from assistant.language.words.wording import first_page

KIT = Kit("commands/history/recall")

_FAR_BACK = 50
_LONGEST_SPELT = 40
_PHONETIC = {letter: word.capitalize() for letter, word in RADIO.items()}
_MARKS = {" ": "space", "'": "apostrophe", "\N{RIGHT SINGLE QUOTATION MARK}": "apostrophe", "-": "hyphen", ".": "dot"}


def worth_repeating(turn: Turn, game: Game) -> bool:
    # "I did not understand" is never what the player missed.
    return turn.status != "unknown" and not (turn.steps and game.all_are(turn.steps, lambda command: command.control))


def _last(play: Play) -> Said:
    """After a restart, it comes from the log, where a secret is passed over: someone else may be asking."""
    said = play.outside.last
    for turn in () if said else shared(islice(play.store.turns(), _FAR_BACK)):
        if worth_repeating(turn, play.game):
            said = Said(turn.reply)
            break
    if said is None:
        raise Refusal("I have not said anything yet.")
    play.doing.secret = said.secret
    return said


@KIT.handles("repeat", aside=True, needs_disk=False)
def repeat(play: Play) -> None:
    if "rolled" not in play.slots:
        play.say((last := _last(play)).text)
        play.effects += [Cue.AT_LENGTH] * last.at_length
        return
    rolls = (turn for turn in shared(islice(play.store.journal(), _FAR_BACK)) if turn.dice)
    play.say(next((turn.reply for turn in rolls), "There has been no roll lately"))


@KIT.handles("more", aside=True, needs_disk=False)
def more(play: Play) -> None:
    try:
        last = _last(play)
    except Refusal:
        last = Said("")
    if rest := first_page(last.text, at_length=last.at_length)[1]:
        play.say(rest)
        play.effects += [Onward(last.onward)] if last.onward else []
    elif last.onward:
        play.perform(last.onward.intent, last.onward.slots)
    else:
        play.say("That was all")


@KIT.handles("what_heard", aside=True)
def what_heard(play: Play) -> None:
    mine = (turn for turn in islice(play.store.turns(), _FAR_BACK) if turn.source == play.outside.source)
    turn = next((turn for turn in mine if [step.intent for step in turn.steps] != ["what_heard"]), None)
    if turn is None or not turn.text.strip():
        play.say("I have heard nothing before this")
    elif turn.secret:
        play.say("That was a secret, so I will not say it back")
    else:
        play.say(f"I heard: {turn.text.replace(UNHEARD, 'something unclear')}")
        play.say("I did not understand it" if turn.status == "unknown" else "")


@KIT.handles("spell", aside=True)
def spell(play: Play) -> None:
    if "word" in play.slots:
        word = play.slots.name("word", "Spell what?")
    else:
        word = _hardest(play, first_page(_last(play).text, at_length=_last(play).at_length)[0])
    if len(word) > _LONGEST_SPELT:
        raise Refusal("That is too long to spell. Say spell, and one word.")
    phonetic = _PHONETIC if "phonetic" in play.slots else {}
    letters = (phonetic.get(c.lower()) or _MARKS.get(c, c.upper()) for c in unicodedata.normalize("NFC", word))
    play.say(f"{word}: {', '.join(letters)}")


def _hardest(play: Play, reply: str) -> str:
    """What "that" most likely means: one of the campaign's names, else a capitalised word, else the longest."""
    known = play.game.names(play.table)
    for kinds in (("character",), ("track", "tag")):
        names = [name for kind in kinds for name in known.get(kind, ()) if name in reply]
        whole = [name for name in names if re.search(rf"(?<!\w){re.escape(name)}(?!\w)", reply)]
        if whole:
            return min(whole, key=lambda name: (reply.index(name), -len(name)))
    capitalised = re.findall(r"(?<=[\w,:;] )[A-Z][\w'-]{2,}", reply)
    return str(max(capitalised or re.findall(r"\w[\w'-]*", reply) or [reply], key=len))
