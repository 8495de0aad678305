"""In "she has a burned hand" and "he's got Roping", only a tag's own words say what kind it is."""

from assistant.language.grammar.graph import SlotPairs
from assistant.language.learned.tuning import TUNING
from assistant.language.match.reading import Reading, Request
from assistant.language.words.lists import is_thing
from assistant.language.words.sheet_words import sheet_words
from assistant.language.words.tokens import words_of

_TAGGING = ("add_tag", "add_character")
_OWNING = frozenset(("has", "have", "got", "gets", "get", "with", "give", "gives", "lends", "hands"))
_GUESSED = ("gear", "trait", "skill", "condition")


def with_kinds(reading: Reading) -> Reading:
    return reading.with_requests(
        *(
            Request(each.intent, _sorted(each.slots, reading.text)) if each.intent in _TAGGING else each
            for each in reading.requests
        )
    )


def _sorted(slots: SlotPairs, line: str) -> SlotPairs:
    """Each tag with its own kind before it, if any kind has changed."""
    said, kind = words_of(line), str(next((value for slot, value in slots if slot == "tag_kind"), "trait"))
    tags: list[tuple[str, str, str]] = []
    for slot, value in slots:
        kind = str(value) if slot == "tag_kind" else kind
        if slot == "tag" and isinstance(value, str):
            own = words_of(value)
            unsaid = kind in _GUESSED and own and _is_only_owned(kind, said, own)
            tags.append((kind, _kind_of(own, kind) if unsaid else kind, value))
    if all(old == new for old, new, _ in tags):
        return slots
    others = (pair for pair in slots if pair[0] not in ("tag", "tag_kind"))
    return (*others, *(pair for _, new, text in tags for pair in (("tag_kind", new), ("tag", text))))


def _is_only_owned(kind: str, said: tuple[str, ...], own: tuple[str, ...]) -> bool:
    """Whether the line says no more than that somebody has it."""
    words, lead = sheet_words(), said[: said.index(own[0])] if own[0] in said else ()
    told = (words.headings[kind], words.verbs["gear"], words.verbs["skill"])
    stated = any(each.end(said, at) for each in told for at in range(len(said)) if said[at] not in own)
    verb = next((word for word in reversed(lead) if word in _OWNING or word in ("is", "'s", "am", "are")), "")
    return verb in _OWNING and not stated


def _kind_of(words: tuple[str, ...], guessed: str) -> str:
    if is_thing(words):
        return "gear"
    from assistant.language.learned.network import network

    chances = network().kinds_of_tag(words)
    likeliest = max(chances, key=chances.__getitem__)
    # A frailty is a choice that the player makes, and a bare tag is never the wrong kind.
    sure = chances[likeliest] >= TUNING.of_that_kind and likeliest != "frailty"
    return likeliest if sure else "trait" if guessed == "gear" != likeliest else guessed
