"""While a question waits, a line is first read as its answer. Only a clear command that cannot be one gets past."""

import re
from collections.abc import Callable
from dataclasses import replace

from assistant.campaign.turn import SlotPairs
from assistant.dialogue.own_words import own_words
from assistant.dialogue.questions import CONFIRM, Pending
from assistant.dialogue.remarks import PLACE, REMARK, answer, commands_in, is_exact, remarked
from assistant.engine.play import FACE
from assistant.engine.seats import VOICE
from assistant.language.grammar.template import Rule
from assistant.language.learned.labels import Miss, Talk
from assistant.language.learned.signs import GIVING_UP
from assistant.language.learned.told_rolls import DICE, ROLLS, SIDES
from assistant.language.match.line import PRONOUN
from assistant.language.match.parser import Moment, Reading, Request
from assistant.language.match.reading import AMEND, ANSWER, CLEAN, PAUSE
from assistant.language.match.replies import Phrasing, Remark, meaning, remark_in, without_lead_in
from assistant.language.words.lexicon import lexicon
from assistant.language.words.names import names_index
from assistant.language.words.numbers import numbers_at
from assistant.language.words.tokens import words_of

_MOST_SPARE_WORDS = 3
_ROLLING = ("roll", "attack", "check", "goal_settled", "ally_question")
"""How the intents start that "roll it" agrees to."""
_SUBJECTS = ("i", "we", "he", "she", "they", "there")
_IDEAS = ("make_name", "make_up", "inspire")
_FOR_ANOTHER_COMMAND = {Remark.CANCEL: "undo", Remark.BACK: "undo", Remark.SUGGEST: "set_premise"}


def as_remark(pending: Pending, text: str, source: str, read: Callable[[], Reading | None]) -> Reading | None:
    """For a line that only agrees, declines, picks by place or asks for time. `read` gives the grammar's reading."""
    ask = pending.ask
    if ask.exact and (own := read()) and own.sure and own.requests[0].intent == pending.requests[0].intent:
        return None
    if ask.kind == "choice":
        if _choices_in(pending, text):
            return None
        phrasing = Phrasing(without_lead_in(text, "before_a_name"))
        for found in Phrasing(phrasing.closing("after_a_name") or phrasing.text).whole(Rule("picking")):
            return Reading.exact(text, Request(ANSWER, ((PLACE, found[PLACE]),)))
    remark = Remark.YES if ask.kind == "yes" and _agrees_to_roll(pending, text) else remark_in(text)
    remark = remark or (_with_an_echo(pending, text) if ask.kind == "yes" else None)
    if remark is Remark.YES and "keep" in words_of(text) and not pending.offered and _is_about(pending, GIVING_UP):
        remark = Remark.NO  # To "Spend it?", "keep it" is no.
    if remark is Remark.SKIP and ask.kind == "yes" and remark_in(" ".join(words_of(text)[:1])) is Remark.YES:
        remark = Remark.YES  # "Yes, that's it."
    if words_of(text) == ("stop",) and source != VOICE:
        remark = Remark.LEAVE  # Aloud, it only asks for silence.
    if remark in (None, Remark.YES, Remark.OKAY, Remark.NO):
        return remarked(text, remark) if remark else None
    first = reading.requests[0] if (reading := read()) and reading.sure else Request("")
    # After a turn that stands, "scrap that" is about the turn.
    elsewhere = not pending.text and first.intent == _FOR_ANOTHER_COMMAND.get(remark)
    if (
        (elsewhere and not (remark is Remark.BACK and pending.staged))
        or (remark is Remark.SUGGEST and ask.kind == "yes" and first.intent in _IDEAS)
        or "for_them" in dict(first.slots)
        or (first.intent == "goodnight" and ask.kind == "yes")
        or (first.intent == "stuck" and not ask.about)
        or (remark is Remark.WAIT and first.intent in (ANSWER, "repeat", PAUSE))
        or (first.intent == "explain" and ask.about not in words_of(text))
    ):
        return None
    return remarked(text, remark)


def opening(pending: Pending, head: str, source: str) -> Reading | None:
    """The answer in the first words of a longer line. It must be plain, since "okay" and "sure" open many lines."""
    ask = pending.ask
    found = None if ask.exact or pending.tries else as_remark(pending, head, source, lambda: None)
    slots = dict(found.requests[0].slots) if found else {}
    if ask.kind == "choice":
        named = _choices_in(pending, head)
        bare = not _spare(pending, [w for at, w in enumerate(words_of(head)) if not any(at in each for each in named)])
        return found if PLACE in slots else answer(head, *named.values()) if named and bare else None
    return found if ask.kind == "yes" and slots.get(REMARK) in (Remark.YES, Remark.NO) else None


