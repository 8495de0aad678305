"""Reads a line for the game's own requests, and hands the rest to the common readers."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from assistant.campaign.turn import Step
from assistant.commands.table import cast
from assistant.engine.play import Play, is_request
from assistant.games.plain.commands.records import FIGHT
from assistant.games.plain.reading import asked_bonus, doubts, only_story, second_thoughts
from assistant.games.plain.reading.antecedents import Antecedents
from assistant.games.plain.reading.clauses import CORRECT, Clause
from assistant.games.plain.reading.giving_way import is_for_the_common_readers
from assistant.games.plain.reading.guard import LOOKING_BACK, NO_ORACLE, guarded
from assistant.games.plain.reading.heard import Heard, is_exact
from assistant.games.plain.reading.restating import plainly
from assistant.games.plain.reading.verbatim import AIMED_AT, Pointer
from assistant.language.learned.labels import HANDLERS, WORDS, Miss, Talk, is_talk
from assistant.language.match.corrections import after_objection, corrected
from assistant.language.match.doubt import Reason
from assistant.language.match.parser import Moment, Parser, Reading, Request
from assistant.language.match.reading import AMEND, ANSWER, CLEAN, PAUSE
from assistant.language.words.tokens import words_of
from assistant.language.words.wording import sentence

Common = Callable[[str], Reading | Miss]

_LONGEST = 80
"""Words. A longer line is a speech."""
_SHORTEST_STORY = 3
_NARRATE = HANDLERS[Talk.STORY]
_AMOUNTS = {"amount", "points", "now", "score", "armour", "bonus", "penalty", "plain_number", "rounds"}
_ALONE = ("undo", "redo", "pause", "recap")
"""The only words that are a request by themselves, beside one of the game's."""


def read(own: frozenset[str], text: str, parser: Parser, moment: Moment, play: Play, common: Common) -> Reading | Miss:
    if len(words_of(text)) > _LONGEST:
        return common(text)
    if (bonus := asked_bonus.answer(text, moment, play)) is not None:
        return bonus
    last, asking = play.last_step(), "asking:anything" in moment.flags
    moment = moment if asking else replace(moment, flags=moment.flags | _following(last, own) | _at_the_table(play))
    heard = Heard(own, text, parser, moment)
    if is_for_the_common_readers(heard):
        return common(text)
    if asking and heard.requests and not heard.named and _is_an_answer(found := common(text)):
        return found  # To "How much damage?", "eight damage" is no new blow.
    if not heard.is_clear and (heard.requests or heard.has_figures):
        mended = (Heard(own, each.text(heard.line), parser, moment) for each in corrected(heard.line))
        heard = next((each for each in mended if each.requests and not each.talk), heard)
    if not heard.requests or _is_only_dice(heard, last):
        return only_story.owned_up(heard, guarded(heard, common(text), play), play)
    if any(each.intent == NO_ORACLE for each in heard.requests):
        return Reading.exact(text, Request(NO_ORACLE))
    found = only_story.owned_up(heard, _reading(heard, play, common), play)
    return replace(found, text=text, words=Reading.exact(text).words) if isinstance(found, Reading) else found


def _following(last: Step | None, own: frozenset[str]) -> set[str]:
    """What a bare number could be about."""
    if last is None:
        return set()
    about = "initiative" if last.intent in ("set_initiative", "roll_initiative") else last.intent
    amount = last.intent in own and not last.dice and not _AMOUNTS.isdisjoint(dict(last.slots))
    rolled = last.intent in ("damage", "heal") and bool(last.dice)
    return {f"following:{about}", *["following:amount"] * amount, *["following:rolled_amount"] * rolled}


def _at_the_table(play: Play) -> set[str]:
    """One seat calls for initiative or deals the damage, and another answers."""
    found = play.latest(is_request)
    intent = found[0].steps[found[1]].intent if found else ""
    if intent not in ("set_initiative", "roll_initiative"):
        hit_dice = found and intent == "heal" and re.search(r"\bhit di(c?e)\b", found[0].text, re.I)
        return {f"table:{intent}", *["table:hit_dice"] * bool(hit_dice)}
    me = cast.played_at(play.table, play.outside.source, play.outside.speaker)
    return {"table:initiative", *["table:uncalled"] * bool(me and me not in play.table.get(FIGHT).fighters)}


def _is_an_answer(found: Reading | Miss) -> bool:
    return isinstance(found, Reading) and found.requests[0].intent == ANSWER and ANSWER in dict(found.requests[0].slots)


def _is_only_dice(heard: Heard, last: Step | None) -> bool:
    """With nobody to take it, "d20+7 to hit, 2d6+4 damage" is an ordinary roll."""
    hurts = [dict(each.slots) for each in heard.requests if each.intent in ("damage", "heal")]
    unaimed = any("sides" in slots and slots.get("character") in (None, Pointer(AIMED_AT)) for slots in hurts)
    speaks_of = heard.named or not {"i", "he", "she", "him", "her", "me"}.isdisjoint(heard.words)
    follows_an_attack = last is not None and "victim" in dict(last.slots) and len(heard.requests) == 1
    rolls_more = any(heard.has("some_dice", each) for each in heard.talk)
    return unaimed and not speaks_of and (rolls_more or not follows_an_attack)


@dataclass
class _Taken:
    requests: list[Request] = field(default_factory=list)
    story: list[str] = field(default_factory=list)
    lost: list[str] = field(default_factory=list)
    said: list[str] = field(default_factory=list)
    pause: Reading | None = None


