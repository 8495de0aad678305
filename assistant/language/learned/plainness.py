"""Sentences that the grammar reads word for word, and that the network therefore may not overrule.

The scales are fitted on unusual wordings, so they trust the manual's own sentences too little.
"""

from itertools import groupby

from assistant.language.learned.clauses import Parted
from assistant.language.learned.labels import Talk, label_of
from assistant.language.learned.leftovers import NAMES, positions
from assistant.language.learned.network import network
from assistant.language.learned.repairs import signals
from assistant.language.learned.tuning import TUNING
from assistant.language.match.account import Role
from assistant.language.match.colour import is_offer
from assistant.language.match.reading import AMEND, QUESTION, Reading
from assistant.language.words.lexicon import lexicon
from assistant.language.words.lists import is_thing
from assistant.language.words.tokens import words_of
from assistant.language.words.wording import sentences_in

_ACCOUNTED = (Role.TEMPLATE, Role.SLOT, Role.JOINER, Role.FILLER, Role.LITTLE, Role.CORRECTION)
_PLAYERS = frozenset(
    ("i", "me", "my", "we", "us", "our", "you", "your", "anyone", "anybody", "everyone", "this", "that")
)
_PROSE = ("where", "what", "setting", "text")
"""Slots whose words may well name somebody."""
_WITHIN_A_TITLE = ("of", "the", "and", "in", "a", "by", "to", "with", "'s")
_A_FORMULA = 3
"""So many of a template's words are no accident."""


def is_plain(parted: Parted, reading: Reading) -> bool:
    if len(reading.requests) > 1 or len(reading.words) != len(parted.tokens) or not is_word_for_word(parted, reading):
        return False
    request, own = reading.requests[0], _own_words(parted, reading)
    fixed = sum(word.role in (Role.TEMPLATE, Role.CORRECTION) for word in reading.words)
    if QUESTION in dict(request.slots):
        framed = fixed > _A_FORMULA and len(parted.clauses) == 1 and parted.clauses[0].requesting > TUNING.surely_talk
        framed &= not signals(parted, surely=True)
        return (
            framed
            or _rolls_to(parted, reading)
            or _is_of_the_fiction(parted, label_of(request))
            or _has_its_dice(parted, reading)
        )
    if is_offer(request.slots):
        return False
    aim = dict(request.slots).get("tag_kind") in ("goal", "motive")
    if not all(_is_tidy(parted, run, prose=aim or reading.words[run[0]].meaning in _PROSE) for run in own):
        return False
    label, whole = label_of(request), parted.clause(0, len(parted.tokens))
    chance, alone = whole.chances.get(label, 0), len(parted.clauses) == 1
    asking = whole.requesting > 1 - TUNING.surely_talk
    formula = asking and fixed >= _A_FORMULA and (alone or not request.slots)
    if request.intent == AMEND:
        return formula and reading.cost < TUNING.formula
    if not own and parted.grammar.intents[request.intent].reads and reading.cost <= TUNING.fillers:
        return True
    if fixed > 1 and reading.cost <= TUNING.exact and [slot for slot, _ in request.slots] == ["where"] and alone:
        return True  # "Cut to the mine" sounds like story, and opens a scene.
    if request.intent == "start_scene" and fixed > _A_FORMULA and dict(request.slots).keys() == {"where", "what"}:
        return True  # Its aim sounds like a question.
    things = [words_of(str(value)) for slot, value in request.slots if slot == "tag"]
    if ("tag_kind", "gear") in request.slots and things and all(map(is_thing, things)) and reading.cost < 1 and alone:
        return True  # "I grab the crowbar" is story too.
    ordered = parted.tokens[0].word in (*lexicon().orders, "roll")
    if (
        request.intent == "note"
        and fixed > 1
        and reading.words[0].role is Role.TEMPLATE
        and (alone or _orders_nothing(parted, fixed))
    ):
        return True  # Any words may follow "jot down that".
    if request.intent == "meanwhile" and request.slots:
        return True  # The opposition's move is story, and is awaited.
    if request.intent in ("set_setting", "set_premise") and fixed >= _A_FORMULA and len(sentences_in(parted.text)) == 1:
        return True  # Its description sounds like story.
    if all(_is_a_title(parted, run) for run in own) and request.slots:
        return formula or ordered or chance >= TUNING.worth_filling
    likeliest = all(chance >= other for each, other in whole.chances.items() if each not in tuple(Talk))
    if formula and (ordered or likeliest or not request.slots or reading.cost < TUNING.formula):
        return True
    if max(chance, parted.clauses[0].chances.get(label, 0)) < TUNING.plainly_meant:
        return False
    met = {slot for frame in network().legend.frames.get(label, ()) for slot in (*frame.slots, *dict(frame.fixed))}
    if not met.issuperset(slot for slot, _ in request.slots if slot != "_") or _runs_on_as_story(parted, own):
        return True
    slots = {at: reading.words[at].meaning for run in own for at in run}
    return alone and min(parted.slot_chances(slots, slots, label), default=1) >= TUNING.may_part


def _orders_nothing(parted: Parted, start: int) -> bool:
    said = {token.word for token in parted.tokens[start + 1 :]}
    return "?" not in parted.text and said.isdisjoint((*lexicon().orders, *lexicon().keywords, "give", "make", "then"))


