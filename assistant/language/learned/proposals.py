"""The requests that the network proposes for a clause, with their slots filled from the live table."""

import math
import re
from collections.abc import Callable, Container, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, partial
from itertools import pairwise, takewhile

from assistant.language.grammar.graph import Value
from assistant.language.grammar.intents import NUMBER_KINDS, TEXT_KINDS
from assistant.language.learned.clauses import Clause, Parted
from assistant.language.learned.labels import HANDLERS, Talk, label_of
from assistant.language.learned.network import Frame, network
from assistant.language.learned.sentences import worded
from assistant.language.learned.shapes import shapes_of
from assistant.language.learned.signs import is_guarded, nearest_name, refrains, stem
from assistant.language.learned.spans import Span, taggings
from assistant.language.learned.tuning import TUNING
from assistant.language.match.account import Role, Word
from assistant.language.match.free_text import describes
from assistant.language.match.line import PRONOUN
from assistant.language.match.reading import QUESTION, Request
from assistant.language.words.lexicon import lexicon
from assistant.language.words.names import names_index
from assistant.language.words.numbers import numbers_at
from assistant.language.words.tokens import ARTICLES, words_of

_SAID_WITH = {
    # Most games' names are ordinary words: "make an investigation check".
    "switch_game": "play switch change swap use game rules system mode instead try back over load tonight run move",
    # "Ada turns the key" has a person and a thing in it too.
    "pass_tag": "give gave hand pass lend lent toss take took swap transfer steal stole move slip trade sell sold "
    "throw get from over to",
    # "Luis, can you pass the crisps" sends nobody home.
    "remove_player": "leave left go gone home out off remove drop quit away done bye playing table bail head",
    # Any line with a "that" in it sounds a little like taking up an idea.
    "keep_idea": "keep kept take use have like love save stay add yes yeah do go with perfect good great nice sold "
    "works fine accept canon lock want one stick write put make in",
    # "Put that on our sheets" wants no file.
    "export": "export save print write file copy download markdown json lonelog dump send run share document text out",
    # "Ooh, a twist" is a cheer.
    "twist_counter": "counter count track tracker meter points tally how what where many close near check read",
    # "I keep fighting" is the very opposite.
    "withdraw": "withdraw flee fled run ran retreat back out away off leave left escape bolt surrender yield give gave "
    "concede quit bail disengage drop hands down scarper leg split done stop",
    # "Give me death" is a slogan.
    "lethal_stakes": "lethal deadly stakes kill die fatal mortal conflict fight duel keeps nonlethal",
    "meanwhile": "meanwhile opposition elsewhere villain enemy enemies bad cutaway cut offscreen screen other up",
    "restore_backup": "restore back load reload recover revert return use go bring undo from",
    # "It didn't roll" only sounds like "that didn't happen".
    "undo": "undo back scrap scratch reverse rewind cancel mistake wrong erase delete strike revert forget happen "
    "count mean meant retcon oops whoops wipe bin void nix ignore disregard never pretend last accident rid remove",
}
"""A guess at one of these needs one of its words."""
_ASKING = ("is", "are", "does", "did", "has", "was", "am")
_A_FAVOUR = re.compile(r"(can|could|would|will) you (is|are|was|does|did|has)\b", re.IGNORECASE)
"""It wants a request after it, so a question there was misheard."""
_PROSE = ("text", "premise", "setting", "what")
_OF_THE_RECORD = (
    "notes",
    "list",
    "journal",
    "story",
    "later",
    "down",
    "clue",
    "detail",
    "secret",
    "log",
    "quest",
    "tonight",
)
_LEADING = ("of", "the", "off", "from")
TAKING_AWAY = ("close", "remove", "delete", "erase", "resolve")
BEYOND_UNDO = ("restore_backup", "reveal_truth", "reveal_secret")
"""Too grave to be done on a likeness of meaning, so these are only offered."""


