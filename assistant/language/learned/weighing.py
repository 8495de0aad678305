"""The ways to take one stretch of words, each with the clues to whether it is right."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from assistant.language.grammar.graph import UNSAID
from assistant.language.learned.clauses import Clause, Parted
from assistant.language.learned.labels import HANDLERS, LIMIT, LOOSE, Talk, as_meant, label_of
from assistant.language.learned.leftovers import NAMES, left_out, positions
from assistant.language.learned.network import network
from assistant.language.learned.plainness import is_a_formula, is_word_for_word
from assistant.language.learned.proposals import BEYOND_UNDO, TAKING_AWAY, Proposal, fixed_chance, lacks_a_name
from assistant.language.learned.repairs import signals
from assistant.language.learned.scales import log_odds
from assistant.language.learned.signs import stem
from assistant.language.learned.told_rolls import SIDES
from assistant.language.learned.tuning import TUNING
from assistant.language.match.account import Role
from assistant.language.match.colour import is_offer
from assistant.language.match.doubt import Doubt, Reason
from assistant.language.match.line import PRONOUN
from assistant.language.match.reading import AMEND, QUESTION, Reading, Request
from assistant.language.words.lexicon import lexicon
from assistant.language.words.names import key
from assistant.language.words.tokens import words_of

USED = (Role.TEMPLATE, Role.SLOT, Role.MEANT)
_SURPRISE = 8.0
"""The most that any one chance may count against a reading, as a natural logarithm."""
_GRAMMARS_DOUBTS = (Reason.NUMBER, Reason.DENIAL, Reason.TIE, Reason.KEYWORD, Reason.RULES_WORD, Reason.NAME)
_KEPT = (Reason.NAME, Reason.OTHER_NAME, Reason.MANY, Reason.VERB, Reason.GRAVE)
_ADDING = {"add_thread": "thread", "add_track": "track", "add_character": "character"}
_NO_START = ("me", "him", "them", "us", "which", "of", "and")
_NO_END = ("i", "we", "he", "she", "they")
_BEFORE_A_CLAUSE = tuple((word,) for word in ("that", "if", "because", "when", "while", "since"))
_TALK_OF = {intent: talk for talk, intent in HANDLERS.items()}


@dataclass(frozen=True, eq=False)
class Taking:
    clause: Clause
    clues: Mapping[str, float]
    reading: Reading | None = None
    """None for talk, and for what is unread."""
    unread: bool = False
    """It is a request, and no reading of it is right."""
    wary: bool = False
    """Its words may deny the request."""


def gist(request: Request) -> tuple[object, ...]:
    return label_of(request), *sorted((s, key(str(v))) for s, v in request.slots if s not in ("_", QUESTION))


def same(some: Sequence[Request], others: Sequence[Request]) -> bool:
    return list(map(gist, some)) == list(map(gist, others))


def _log(chance: float) -> float:
    return max(math.log(chance + 1e-9), -_SURPRISE) / 2


def kept_doubts(reading: Reading) -> tuple[Reason, ...]:
    """The reasons to ask that no likeness of meaning can set aside."""
    return tuple(each for each in reading.doubt.reasons if each in _KEPT)


def is_complete(reading: Reading) -> bool:
    """Sure, with every word accounted for and no number left to ask about."""
    return reading.sure and not _lacks_a_number(reading) and not any(word.role in LOOSE for word in reading.words)


def is_an_order(parted: Parted, reading: Reading) -> bool:
    """One request that opens with its verb, and is read from end to end."""
    ordered = parted.tokens[0].word in (*lexicon().orders, "make")
    return ordered and len(reading.requests) == 1 and is_complete(reading)


def _lacks_a_number(reading: Reading) -> bool:
    # A correction takes a number that it lacks from the turn that it corrects.
    return any(value == UNSAID for each in reading.requests if each.intent != AMEND for _, value in each.slots)


def _chance_of(request: Request, clause: Clause) -> float:
    """The grammar keeps the deed in "I sneak past using Stealth" as a question, where the network sees a plain roll."""
    labels = {label_of(request), request.intent if len(request.slots) > 1 else "", _TALK_OF.get(request.intent, "")}
    labels |= {"pick_option"} if "or" in words_of(str(dict(request.slots).get(QUESTION, ""))) else set()
    return sum(clause.chances.get(label, 0) for label in labels)


def _named(kind: str, clues: Mapping[str, float]) -> dict[str, float]:
    return {f"{kind}: {name}": float(clue) for name, clue in clues.items() if clue}


def _opens(parted: Parted, at: int) -> bool:
    return not {"after stop", "after question"}.isdisjoint(parted.signs[at])


def _of_the_words(parted: Parted, clause: Clause) -> dict[str, float]:
    size, signs = clause.end - clause.start, parted.signs[clause.start : clause.end]
    return {
        "base": 1,
        "parting": _log(parted.parting(clause.start, clause.end)),
        "sure parting": log_odds(parted.parting(clause.start, clause.end)) / 4,
        "unpunctuated": not any(token.after_pause for token in parted.tokens[1:]) and parted.text[-1].isalnum(),
        "last": clause.end == len(parted.tokens),
        "in a conflict": "conflict:on" in parted.moment.flags,
        "size": math.log(size) / 2,
        "short": size <= 2,
        "whole line": size == len(parted.tokens),
        "names": any(not set(NAMES).isdisjoint(each) for each in signs),
        "numbers": any("number" in each for each in signs),
        "whole sentences": all(
            at in (0, len(parted.tokens)) or _opens(parted, at) for at in (clause.start, clause.end)
        ),
        "a stop inside": any(_opens(parted, at) for at in range(clause.start + 1, clause.end)),
        "question mark": "before question" in signs[-1],
        "holds back": lexicon().holds_back([token.word for token in parted.tokens[clause.start : clause.end]]),
    }


def as_talk(parted: Parted, clause: Clause) -> Taking:
    clues = {"chance": _log(1 - clause.requesting), "likely": 1 - clause.requesting}
    clues["sure"] = log_odds(1 - clause.requesting) / 4
    clues |= {talk: clause.chances[talk] for talk in Talk}
    return Taking(clause, _named("talk", _of_the_words(parted, clause) | clues))


def as_unread(parted: Parted, clause: Clause) -> Taking:
    clues = {"chance": _log(clause.requesting), "one label": max(clause.chances.values())}
    return Taking(clause, _named("unread", _of_the_words(parted, clause) | clues), unread=True)


def _of_a_reading(parted: Parted, clause: Clause, reading: Reading) -> dict[str, float]:
    used, requests = positions(parted, reading.words, *USED, Role.TAKEN_BACK) or [clause.start], reading.requests
    clauses = [each for each in parted.clauses if each.start < clause.end and clause.start < each.end]
    heard = [each for each in clauses if any(each.start <= at < each.end for at in used)] or clauses
    views = [parted.clause(used[0], used[-1] + 1), *heard] if len(clauses) > 1 else [clause]
    label = min(max(_chance_of(request, view) for view in views) for request in requests)
    slot_at = {word.start: word.meaning for word in reading.words if word.role is Role.SLOT}
    slots = {at: slot_at[token.start] for at, token in enumerate(parted.tokens) if token.start in slot_at}
    tags = parted.slot_chances(slots, range(clause.start, clause.end), label_of(requests[-1])) or [1.0]
    own = [at for at in slots if not parted.is_in_a_name(at) and "number" not in parted.signs[at]]
    lost = [parted.signs[at] for at in left_out(parted, reading)]
    values = [value for request in requests for _, value in request.slots]
    kinds = {f"is {label_of(request)}": 1.0 for request in requests}
    return (
        _of_the_words(parted, clause)
        | kinds
        | {
            "label": _log(label),
            "sure label": log_odds(label) / 4,
            "sure slots": log_odds(min(tags)) / 4,
            "as the last": requests[0].intent == parted.moment.last_intent,
            "likely label": label,
            "likeliest label": label >= max(views[0].chances.values()),
            "any request": _log(max(view.requesting for view in views)),
            "least likely slot": _log(min(tags)),
            "likely slots": sum(tags) / len(tags),
            "fixed slots": _log(fixed_chance(parted, views[0], requests[0], set(slots.values())))
            * (len(requests) == 1),
            "a request passed over": max((each.requesting for each in clauses if each not in heard), default=0),
            "talk taken in": max(1 - each.requesting for each in heard) * (len(heard) > 1),
            "clauses taken in": min(len(heard) - 1, 2),
            "requests miscounted": sum(each.requesting > 0.5 for each in heard) != len(requests),
            "left out": min(len(lost), 3) / 2,
            "a name left out": any(not set(NAMES).isdisjoint(signs) for signs in lost),
            "a capital left out": any("capital" in signs and "after stop" not in signs for signs in lost),
            "a number left out": any("number" in signs for signs in lost),
            "reads": all(parted.grammar.intents[request.intent].reads for request in requests),
            "asks the oracle": any(QUESTION in dict(request.slots) for request in requests),
            "amends": requests[0].intent == AMEND,
            "stranger": any(lacks_a_name(parted, each) for each in requests),
            "pronoun": any(str(value).startswith(PRONOUN) for value in values),
            "no slot": not slots,
            "the table's words": bool(slots) and all(map(parted.is_in_a_name, slots)),
            "adds what is there": _is_there_already(parted, requests[0], slots),
            "own words": min(len(slots), 8) / 4,
            "own words cross a stop": any(at - 1 in slots and _opens(parted, at) for at in own),
            "own words stop short": any(at + 1 < clause.end and not _ends(parted, at, slots) for at in own),
            "lacks a number": _lacks_a_number(reading),
        }
    )


def _is_there_already(parted: Parted, request: Request, places: Collection[int]) -> bool:
    kind = _ADDING.get(request.intent)
    telling = [parted.signs[at] for at in places if parted.tokens[at].word not in lexicon().known]
    return bool(kind and telling) and all(kind in signs or f"part of {kind}" in signs for signs in telling)


def _ends(parted: Parted, at: int, slots: Mapping[int, str]) -> bool:
    """Whether the word after this one is filled too, or could well come after the player's own words."""
    after = parted.tokens[at + 1]
    return at + 1 in slots or after.after_pause or after.word in lexicon().known