def is_a_formula(parted: Parted, reading: Reading) -> bool:
    """Several of a template's words, with nothing else but the table's names and numbers."""
    fixed = sum(word.role is Role.TEMPLATE for word in reading.words)
    given = all(_is_given(parted, at) for at in positions(parted, reading.words, Role.SLOT))
    exact = reading.sure and reading.cost <= TUNING.exact and reading.noise <= TUNING.little
    return (
        exact and given and fixed >= _A_FORMULA and len(reading.requests) == 1 and reading.requests[0].intent != AMEND
    )


def is_word_for_word(parted: Parted, reading: Reading) -> bool:
    said = {token.start: token.word for token in parted.tokens}
    spelt = all(word.meaning == said.get(word.start) for word in reading.words if word.role is Role.TEMPLATE)
    accounted = all(word.role in _ACCOUNTED for word in reading.words)
    return reading.sure and reading.noise <= TUNING.little and spelt and accounted


def _is_of_the_fiction(parted: Parted, label: str) -> bool:
    """A question with none of the players in it is seldom an aside, when it is put to the assistant."""
    clause, *others = parted.clauses
    personal = not _PLAYERS.isdisjoint(token.word for token in parted.tokens)
    likeliest = max(clause.chances, key=clause.chances.__getitem__)
    nearly = clause.chances.get(label, 0) * TUNING.oracle_favoured >= clause.chances[Talk.ASIDE]
    # If it looks like nothing at all, it is taken for what most questions are.
    unlike = clause.chances[likeliest] < TUNING.like_nothing
    return (unlike or (likeliest == Talk.ASIDE and nearly and not personal)) and not others and parted.text[-1] == "?"


def _rolls_to(parted: Parted, reading: Reading) -> bool:
    """ "Ada rolls to dodge the cart" sounds like story. "Ada rolls to her feet" is."""
    said = [token.word for token in parted.tokens]
    at = next((at for at, word in enumerate(reading.words) if word.meaning == QUESTION), 0)
    led = said[max(at - 2, 0) : at] in (["roll", "to"], ["rolls", "to"]) and not parted.tokens[at].after_pause
    return led and said[at] not in lexicon().subjects and not any(each.after_pause for each in parted.tokens[at:])


def _has_its_dice(parted: Parted, reading: Reading) -> bool:
    """In "does Odo agree, with disadvantage?" the game's words stand apart, so it asks nothing about the rules."""
    asked = [at for at, word in enumerate(reading.words) if word.meaning == QUESTION]
    said, rest = {parted.tokens[at].word for at in asked}, parted.tokens[max(asked, default=0) + 1 :]
    of_somebody = any("capital" in parted.signs[at] for at in asked) and said.isdisjoint(_PLAYERS | lexicon().keywords)
    return of_somebody and bool(rest) and rest[0].after_pause and rest[0].word == "with"


def has_own_words(parted: Parted, reading: Reading) -> bool:
    return any(len(run) > 1 for run in _own_words(parted, reading))


def _own_words(parted: Parted, reading: Reading) -> list[list[int]]:
    """The places of each run of words that fills a slot, and is neither the table's nor the grammar's."""
    runs = groupby(range(len(reading.words)), lambda at: reading.words[at][2:4])
    filling = (list(run) for (role, _), run in runs if role is Role.SLOT)
    return [run for run in filling if not all(_is_given(parted, at) for at in run)]


def _is_given(parted: Parted, at: int) -> bool:
    word = parted.tokens[at].word
    named = not parted.kinds_of_name.isdisjoint(parted.signs[at])
    return named or lexicon().is_number(word) or word in lexicon().known


def _is_tidy(parted: Parted, run: list[int], *, prose: bool) -> bool:
    """Free words that a template cut badly start with a little word, or hold a name or a second thought."""
    said = [token.word for token in parted.tokens[run[0] : run[-1] + 1]]
    if not prose and any(not set(NAMES).isdisjoint(parted.signs[at]) for at in run[1:]):
        return False
    small = (at for at in range(1, len(said)) if "capital" not in parted.signs[run[at]])
    corrects = any(lexicon().corrections.end(said, at) or said[at] in ("no", "er") for at in small)
    ragged = said[0] in ("that", "this", "for", "what", "called", "named") or lexicon().is_light(said[-1])
    capitals = ["capital" in parted.signs[at] for at in run]
    ragged |= not prose and capitals[:2] == [False, False] and capitals[-1] and "of" not in said
    ragged |= said[0] in ("a", "an") and any(parted.tokens[at].after_pause for at in run[1:])
    return not corrects and (
        not ragged or _is_a_title(parted, run) or said[-1] in ("them", "him", "her", "it", "me", "us")
    )


def _is_a_title(parted: Parted, run: list[int]) -> bool:
    inner = (at for at in run[1:-1] if parted.tokens[at].word not in _WITHIN_A_TITLE)
    written = {run[0] or run[-1], *inner, run[-1]}
    numbered = len(run) > 1 and parted.tokens[run[-1]].word.isdigit()
    return all(
        "capital" in parted.signs[at] or parted.tokens[at].glued for at in written - {run[-1] if numbered else -1}
    )


def _runs_on_as_story(parted: Parted, own: list[list[int]]) -> bool:
    """As in "his motive is they killed my brother, so I hunt them"."""
    first, *others = parted.clauses
    inside = bool(own) and own[-1][0] + TUNING.roomy <= first.end and own[-1][-1] + 1 == len(parted.tokens)
    return inside and all(
        each.chances[Talk.STORY] > 0.5 and "after stop" not in parted.signs[each.start] for each in others
    )
