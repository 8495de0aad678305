"""Somebody new, with their hit points or armor class."""

from assistant.games.plain.reading.people import singular
from assistant.games.plain.reading.sense.cues import Cue
from assistant.games.plain.reading.sense.pieces import Piece
from assistant.games.plain.reading.sense.stretch import Sense, Stretch
from assistant.games.plain.reading.verbatim import Filled
from assistant.language.words.tokens import ARTICLES

_STATS = {Cue.HP: "points", Cue.ARMOUR: "armour", Cue.INITIATIVE: "score"}
_LONGEST_NAME = 3
_A_NAME = (Cue.COLOUR, Cue.CREATURE, Cue.KIND, Cue.CALLING)


def _stats(stretch: Stretch, figures: list[Piece]) -> Filled | None:
    """Each figure goes with the label before it or the one after."""
    said, slots = sorted((*stretch.take(*_STATS), *figures), key=lambda each: each.start), Filled()
    if len(said) % 2:
        return None
    for pair in zip(said[::2], said[1::2], strict=True):
        label, figure = sorted(pair, key=lambda each: each in figures)
        if label in figures or figure not in figures or any(Cue.COLOUR in each for each in stretch.between(*pair)):
            return None
        slot, sign = next(slot for cue, slot in _STATS.items() if cue in label), stretch.sign(figure)
        if Cue.DICE in figure or (sign and slot != "score") or slot in dict(slots):
            return None
        slots += (("penalty" if sign < 0 else "bonus" if sign else slot, figure.number),)
    stretch.use(*figures)
    return slots if not {"points", "armour"}.isdisjoint(dict(slots)) else None


def _run(stretch: Stretch, first: Piece, *cues: Cue) -> list[Piece]:
    """The words from here on that could make one name."""
    run = [first] if first.any(*cues) else []
    while run and len(run) < _LONGEST_NAME and (ahead := stretch.beside(run[-1], 1)).start == run[-1].end:
        if not ahead.any(*cues):
            break
        run.append(ahead)
    return run


def _written(stretch: Stretch, run: list[Piece]) -> str:
    stretch.use(*run)
    return stretch.line.as_written(run[0].start, run[-1].end)


def _sort(stretch: Stretch, run: list[Piece], *, several: bool) -> list[Piece]:
    """Up to its noun: "giant rats" of "giant rats swarm"."""
    words = [stretch.line.words[each.end - 1] for each in run]
    plurals = [at for at, word in enumerate(words) if singular(word) != word]
    known = [at for at, each in enumerate(run) if each.any(Cue.CREATURE, Cue.NAME)]
    if several:
        return run[: plurals[0] + 1] if plurals else run[: known[-1] + 1] if known else []
    return run[: plurals[0]] if plurals else run


def _times(stretch: Stretch) -> Piece | None:
    return next((each for each in stretch.find(Cue.NUMBER) if stretch.line.words[each.start - 1] == "x"), None)


def _monsters(stretch: Stretch) -> Filled | None:
    found: list[tuple[int, Piece | None, list[Piece]]] = []
    for piece in stretch.pieces:
        behind = stretch.beside(piece, -1)
        count = stretch.beside(behind, -1) if behind.cues and Cue.MORE in behind else behind
        counted = count.any(Cue.COUNTED) or (Cue.NUMBER in count and Cue.NAME in piece)
        if counted and count.number > 1:
            found.append((count.number, count, _sort(stretch, _run(stretch, piece, *_A_NAME, Cue.NAME), several=True)))
        elif counted or stretch.word_before(piece, bare=True) in ("a", "an", "another"):
            run = _sort(stretch, _run(stretch, piece, *_A_NAME, Cue.NAME), several=False)
            found.append((1, count if counted else None, run))
        elif (piece is stretch.pieces[0] or Cue.ARRIVE in behind) and stretch.word_before(piece, bare=True) != "the":
            # As on a list: "kobolds x4", "owlbear".
            run = _run(stretch, piece, *_A_NAME)
            times = _times(stretch)
            found.append((times.number if times else 1, times, run * (bool(run) and Cue.CREATURE in run[-1])))
    found = [each for each in found if each[2]]
    # The one that is named again just before the figures is the one that has them.
    again = {
        stretch.line.words[each.start]
        for each in stretch.find(*_A_NAME)
        if stretch.word_before(each, bare=True) == "the"
    }
    known = [each for each in found if stretch.line.words[each[2][-1].start] in again]
    known = known or [each for each in found if any(piece.any(Cue.CREATURE, Cue.NAME) for piece in each[2])]
    if len(known or found) != 1:
        return None
    [(number, figure, run)] = known or found
    stretch.use(*[figure] if figure else [])
    return (("number", number), ("name", _written(stretch, run)))


