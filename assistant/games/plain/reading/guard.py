"""The network has not met this game, so it would keep a blow as story, or take it for a tag or a bare roll."""

from dataclasses import replace
from itertools import dropwhile

from assistant.commands.reference import questions, shelf
from assistant.commands.story.recollection import remembered
from assistant.engine.play import Play
from assistant.games.plain.reading.heard import Heard, is_exact
from assistant.games.plain.reading.sense.cues import Cue
from assistant.language.learned.labels import HANDLERS, LOOSE, Miss, Talk, is_talk
from assistant.language.match.account import Role
from assistant.language.match.doubt import Reason
from assistant.language.match.parser import Reading, Request
from assistant.language.match.reading import AMEND, ANSWER, CLEAN, PAUSE
from assistant.language.search.tuning import TUNING
from assistant.language.words.lexicon import lexicon
from assistant.language.words.tokens import words_of

LOOKING_BACK = (AMEND, ANSWER, PAUSE, "undo", "redo", "again", "never_mind")
_FARTHEST_OFFER = 5 * CLEAN
_NEVER_MADE_UP = {
    Cue.HP,
    Cue.DAMAGE,
    Cue.INITIATIVE,
    Cue.ORDER,
    Cue.ROUND,
    Cue.SPAN,
    Cue.POWER,
    Cue.TARGET,
    Cue.BONUS,
    Cue.TO_HIT,
}
NO_ORACLE = "no_oracle"
_YES_OR_NO = ("is", "are", "was", "were", "does", "do", "did", "has", "have", "will")
_SHORTEST_QUESTION = 3


def guarded(heard: Heard, found: Reading | Miss, play: Play) -> Reading | Miss:
    """What the common readers made of a line with none of the game's sentences, unless it is about its numbers."""
    if isinstance(found, Reading) and found.requests == (Request("undo"),) and _only_gives_a_reason(heard):
        return Reading.exact(heard.line.text, *found.requests)
    if _is_for_an_oracle(heard, found, play):
        return Reading.exact(heard.line.text, Request(NO_ORACLE))
    if isinstance(found, Reading) and any(_only_names_the_owner(heard, each) for each in found.requests):
        found = Miss(None, _names(heard))
    numbered = heard.loose.loose_number(0, len(heard.words)) and (heard.named or heard.has("telling"))
    cues = {cue for piece in heard.pieces.all for cue in piece.cues}
    if isinstance(found, Reading) and found.requests[0].intent == HANDLERS[Talk.OPEN] and cues & _NEVER_MADE_UP:
        found = Miss(None, _names(heard))
    numbered = numbered or (Cue.NUMBER in cues and not cues.isdisjoint((Cue.DAMAGE, Cue.HEAL, Cue.SPAN)))
    if not (numbered or heard.has("of_the_game")) or "asking:words" in heard.moment.flags:
        return found
    if isinstance(found, Reading) and all(_is_safe(heard, each, found) for each in found.requests):
        return found
    if lexicon().holds_back(heard.words) or "could" in heard.words[1:]:
        return Miss(Talk.ASIDE)
    near = heard.parser.read([heard.line.text], replace(heard.moment, likely=heard.own), _FARTHEST_OFFER)
    if near and _is_worth_offering(near):
        return near.doubted(Reason.UNLIKELY)
    return Miss(None, _names(heard), near.requests[0].intent if near else "")


def _names(heard: Heard) -> tuple[str, ...]:
    return tuple(each for mention in heard.named for each in mention.who if isinstance(each, str))


def _only_names_the_owner(heard: Heard, request: Request) -> bool:
    """To the common readers, "Mira" is a near enough name for the counter Mira's Slots."""
    said = {word[:4] for word in heard.words}
    tracks = [
        str(value).partition("'s ") for slot, value in request.slots if slot == "track" and isinstance(value, str)
    ]
    return any(
        owner in _names(heard) and thing and said.isdisjoint(word[:4] for word in words_of(thing))
        for owner, _, thing in tracks
    )


def _is_for_an_oracle(heard: Heard, found: Reading | Miss, play: Play) -> bool:
    """A yes-or-no question that is about neither the game's numbers nor the players, and that nothing answers."""
    known = lexicon()
    words = list(dropwhile(lambda word: word in known.fillers.single or word in ("and", "but"), heard.words))
    if len(words) < _SHORTEST_QUESTION or words[0] not in _YES_OR_NO or words[1] == "you" or heard.has("telling"):
        return False
    if "asking:words" in heard.moment.flags or (words[0] in ("do", "have") and "?" not in heard.line.text):
        return False
    if isinstance(found, Miss):
        of_the_fiction = any(each.any(Cue.NAME, Cue.CREATURE) for each in heard.pieces.all)
        return of_the_fiction or found.talk not in (Talk.ASIDE, Talk.FILLER)
    intents = [each.intent for each in found.requests]
    if intents == [HANDLERS[Talk.RECALL]]:
        return words[0] in ("is", "are", "does", "will") and not remembered(play, heard.line.text)
    if intents != [HANDLERS[Talk.RULES]] or shelf.imported(play.table):
        return False
    best = questions.search(play.game, play.table, heard.line.text)
    return best is None or best.answer.score < TUNING.answers


def _is_worth_offering(near: Reading) -> bool:
    """It passed over no word, and lacks no name or number."""
    passed_over = any(word.role in (*LOOSE, Role.REPEATED) for word in near.words)
    saves = any(each.intent == "save_bonus" and "sides" in dict(each.slots) for each in near.requests)
    return near.sure and not (passed_over or saves) and {"some", "someone"}.isdisjoint(near.said.split())


def _only_gives_a_reason(heard: Heard) -> bool:
    """As in "undo, the goblin had not finished"."""
    words = heard.words
    if "undo" not in words or not all(map(lexicon().is_light, words[: (at := words.index("undo"))])):
        return False
    after = at + 1 + (words[at + 1 : at + 2] == ("that",))
    parted = after < len(words) and heard.line.tokens[after].after_pause
    return parted and not heard.loose.qualifies(after, len(words))


def _asks(heard: Heard) -> bool:
    words = lexicon()
    opening = next((word for word in heard.words if word not in words.fillers.single), "")
    return "?" in heard.line.text or opening in {*words.question_words, *words.auxiliaries, "explain", "look"}


def _is_safe(heard: Heard, request: Request, reading: Reading) -> bool:
    intent, slots, exact = request.intent, dict(request.slots), is_exact(reading)
    if intent == HANDLERS[Talk.STORY]:
        return exact or not all(map(is_talk, reading.requests))
    if is_talk(request):
        return _asks(heard)
    if intent == AMEND:
        return "would" not in heard.words and (not heard.has("of_the_game") or (exact and "new_words" not in slots))
    if intent in LOOKING_BACK or heard.reads(intent):
        return True
    if intent == "add_character":
        return reading.sure and not heard.has("telling")
    if intent == "add_tag":
        return exact and not any(map(lexicon().is_number, heard.words))
    if intent == "roll_dice":
        if "?" in heard.line.text and not exact and {"roll", "rolls", "can", "could"}.isdisjoint(heard.words):
            return False
        return (
            exact or not heard.named or not {"roll", "rolls"}.isdisjoint(heard.words) or ("sides", 20) in request.slots
        )
    return exact or "track" in slots