def _corrects(parted: Parted, clause: Clause) -> bool:
    return any(clause.start < at < clause.end - 1 for at in signals(parted, surely=True))


def is_absurd(parted: Parted, reading: Reading) -> bool:
    """A correction that lets its very name or number go, a character who "plays" the lute, a reason as a status."""
    idle = {word.start for word in reading.words if word.meaning == "_"}
    own = (signs for token, signs in zip(parted.tokens, parted.signs, strict=True) if token.start in idle)
    slots = dict(reading.requests[0].slots)
    if reading.requests[0].intent == "set_player":
        return slots.get("player") in parted.moment.names.get("character", ())
    if reading.requests[0].intent == "mark_status":
        return "name" in slots and ", as " in reading.text and len(words_of(str(slots["name"]))) > 2
    return reading.requests[0].intent == AMEND and (slots.keys() == {"_"} or any("number" in signs for signs in own))


def ignores_its_verb(parted: Parted, reading: Reading) -> bool:
    """ "Add that to my inventory" is no request to hear it, and "we can close the thread about him" opens none."""
    passed = {stem(parted.tokens[at].word) for at in positions(parted, reading.words, *LOOSE, Role.MEANT)}
    intents = [parted.grammar.intents[each.intent] for each in reading.requests]
    if [each.name for each in intents] in (["add_thread"], [LIMIT]):
        return not passed.isdisjoint(map(stem, TAKING_AWAY))
    if [each.name for each in intents] == ["remove_track"]:
        return any(token.word == "by" for token in parted.tokens)  # "Lose the clock by one" only moves it.
    if [each.name for each in intents] == ["note"]:
        return "off the record" in parted.text.lower()
    if any("one_by_one" in dict(each.slots) for each in reading.requests):
        return parted.tokens[0].word in ("is", "are", "was", "were")  # "Is everybody here?" is one question.
    strays = {parted.tokens[at].word for at in positions(parted, reading.words, Role.STRAY)}
    return all(each.reads for each in intents) and not strays.isdisjoint(("add", *TAKING_AWAY))


