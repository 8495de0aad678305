"""The grammar is the exact path. Any other line is also read by the network, which is loaded only then."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from assistant.language.learned.actions import acted
from assistant.language.learned.colons import after_a_colon
from assistant.language.learned.descriptions import Description
from assistant.language.learned.labels import LIMIT, LOOSE, Foresee, Miss
from assistant.language.learned.newcomers import with_its_calling, with_its_concept, without_false_tags
from assistant.language.learned.openings import opening
from assistant.language.learned.recoveries import with_recovery
from assistant.language.learned.sentence_by_sentence import sentence_by_sentence
from assistant.language.learned.tag_kinds import with_kinds
from assistant.language.learned.told_rolls import ATTACK
from assistant.language.learned.tuning import TUNING
from assistant.language.learned.twice_over import twice_over
from assistant.language.match.account import Role
from assistant.language.match.colour import is_offer
from assistant.language.match.echoes import as_one
from assistant.language.match.headings import with_headings
from assistant.language.match.parser import Moment, Parser, Reading, Request
from assistant.language.match.reading import AMEND, ANSWER, PAUSE, QUESTION
from assistant.language.match.tidying import tidied
from assistant.language.words.spelling import joined_up
from assistant.language.words.tokens import UNHEARD, words_of

_LESSON = "lesson"
"""The slot of a phrase that is being taught, which holds requests by design."""
_CARRY = "carry"
"""Only a game for a group has this, and lets one character support another."""
_TWISTS = "twist_counter"
"""Only the two games between which the company chooses have this."""
_X_CARD = re.compile(r"\b(x|ex)[ -]?card(s|ing|ed)?\b", re.IGNORECASE)
_A_BREAK = re.compile(r"[,.;?!]\s+\w|\w (and|then|also|so|plus) \w", re.IGNORECASE)


def understood(parser: Parser, texts: Sequence[str], moment: Moment, foresee: Foresee) -> Reading | Miss:
    """Descriptions and deeds have readers of their own, which hand the rest of a line back."""
    text = joined_up(texts[0]) if texts else ""
    if not 1 < len(words_of(text)) <= TUNING.longest or UNHEARD in text or _X_CARD.search(text):
        return _as_requests(parser, texts, moment, foresee)

    def read(part: str) -> Reading | Miss:
        return understood(parser, [part], moment, foresee)

    if both := twice_over(parser, text, read):
        return both
    if description := described(parser, text, moment, foresee):
        return as_one(with_kinds(with_headings(without_false_tags(description))))
    found = after_a_colon(_as_requests(parser, texts, moment, foresee), text, read)
    if moment.flags.isdisjoint(("asking:words", "paused:on")):
        found = sentence_by_sentence(found, text, partial(_is_a_command, parser, moment), read)
        if ATTACK in parser.grammar.intents:
            line = found.text if isinstance(found, Reading) else text
            found = acted(found, line, moment, read, support=_CARRY in parser.grammar.intents)
    if "asking:words" not in moment.flags and _TWISTS in parser.grammar.intents:
        found = opening(found, text, moment)
    if isinstance(found, Miss):
        return found
    found = with_recovery(_as_a_recount(found, moment), moment)
    for step in (with_its_concept, with_its_calling, without_false_tags, with_headings, tidied, with_kinds, as_one):
        found = step(found)
    return found


def _as_a_recount(found: Reading, moment: Moment) -> Reading:
    """After a tick, "make that two boxes" is about how many, and not the size of the clock."""
    request, *others = found.requests
    size = dict(request.slots).get("size")
    if others or size is None or (request.intent, moment.last_intent) != ("resize_track", "tick"):
        return found
    return found.with_requests(Request(AMEND, (("new_number", size),))) if "make that" in found.text.lower() else found


def described(parser: Parser, text: str, moment: Moment, foresee: Foresee) -> Reading | None:
    def head(part: str) -> Reading | Miss:
        return _as_requests(parser, [part], moment, foresee)

    def rest(part: str) -> Reading | Miss:
        return understood(parser, [part], moment, foresee)

    return None if "paused:on" in moment.flags else Description(parser, text, moment, head, rest).reading()


def _as_requests(parser: Parser, texts: Sequence[str], moment: Moment, foresee: Foresee) -> Reading | Miss:
    size = len(words_of(texts[0])) if texts else 0
    if not size:
        return parser.read(texts, moment) or Miss()
    first, exact = first_search(parser, texts, moment)
    if first and exact and not may_run_on(first):
        return first
    from assistant.language.learned.choosing import Choosing
    from assistant.language.learned.pools import pool_in

    text = first.text if first else joined_up(texts[0])
    choosing = Choosing(parser, text, moment, first, foresee)
    if first and exact and (kept := first if choosing.untaught() or choosing.plain else choosing.upheld(first)):
        return kept
    any_words_do = "asking:words" in moment.flags
    unsafe = 1.0 if _X_CARD.search(text) else choosing.unsafe()
    if unsafe >= (TUNING.unsafe_answer if any_words_do else TUNING.unsafe):
        return _as_a_limit(parser, text, moment) or choosing.pause(unsafe)
    if any_words_do:
        return first or Miss()
    answers = first and first.requests[0].intent == ANSWER
    if answers or UNHEARD in text or choosing.untaught():
        return choosing.accounted(choosing.read_whole) if choosing.read_whole else choosing.miss()
    best = pool_in(choosing.parted) or choosing.plain or choosing.best()
    pauses = isinstance(best, Reading) and any(request.intent == PAUSE for request in best.requests)
    if pauses and isinstance(best, Reading) and best.guessed and not best.sure:
        return choosing.pause(unsafe)
    return Reading.exact(text, Request(PAUSE)) if pauses else best


def _is_a_command(parser: Parser, moment: Moment, text: str) -> bool:
    reading = parser.read([text], moment, 2 * TUNING.exact)
    # "Look at you" only sounds like "Luck".
    spelt = reading and all(word.meaning in words_of(text) for word in reading.words if word.role is Role.TEMPLATE)
    return bool(reading and spelt and _is_exact(reading) and reading.noise <= TUNING.little)


def _as_a_limit(parser: Parser, text: str, moment: Moment) -> Reading | None:
    """Whoever calmly names a line or a veil wants it kept, and no pause."""
    found = parser.read([text], replace(moment, likely=frozenset({LIMIT})), 2 * TUNING.exact)
    plain = found and found.sure and not any(word.role in LOOSE for word in found.words)
    return found if plain and not _X_CARD.search(text) else None


def first_search(parser: Parser, texts: Sequence[str], moment: Moment) -> tuple[Reading | None, bool]:
    """The grammar's reading, as far as that is quick to find, and whether it is exact."""
    in_full = len(words_of(texts[0])) <= TUNING.short or len(texts) > 1 or "asking:anything" in moment.flags
    first = parser.read(texts, moment, TUNING.farthest if in_full else 3 * TUNING.exact)
    # People talk things over during a pause, and its choices are short enough to turn up in that talk.
    amid_talk = first and first.noise and "paused:on" in moment.flags
    return first, bool(first and _is_exact(first) and not amid_talk)