@dataclass(frozen=True)
class Proposal:
    request: Request
    sentence: str
    words: tuple[Word, ...]
    fit: float
    """The chance that its slots are right, if its label is."""
    misgivings: frozenset[str]
    """What in the words tells against it."""


def proposals_for(parted: Parted, clause: Clause) -> Iterator[Proposal]:
    likely = sorted(network().legend.frames.keys() & clause.chances.keys(), key=lambda each: -clause.chances[each])
    said = {stem(token.word) for token in parted.tokens}
    for label in likely[: TUNING.labels_tried]:
        worth = clause.chances[label] >= TUNING.worth_filling and (label != HANDLERS[Talk.OPEN] or clause.asks)
        worth &= not (label.startswith("add_") and parted.tokens[clause.start].word in TAKING_AWAY)
        worth &= not (label.endswith("?") and _A_FAVOUR.match(parted.written(clause.start, clause.end)))
        worth &= label not in _SAID_WITH or not said.isdisjoint(map(stem, _SAID_WITH[label].split()))
        proposal = _propose(parted, clause, label) if worth else None
        if proposal and (not proposal.misgivings or clause.chances[label] >= TUNING.despite_misgivings):
            yield proposal


def _misgivings(parted: Parted, clause: Clause, label: str, slots: Mapping[int, str]) -> frozenset[str]:
    own = range(clause.start, clause.end)
    said = [token.word for token in parted.tokens]
    changes = not parted.grammar.intents[label.removesuffix("?")].reads
    guarded = is_guarded(said[clause.start : clause.end], [slots.get(at, "") for at in own])
    found = {
        "asks": changes
        and said[clause.start] in _ASKING
        and "before question" in parted.signs[clause.end - 1]
        and not label.startswith("roll"),
        "refrains": changes and refrains([said[at] for at in own if at not in slots]),
        "guarded": changes and guarded and label not in network().legend.denying,
    }
    return frozenset(name for name, holds in found.items() if holds)


def _propose(parted: Parted, clause: Clause, label: str) -> Proposal | None:
    intent = label.removesuffix("?")
    frames = [each for each in _frames(parted, label) if _may_amend(parted, clause, dict(each.fixed).get("intent"))]
    value_of = cache(partial(_value, parted, intent))
    for spans, odds in _taggings(parted, clause, intent, {slot for each in frames for slot in each.slots}, value_of):  # noqa: B007
        fitting = [frame for frame in frames if sorted(frame.slots) == sorted(span.slot for span in spans)]
        if fitting and all(_are_listed(parted, intent, *pair) for pair in pairwise(spans)):
            break
    else:
        return None
    values, fit = list(map(value_of, spans)), math.exp(odds)
    own = {pair for frame in frames for pair in frame.fixed}
    order = tuple(slot for slot, _, _ in spans)
    frame = max(fitting, key=lambda each: (_likelihood(clause, each.fixed, own), each.slots == order))
    waiting = [(span[0], value) for span, value in zip(spans, values, strict=True) if value is not None]
    filled = [waiting.pop([each[0] for each in waiting].index(slot)) for slot in frame.slots]
    slots = {at: slot for slot, start, end in spans for at in range(start, end)}
    # One word that the grammar lacks is too little to go on.
    alone = len(parted.tokens) - (parted.tokens[0].word == "the") == 1
    if alone and not (parted.grammar.intents[intent].reads or "?" in parted.text):
        return None
    return Proposal(
        Request(intent, (*frame.fixed, *filled)),
        worded(frame, [value for _, value in filled]),
        tuple(
            Word(token.start, token.end, *((Role.SLOT, slots[at]) if at in slots else (Role.MEANT, "")))
            for at, token in enumerate(parted.tokens[clause.start : clause.end], clause.start)
        ),
        fit * _likelihood(clause, frame.fixed, own),
        _misgivings(parted, clause, label, slots),
    )


def _likelihood(clause: Clause, fixed: Container[object], own: set[tuple[str, int | str]]) -> float:
    chances = {pair: float(clause.fixed[network().fixed[pair]]) for pair in own}
    return math.prod(chance if pair in fixed else 1 - chance for pair, chance in chances.items())