def has_a_scrap(reading: Reading) -> bool:
    """No tag starts as "me the key" and "which I add" do, and no question ends as "does he see that I" does."""
    slots = [(slot, str(value), words_of(str(value))) for each in reading.requests for slot, value in each.slots]
    if any(slot == QUESTION and said[-2:-1] in _BEFORE_A_CLAUSE and said[-1] in _NO_END for slot, _, said in slots):
        return True
    tags = ((value, said) for slot, value, said in slots if slot == "tag" and len(said) > 1)
    return any(tag[0].islower() and said[0] in _NO_START for tag, said in tags)


def misuses_a_nemesis(parted: Parted, reading: Reading) -> bool:
    """A nemesis who walks in is a person, and no tag to roll with or to take off a sheet."""
    as_tags = (value for each in reading.requests for slot, value in each.slots if slot in ("tag", *SIDES))
    taken = any(each.intent != "add_tag" for each in reading.requests) and not set(
        parted.moment.tags("nemesis")
    ).isdisjoint(as_tags)
    return taken and reading.guessed and "nemesis" not in (token.word for token in parted.tokens)


def is_outdone(parted: Parted, clause: Clause, proposal: Proposal, read: Reading) -> bool:
    """Whether the grammar's reading is beyond doubt, or this only drops or swaps part of it: "risk 3 chance 1"."""
    own, (theirs, *more) = proposal.request, read.requests
    if is_a_formula(parted, read):
        return True
    if own.intent == theirs.intent == AMEND and set(own.slots) < set(theirs.slots) and "old" in dict(theirs.slots):
        return True  # "Five, not four" says which number is meant.
    if more or theirs.intent != own.intent or not read.sure or _corrects(parted, clause):
        return False
    if own.intent == "note" and len(parted.clauses) == 1 and is_word_for_word(parted, read):
        return True  # A note keeps every word.
    mine, found = ({pair for pair in each.slots if pair[0] != "_"} for each in (own, theirs))
    swapped = all(sorted(str(pair[at]) for pair in mine) == sorted(str(pair[at]) for pair in found) for at in (0, 1))
    numbers = len(mine) == len(found) > 1 and all(isinstance(value, int) for _, value in found)
    given = all(isinstance(value, int) or str(value).startswith(PRONOUN) for _, value in found - mine)
    used = all(slot in SIDES for slot, _ in found - mine)
    return (numbers and swapped) or (mine < found and given and (used or is_word_for_word(parted, read)))


