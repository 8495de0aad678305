"""How the table differs from before, in words."""

from assistant.engine.offers import GONE, Fact
from assistant.language.words.tokens import words_of
from assistant.language.words.wording import listed

_MOST_UNTOLD = 3


def differences(before: list[Fact], after: list[Fact], *, undoing: str | None = None) -> list[str]:
    """How the table now differs. What the words of an undone turn make plain is left out."""
    old, new = ({(fact.group, fact.label): fact for fact in facts} for facts in (before, after))
    told = []
    for place, fact in new.items():
        if place not in old:
            told.append(_arrival(fact, "new" if undoing is None else "back"))
        elif fact != old[place]:
            told += _tag_changes(old[place], fact, undoing) if fact.tags is not None else [str(fact)]
    for place, fact in old.items():
        if place not in new and fact.label.casefold() not in (undoing or "").casefold():
            told.append(_departure(fact))
    return told


def untold(before: list[Fact], after: list[Fact], reply: str) -> list[str]:
    """What a corrected turn had changed, and the new reply does not mention."""
    told = {"'s", *words_of(reply)}
    old, new = ([fact for fact in facts if not told.issuperset(words_of(fact.label))] for facts in (before, after))
    places = {(fact.group, fact.label) for fact in new}
    kept = [fact for fact in old if (fact.group, fact.label) in places]
    gone = (f"{fact.label}: taken back" for fact in old if fact not in kept)
    # One tag in place of another goes without saying. One tag in place of two does not.
    sheets = {fact.label: fact.tags for fact in after if fact.tags is not None and fact not in new}
    lost = (
        f"{fact.label} no longer has {listed(tag for tag in fact.tags or () if tag not in sheets[fact.label])}"
        for fact in before
        if fact.label in sheets and len(fact.tags or ()) > len(sheets[fact.label])
    )
    return [*differences(kept, new), *gone, *lost][:_MOST_UNTOLD]


def _arrival(fact: Fact, how: str) -> str:
    if fact.tags is not None:
        return f"{fact.label} is {how}"
    return str(fact) if fact.value else f"{how} in the {fact.group.lower()}: {fact.label}"


def _departure(fact: Fact) -> str:
    if fact.tags is not None or fact.group == "Tracks":
        return f"{fact.label} is gone"
    return f"{fact.label}: cleared" if fact.value else f"Gone from the {fact.group.lower()}: {fact.label}"


def _tag_changes(old: Fact, new: Fact, undoing: str | None) -> list[str]:
    had, has = old.tags or (), new.tags or ()
    told = []
    if gained := [tag for tag in has if tag not in had]:
        told.append(f"{new.label} has {listed(gained)}{'' if undoing is None else ' again'}")
    if lost := [tag for tag in had if tag not in has]:
        told.append(f"{new.label} no longer has {listed(lost)}")
    was_gone, is_gone = old.kind == GONE, new.kind == GONE
    if was_gone != is_gone:
        told.append(f"{new.label} is {'gone from' if is_gone else 'back in'} the story")
    return told
