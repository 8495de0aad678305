"""Lines, which stay out of the story, and veils, which happen out of sight. Nobody is told who asked for one."""

import re
from dataclasses import dataclass

from assistant.campaign.table import Entry, Table
from assistant.engine.asking import Refusal
from assistant.engine.kit import Kit
from assistant.engine.offers import Names
from assistant.engine.play import Play
from assistant.language.match.replies import Phrasing, without_lead_in
from assistant.language.words.lexicon import lexicon
from assistant.language.words.likeness import forms
from assistant.language.words.names import key
from assistant.language.words.tokens import words_of
from assistant.language.words.wording import counted, listed, summed_up

KINDS = ("line", "veil")
_VAGUE = {"anything", "everything", "involving", "stuff", "things", "graphic", "no", "scenes", "descriptions"}
_ANOTHER = re.compile(
    r"(?:,? and|,) (?:(?:put |add )?(?:a|another) (?=\w+(?::| on| over| for| at| around) )|(?=veil ))"
    r"(line|veil)(?::| on| over| for| at| around)? ",
    re.IGNORECASE,
)
_A_REASON = re.compile(
    r"[.?!] (?=(?:i|it|that|sorry|thanks|thank)\b)| (?=i (?:don'?t|do not|can'?t|cannot|hate)\b)", re.IGNORECASE
)
"""It is not kept, since it would tell who asked."""


@dataclass(frozen=True)
class Limit:
    kind: str
    text: str


LIMITS: Entry[tuple[Limit, ...]] = Entry("people", "limits", tuple[Limit, ...], ())

KIT = Kit("commands/limits")
KIT.offer(Names("limit", lambda table: (limit.text for limit in table.get(LIMITS))))


def texts(table: Table, kind: str) -> list[str]:
    return [limit.text for limit in table.get(LIMITS) if limit.kind == kind]


def _stems(text: str) -> set[str]:
    words = {word for word in words_of(text) if word not in lexicon().known and word not in _VAGUE}
    return words | {form for word in words for form, _ in forms(word)}


def allows(table: Table, text: str) -> bool:
    """Whether the assistant may bring this up itself: it shares no telling word with any line or veil."""
    limits = table.get(LIMITS)
    return not limits or all(_stems(limit.text).isdisjoint(_stems(text)) for limit in limits)


def _keep(play: Play, kind: str, said: str) -> None:
    """Commas part several. "Harm to children and animals" stays whole, since its halves would lose their sense."""
    said = _A_REASON.split(said)[0]
    parts = (without_lead_in(part.strip(" .!?"), "before_a_limit") for part in re.split(r"[,;]", said))
    parts = (part if (rest := Phrasing(part).closing("after_a_limit")) is None else rest for part in parts)
    new = list(dict.fromkeys(part for part in parts if part and part.lower() not in ("that", "this")))
    if not new:
        raise Refusal(f"A {kind} needs some words.")
    others = (limit for limit in play.table.get(LIMITS) if key(limit.text) not in map(key, new))
    play.table.set(LIMITS, (*others, *(Limit(kind, text) for text in new)))
    play.say(f"New {kind}{'s' * (len(new) > 1)}: {listed(new)}")


@KIT.handles("add_limit", unsigned=True)
def add(play: Play) -> None:
    kind = play.slots.word("kind", "line")
    ask = "What must stay out of the story?" if kind == "line" else "What should happen only out of sight?"
    first, *others = _ANOTHER.split(play.slots.text("limit", ask))
    for each, said in ((kind, first), *zip(map(str.lower, others[::2]), others[1::2], strict=True)):
        _keep(play, each, said)


@KIT.handles("list_limits", aside=True)
def read(play: Play) -> None:
    kinds = [play.slots.word("kind")] if "kind" in play.slots else KINDS
    if any(texts(play.table, kind) for kind in kinds):
        play.say(*(summed_up(texts(play.table, kind), kind, f"No {kind}s") for kind in kinds))
    else:
        play.say(f"There are no {listed((f'{kind}s' for kind in kinds), 'or')} yet")
        play.gloss(f"Say add a {kinds[0]}, and what it is")


@KIT.handles("remove_limit", unsigned=True)
def remove(play: Play) -> None:
    kind, limits = play.slots.word("kind"), play.table.get(LIMITS)
    among = [each.text for each in limits if kind in ("", each.kind)]
    last = play.slots.number("last", default=0)
    if last > len(among):
        raise Refusal(f"There {'is' if len(among) == 1 else 'are'} {counted(len(among), kind)}.")
    lifted = among[-last:] if last > 0 else [play.slots.pick("limit", among, kind or "line or veil")]
    play.table.set(LIMITS, tuple(each for each in limits if each.text not in lifted))
    play.say(f"No longer a {next(each.kind for each in limits if each.text in lifted)}: {listed(lifted)}")
