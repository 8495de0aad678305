"""Rolls and blows that are told as story, and the circumstances said beside a roll."""

import re
from dataclasses import replace

from assistant.language.grammar.graph import SlotPairs
from assistant.language.learned.descriptions import Read
from assistant.language.learned.labels import QUESTION, WORDS, Miss, is_talk
from assistant.language.match.account import Role, taken
from assistant.language.match.circumstances import LIKELIHOOD, SUPPORTER, Circumstance, Circumstances
from assistant.language.match.colour import RESTATED, STORY, is_offer
from assistant.language.match.cues import Cues
from assistant.language.match.deeds import deed_in, names_in
from assistant.language.match.doubt import Doubt
from assistant.language.match.line import PRONOUN
from assistant.language.match.parser import Moment, Reading, Request
from assistant.language.match.reading import PAUSE
from assistant.language.words.lexicon import lexicon
from assistant.language.words.sheet_words import sheet_words
from assistant.language.words.tokens import tokenize, words_of
from assistant.language.words.wording import sentences_in

ATTACK = "attack"
_ROLL, _START, _TAG = "roll", "start_conflict", "add_tag"
_ROLLS = (_ROLL, ATTACK)
_SIDES = ("helps", "hinders", "either")
_DICE = ("chance", "risk", "edge", "plain", "more_chance", "more_risk", "face", "chance_face", "risk_face")
_SENTENCES = re.compile(r"(?<=[.!?;])\s+|,\s+(?:and |but |so )?(?=I )")
_DOES_IT_LAND = re.compile(r"(?<=[.!,]) (does it|does he|does she|do I) (connect|land|hit|work)\?$", re.IGNORECASE)


def acted(found: Reading | Miss, text: str, moment: Moment, read: Read, *, support: bool) -> Reading | Miss:
    """`found` is the line as it is ordinarily read. It stands unless this makes more of it."""
    requests = found.requests if isinstance(found, Reading) else ()
    # The grammar mends a self-correction, and a note keeps every word.
    if Cues(text, tokenize(text)).takes_something_back() or any("text" in dict(each.slots) for each in requests):
        return found
    if Request(PAUSE) not in requests and (fight := _call_to_fight(found, text, moment)):
        return fight
    if isinstance(found, Reading):
        found = _with_its_question(_as_one_roll(_with_its_target(found)))
        requests = found.requests
    rolls = [each for each in requests if each.intent in _ROLLS]
    several = len(rolls) > 1 and isinstance(found, Reading) and found.sure
    if not _is_open(found) or several:
        return found
    around = Circumstances(text, moment.names, support=support)
    # A player who has counted the dice has weighed everything.
    if any(slot in _DICE for each in rolls for slot, _ in each.slots):
        guessed = lexicon().keywords.isdisjoint(words_of(text))
        doubted = around.counted and isinstance(found, Reading) and (guessed or not found.sure)
        return (doubted and _with_circumstances(found, text, around, moment, read)) or found
    if Request(PAUSE) in requests:
        # What made it seem unsafe may be only "I doubt it". The rest is read for safety again.
        return (_with_circumstances(found, text, around, moment, read) if around.counted else None) or found
    if around.counted and not _holds_them(found, around.counted):
        found = _with_circumstances(found, text, around, moment, read) or found
    elif (
        not (rolls and isinstance(found, Reading) and found.sure)
        or _hits_a_stranger(rolls[0], moment)
        or _DOES_IT_LAND.search(text)
    ):
        told = _blow(text, text, moment) or _blow_asked(found, text, moment)
        found = told or (_after_a_remark(text, read) if rolls else None) or found
    return _with_mentions(found, around) if isinstance(found, Reading) else found


