"""The words that a reading did not use, and that the reply must therefore name."""

from collections.abc import Sequence
from itertools import takewhile

from assistant.language.learned.clauses import Parted
from assistant.language.learned.labels import WORDS, is_talk
from assistant.language.learned.network import network
from assistant.language.learned.repairs import taken_back
from assistant.language.learned.signs import SIDE_OF, stem
from assistant.language.learned.told_rolls import ATTACK
from assistant.language.match.account import Role, Word
from assistant.language.match.reading import AMEND, Reading
from assistant.language.words.lexicon import lexicon
from assistant.language.words.tokens import PICTURE, words_of

NAMES = ("character", "part of character", "track")
_CLOSE = 3
_BEARING = {"advantage": "edge", "disadvantage": "edge", "leverage": "leverage"}
_BESIDE = ("and", "with", "while", "for", "plus", "by")
_HELPING = frozenset(map(stem, ("help", "support", "assist", "aid", "back", "hand", "together", "cover")))
_MADE_BY = {"thread": "thread", "clock": "track", "counter": "track", "npc": "character"}
_VAGUE = ("thing", "business", "stuff", "matter", "affair", "situation", "bit")
"""As in "the letter business"."""


def positions(parted: Parted, words: Sequence[Word], *roles: Role) -> list[int]:
    starts = {word.start for word in words if word.role in roles}
    return [at for at, token in enumerate(parted.tokens) if token.start in starts]


def left_out(parted: Parted, reading: Reading) -> list[int]:
    """Words that no request used and that could matter: a number, a name, a picture, a game word, a new word."""
    words, harmless = lexicon(), network().harmless
    said = [token.word for token in parted.tokens]
    filled = {said[at] for at in positions(parted, reading.words, Role.SLOT)}
    story = {word for each in filter(is_talk, reading.requests) for word in words_of(str(dict(each.slots).get(WORDS)))}
    corrects = any(words.corrections.end(said, at) for at in range(len(said))) or any(
        request.intent == AMEND for request in reading.requests
    )

    def is_known(at: int) -> bool:
        return not {"number", *NAMES}.isdisjoint(parted.signs[at])

    def counts(at: int) -> bool:
        told = said[at] in story and {"number", "track"}.isdisjoint(parted.signs[at])
        return is_known(at) and said[at] not in (*filled, "one") and not (told or _counts_heads(said, at))

    def tells(at: int) -> bool:
        # How a blow is struck is only its colour.
        plain = said[at] in harmless or said[at] in words.known or reading.requests[-1].intent == ATTACK or met(at)
        return said[at] not in story and (is_keyword(at) or not plain)

    def met(at: int) -> bool:
        """Whether it names whoever a deed is done to, who has no part in its dice."""
        rolls = [each.intent for each in reading.requests if not is_talk(each)] == ["roll"]
        within = at > 1 and not parted.tokens[at].after_pause and said[at - 1] not in _BESIDE
        return rolls and within and "character" in " ".join(parted.signs[at]) and _HELPING.isdisjoint(map(stem, said))

    def ends_a_phrase(at: int) -> bool:
        last = at + 1 == len(said) or parted.tokens[at + 1].after_pause
        return last and not (parted.tokens[at].after_pause or is_keyword(at)) and {at - 2, at - 3} <= set(slots)

    def is_keyword(at: int) -> bool:
        return not {said[at], said[at].removesuffix("s")}.isdisjoint(words.keywords | parted.grammar.keywords)

    # What the grammar calls narration is not, if the network takes it for part of a request.
    asked = {at for clause in parted.clauses if clause.requesting > 0.5 for at in range(clause.start, clause.end)}
    passed = [at for at in positions(parted, reading.words, Role.STRAY, Role.NARRATION) if at in asked]
    strays = positions(parted, reading.words, Role.STRAY)
    fixed = any(isinstance(value, int) for request in reading.requests for _, value in request.slots)
    meant = positions(parted, reading.words, Role.MEANT)
    # The network may cut the player's own words short.
    slots = [at for at in positions(parted, reading.words, Role.SLOT) if not is_known(at) and said[at] != "i"]
    beside = [
        at
        for at in meant
        if said[at] not in words.known
        and said[at] not in _VAGUE
        and (at - 1 in slots and ends_a_phrase(at) if said[at] in harmless else not {at - 1, at - 2}.isdisjoint(slots))
    ]
    lost = (
        [at for at in passed if (counts(at) and not met(at)) or tells(at) or (at in strays and parted.may_fill(at))]
        + [at for at in meant if counts(at) and not corrects and not (fixed and said[at] == "two") and not met(at)]
        + [at for at in beside if not counts(at)]
        + [at for at in meant if at not in beside and said[at] == PICTURE]
        + positions(parted, reading.words, Role.UNREAD)
        + _second_order(parted, reading, meant)
        + _strange_here(parted, reading, [at for at in meant if said[at] not in story and not corrects])
        + _more_of_a_list(parted, reading, meant)
        + _dice_told(parted, reading)
        + _things_wanted(parted, reading, story)
    )
    return sorted(set(lost) - (taken_back(parted, reading) - set(positions(parted, reading.words, Role.UNREAD))))


