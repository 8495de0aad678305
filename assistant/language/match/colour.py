"""Story words that may change the table ("I pick up the lantern") or be only colour ("I pick up the pace").

A template marks them with {story=likely} or {story=unlikely}. Whatever keeps the mark is offered, and never just done.
"""

from assistant.language.grammar.graph import SlotPairs
from assistant.language.words.lexicon import lexicon
from assistant.language.words.likeness import forms
from assistant.language.words.tokens import words_of

STORY = "story"
_LONGEST_GEAR = 4
_STATES = ("ed", "en", "ous", "ish", "less", "ful", "sick", "struck", "y", "asleep", "dead")
"""How a word for a state ends. "He is human" and "I am just asking" give no condition."""


def is_offer(slots: SlotPairs) -> bool:
    return any(slot == STORY for slot, _ in slots)


def settled(slots: SlotPairs) -> SlotPairs:
    """Without the mark, if a likely verb has only things that people carry."""
    sure = (STORY, "likely") in slots and ("tag_kind", "gear") in slots and all(map(_is_thing, _tags(slots)))
    return tuple(pair for pair in slots if pair[0] != STORY) if sure else slots


def is_only_colour(slots: SlotPairs) -> bool:
    """Not worth even an offer: "I take the stairs", "Wren is off to the inn"."""
    if not is_offer(slots):
        return False
    tags = _tags(slots)
    if ("tag_kind", "condition") in slots and "_" not in dict(slots):
        return not all(len(tag) == 1 and tag[0].endswith(_STATES) for tag in tags)
    if (STORY, "unlikely") in slots and not all(map(_is_thing, tags)):
        return True
    return any(
        len(tag) > _LONGEST_GEAR or any(word != "of" and word in lexicon().known for word in tag) for tag in tags
    )


def _tags(slots: SlotPairs) -> list[tuple[str, ...]]:
    return [words_of(str(value)) for slot, value in slots if slot == "tag"]


def _is_thing(words: tuple[str, ...]) -> bool:
    """By its head, which is "coil" in "coil of rope". "Sword and run" is no thing."""
    heads = words[: words.index("of")] if "of" in words else words
    return any(not lexicon().things.isdisjoint((head, *dict(forms(head)))) for head in heads[-1:])
