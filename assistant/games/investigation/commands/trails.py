"""Three trails to each hiding tag: a person, a place and a thing. They are the GM's, until the crew is given one."""

from dataclasses import dataclass, replace

from assistant.campaign.table import Register, Table
from assistant.commands.dice import tables
from assistant.engine import content
from assistant.engine.kit import Kit
from assistant.engine.play import Play
from assistant.games.investigation import CONTENT
from assistant.games.investigation.commands import question, truth
from assistant.games.investigation.commands.question import HIDING

_KINDS = {"person": "A person who knows", "place": "A place that shows it", "thing": "A thing that proves it"}


@dataclass(frozen=True)
class Trail:
    tag: int
    kind: str
    text: str


TRAILS = Register("secrets/trails", Trail)
OFFERED = Register("investigation/offered", bool)
"""The trails, by number, that have been brought to the crew."""

KIT = Kit("games/investigation/trails")


def _to(table: Table, tag: int) -> dict[int, Trail]:
    trails = [(number, trail) for number, trail in table.all(TRAILS).items() if trail.tag == tag]
    return dict(sorted(trails, key=lambda pair: list(_KINDS).index(pair[1].kind)))


def _write(table: Table, trail: Trail) -> None:
    for number, old in _to(table, trail.tag).items():
        if replace(old, text=trail.text) == trail:
            table.remove(TRAILS, number)
    table.add(TRAILS, trail)


def _rolled(play: Play, kinds: list[str]) -> list[str]:
    return tables.draw(play, *(content.load(CONTENT / "trails.yaml")[kind] for kind in kinds))


@KIT.handles("add_secret_trail", secret=True)
def add(play: Play) -> None:
    tag, kind = question.pick_tag(play, "To which tag?"), play.slots.pick("kind", list(_KINDS), "kind of trail")
    _write(play.table, Trail(tag, kind, play.slots.text("text", "What is the trail?")))
    play.say(f"Kept the {kind} trail to {play.table.one(HIDING, tag)}")


@KIT.handles("roll_trails", secret=True)
def roll(play: Play) -> None:
    """For a tag, it fills only the gaps, unless a kind is named."""
    slots, table = play.slots, play.table
    tag = question.pick_tag(play) if "hiding" in slots else None
    play.doing.secret = tag is not None
    written = [trail.kind for trail in _to(table, tag).values()] if tag else []
    kinds = [kind for kind in _KINDS if (kind in slots.all("kind") if "kind" in slots else kind not in written)]
    if not kinds:
        play.say("It has all three. Name one kind to roll it afresh")
        return
    for kind, text in zip(kinds, _rolled(play, kinds), strict=True):
        play.say(f"{kind}: {text}")
        if tag:
            _write(table, Trail(tag, kind, text))


@KIT.handles("read_trails", secret=True)
def read(play: Play) -> None:
    tag = question.pick_tag(play, "To which tag?")
    play.say(*[f"{trail.kind}: {trail.text}" for trail in _to(play.table, tag).values()] or ["It has no trails yet"])


@KIT.handles("offer_trail")
def offer(play: Play) -> None:
    """A written trail that the crew has not had yet, or else one in a hurry."""
    table = play.table
    tags = [question.pick_tag(play)] if "hiding" in play.slots else list(table.all(HIDING))
    waiting = [pair for tag in tags for pair in _to(table, tag).items() if not table.find(OFFERED, pair[0])]
    if waiting:
        number, trail = waiting[0]
        table.put(OFFERED, number, True)
        kind, text = trail.kind, trail.text
    else:
        [kind] = tables.draw(play, [kind for kind in _KINDS for _ in range(2)])
        [text] = _rolled(play, [kind])
    play.say("A trail comes to you", f"{_KINDS[kind]}: {text}")
    truth.dig(play)