def from_grammar(parted: Parted, clause: Clause, reading: Reading, proposals: Sequence[Proposal]) -> Taking:
    colour = any(is_offer(request.slots) for request in reading.requests)
    # "Terrified of spiders" says more than its tag would, so it is still only offered.
    meant = (each if "_" in dict(each.slots) else as_meant(each) for each in reading.requests)
    reading = replace(reading, requests=tuple(meant))
    own, proposed = set(map(gist, reading.requests)), {gist(each.request) for each in proposals}
    roles = [word.role for word in reading.words]
    clues = {reason.name.lower(): reason in reading.doubt.reasons for reason in _GRAMMARS_DOUBTS} | {
        "sure": reading.sure,
        "complete": is_complete(reading),
        "word for word": is_word_for_word(parted, reading),
        "exact": max(1 - 2 * reading.cost, 0),
        "mending": min(reading.cost - reading.noise, 3),
        "noise": min(reading.noise, 3),
        "evidence": min(reading.evidence, 4) / 2,
        "strays": min(roles.count(Role.STRAY), 3) / 2,
        "narration": Role.NARRATION in roles,
        "taken back": Role.TAKEN_BACK in roles,
        "a correction passed over": Role.TAKEN_BACK not in roles and _corrects(parted, clause),
        "a slot twice": any(len(dict(each.slots)) < len(each.slots) for each in reading.requests),
        "hesitates": Role.FILLER in roles[1:-1],
        "agreed": own <= proposed,
        "other slots proposed": not {each[0] for each in own}.isdisjoint(each[0] for each in proposed - own),
        "nothing proposed": not proposed,
        "may be colour": colour,
        "several": len(reading.requests) > 1,
    }
    shared = _of_a_reading(parted, clause, reading)
    return Taking(clause, _named("reading", shared) | _named("grammar", clues | {"label": shared["label"]}), reading)


def from_network(parted: Parted, clause: Clause, proposal: Proposal, read: Reading | None) -> Taking:
    """`read` is the grammar's reading of the same words, which differs from this."""
    values = {value for _, value in proposal.request.slots}
    shares_a_name = read and any(value in values for each in read.requests for _, value in each.slots)
    another = bool(read and shares_a_name and Reason.OTHER_NAME in read.doubt.reasons)
    reading = replace(Reading.exact(parted.text, proposal.request), said=proposal.sentence, words=proposal.words)
    strange = not parted.grammar.intents[proposal.request.intent].reads and parted.opens_strangely(proposal.words)
    grave = proposal.request.intent in BEYOND_UNDO
    doubt = Doubt().plus(Reason.OTHER_NAME if another else None, Reason.GRAVE if grave else None)
    unclear = strange and not read and clause.chances[label_of(proposal.request)] < TUNING.plainly_meant
    doubt = doubt.plus(Reason.VERB if unclear else None)
    reading = replace(reading, cost=1.0, doubt=doubt, may_go_on=True)
    loose = [parted.tokens[at].word for at in positions(parted, reading.words, Role.MEANT)]
    alike = read is not None and [*map(label_of, read.requests)] == [label_of(proposal.request)]
    clues = {
        "base": 1,
        "slots": _log(proposal.fit),
        "likely slots": proposal.fit,
        "sure slots": log_odds(proposal.fit) / 4,
        "opens strangely": strange,
        **dict.fromkeys(proposal.misgivings, 1.0),
        "new words": min(sum(word not in network().harmless for word in loose), 3) / 2,
        "a correction": _corrects(parted, clause),
        "one shape": len(network().legend.frames[label_of(proposal.request)]) == 1,
        "the grammar has other slots": alike,
        "the grammar has nothing": read is None,
    }
    clues = _named("reading", _of_a_reading(parted, clause, reading)) | _named("network", clues)
    return Taking(clause, clues, reading, wary=bool(proposal.misgivings))
