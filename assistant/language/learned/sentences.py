"""A request as a person would say it, for "Did you mean"."""

import re
from collections.abc import Sequence

from assistant.language.grammar.graph import Value
from assistant.language.learned.labels import label_of
from assistant.language.learned.network import Frame, network
from assistant.language.match.line import PRONOUN
from assistant.language.match.reading import Request
from assistant.language.words.wording import spelt

_PEOPLE = ("character", "attacker", "target", "hero", "foe")
# As the subject, the object and the owner.
_FORMS = (("your character",) * 2 + ("your character's",), ("he", "him", "his"), ("she", "her", "her"))
_PRONOUNS = {"i": _FORMS[0], "me": _FORMS[0], "my": _FORMS[0]} | {form: each for each in _FORMS[1:] for form in each}


def worded(frame: Frame, values: Sequence[Value]) -> str:
    sentence = frame.sentence
    for at, value in enumerate(values):
        blank = f"{{{at}}}"
        if frame.slots[at] in _PEOPLE:
            sentence = sentence.replace(f"the {blank}", blank)
        if forms := _PRONOUNS.get(str(value).removeprefix(PRONOUN)) if str(value).startswith(PRONOUN) else None:
            sentence = sentence.replace(f"{blank}'s", forms[2]).replace(blank, forms[not sentence.startswith(blank)])
    sentence = re.sub(r"^(\{\d\}|someone|he|she|your character) have\b", r"\1 has", sentence)
    sentence = re.sub(
        r"^(\{\d\}|someone|he|she|your character) (attack|dodge|roll|give|spend|bank)\b", r"\1 \2s", sentence
    )
    # Notation keeps its digits, and is spelt out when it is spoken.
    shown = (value if isinstance(value, int) and "d{" in sentence else _shown(value) for value in values)
    text = re.sub(r"\bthe (?=([Tt]he|someone)\b)", "", sentence.format(*shown))
    text = re.sub(r"\b(\w+) (chance|risk) di(c?e)\b", _agreeing, text)
    text = re.sub(r"\ba (?=[aeioAEIO])(?!one)", "an ", text.replace(" a a ", " a "))
    return re.sub(r"(?<=\d) (?=d\d)", "", text)


def _agreeing(dice: re.Match[str]) -> str:
    return f"{dice[1]} {dice[2]} {'die' if dice[1] in ('one', 'a', 'another', 'more', 'extra') else 'dice'}"


def _shown(value: Value) -> str:
    if isinstance(value, tuple):
        return " or ".join(value)
    return spelt(value) if isinstance(value, int) else value.removeprefix(PRONOUN).removesuffix("?")


def sentences_for(requests: Sequence[Request]) -> str | None:
    sentences = list(filter(None, map(_sentence_for, requests)))
    if len(sentences) < len(requests):
        return None
    return ", then ".join((*(each.rstrip("?.") for each in sentences[:-1]), *sentences[-1:]))


def _sentence_for(request: Request) -> str | None:
    """None for a shape of request that the training never met."""
    pairs = [pair for pair in request.slots if pair[0] != "_"]
    for frame in network().legend.frames.get(label_of(request), ()):
        rest = [pair for pair in pairs if pair not in frame.fixed]
        if len(rest) + len(frame.fixed) == len(pairs) and sorted(slot for slot, _ in rest) == sorted(frame.slots):
            return worded(frame, [rest.pop([each for each, _ in rest].index(slot))[1] for slot in frame.slots])
    return None