def _with_its_target(found: Reading) -> Reading:
    """In "attack the Bandit", the one name is not the attacker's."""
    first, *others = found.requests
    if first.intent != ATTACK or "target" in dict(first.slots) or words_of(found.text)[0] not in ("attack", "dodge"):
        return found
    if not {"by", "with", "for", "from"}.isdisjoint(words_of(found.text)[1:2]):
        return found
    slots = tuple(("target" if slot == "attacker" else slot, value) for slot, value in first.slots)
    return replace(found, requests=(Request(ATTACK, slots), *others))


def _with_its_question(found: Reading) -> Reading:
    """A yes-or-no question that ends a line of story is for the oracle, unless somebody in the story asks it."""
    *before, last = _SENTENCES.split(found.text.strip())
    said, told = words_of(last), [each.intent for each in found.requests] == ["narrate"]
    quoted = re.search('["“”]', found.text) or not {"you", "your", "we"}.isdisjoint(said)
    if not (told and before and said and last.endswith("?") and said[0] in lexicon().auxiliaries) or quoted:
        return found
    return Reading.exact(found.text, *_story(" ".join(before)), Request(_ROLL, ((QUESTION, last),)), may_go_on=True)


def _as_one_roll(found: Reading) -> Reading:
    """In "I search the body, using Medicine. Do I find anything?" the question is how that deed turns out."""
    *before, deed, asked = (Request(""), *found.requests)
    told, question = (str(dict(each.slots).get(QUESTION, "")) for each in (deed, asked))
    tagged = any(slot in _SIDES for slot, _ in deed.slots)
    if not (deed.intent == asked.intent == _ROLL and tagged and told and len(asked.slots) == 1):
        return found
    if _asks(told) or not question.endswith("?"):
        return found
    roll = Request(_ROLL, (*(pair for pair in deed.slots if pair[0] != QUESTION), *asked.slots))
    return replace(found, requests=(*before[1:], *_story(found.text.partition(question)[0].strip()), roll))


def _hits_a_stranger(roll: Request, moment: Moment) -> bool:
    """As the grammar reads "I swing at his head"."""
    known = moment.names.get("character", ())
    return any(
        slot == "target" and str(said).islower() and said not in known and str(said)[0] != PRONOUN
        for slot, said in roll.slots
    )


def _is_open(found: Reading | Miss) -> bool:
    """Whether it is a roll, or no sure command. "Story: I strike him" is a command."""
    if isinstance(found, Miss) or not found.sure:
        return True
    if all(map(is_talk, found.requests)):
        return all(word.role is Role.NARRATION for word in found.words)
    return any(each.intent in _ROLLS for each in found.requests)


def _holds_them(found: Reading | Miss, counted: list[Circumstance]) -> bool:
    if (
        isinstance(found, Miss)
        or not found.sure
        or any(is_offer(each.slots) or each.intent == _TAG for each in found.requests)
    ):
        return False
    slots = {pair for each in found.requests for pair in each.slots}
    if any(slot == SUPPORTER and (slot, name) not in [each[:2] for each in counted] for slot, name in slots):
        return not any(each.slot == SUPPORTER for each in counted)  # "Roll for Ann, Bo helps" has one helper.
    sides = {"helps": ("helps", "either", "_"), "hinders": ("hinders", "_"), "either": (*_SIDES, "_")}
    return all(any((side, each.value) in slots for side in sides.get(each.slot, (each.slot,))) for each in counted)


