"""Requests that say one thing twice, or say the last turn again differently."""

from assistant.engine.play import Play, is_request
from assistant.games.plain.reading.heard import Heard
from assistant.games.plain.reading.sense.senses import LIKEWISE
from assistant.language.grammar.graph import SlotPairs
from assistant.language.grammar.template import Rule
from assistant.language.learned.antecedents import PERSONAL
from assistant.language.match.corrections import after_objection
from assistant.language.match.line import PRONOUN
from assistant.language.match.parser import Request
from assistant.language.match.reading import AMEND

_RESTATED = ("damage", "heal", "temporary_hit_points", "set_hit_points", "roll_check", "attack")
_CASTING = ("cast", "casts", "casting", "upcast", "upcasts", "upcasting")
_ECHOES = (
    ("next_turn", "whose_turn"),
    ("undo", "previous_turn"),
    ("previous_turn", "undo"),
    ("end_fight", "end_fight"),
)
"""Pairs whose second adds nothing."""


def once(requests: list[Request]) -> list[Request]:
    """In "Mira's done, next" one turn ends, and in "Thorin attacks and hits for six" no attack is rolled."""
    kept: list[Request] = []
    for request in (each for said in requests for each in _with_what_it_spends(said)):
        given = [at for at, each in enumerate(kept) if each.intent == "set_condition"]
        if given and request.intent == "set_condition" and "same" in dict(request.slots):
            # "I cast bless on Pip, using a slot. It lasts a minute."
            span = tuple(pair for pair in request.slots if pair[0] != "same")
            kept[given[-1]] = Request(request.intent, kept[given[-1]].slots + span)
            continue
        before = kept[-1] if kept else Request("")
        if more := _adds_to(before, request):
            kept[-1] = Request(before.intent, before.slots + more)
        elif _are_one(before, request):
            kept[-1] = Request(request.intent, tuple(dict.fromkeys(before.slots + request.slots)))
        elif _only_leads_to(before, request):
            kept[-1] = request
        elif (before.intent, request.intent) not in _ECHOES:
            kept.append(request)
    return kept


def _with_what_it_spends(request: Request) -> tuple[Request, ...]:
    """Where those are counted. "Two hit dice, d10 plus two" gives the roll for one of them."""
    said = dict(request.slots)
    if "spends" not in said or not isinstance(spent := said.get("spent", 1), int):
        return (request,)
    if "sides" in said and said.get("count", 1) == 1 and spent > 1:
        rest = (pair for pair in request.slots if pair[0] != "count")
        each = ((slot, value * spent if slot in ("plus", "minus") else value) for slot, value in rest)
        request = Request(request.intent, (("count", spent), *each))
    whose = tuple(pair for pair in request.slots if pair[0] == "character")
    spending = Request("use_resource", (*whose, ("what", said["spends"]), ("boxes", spent), ("if_any", 1)))
    return spending, Request(
        request.intent, tuple(pair for pair in request.slots if pair[0] not in ("spends", "spent"))
    )


def as_told(heard: Heard, request: Request) -> Request:
    """The talk after "Thorin swings at the ogre" may say how that went, so no weapon is guessed to roll it with."""
    attacks = [each.end for each in heard.requests if each.intent == "attack"]
    after = [heard.words[each.start : each.end] for each in heard.talk if attacks and each.start >= attacks[0]]
    goes_on = any(words[:2] != ("the", "one") for words in after)
    return Request(request.intent, request.slots + (("told", 1),) * (goes_on and "loosely" in dict(request.slots)))


def slot_spent(heard: Heard, requests: list[Request]) -> list[Request]:
    """A spell that is cast at a level spends a slot, whatever else it does."""
    words, match = heard.words, heard.match
    cast = next((at for at, word in enumerate(words) if word in _CASTING), None)
    if cast is None or any(each.intent == "use_resource" for each in requests):
        return []
    for at in range(cast + 1, len(words)):
        if words[at - 1] in ("at", "as", "a", *_CASTING) and match.opens("spell_level", at):
            level = min(match.fits(Rule("spell_level"), at).values(), key=lambda fit: fit.cost).slots[0][1]
            named = [each.who for each in heard.named if each.end <= cast]
            caster = (PRONOUN + "i",) if "i" in words[max(cast - 3, 0) : cast] else named[-1] if named else ()
            assert isinstance(level, int)
            whose = (("character", each) for each in caster)
            return [Request("use_resource", (*whose, ("what", "spell slots"), ("level", level), ("if_any", 1)))]
    return []