def _are_listed(parted: Parted, intent: str, one: Span, other: Span) -> bool:
    """Two new tags have a comma or an "and" between them."""
    between = parted.tokens[one.end : other.start + 1]
    apart = any(token.after_pause or lexicon().joiners.end([token.word], 0) for token in between)
    return apart or one.slot != other.slot or not _names(parted, intent, one.slot)[1]


def _frames(parted: Parted, label: str) -> list[Frame]:
    allow = shapes_of(parted.grammar, label.removesuffix("?")).allow
    return list(filter(allow, network().legend.frames.get(label, ())))


def _may_amend(parted: Parted, clause: Clause, intent: object) -> bool:
    """A correction is of the last request, unless its own words point to another."""
    return intent in (None, parted.moment.last_intent) or clause.chances.get(str(intent), 0) >= TUNING.worth_seeking


def _taggings(
    parted: Parted, clause: Clause, intent: str, slots: set[str], value_of: Callable[[Span], Value | None]
) -> Iterator[tuple[list[Span], float]]:
    def worth(span: Span) -> float | None:
        value = value_of(span)
        if value is None or _is_cut(parted, span, value) or _ends_another_name(parted, span, value):
            return None
        return -TUNING.stranger * lacks_a_name(parted, Request(intent, ((span.slot, value),)))

    tags = [network().tags[f"{part}{slot}"] for slot in sorted(slots) for part in "BI"]
    return taggings(parted.seen.tags[clause.start : clause.end][:, [0, *tags]], sorted(slots), clause.start, worth)


def _is_cut(parted: Parted, span: Span, value: Value) -> bool:
    """Whether the words beside it belong to it."""
    tokens, first, last = parted.tokens, span.start, span.end - 1
    onward = list(takewhile(lambda token: not token.after_pause, tokens[span.end : span.end + 2]))
    if isinstance(value, int):
        # "The one bare die" shows no face.
        return (
            span.slot.endswith("face")
            and value == 1
            and any(token.word == "die" for token in onward)
            and onward[0].word != "on"
        )
    if not isinstance(value, str) or tokens[first].word[0] == "'":
        return isinstance(value, str)
    if not parted.is_in_a_name(first) and _goes_on_a_title(parted, first):
        return True
    if span.slot in ("tag", "name") and first and not parted.is_in_a_name(first) and _is_described(parted, first):
        return True
    if not onward:
        return any(token.glued for token in tokens[span.end : span.end + 1])
    if span.slot in _PROSE and _runs_on(parted, span.end):
        return True
    # "Rescue the cook" is not "rescue the pilot".
    goes_on = len(onward) > 1 and onward[0].word in ARTICLES and onward[1].word not in lexicon().known
    if span.slot == "thread" and goes_on and not parted.is_in_a_name(span.end + 1):
        return True
    # "Wave 3" is not Wave 2 and a three, and "Sword +1" is one name, where "Wren's" is a name and more.
    numbered = any(map(lexicon().is_number, words_of(value)[-1:])) and "number" not in parted.signs[last]
    glued = onward[0].glued and onward[0].word[0] != "'"
    titled = not (parted.is_in_a_name(last) or parted.is_in_a_name(span.end)) and _goes_on_a_title(parted, span.end)
    return glued or titled or tokens[last].word in _LEADING or (numbered and lexicon().is_number(onward[0].word))


def _runs_on(parted: Parted, at: int) -> bool:
    """A premise does not stop at "a thief in a canal" with "city" to come, nor a note at "the abbey" before "well"."""
    said = [token.word for token in takewhile(lambda token: not token.after_pause, parted.tokens[at:])]
    if at + 1 == len(parted.tokens) and said[0] in lexicon().nouns:
        return True
    one_clause = not (parted.seen.starts[at : at + len(said)] > TUNING.may_part).any()
    bookish = {*lexicon().keywords, *lexicon().orders, *_OF_THE_RECORD}
    return (
        one_clause
        and bookish.isdisjoint(map(stem, said))
        and bookish.isdisjoint(said)
        and said[-1] not in lexicon().known
    )