def _with_circumstances(
    found: Reading | Miss, text: str, around: Circumstances, moment: Moment, read: Read
) -> Reading | None:
    rest = around.rest()
    if not words_of(rest):
        return None
    slots = tuple(dict.fromkeys((each.slot, each.value) for each in around.counted))
    core = read(rest)
    if isinstance(core, Reading) and core.sure and sum(each.intent in _ROLLS for each in core.requests) == 1:
        if any(slot in _DICE for each in core.requests for slot, _ in each.slots):
            return None
    elif isinstance(core, Reading) and Request(PAUSE) in core.requests:
        return None
    elif _is_given_odds(rest, around.counted):
        # Nobody gives the odds of what they only want to be reminded of.
        core = Reading.exact(rest, Request(_ROLL, ((QUESTION, rest.strip()),)), may_go_on=True)
    elif told := _is_open(core) and (
        _blow(rest, text, moment) or _blow_asked(core, rest, moment) or _attempt(rest, around.counted, moment)
    ):
        core = told
    else:
        return None
    requests = [Request(each.intent, each.slots + slots) if each.intent in _ROLLS else each for each in core.requests]
    if isinstance(found, Reading) and found.sure:
        # "Odo is Soaked too, does he make it?" still changes his sheet.
        stated = (
            each for each in found.requests if each.intent == _TAG and each not in requests and not is_offer(each.slots)
        )
        at = next(at for at, each in enumerate(requests) if each.intent in _ROLLS)
        requests[at:at] = (Request(_TAG, (*each.slots, (RESTATED, 1))) for each in stated)
    slot_of = {at: each.slot for each in around.counted for at in range(each.start, each.end)}
    words = (
        word
        for at, token in enumerate(around.tokens)
        for word in taken([token], Role.SLOT if at in slot_of else Role.MEANT, slot_of.get(at, ""))
    )
    return replace(core, text=text, requests=tuple(requests), words=tuple(words))


def _is_given_odds(rest: str, counted: list[Circumstance]) -> bool:
    """Whether one question is followed by its likelihood. In "he probably had a knife", "had" asks nothing."""
    follows = any(each.slot == LIKELIHOOD and each.start for each in counted)
    return follows and words_of(rest)[0] in lexicon().auxiliaries and "?" not in rest.strip("? ")


def _attempt(rest: str, counted: list[Circumstance], moment: Moment) -> Reading | None:
    """A deed is a roll if it is tried, or if a tag is said to bear on it. "I limp home despite my wound" is story."""
    *before, last = _SENTENCES.split(rest)
    deed = deed_in(last, moment.names.get("character", ()))
    tags = [each for each in counted if each.slot != LIKELIHOOD]
    if deed is None or not tags or _asks(rest):
        return None
    weighed = (
        any(each.slot in ("helps", SUPPORTER) or each.marker == "hinders" for each in tags)
        or len({each.slot for each in tags}) > 1
    )
    if not (deed.tried or weighed or any(each.marker == "with" for each in tags)):
        return None
    unsure: SlotPairs = () if deed.tried or weighed else ((STORY, "likely"),)
    roll = Request(_ROLL, (("character", deed.doer), (QUESTION, last.rstrip(".!")), *unsure))
    return Reading.exact(rest, *_story(" ".join(before)), roll, may_go_on=True)


def _asks(text: str) -> bool:
    opening = next((word for word in words_of(text) if word not in lexicon().fillers.single), "")
    return "?" in text or opening in lexicon().auxiliaries


def _blow(rest: str, text: str, moment: Moment) -> Reading | None:
    rest = _DOES_IT_LAND.sub("", rest)
    if "conflict:on" not in moment.flags or _asks(rest) or '"' in rest:
        return None
    for sentence in reversed(_SENTENCES.split(rest)):
        deed = deed_in(sentence, moment.names.get("character", ()))
        # With two others in it, there is no telling who is struck and who helps.
        if deed and len(deed.others) < 2 and (deed.violent or (deed.tried and deed.towards(deed.others))):
            who = [("attacker", deed.doer)] * (deed.doer != "@we") + [("target", name) for name in deed.others]
            wielded = _wielded(Circumstances(sentence, moment.names))
            return Reading.exact(text, Request(ATTACK, (*who, *wielded, (WORDS, text))), may_go_on=True)
    return None


def _wielded(around: Circumstances) -> SlotPairs:
    """Whoever says "I swing my boat hook" strikes with it."""
    owned = (
        each for each in around.mentioned if {"my", "the"} & {t.word for t in around.tokens[each.start : each.end]}
    )
    return tuple(("either", each.value) for each in owned)