def _is_exact(reading: Reading) -> bool:
    """Almost any words pass for a question, so the oracle always gets a second opinion."""
    loose = any(word.role in LOOSE for word in reading.words)
    unsettled = any(QUESTION in dict(request.slots) or is_offer(request.slots) for request in reading.requests)
    return reading.sure and reading.cost <= TUNING.exact * len(reading.requests) and not (loose or unsettled)


def may_run_on(reading: Reading) -> bool:
    """Whether the player's own words in it, or some that were passed over, could hide another meaning."""
    if reading.noise > TUNING.fillers or (reading.noise and _A_BREAK.search(reading.text)):
        return True
    own = (str(value) for request in reading.requests for slot, value in request.slots if slot != _LESSON)
    return any(_A_BREAK.search(words) or len(words_of(words)) >= TUNING.roomy for words in own)


def clauses_told(parser: Parser, text: str, moment: Moment) -> list[str]:
    """What the network makes of each clause, for `explain`."""
    from assistant.language.learned.clauses import Parted

    if not words_of(text):
        return []
    parted, lines = Parted(text, parser.grammar, moment), []
    for clause in parted.clauses:
        likely = sorted(clause.chances.items(), key=lambda pair: -pair[1])[:2]
        labels = ", or ".join(f"{label} ({chance:.0%})" for label, chance in likely if chance >= TUNING.worth_filling)
        lines.append(f'By its meaning, "{parted.written(clause.start, clause.end)}" is {labels or "unclear"}.')
    return lines