def _is_a_name(stretch: Stretch, first: Piece) -> bool:
    if stretch.word_before(first, bare=True) in ARTICLES or first.any(Cue.CREATURE, Cue.CALLING):
        return False
    if Cue.COLOUR not in first:
        return Cue.NAME in first and stretch.has(Cue.MYSELF)
    proper = stretch.line.as_written(first.start, first.end).istitle()
    announced = first is not stretch.pieces[0] and stretch.says("play", "playing", "add", "named", "called")
    heads_a_list = stretch.has(Cue.CALLING) and stretch.word_after(first) in ("", "the", "is", "'s")
    introduced = stretch.has(Cue.ARRIVE, Cue.ROLE, Cue.MYSELF, Cue.GROUP)
    return (
        announced
        or heads_a_list
        or (Cue.STRANGER in first and stretch.says(*ARTICLES))
        or (introduced and (proper or Cue.STRANGER in first))
    )


def _by_name(stretch: Stretch) -> Filled | None:
    """The name follows "called", or else comes first. The words beside it say what they are."""
    called = [stretch.beside(each, 1) for each in stretch.find(Cue.NAMED) if stretch.beside(each, 1).cues]
    leads = (Cue.ARRIVE, Cue.ROLE, Cue.MYSELF, Cue.NAMED, Cue.SPEAKER)
    first = called[0] if called else next(each for each in stretch.pieces if not each.any(*leads))
    if not (called or _is_a_name(stretch, first)):
        return None
    run = _run(stretch, first, Cue.STRANGER) or [first]
    hero = stretch.has(Cue.MYSELF, Cue.GROUP) or (
        stretch.has(Cue.CALLING) and not (called and stretch.has(Cue.CREATURE))
    )
    slots: Filled = (("name", _written(stretch, run)), ("usually", "pc" if hero else "npc" if called else "named"))
    slots += (("mine", 1), ("known", 1)) * stretch.has(Cue.MYSELF)
    stats = stretch.find(*_STATS, Cue.NUMBER)[0]
    told = [each for each in stretch.find(*_A_NAME, Cue.NAME) if each not in run and each.start < stats.start]
    joined = told and told[-1].end - told[0].start == sum(each.end - each.start for each in told)
    if joined and len(told) <= _LONGEST_NAME and told[-1].any(Cue.CALLING, Cue.CREATURE, *[Cue.COLOUR] * hero):
        slots += (("concept", _written(stretch, told)),)
    stretch.take(Cue.GROUP)
    return slots + stretch.slots(Cue.LEVEL) + stretch.slots(Cue.ROLE)[:1]


def add(stretch: Stretch) -> Sense | None:
    if stretch.asks or not stretch.has(Cue.HP, Cue.ARMOUR) or not stretch.has(Cue.NUMBER) or stretch.has(Cue.CURE):
        return None
    figures = [each for each in stretch.find(Cue.NUMBER, Cue.DICE) if Cue.NAME not in stretch.beside(each, 1)]
    figures = [
        each for each in figures if not (Cue.MORE in stretch.beside(each, 1) and Cue.NAME in stretch.beside(each, 2))
    ]
    stats = _stats(stretch, [each for each in figures if each is not _times(stretch)])
    if not stats or any(stretch.beside(each, -1).any(Cue.SUFFER, Cue.DEAL, Cue.LOWER, Cue.BACK) for each in figures):
        return None
    if any(stretch.word_before(each) in ("for", "by") for each in figures) or stretch.says("worth", "costs"):
        return None
    if not (who := _by_name(stretch) or _monsters(stretch)):
        return None
    stretch.take(Cue.ARRIVE, Cue.MYSELF, Cue.NAMED, Cue.ROLE, Cue.MORE, Cue.FIGHT, Cue.WRITE, Cue.MOST, Cue.BONUS)
    # A stray word must not be taken for a monster: "a snack restores five hit points".
    plain = "usually" in dict(who) or stretch.has(Cue.CREATURE, Cue.ARRIVE, Cue.ARMOUR, Cue.EACH, Cue.GET, Cue.WRITE)
    return stretch.sense("add_creatures", who + stats, 14, unsure=not plain)