def _opening_remark(text: str) -> tuple[Remark | None, str]:
    """A yes or a no that a pause sets apart, and the rest of the line."""
    phrasing = Phrasing(text)
    reached = phrasing.remarks()
    # Speech has no commas, but a new subject starts a new clause.
    apart = (at for at, token in enumerate(phrasing.tokens) if token.after_pause or token.word in _SUBJECTS)
    end = max((at for at in apart if at and at in reached), default=0)
    if end and phrasing.words[end - 1] in lexicon().auxiliaries and not phrasing.tokens[end].after_pause:
        return None, text  # "Do I get it open" is no yes.
    remark = meaning(tuple(each for each in reached[end] if each is not Remark.OKAY))
    return (remark, text[phrasing.tokens[end].start :]) if remark in (Remark.YES, Remark.NO) else (None, text)


def _with_an_echo(pending: Pending, text: str) -> Remark | None:
    """As in "yes, that is the clock I want" and "no, do not remove it", which only give the question back."""
    remark, rest = _opening_remark(text)
    spare = set(_spare(replace(pending, text=""), list(words_of(rest))))
    return remark if spare == ({"not"} if remark is Remark.NO else set()) and "?" not in rest else None


def _agrees_to_roll(pending: Pending, text: str) -> bool:
    before = Phrasing(text).closing("roll_it")
    agrees = before is not None and (not before or remark_in(before) in (Remark.YES, Remark.OKAY))
    return agrees and _is_about(pending, _ROLLING)


def _is_about(pending: Pending, intents: tuple[str, ...]) -> bool:
    return any(each.intent.startswith(intents) for each in pending.requests)


def _choices_in(pending: Pending, text: str) -> dict[range, str]:
    """The choices that a line names, by the places of their words."""
    words, index, found, at = words_of(text), names_index(pending.ask.choices), {}, 0
    while at < len(words):
        for end in range(min(at + index.longest, len(words)), at, -1):
            said = words[at:end]
            fit = index.find(said, True) if said[0] not in lexicon().known or len(words) <= 2 else None
            if fit and isinstance(fit[0], str):
                found[range(at, end)], at = fit[0], end - 1
                break
        at += 1
    return found


def taken(
    pending: Pending, text: str, reading: Reading | Miss, moment: Moment, unasked: Callable[[], Reading | Miss]
) -> Reading | Miss:
    """What a line means with the question open. `unasked` reads it as if there were none."""
    kind, commands = pending.ask.kind, commands_in(reading)
    if pending.ask.exact:
        own = commands and commands[0].intent in (ANSWER, pending.requests[0].intent)
        return unasked() if own and isinstance(reading, Reading) and reading.noise > CLEAN else reading
    if not words_of(text) and kind != "words":
        return reading
    if kind == "words":
        return own_words(pending, text, reading, moment, unasked)
    if isinstance(reading, Reading) and commands and reading.sure and commands[0].intent == ANSWER:
        # The list of choices is open to strangers, and "Cleo's attacking" names only one.
        if kind != "choice" or not _choices_in(pending, text) or len(commands) > 1:
            return reading
        return _choice(pending, text, reading) or reading
    if kind == "faces" and isinstance(reading, Reading) and commands and _only_faces(reading, commands[0]):
        slots = tuple((ANSWER if slot == FACE else slot, value) for slot, value in commands[0].slots)
        return replace(reading, requests=(Request(ANSWER, slots), *commands[1:]))
    found = {"choice": _choice, "yes": _yes_or_no}.get(kind, _numbers)(pending, text, reading)
    # A word or two that ask for nothing were meant as the answer.
    attempt = not commands and pending.text and len(words_of(text)) <= 2 and "?" not in text
    return found or (Miss() if attempt else reading)


def _only_faces(reading: Reading, request: Request) -> bool:
    """On its own, "I rolled a five" is a new roll. While dice are asked for, it can only be those."""
    reported = re.match(r"(i|we) (just )?(rolled|got|threw)\b", reading.said, re.I)
    return bool(reported and request.slots) and all(slot.endswith(FACE) for slot, _ in request.slots)


def _is_command(reading: Reading | Miss) -> bool:
    commands = commands_in(reading)
    return (
        isinstance(reading, Reading) and reading.sure and any(each.intent not in (AMEND, ANSWER) for each in commands)
    )


def _spare(pending: Pending, words: list[str]) -> list[str]:
    """Those that neither the question nor the request that it is about would account for."""
    stems = {word[:4] for word in words_of(f"{pending.text} {pending.ask.text}")}
    unlit = (word for word in words if not lexicon().is_light(word) and word not in lexicon().units)
    return [word for word in unlit if word[:4] not in stems and word not in ("no", "meant", "mean", "was", "would")]