def _reading(heard: Heard, play: Play, common: Common) -> Reading | Miss:
    acts = not all(heard.reads(each.intent) for each in heard.requests)
    if acts and any(doubts.supposes(heard, each) for each in heard.talk):
        found = common(heard.line.text)
        intents = [each.intent for each in found.requests] if isinstance(found, Reading) else [_NARRATE]
        harmless = all(each == PAUSE or (heard.reads(each) and each != _NARRATE) for each in intents)
        return found if harmless else Miss(Talk.ASIDE)
    heroes = set(cast.names(play.table, "pc").values())
    taken = _clause_by_clause(heard, Antecedents(heard.match, heard.loose, heroes), common)
    if taken.pause:
        return taken.pause
    requests = second_thoughts.once(taken.requests)
    if any(each.intent == "attack" for each in requests):
        requests = [second_thoughts.as_told(heard, each) for each in requests]
        taken.lost += (words for words in doubts.rolls_told(heard) if words not in taken.lost)
    if len(requests) == 1:
        requests = [second_thoughts.restated(heard, requests[0], play)]
    else:
        requests = [
            replace(each, slots=each.slots + (("beside", 1),) * (each.intent == "use_resource")) for each in requests
        ]
    if acts and requests[0].intent not in (*LOOKING_BACK, CORRECT):
        requests += second_thoughts.slot_spent(heard, requests)
    requests = asked_bonus.signed_by_the_seat(requests, play)
    if acts and len(words_of(" ".join(taken.story))) >= _SHORTEST_STORY and all(map(_leaves_room_for_story, requests)):
        requests.insert(0, Request(_NARRATE, ((WORDS, " ".join(map(sentence, taken.story))),)))
    reading = Reading.exact(heard.line.text, *requests, may_go_on=True).doubted(
        Reason.PART if acts and taken.lost else None,
        Reason.UNLIKELY if acts and doubts.is_unsure(heard, taken.requests, heroes) else None,
    )
    return replace(reading, said=", then ".join(taken.said), left_out=tuple(taken.lost))


def _leaves_room_for_story(request: Request) -> bool:
    """A correction must come first in its turn, and some requests keep the whole line as story themselves."""
    return request.intent not in (*LOOKING_BACK, CORRECT, "tell_blow", "attack") and "same" not in dict(request.slots)


def _clause_by_clause(heard: Heard, antecedents: Antecedents, common: Common) -> _Taken:
    taken, (objection, _) = _Taken(), after_objection(heard.line)
    for clause, after in zip(heard.all, (*heard.all[1:], Clause(0, 0)), strict=True):
        if clause.intent:
            taken.requests.append(Request(clause.intent, antecedents.resolved(clause)))
            restated = plainly(taken.requests[-1]) if "unsure" in dict(clause.slots) else ""
            taken.said.append(restated or heard.written(clause))
            taken.story += (heard.line.as_written(each.start, each.stop) for each in clause.story)
        else:
            antecedents.hear(clause)
            if clause.end > objection and heard.written(clause).lower() != "instead":
                _take_talk(heard, clause, after, common, taken)
        if taken.requests and taken.requests[-1].intent in ("add_character", "add_creatures"):
            antecedents.forget()
    return taken


def _take_talk(heard: Heard, talk: Clause, after: Clause, common: Common, taken: _Taken) -> None:
    words = heard.written(talk)
    found = common(words) if talk.end - talk.start > 1 or words.lower() in _ALONE else Miss()
    commands = [each for each in found.requests if not is_talk(each)] if isinstance(found, Reading) else []
    qualifies = heard.loose.qualifies(talk.start, talk.end, before_damage=after.intent == "damage")
    if isinstance(found, Reading) and Request(PAUSE) in commands:
        taken.pause = found
    elif isinstance(found, Reading) and commands and _is_meant(heard, found, commands):
        taken.requests += commands
        taken.said.append(words)
    elif qualifies or (heard.has("an_order", talk) and not _gives_a_reason(heard, talk)):
        taken.lost.append(words)
    elif not (isinstance(found, Miss) and found.talk in (Talk.ASIDE, Talk.FILLER)):
        # "From the fall", after a request, is no sentence of its own.
        taken.story += [words] * (talk.start < heard.requests[-1].start or heard.loose.parts_at(talk.start))
    elif heard.has("a_gain", talk):
        taken.story.append(words)  # Treasure is no aside, and the reply says that it was not counted.


def _gives_a_reason(heard: Heard, talk: Clause) -> bool:
    words = heard.words[talk.start : talk.end]
    complains = words[:3] in (("it", "did", "not"), ("that", "did", "not")) and talk.start < heard.requests[0].start
    return heard.requests[0].intent == CORRECT or complains or words[0] in ("since", "because", "cause", "as")


def _is_meant(heard: Heard, found: Reading, commands: list[Request]) -> bool:
    """Beside a blow, "Mira drinks a potion" is only how it came about."""
    if any(each.intent not in heard.parser.grammar.intents or ("track", "@it") in each.slots for each in commands):
        return False
    if commands[0].intent in ("add_character", "undo") or (commands[0].intent == "note" and not found.guessed):
        return found.sure
    if commands[0].intent in (AMEND, ANSWER, "again", "more", "repeat", "never_mind"):
        return False
    return is_exact(found) and found.cost <= CLEAN and not any("story" in dict(each.slots) for each in commands)