def _is_described(parted: Parted, at: int) -> bool:
    return at > 1 and describes(parted.tokens, at - 1) and "capital" not in parted.signs[at]


def _goes_on_a_title(parted: Parted, at: int) -> bool:
    """As "Deep" does in "Waist Deep Water". Any line may open with a capital, but not with an unknown word."""
    if not at or "capital" not in parted.signs[at] or parted.tokens[at].after_pause or parted.is_in_a_name(at - 1):
        return False
    word, known = parted.tokens[at - 1].word, network().harmless | lexicon().known
    opens = at == 1 and parted.text[parted.tokens[0].start].isupper()
    inside = "capital" in parted.signs[at - 1] and "after stop" not in parted.signs[at - 1]
    return (opens or inside) and word not in known


def _ends_another_name(parted: Parted, span: Span, value: Value) -> bool:
    """The "Tom" of "Old Tom" is not Young Tom."""
    before, own = parted.signs[span.start - 1] if span.start else [], parted.signs[span.start]
    in_part = any(sign.startswith("part of") and sign[8:] not in own for sign in own)
    joined = "capital" in before and "after stop" not in before and not parted.tokens[span.start].after_pause
    return in_part and joined and value != parted.written(span.start, span.end)


def _value(parted: Parted, intent: str, span: Span) -> Value | None:
    (slot, start, end), grammar = span, parted.grammar
    said, text = tuple(token.word for token in parted.tokens[start:end]), parted.written(start, end)
    kinds = shapes_of(grammar, intent).kinds.get(slot, ())
    counting = [kind for kind in kinds if grammar.kinds.get(kind, kind) in NUMBER_KINDS]
    ways = ("count", "signed") if "signed" in counting else ("count",) * bool(counting)
    if found := [(cost, n) for way in ways for last, n, cost in numbers_at(parted.tokens, start, way) if last == end]:
        return min(found, key=lambda pair: pair[0])[1]
    if len(said) == 1 and any(said[0] in grammar.pronouns.get(kind, ()) for kind in kinds):
        return PRONOUN + said[0]
    names, free = _names(parted, intent, slot)
    if names and (near := names_index(names).find(said, free)) and not (free and near[1]):
        return near[0]
    if free:
        return text + "?" * (slot == QUESTION and parted.text[parted.tokens[end - 1].end :].startswith("?"))
    if names is None or all(word in lexicon().known for word in said):
        return None
    return nearest_name(text, names) or text


def _names(parted: Parted, intent: str, slot: str) -> tuple[tuple[str, ...] | None, bool]:
    """The table's names for a slot, if it takes any; and whether it takes the player's own words."""
    kinds = {
        kind: parted.grammar.kinds.get(kind, kind) for kind in shapes_of(parted.grammar, intent).kinds.get(slot, ())
    }
    live = [parted.moment.names.get(kind, ()) for kind, base in kinds.items() if base == "live"]
    names = tuple(dict.fromkeys(name for each in live for name in each)) if live else None
    return names, any(base in TEXT_KINDS for base in kinds.values())


def lacks_a_name(parted: Parted, request: Request) -> bool:
    """Whether it has a name that the table lacks, where only the table's will do."""
    for slot, value in request.slots:
        names, free = _names(parted, request.intent, slot)
        if names is not None and not free and isinstance(value, str) and value[0] != PRONOUN and value not in names:
            return (slot, value) not in shapes_of(parted.grammar, request.intent).fixed
    return False


def fixed_chance(parted: Parted, clause: Clause, request: Request, said: Container[str]) -> float:
    """The chance of the slots that a wording implies, such as an NPC's side. `said` are those that words fill."""
    own = {pair for frame in _frames(parted, label_of(request)) for pair in frame.fixed if pair[0] not in said}
    return _likelihood(clause, request.slots, own)