def _choice(pending: Pending, text: str, reading: Reading | Miss) -> Reading | None:
    words, named = words_of(text), _choices_in(pending, text)
    denied = {places for places in named if "not" in words[max(places.start - 2, 0) : places.start]}
    wanted = list(dict.fromkeys(name for places, name in named.items() if places not in denied))
    if denied and not wanted:
        rest = [each for each in pending.ask.choices if each not in named.values()]
        wanted = rest * (len(rest) == 1)
    if not wanted:
        return None
    others = [word for at, word in enumerate(words) if not any(at in places for places in named)]
    spare = _spare(pending, [word for word in others if not (denied and word == "not")])
    if isinstance(reading, Reading) and _is_command(reading):
        said, asked = commands_in(reading), pending.requests[pending.at]
        if said[0].intent == "set_protagonist":
            return Reading.exact(text, *answer(text, *wanted).requests, *said)
        if spare and said[0].intent == asked.intent and pending.ask.slot in dict(said[0].slots):
            # Said again with the name in it, the request keeps the details that it had.
            kept: SlotPairs = tuple(pair for pair in asked.slots if pair[0] not in dict(said[0].slots))
            return replace(reading, requests=(Request(asked.intent, said[0].slots + kept), *said[1:]))
        restated = said[0].intent != asked.intent and len(others) > _MOST_SPARE_WORDS
        if (spare or restated) and (is_exact(reading) or (said[0].intent != asked.intent and len(said[0].slots) > 1)):
            return None
    aside = isinstance(reading, Miss) and reading.talk is Talk.ASIDE
    telling = any(
        word in lexicon().keywords - {"roll"} or word in lexicon().negations or word.isdigit() for word in spare
    )
    return answer(text, *wanted) if len(spare) <= (1 if aside else _MOST_SPARE_WORDS) and not telling else None


def _numbers(pending: Pending, text: str, reading: Reading | Miss) -> Reading | None:
    phrasing, at = Phrasing(without_lead_in(text, "before_a_name")), 0
    numbers, others = [], []
    while at < len(phrasing.words):
        exact = [(end, n) for end, n, cost in numbers_at(phrasing.tokens, at, "signed") if not cost]
        if exact:
            at, number = max(exact)
            numbers.append(number)
        else:
            others.append(phrasing.words[at])
            at += 1
    if not numbers or (len(numbers) > 1 and pending.ask.kind == "number") or _spare(pending, others):
        return None
    rolls = all(dict(each.slots).keys() == {FACE} for each in commands_in(reading))
    return answer(text, *numbers) if rolls or not _is_command(reading) else None


def _yes_and_more_dice(pending: Pending, text: str, reading: Reading | Miss) -> Reading | None:
    """ "Yeah, but with disadvantage" adds to the roll that was offered."""
    commands, (*before, offered) = commands_in(reading), pending.requests
    agrees = remark_in(" ".join(words_of(text)[:1])) is Remark.YES and pending.ask.slot == CONFIRM
    if not (agrees and offered.intent in ROLLS and len(commands) == 1):
        return None
    if commands[0].intent == "spend_leverage":
        commands = [Request(AMEND, (("leverage", dict(commands[0].slots).get("character", PRONOUN)),))]
    if commands[0].intent not in (*ROLLS, AMEND):
        return None
    more = tuple(
        pair for pair in commands[0].slots if pair[0] in (*DICE, *SIDES, "leverage") and pair not in offered.slots
    )
    anew = not set(DICE).isdisjoint(dict(offered.slots))
    return Reading.exact(text, *before, Request(offered.intent, offered.slots + more)) if more and not anew else None


def _yes_or_no(pending: Pending, text: str, reading: Reading | Miss) -> Reading | None:
    """As in "yes, he slips on the stairs": the first words answer, and the rest is talk, or is named as left out."""
    if both := _yes_and_more_dice(pending, text, reading):
        return both
    guessed = isinstance(reading, Reading) and reading.guessed
    if isinstance(reading, Reading) and reading.sure and commands_in(reading) and not guessed:
        return None
    remark, rest = _opening_remark(text)
    if remark is None or "but" in words_of(text):
        return None
    if commands_in(reading) or (isinstance(reading, Miss) and reading.talk is None):
        return replace(remarked(text, remark), left_out=(rest.rstrip(" .!"),)) if remark is Remark.YES else None
    talk = reading.requests if isinstance(reading, Reading) and pending.ask.slot != CONFIRM else ()
    return Reading.exact(text, *remarked(text, remark).requests, *talk)
