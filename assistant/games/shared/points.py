"""Points that each character gains and spends, such as Aura or Portents."""

from collections.abc import Iterator
from dataclasses import dataclass

from assistant.campaign.table import Register, Table
from assistant.commands.table import cast
from assistant.engine.asking import Refusal
from assistant.engine.kit import Kit
from assistant.engine.offers import Fact, Facts, Recap, State
from assistant.engine.play import Play
from assistant.language.words.wording import listed, spelt, unspelt

KIT = Kit("games/shared/points")

_MOST = 999


@dataclass(frozen=True)
class Purse:
    """One kind of points. The game's grammar adds its wordings to the list `points`, with `key` as their value."""

    section: str
    key: str
    """Also its key in the JSON state."""
    one: str
    many: str

    @property
    def register(self) -> Register[int]:
        return Register(f"{self.section}/{self.key}", int)

    def install(self, kit: Kit) -> None:
        kit.offer(
            self,
            State(lambda table: {self.key: self._amounts(table)}),
            Facts(self._facts),
            Recap(lambda table: [self.summary(table)], minor=True),
            cast.SheetLines(lambda table, who: [self.told(held)] if (held := self.held(table, who)) else []),
            cast.SheetFigure(self._from_sheet),
            cast.OnRemoval(lambda play, who: play.table.remove(self.register, who)),
        )

    def _from_sheet(self, play: Play, who: int, line: str) -> bool:
        amount = unspelt(line.removesuffix(self.many).removesuffix(self.one).strip())
        if amount is None or not line.endswith((self.one, self.many)):
            return False
        self.set(play.table, who, amount)
        return True

    def held(self, table: Table, who: int) -> int:
        return table.find(self.register, who) or 0

    def holders(self, table: Table) -> list[int]:
        return [who for who in cast.names(table) if self.held(table, who)]

    def told(self, amount: int) -> str:
        return f"{spelt(amount) if amount else 'no'} {self.one if amount == 1 else self.many}"

    def summary(self, table: Table) -> str:
        each = [f"{cast.name_of(table, who)} {spelt(self.held(table, who))}" for who in self.holders(table)]
        return f"{self.many}: {', '.join(each)}" if each else ""

    def set(self, table: Table, who: int, amount: int) -> None:
        if not 0 <= amount <= _MOST:
            raise Refusal(f"I count {self.many} from zero to {_MOST}.")
        table.put(self.register, who, amount)

    def gain(self, table: Table, who: int, amount: int) -> int:
        self.set(table, who, total := self.held(table, who) + amount)
        return total

    def spender(self, play: Play, ask: str = "") -> int:
        """Whoever was named, or else whoever has some."""
        return cast.pick(play, ask=ask, likely=self.holders(play.table) or cast.names(play.table, "pc"))

    def spend(self, table: Table, who: int, amount: int, lead: str = "{} spends") -> str:
        """Returns the sentence that tells of it. `lead` may have a place for the spender's name."""
        name = cast.name_of(table, who)
        if (held := self.held(table, who)) < amount:
            raise Refusal(f"That takes {self.told(amount)}, and {name} has {_some(held)}.")
        return f"{lead.format(name)} {self.told(amount)}: {_some(self.gain(table, who, -amount))} left"

    def _amounts(self, table: Table) -> dict[str, int]:
        heroes, holders = cast.names(table, "pc"), table.all(self.register)
        return {name: self.held(table, who) for who, name in cast.names(table).items() if who in (*heroes, *holders)}

    def _facts(self, table: Table) -> Iterator[Fact]:
        for who, name in cast.names(table).items():
            if (held := table.find(self.register, who)) is not None:
                yield Fact(self.many, f"{name}'s {self.many}", spelt(held))


def _some(amount: int) -> str:
    return spelt(amount) if amount else "none"


def _purse(play: Play) -> Purse:
    key = play.slots.word("points")
    return next(purse for purse in play.game.each(Purse) if purse.key == key)


def _whose(play: Play, likely: list[int] | None = None) -> list[int]:
    heroes = list(cast.names(play.table, "pc"))
    if "everyone" in play.slots and heroes:
        return heroes
    return cast.pick_all(play, likely=likely or heroes)


def _amount(play: Play) -> int:
    amount = play.slots.number("amount", default=1)
    if amount < 1:
        raise Refusal("That would change nothing.")
    return amount


@KIT.handles("gain_points")
def gain(play: Play) -> None:
    purse, amount = _purse(play), _amount(play)
    totals = {cast.name_of(play.table, who): purse.gain(play.table, who, amount) for who in _whose(play)}
    name, total = next(iter(totals.items()))
    if len(totals) > 1:
        play.say(f"{listed(totals)} each gain {purse.told(amount)}")
    else:
        play.say(f"{name} gains {purse.told(amount)}{f', and has {spelt(total)}' * (total != amount)}")


@KIT.handles("spend_points")
def spend(play: Play) -> None:
    purse, amount = _purse(play), _amount(play)
    for who in _whose(play, purse.holders(play.table)):
        play.say(purse.spend(play.table, who, amount, "{} " + play.slots.word("verb", "spends")))


@KIT.handles("set_points")
def set_(play: Play) -> None:
    purse, whose = _purse(play), _whose(play)
    amount = play.slots.number("amount")
    for who in whose:
        purse.set(play.table, who, amount)
        play.say(f"{cast.name_of(play.table, who)} has {purse.told(amount)}")


@KIT.handles("read_points")
def read(play: Play) -> None:
    table, purse = play.table, _purse(play)
    if "character" not in play.slots:
        play.say(purse.summary(table) or f"Nobody has any {purse.many}")
        return
    play.say(listed(f"{cast.name_of(table, who)} has {purse.told(purse.held(table, who))}" for who in _whose(play)))