def _blow_asked(found: Reading | Miss, text: str, moment: Moment) -> Reading | None:
    """In a conflict there is no doubt that "do I trip him?" is for the oracle."""
    *before, last = _SENTENCES.split(text.strip())
    if "conflict:on" not in moment.flags or not last.endswith("?"):
        return None
    deed = deed_in(last, moment.names.get("character", ()))
    if not (deed and deed.violent):
        return None
    if isinstance(found, Reading) and any(QUESTION in dict(each.slots) for each in found.requests):
        return replace(found, doubt=Doubt()) if len(found.requests) == 1 and not found.left_out else None
    asks = words_of(last)[0] in ("do", "does") and lexicon().keywords.isdisjoint(words_of(text))
    roll = Request(_ROLL, ((QUESTION, last),))
    return Reading.exact(text, *_story(" ".join(before)), roll, may_go_on=True) if asks else None


def _after_a_remark(text: str, read: Read) -> Reading | None:
    """In "she's human, roll", what comes first is only the reason."""
    remark, _, rest = text.partition(",")
    words = words_of(remark)
    plain = not any(word in lexicon().keywords or lexicon().is_number(word) for word in words)
    if not (plain and rest and {"is", "'s", "am", "are"} & set(words[1:3])) or lexicon().holds_back(words):
        return None
    roll = read(rest.strip())
    if isinstance(roll, Miss) or not roll.sure or [each.intent for each in roll.requests] != [_ROLL]:
        return None
    return replace(Reading.exact(text, *_story(remark), *roll.requests, may_go_on=True), left_out=roll.left_out)


def _with_mentions(reading: Reading, around: Circumstances) -> Reading:
    used = {value for each in reading.requests for _, value in each.slots}
    asked = " ".join(str(value) for each in reading.requests for slot, value in each.slots if slot == QUESTION)
    passed: SlotPairs = tuple(
        dict.fromkeys((each.slot, each.value) for each in around.mentioned if each.value not in used)
    )
    if not asked and [each.intent for each in reading.requests] == [ATTACK]:
        wielded = tuple(pair for pair in _wielded(around) if pair[1] not in used)
        passed = wielded + tuple(pair for pair in passed if ("either", pair[1]) not in wielded)
    requests = (Request(each.intent, each.slots + passed * (each.intent in _ROLLS)) for each in reading.requests)
    return replace(reading, requests=tuple(requests))


def _call_to_fight(found: Reading | Miss, text: str, moment: Moment) -> Reading | None:
    """As in "Brannock swings his lantern at me. Let's fight!"."""
    tokens = tokenize(text)
    words = [token.word for token in tokens]
    calls = sheet_words().calls_to_fight
    at = next((at for at in range(len(words)) if len(words) in calls.ends(words, at)), None)
    if at is None or "conflict:on" in moment.flags or "?" in text or {"not", "if", "never"} & set(words):
        return None
    if isinstance(found, Reading) and found.sure:
        # The grammar may have seen a lone blow, or no opponent. Any other command stands.
        commands = [each for each in found.requests if not is_talk(each)]
        partial = (
            each.intent in (ATTACK, "end_conflict") or (each.intent == _START and len(each.slots) < 2)
            for each in commands
        )
        if not (all(partial) if commands else _is_open(found)):
            return None
    named = (("hero", name) for _, _, name in names_in(words, moment.names.get("character", ())))
    story = text[: tokens[at].start].rstrip(" ,;-").removesuffix(" and") * (at > 2)
    # In "a thug swings at me", the foe is somebody new.
    known = not story or words_of(sentences_in(story)[-1])[:1] in (("he",), ("she",), ("they",), ("i",), ("we",))
    sudden = ("sudden", "known" if known else "new")
    return Reading.exact(text, *_story(story), Request(_START, (*named, sudden)), may_go_on=True)


def _story(told: str) -> list[Request]:
    return [Request("narrate", ((WORDS, told),))] * bool(told)
