"""Saved bonuses, saved dice and armor class."""

from assistant.games.plain.reading.sense.cues import Cue
from assistant.games.plain.reading.sense.roles import one_of
from assistant.games.plain.reading.sense.rolls import LINKS, is_made, named_roll, term
from assistant.games.plain.reading.sense.stretch import Sense, Stretch

_KEEPING = ("save", "saved", "store", "remember", "macro")


def bonus(stretch: Stretch) -> Sense | None:
    numbers, who = stretch.take(Cue.NUMBER), one_of(stretch)
    which = named_roll(stretch) or next(
        ((each, (("what", "initiative"),)) for each in stretch.take(Cue.INITIATIVE)), None
    )
    if (
        stretch.asks
        or len(numbers) != 1
        or not who
        or not which
        or not (stretch.says(*LINKS) or stretch.has(Cue.WRITE))
    ):
        return None
    [number], (piece, what) = numbers, which
    sign = stretch.sign(number) or int(
        number.part == piece.part and (stretch.has(Cue.BONUS) or stretch.says("adds", "add"))
    )
    always = stretch.word_after(piece) in ("checks", "rolls")
    if not sign or (stretch.has(Cue.ROLL, Cue.CHECK) and not (always or stretch.has(Cue.SAVE, Cue.BONUS))):
        return None
    if is_made(stretch, piece) or stretch.says("against", "vs", "versus"):
        return None
    if stretch.says("this", "next") or stretch.has(Cue.MORE) or stretch.word_before(number) == "by":
        return None
    stretch.take(Cue.BONUS, Cue.CHECK, Cue.WRITE, Cue.RAISE, Cue.GOES, Cue.LOWER)
    what = tuple(pair for pair in what if pair[0] == "what" or stretch.pieces[0] not in stretch.find(Cue.SAVE))
    return stretch.sense("save_bonus", (*who, *what, ("penalty" if sign < 0 else "bonus", number.number)), 1)


def dice(stretch: Stretch) -> Sense | None:
    """As in "let's save fireball, it's 8d6"."""
    figures, name = stretch.take(Cue.DICE, Cue.NUMBER), stretch.find(Cue.COLOUR, Cue.OWN_ROLL, Cue.SWING, Cue.KIND)
    name = [each for each in name if stretch.line.words[each.start] not in _KEEPING]
    name = [each for each in name if not (Cue.KIND in each and stretch.beside(each, -1) in figures)]
    if stretch.asks or not (figures and name and stretch.says(*_KEEPING)) or Cue.DICE not in figures[0]:
        return None
    apart = name[-1].end - name[0].start != len(name)
    if apart or not all(map(stretch.sign, figures[1:])) or stretch.has(Cue.SKILL) or stretch.says("half", "dc"):
        return None
    keeps = next(
        each for each in stretch.pieces if stretch.line.words[each.end - 1] in _KEEPING or each is stretch.pieces[-1]
    )
    if any(each.any(Cue.NAME, Cue.COLOUR) and each.start < keeps.start for each in stretch.pieces):
        return None  # "Mira saves."
    stretch.use(keeps, *name, *stretch.find(Cue.CHECK, Cue.WRITE, Cue.NAMED, Cue.DAMAGE, Cue.KIND, Cue.ATTACK))
    slots = tuple(pair for each in figures for pair in term(stretch, each))
    who = one_of(stretch) if stretch.named else ()
    what = stretch.line.as_written(name[0].start, name[-1].end)
    return None if who is None else stretch.sense("save_bonus", (*who, ("what", what), *slots), 0)


def armour(stretch: Stretch) -> Sense | None:
    numbers, who = stretch.take(Cue.NUMBER), one_of(stretch)
    if stretch.asks or len(numbers) != 1 or not who or not stretch.take(Cue.ARMOUR) or stretch.sign(numbers[0]):
        return None
    moved = stretch.has(Cue.RAISE, Cue.LOWER, Cue.SUFFER, Cue.MORE) and stretch.word_before(numbers[0]) not in (
        "to",
        "at",
    )
    if moved or stretch.has(Cue.ROLL, Cue.ATTACK, Cue.STRIKE) > stretch.says("got") or stretch.says("against", "vs"):
        return None
    stretch.take(Cue.WRITE, Cue.RAISE, Cue.LOWER, Cue.GOES, Cue.BACK)
    return stretch.sense("set_armour", (*who, ("armour", numbers[0].number)), 2)


def read(stretch: Stretch) -> Sense | None:
    bare = "?" in stretch.line.text and stretch.has(Cue.ARMOUR, Cue.BONUS)
    asked = stretch.says("what", "how") or bare or stretch.has(Cue.TELL) > stretch.has(Cue.CHECK)
    if not asked or not (who := one_of(stretch)):
        return None
    hard = stretch.says("hard", "need")
    which = named_roll(stretch) or next(
        ((each, (("what", "armour"),)) for each in stretch.take(Cue.ARMOUR, *[Cue.TO_HIT] * hard)), None
    )
    if not which or stretch.says("did", "rolled", "it", "look"):
        return None
    stretch.take(
        Cue.ASK, Cue.TELL, Cue.BONUS, Cue.AGAIN, Cue.DEAL, Cue.RAISE, Cue.CHECK, Cue.LEFT, Cue.ABLE, Cue.DAMAGE
    )
    return stretch.sense("read_bonus", who + which[1], int(hard))
