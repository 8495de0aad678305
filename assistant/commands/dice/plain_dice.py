"""Dice for their own sake: 2d6+3, or a coin."""

from dataclasses import dataclass

from assistant.campaign.turn import SlotPairs
from assistant.engine.asking import Refusal, check_repeats
from assistant.engine.kit import Kit
from assistant.engine.offers import Pool
from assistant.engine.play import Play
from assistant.language.words.wording import counted, listed, spelt
from assistant.rules import notation
from assistant.rules.dice import MOST_DICE, Die

KIT = Kit("commands/dice/plain_dice")
KIT.offer(Pool(("edge",)))

_MOST_FACES_TOLD = 10
_OPTIONS = {
    **{"keep_high": "kh", "keep_low": "kl", "drop_high": "dh", "drop_low": "dl", "reroll": "r", "reroll_all": "rr"},
    **{"explode": "!", "at_least": ">=", "over": ">", "at_most": "<=", "under": "<", "exactly": "="},
}
_COMPARISONS = {">=": "{} or more", ">": "over {}", "<=": "{} or less", "<": "under {}", "=": "exactly {}"}


@dataclass
class _Said:
    """A term as it is being put together."""

    sign: str = "+"
    count: int = 1
    sides: str = ""
    options: str = ""

    def __str__(self) -> str:
        return f"{self.sign}{self.count}{'d' * bool(self.sides)}{self.sides}{self.options}"


def written(slots: SlotPairs) -> str:
    """The slots of a spoken or typed roll, in the order said, as notation."""
    terms: list[_Said] = []
    coming, bonuses, options = _Said(), list[_Said](), list[tuple[int, str, str]]()
    latest = None
    for slot, value in slots:
        if slot == "count" and isinstance(value, int):
            coming.count = value
        elif slot == "sign":
            coming.sign = "-"
        elif slot == "sides":
            coming.sides = str(value)
            terms.append(latest := coming)
            coming = _Said()
        elif slot in ("plus", "minus") and isinstance(value, int):
            bonuses.append(latest := _Said("+" if slot == "plus" else "-", value))
        elif slot == "times" and latest:
            latest.options += f"*{value}"
        elif slot in (*_OPTIONS, "edge", "times"):
            options.append((max(len(terms) - 1, 0), slot, str(value)))
    for at, slot, text in options if terms else ():
        _apply(terms[at], slot, text)
    if ("unjoined", 1) in slots:
        # "It takes a d8, so roll a d8" names the same die twice.
        terms = list({str(term): term for term in terms}.values())
    return "".join(map(str, terms + bonuses)).removeprefix("+")


def _apply(term: _Said, slot: str, value: str) -> None:
    if slot == "edge":
        # One more die, and the best or worst left out; "2d20 with advantage" already has its spare.
        keep = 1 if (term.count, term.sides) == (2, "20") else term.count
        term.count = keep + 1
        term.options += f"{'kh' if value == 'advantage' else 'kl'}{keep}"
    else:
        term.options += _OPTIONS.get(slot, "*") + value.removeprefix("highest")


@KIT.handles("roll_dice")
def roll_dice(play: Play) -> None:
    if "sides" not in play.slots:
        play.slots.number("sides", "How many sides?")
    text = written(play.slots.pairs)
    repeats = play.slots.number("repeats", default=1)
    if repeats != 1 and text.startswith("1d") and text[2:].isdigit():
        text, repeats = f"{repeats}{text[1:]}", 1
    roll_notation(play, text, repeats)


def roll_notation(play: Play, text: str, repeats: int = 1) -> None:
    check_repeats(repeats)

    def throw(count: int, sides: int) -> list[int]:
        if len(play.doing.dice) + count > MOST_DICE:
            raise Refusal(f"I roll at most {MOST_DICE:,} dice at once.")
        return play.throw([("plain", sides)] * count)

    rolls = [notation.roll(text, throw) for _ in range(repeats)]
    play.doing.total = total = sum(roll.total for roll in rolls)
    terms = rolls[0].terms
    how = "".join(_described(landed.term, first=at == 0) for at, landed in enumerate(terms))
    if repeats > 1:
        play.say(
            listed(spelt(roll.total) for roll in rolls),
            f"{spelt(total)} in all, on {counted(repeats, 'roll')} of {how}",
        )
        return
    values = [value for landed in terms for value in landed.values]
    answer = counted(total, "success") if all(landed.term.success for landed in terms) else spelt(total)
    told = len(values) <= _MOST_FACES_TOLD and values != [total]
    play.say(f"{answer}, on {how}")
    play.gloss(f"Rolled {listed(map(spelt, values))}" if told else "")
    play.doing.kept = _kept(terms, play.doing.dice)


def _kept(terms: tuple[notation.Landed, ...], dice: list[Die]) -> tuple[int, ...]:
    """The places of the dice that count, if some were dropped and each value is one die's."""
    if len(dice) != sum(len(landed.values) for landed in terms) or not any(landed.term.keep for landed in terms):
        return ()
    kept, first = list[int](), 0
    for landed in terms:
        places = range(first, first := first + len(landed.values))
        kept += sorted(places, key=lambda at: dice[at].face, reverse=not landed.term.keep_lowest)[: landed.term.keep]
    return tuple(sorted(kept))


def _described(term: notation.Term, first: bool) -> str:
    """Says how the notation was read, since games disagree on some of it."""
    sign = " minus " if term.negative else "" if first else " plus "
    times = f" times {spelt(term.times)}" if term.times != 1 else ""
    if not term.sides:
        return f"{sign}{spelt(term.count)}{times}"
    dice = f"{'a ' if term.count == 1 else term.count}d{66 if term.digits else term.sides}"
    notes = [counted(term.count, "Fudge die") if term.fudge else dice]
    if term.digits:
        notes.append("read as tens and ones")
    if term.reroll:
        low = "ones" if term.reroll == 1 else f"{spelt(term.reroll)} or less"
        notes.append(f"rerolling {low} {'once' if term.reroll_once else 'every time'}")
    if term.explodes:
        notes.append("exploding")
    if term.keep:
        which = "lowest" if term.keep_lowest else "highest"
        notes.append(f"keeping the {which}" + (f" {spelt(term.keep)}" if term.keep > 1 else ""))
    if term.success:
        notes.append("counting " + _COMPARISONS[term.success[0]].format(spelt(term.success[1])))
    return sign + " ".join(notes) + times


@KIT.handles("flip_coin")
def flip_coin(play: Play) -> None:
    count = play.slots.number("count", default=1)
    if not 1 <= count <= MOST_DICE:
        raise Refusal(f"I flip from 1 to {MOST_DICE:,} coins at once.")
    faces = play.throw([("plain", 2)] * count, "Flip it. One for heads, or two for tails?")
    play.doing.total = sum(faces)
    heads = faces.count(1)
    play.say(
        ("Heads" if heads else "Tails") if count == 1 else f"{counted(heads, 'head')}, {counted(count - heads, 'tail')}"
    )