def _adds_to(first: Request, second: Request) -> SlotPairs:
    """The slots that "and so does Pip" or "Pip saves for half" adds to the request before it."""
    said, people = dict(second.slots), tuple(pair for pair in second.slots if pair[0] == "character")
    if first.intent != second.intent:
        return ()
    if second.intent == "set_initiative" and all(
        {"character", "score"} <= dict(each.slots).keys() for each in (first, second)
    ):
        named = all(not str(name).startswith(PRONOUN) for each in (first, second) for _, name in each.slots)
        return second.slots * (named and first.slots[0][0] == second.slots[0][0])
    if LIKEWISE in said:
        return people
    if second.intent != "damage" or not {"same", "half"} <= said.keys() or "half" in dict(first.slots):
        return ()
    hurt = [pair for pair in first.slots if pair[0] == "character"]
    if list(people) in ([], hurt):
        return (("half", 1),)
    return tuple(("halved", name) for _, name in people) if "same" not in dict(first.slots) else ()


def _are_one(first: Request, second: Request) -> bool:
    if first.intent == second.intent and first.intent in ("leave_fight", "previous_turn"):
        return True
    if first.intent == second.intent == "next_turn":
        return bool(first.slots or second.slots) and "skipped" not in dict(second.slots)
    return first.intent == second.intent == "roll_initiative" and not (first.slots and second.slots)


def _only_leads_to(first: Request, second: Request) -> bool:
    if first.intent == "attack":
        return second.intent in ("damage", "heal", "tell_blow") and "bonus" not in dict(first.slots)
    if first.intent == "roll_check" and dict(first.slots).keys() == {"damage"}:
        return second.intent in ("damage", "roll_dice") and "sides" in dict(second.slots)
    calls_for = first == Request("roll_initiative") and second.intent == "set_initiative"
    return calls_for or (first.intent, second.intent) in (("tell_blow", "damage"), ("leave_fight", "end_fight"))


def restated(heard: Heard, request: Request, play: Play) -> Request:
    """As a correction, if it is one: "no, Thorin takes eight" replaces what the last turn did to Thorin."""
    said, last = dict(request.slots), play.last_step()
    if "bare" in said and not (last and last.intent in ("damage", "heal") and "rounds" not in said):
        # The common correction knows where a number goes in anything but damage and healing.
        return Request(AMEND, (("new_number", said["amount"]), *(pair for pair in request.slots if pair[0] == "old")))
    objects, outright = after_objection(heard.line)
    if "was" in said:
        # "Twelve, not nine" is a correction only if the last turn had a nine.
        request = Request(request.intent, tuple(pair for pair in request.slots if pair[0] != "was"))
        objects = objects or bool(last and ("amount", said["was"]) in last.slots)
    outright = outright or heard.words[-1] == "instead"
    if objects and said.keys() == {"character", "same"}:
        return Request(AMEND, (("new_name", said["character"]),))  # "No, Mira took that."
    opening = heard.words[: heard.requests[0].start]
    sorry = request.intent != "roll_check" and not {"sorry", "actually"}.isdisjoint(opening)
    if request.intent not in _RESTATED or "same" in said or not (objects or sorry or outright):
        return request
    found = play.latest(is_request, own=True)
    alike = [step for step in (found[0].steps if found else ()) if step.intent == request.intent]
    own = [pair for pair in request.slots if pair[0] != "by"]
    names = [name for slot, name in own if slot == "character" and any((slot, name) in step.slots for step in alike)]
    shares = any(pair[1] in PERSONAL or pair in step.slots for step in alike[-1:] for pair in own)
    if not (names or shares or (outright and found)):
        return request
    return Request(AMEND, (("intent", request.intent), *(("whose", name) for name in names[:1]), *request.slots))
