"""Several requests in one line that are really one: "that had advantage, scrap it and roll again"."""

from dataclasses import replace

from assistant.language.grammar.graph import UNSAID, Value
from assistant.language.match.account import Role
from assistant.language.match.reading import AMEND, ANSWER, Reading, Request
from assistant.language.words.lexicon import lexicon
from assistant.language.words.tokens import words_of

_OF_THE_POOL = frozenset(
    ("chance", "risk", "edge", "plain", "helps", "hinders", "either", "adding", "eased", "hindered")
)
_POOL = frozenset(("chance", "risk", "edge", "plain"))
_MOODS = frozenset(("dramatic", "quiet"))
_LOOKING_BACK = (AMEND, ANSWER, "undo", "redo", "again")
_DO_OVER = frozenset(("undo", "redo", "again", "roll"))
_ANEW = frozenset(("again", "more", "another", "too", "also", "well", "then", "and", "twice"))


def as_one(reading: Reading) -> Reading:
    abandoned = any(word.role is Role.TAKEN_BACK for word in reading.words) and "undo" not in words_of(reading.text)
    if abandoned and reading.requests == (Request("undo"),):
        return replace(reading, requests=(Request("never_mind"),))  # "Attack the, no, cancel that" is about itself.
    requests = _done_over(reading.requests) or _paired(reading) or _as_well(reading) or reading.requests
    return replace(reading, requests=requests)


def _as_well(reading: Reading) -> tuple[Request, ...]:
    """ "That goes for Wren too" adds her, where "that goes for Wren" would put her in another's place."""
    first, *others = reading.requests
    said = words_of(reading.text)
    renames = first.intent == AMEND and dict(first.slots).keys() == {"new_name"} and not others
    return (Request("again", first.slots),) * (renames and (said[-1] in ("too", "also") or said[-2:] == ("as", "well")))


def _paired(reading: Reading) -> tuple[Request, ...]:
    requests, said = reading.requests, words_of(reading.text)
    if [each.intent for each in requests] == ["roll", "more", "roll"]:
        requests = requests[::2]  # "Go on and roll."
    if len(requests) != 2:
        return ()
    first, second = requests
    if first == Request("end_scene") and second.intent == "start_scene" and not _MOODS.isdisjoint(said):
        return (second,)  # Whoever says what kind of scene comes next wants no roll for it.
    if first.intent == "choose_company" and second.intent == "switch_game":
        return (second,)  # The game that is named says whether it is played alone.
    if first.intent == second.intent == "start_conflict" or (
        first == Request("keep_idea") and second.intent == "add_character"
    ):
        return (second,)  # "Let's fight her. Start a conflict with Livewire." "Perfect. Add Cora as an NPC."
    if first == Request("stuck") and second.intent in ("inspire", "make_up"):
        return (second,)  # "I'm stuck" is only why.
    if first == Request("time_passes") and second.intent in ("tick", "raise_track"):
        return (second,)  # The player has said which clock moves.
    if "tag" in dict(first.slots) and second.intent == "set_tag_kind" and dict(second.slots).keys() == {"tag_kind"}:
        return _of_that_kind(first, second)
    if {first.intent, second.intent} == {"wonder", "roll_dice"} and {"many", "much", "long"}.intersection(said):
        return tuple(each for each in requests if each.intent == "roll_dice")  # "How many are there? Roll a d4."
    counted = first.slots and _OF_THE_POOL.issuperset(dict(first.slots))
    if (
        first.intent == "roll"
        and counted
        and second == Request("roll")
        and said.count("roll") < 2
        and "then" not in said
    ):
        return (first,)  # "Two against me, and roll."
    # "See what the lots say, cast them."
    echoes = first.intent == AMEND or (_is_bare(first) and _ANEW.isdisjoint(said))
    if first.intent == second.intent == "again" and not {"then", "and", "twice"}.intersection(said):
        return (Request("again", tuple(dict.fromkeys(first.slots + second.slots))),)  # "Same pool, one more go."
    one = first if first == second and echoes else mended(first, second, reading.text)
    return (one,) if one else ()


def _of_that_kind(giving: Request, kind: Request) -> tuple[Request, ...]:
    """ "She is scared of the dark, that's her frailty" is about the last tag alone."""
    at = max(at for at, (slot, _) in enumerate(giving.slots) if slot == "tag")
    slots = (*giving.slots[:at], *kind.slots, *giving.slots[at:])
    return (Request(giving.intent, slots),) * (giving.intent in ("add_tag", "add_character"))


def _is_bare(request: Request) -> bool:
    return request.intent in (*_DO_OVER, "check") and dict(request.slots).keys() <= {"bare", "rolled"}


def _done_over(requests: tuple[Request, ...]) -> tuple[Request, ...]:
    """A roll that is corrected and then made again is thrown away, and made once with the right dice."""
    amends = [each for each in requests if each.intent == AMEND]
    others = [each for each in requests if each.intent != AMEND]
    if len(amends) != 1 or not others or not all(each.intent in _DO_OVER and _is_bare(each) for each in others):
        return ()
    slots = amends[0].slots
    if not slots or not _OF_THE_POOL.issuperset(slot for slot, _ in slots):
        return ()
    if all(each.intent == "undo" for each in others):
        return (amends[0],)
    return Request("undo"), Request("again", (*slots, ("rolled", 1), *[("instead", 1)] * ("adding" not in dict(slots))))


def mended(request: Request, correction: Request, line: str) -> Request | None:
    """A request with a correction that follows it in the same line. None if it is not clear what that replaces."""
    new, had, said = dict(correction.slots), dict(request.slots), words_of(line)
    if correction.intent != AMEND or request.intent in _LOOKING_BACK or "words" in had or UNSAID in new.values():
        return None
    if not new or not any(lexicon().second_thoughts.end(said, at) for at in range(1, len(said))):
        return None  # It may be about the turn before.
    if "intent" in new:
        return Request(str(new["intent"]), tuple(pair for pair in correction.slots if pair[0] != "intent"))
    if new.keys() <= _POOL and request.intent == "roll":
        gone = _POOL if "plain" in new or new.keys().isdisjoint(had) else new.keys()
        return Request(request.intent, (*(pair for pair in request.slots if pair[0] not in gone), *correction.slots))
    return _with_value(request, *correction.slots[0]) if len(correction.slots) == 1 else None


def _with_value(request: Request, slot: str, value: Value) -> Request | None:
    """In the one slot of that name, or else of that sort."""
    vague = slot in ("new_number", "new_name") or (slot == "face" and request.intent != "roll")
    fitting = [pair for pair in request.slots if pair[0] == slot] or [
        pair for pair in request.slots if vague and pair[0] != "_" and type(pair[1]) is type(value)
    ]
    if len(fitting) != 1:
        return None
    return Request(request.intent, tuple((pair[0], value) if pair in fitting else pair for pair in request.slots))
