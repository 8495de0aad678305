"""Status Tracks: three boxes of lasting harm, of which only the top one's tag applies."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from assistant.campaign.table import Register, Table
from assistant.commands.table import cast, tags
from assistant.engine.asking import Ask, Refusal
from assistant.engine.kit import Kit
from assistant.engine.offers import Fact, Facts, Names, Recap, Sequel, State
from assistant.engine.play import Play
from assistant.games.shared.oracle.method import engine_of
from assistant.language.words.wording import listed, spelt
from assistant.rules.tracks import STATUS_BOXES

_ROWS = {
    "physical": ("Hurt", "Injured", "Overcome"),
    "social": ("Rattled", "On the Back Foot", "Humiliated"),
    "psychological": ("Unsettled", "Shaken", "Broken"),
}


@dataclass(frozen=True)
class Status:
    row: str = "physical"
    tags: tuple[str, ...] = ()
    """One for each filled box."""

    def __str__(self) -> str:
        return f"{self.tags[-1]}, status {spelt(len(self.tags))} of three"


STATUS = Register("oracle/status", Status)


def _told(table: Table) -> list[str]:
    return [f"{cast.name_of(table, who)} is {status}" for who, status in table.all(STATUS).items()]


def _facts(table: Table) -> Iterator[Fact]:
    for who, status in table.all(STATUS).items():
        yield Fact("Status", f"{cast.name_of(table, who)}'s status", status.tags[-1], (len(status.tags), STATUS_BOXES))


def _shaken_off(play: Play) -> bool:
    """To lose the top box's tag is to recover by one box."""
    table, said = play.table, [str(each).casefold().removesuffix(" status") for each in play.slots.all("tag")]
    having = [who for who, status in table.all(STATUS).items() if said == [status.tags[-1].casefold()]]
    if not having or tags.holders(table, table.one(STATUS, having[0]).tags[-1]):
        return False
    if (who := cast.pick(play, ask="Whose status?", likely=having)) in having:
        play.perform("recover", (("character", cast.name_of(table, who)),))
    return who in having


KIT = Kit("games/shared/oracle/status")
KIT.offer(
    State(
        lambda table: {
            "tracks": {cast.name_of(table, who): [len(s.tags), STATUS_BOXES] for who, s in table.all(STATUS).items()}
        }
    ),
    Names("tag", lambda table: (status.tags[-1] for status in table.all(STATUS).values())),
    Facts(_facts),
    Recap(_told, minor=True),
    Sequel(("lasting_mark",)),
    cast.Ailments(_told),
    cast.OwnTag(_shaken_off),
    cast.SheetLines(lambda table, who: [str(status)] if (status := table.find(STATUS, who)) else []),
    cast.OnRemoval(lambda play, who: play.table.remove(STATUS, who)),
)


def _fill_to(play: Play, who: int, boxes: int) -> None:
    name, old = cast.name_of(play.table, who), play.table.find(STATUS, who) or Status()
    row = play.slots.word("row", old.row)
    if row != "physical" and engine_of(play).solo:
        raise Refusal("Loner's Status Track has one row. Name the tag yourself, as in: mark status as Shaken.")
    status = Status(row, old.tags[:boxes] + _ROWS[row][len(old.tags) : boxes])
    if boxes and "name" in play.slots:
        status = replace(status, tags=(*status.tags[:-1], play.slots.name("name", "What is the tag?")))
    if boxes:
        play.table.put(STATUS, who, status)
        play.say(f"{name} is {status}", "The story says what being overcome means" * (boxes == STATUS_BOXES))
    else:
        play.table.remove(STATUS, who)
        play.say(f"{name} has recovered fully")


def _filled(play: Play, who: int) -> int:
    return len((play.table.find(STATUS, who) or Status()).tags)


@KIT.handles("mark_status")
def mark(play: Play) -> None:
    for who in cast.pick_all(play, ask="Whose status?", likely=cast.names(play.table, "pc")):
        boxes = _filled(play, who) + play.slots.number("boxes", default=1)
        if not 0 < boxes <= STATUS_BOXES:
            raise Refusal(f"{cast.name_of(play.table, who)} has {spelt(_filled(play, who))} of three boxes filled.")
        _fill_to(play, who, boxes)


def offer(play: Play, among: Iterable[int]) -> None:
    """A defeat fills a box only if the table judges that its mark lasts."""
    heroes = cast.names(play.table, "pc")
    names = [heroes[who] for who in among if who in heroes and _filled(play, who) < STATUS_BOXES]
    if names:
        ask = Ask(f"Mark a Status box for {listed(names)}?", "lasts", "yes")
        play.prompt(ask, "lasting_mark", tuple(("character", name) for name in names))


@KIT.handles("lasting_mark")
def lasting_mark(play: Play) -> None:
    if play.slots.word("lasts", "yes") == "yes":
        mark(play)
    else:
        play.say("Then it leaves no lasting mark")


@KIT.handles("recover")
def recover(play: Play) -> None:
    for who in cast.pick_all(play, ask="Who recovers?", likely=play.table.all(STATUS)):
        if not _filled(play, who):
            raise Refusal(f"{cast.name_of(play.table, who)} has no status box to erase.")
        _fill_to(play, who, max(_filled(play, who) - play.slots.number("boxes", default=1), 0))


@KIT.handles("set_status")
def set_(play: Play) -> None:
    who = cast.pick(play, ask="Whose status?", likely=cast.names(play.table, "pc"))
    boxes = play.slots.number("boxes", default=_filled(play, who) or 1 if "name" in play.slots else None)
    if not 0 <= boxes <= STATUS_BOXES:
        raise Refusal("A Status Track has three boxes.")
    _fill_to(play, who, boxes)


@KIT.handles("read_status")
def read(play: Play) -> None:
    if "character" in play.slots:
        who = cast.pick(play)
        status, name = play.table.find(STATUS, who), cast.name_of(play.table, who)
        play.say(f"{name} is {status}" if status else f"{name} has no status box filled")
    else:
        play.say(*_told(play.table) or ["Nobody has a status box filled"])