def _counts_heads(said: Sequence[str], at: int) -> bool:
    """As in "all three of us" and "you two"."""
    return said[at + 1 : at + 3] in (["of", "us"], ["of", "them"], ["of", "you"]) or said[at - 1 : at] in (
        ["us"],
        ["you"],
    )


def _things_wanted(parted: Parted, reading: Reading, story: set[str]) -> list[int]:
    """In "we should have a thread for that, and a clock", the first half is no aside."""
    said, intents = [token.word for token in parted.tokens], " ".join(each.intent for each in reading.requests)
    unused = (
        at for at in positions(parted, reading.words, Role.NARRATION) if at and said[at - 1] in ("a", "an", "new")
    )
    return [at for at in unused if said[at] not in story and _MADE_BY.get(said[at], "") not in intents]


def _dice_told(parted: Parted, reading: Reading) -> list[int]:
    """What would change a roll is never only story beside it."""
    rolls = [dict(each.slots) for each in reading.requests if each.intent in ("roll", "attack")]
    told = positions(parted, reading.words, Role.NARRATION) if rolls else []
    # The network may hear a bare roll in "run it, double chance".
    said = [token.word for token in parted.tokens]
    mends = any(lexicon().corrections.end(said, at) for at in range(len(said)))
    guessed = positions(parted, reading.words, Role.MEANT) if len(rolls) == 1 and not (mends and rolls[0]) else []
    counted = [
        at for at in guessed if (side := SIDE_OF.get(stem(said[at]))) and not any(side in slot for slot in rolls[0])
    ]
    return counted + [at for at in told if (slot := _BEARING.get(parted.tokens[at].word)) and slot not in rolls[-1]]


def _strange_here(parted: Parted, reading: Reading, meant: list[int]) -> list[int]:
    """No lesson ever added a character and passed over "fox"."""
    idle = [network().legend.idle.get(each.intent) for each in reading.requests if not is_talk(each)]
    if not idle or None in idle:
        return []
    usual = lexicon().known.union(*filter(None, idle))
    return [at for at in meant if parted.tokens[at].word not in usual and not parted.is_in_a_name(at)]


def _more_of_a_list(parted: Parted, reading: Reading, meant: list[int]) -> list[int]:
    """The network may stop at the camera in "she has a camera and a set of picks"."""
    tags = [at for at, word in enumerate(reading.words) if (word.role, word.meaning) == (Role.SLOT, "tag")]
    rest = list(takewhile(meant.__contains__, range(tags[-1] + 1, len(parted.tokens)))) if tags else []
    said = [parted.tokens[at].word for at in rest]
    listed = said[:1] == ["and"] and said[1:2] in (["a"], ["an"], ["some"], ["the"])
    return rest[1:] if listed and reading.requests[-1].intent == "add_tag" else []


def _second_order(parted: Parted, reading: Reading, meant: list[int]) -> list[int]:
    """The network may take "make a clock called Fog, tick it" for one request."""
    said, orders = [token.word for token in parted.tokens], (*lexicon().orders, "give", "make", "fill")
    filled = positions(parted, reading.words, Role.SLOT)
    if len(reading.requests) > 1 or not filled:
        return []
    parted_off = (at for at in meant if parted.tokens[at].after_pause or said[at - 1] in ("and", "then", "plus"))
    # In "the ferryman is Osk, add him", that is the first order and not a second.
    ordered = any(word in orders for word in said[: filled[0]])
    if not (ordered or reading.requests[0].intent.startswith("add_")):
        return []
    later = (at for at in parted_off if at > filled[-1] and said[at] in orders and (ordered or said[at] != "add"))
    start = next(later, len(said))
    return [at for at in meant if at >= start]


def quoted(parted: Parted, places: Sequence[int]) -> tuple[str, ...]:
    """As written. Two that stand close together are one piece, with what lies between."""
    runs: list[list[int]] = []
    for at in places:
        if runs and at - runs[-1][-1] <= _CLOSE:
            runs[-1].append(at)
        else:
            runs.append([at])
    return tuple(parted.written(run[0], run[-1] + 1) for run in runs)
