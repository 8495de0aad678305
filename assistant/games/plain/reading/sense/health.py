"""How many hit points somebody has: a number, all or none."""

from assistant.games.plain.reading.sense.cues import Cue
from assistant.games.plain.reading.sense.roles import affected, one_of
from assistant.games.plain.reading.sense.stretch import Sense, Stretch
from assistant.games.plain.reading.verbatim import Filled, Pointer

_REACHING = ("to", "at", "on")
_HAVING = ("is", "are", "'s", "has", "have", "got", "with", "of", "=", "be", "having", "left", "her", "his", "my")


def level(stretch: Stretch) -> Sense | None:
    """What somebody has now, or at most."""
    figures = stretch.take(Cue.NUMBER)
    if not figures or stretch.asks or not (who := one_of(stretch)) or any(map(stretch.sign, figures)):
        return None
    if stretch.says("was", "were", "had"):
        return None
    first, *rest = figures
    before, points, most = stretch.word_before(first), stretch.take(Cue.HP), stretch.take(Cue.MOST)
    reaches = before in _REACHING or bool(stretch.take(Cue.LEFT)) or stretch.says("now")
    moves = stretch.has(Cue.SUFFER, Cue.LOWER, Cue.RAISE, Cue.HEAL, Cue.BACK)
    if (moves and before not in _REACHING and not (stretch.has(Cue.LEFT) and stretch.says("to"))) or stretch.has(
        Cue.DEAL
    ):
        return None
    if before not in (*_REACHING, *_HAVING, "") and not most and Cue.HP not in stretch.beside(first, -1):
        return None
    if not (points or most) and not (
        before in _REACHING and stretch.has(Cue.WRITE, Cue.LOWER, Cue.LEFT, Cue.HEAL, Cue.BACK)
    ):
        return None
    stretch.take(Cue.WRITE, Cue.LEFT, Cue.LOWER, Cue.RAISE, Cue.HEAL, Cue.BACK, Cue.GOES, Cue.ARRIVE, Cue.POINTS)
    if rest:
        of_a_most = len(rest) == 1 and (stretch.word_before(rest[0]) in ("of", "/") or bool(most))
        stretch.take(Cue.RID)
        slots: Filled = (("now", first.number), ("most", rest[0].number))
        return stretch.sense("set_hit_points", who + slots, 1) if of_a_most and first.number <= rest[0].number else None
    slot = "most" if most else "now" if reaches else "points"
    return stretch.sense("set_hit_points", (*who, (slot, first.number)), 1 if points or most else 0)


def full(stretch: Stretch) -> Sense | None:
    tops_up = stretch.take(Cue.TOP_UP) and stretch.says("up", "off")
    whole = stretch.take(Cue.FULL, Cue.MOST) and stretch.has(Cue.HEAL, Cue.BACK, Cue.HP, Cue.GET)
    all_back = stretch.has(Cue.BACK) and stretch.has(Cue.HP) and stretch.says("all")
    resets = stretch.says("reset", "restore", "refill") and stretch.has(Cue.HP)
    bare_most = stretch.has(Cue.MOST) and not stretch.says("to", "at")
    if stretch.asks or bare_most or stretch.has(Cue.TELL) or not (tops_up or whole or all_back or resets):
        return None
    who = affected(stretch, subject=True)
    stretch.take(Cue.HEAL, Cue.CURE, Cue.HP, Cue.AGAIN, Cue.GET, Cue.WRITE, Cue.GOES, Cue.BACK, Cue.RAISE, Cue.LOWER)
    return stretch.sense("heal", (*who, ("full", 1)), 1) if who and "character" in dict(who) else None


def fall(stretch: Stretch) -> Sense | None:
    finishes = stretch.says("finish", "finishes", "finished") and stretch.says("off")
    if (
        stretch.asks
        or stretch.says("nearly", "almost")
        or not (stretch.take(Cue.DEAD) or finishes)
        or not (who := affected(stretch, subject=True))
    ):
        return None
    stretch.take(Cue.END, Cue.LOWER, Cue.BECOMES, Cue.WRITE, Cue.STRIKE)
    doubtful = not any(slot == "character" and not isinstance(value, Pointer) for slot, value in who)
    return None if doubtful or not stretch.has(Cue.NAME) else stretch.sense("fall", who, 0)


def _asks_how_they_are(stretch: Stretch) -> bool:
    """Without a word for hit points: "who needs healing", "what is left on the ogre"."""
    if stretch.says("who", "anyone", "anybody") and stretch.says("needs", "need"):
        return bool(stretch.take(Cue.HEAL))
    if not (stretch.named and stretch.asks) or stretch.has(Cue.COLOUR):
        return False
    bears = stretch.says("much") and stretch.has(Cue.ABLE) and stretch.take(Cue.SUFFER, Cue.MORE)
    up = stretch.says("which", "many") and stretch.says("up") and stretch.take(Cue.RAISE, Cue.GOES)
    return bool(bears or up or stretch.take(Cue.ALIVE, Cue.DEAD, Cue.LEFT))


def read(stretch: Stretch) -> Sense | None:
    whole = len(stretch.words) == len(stretch.line.words)
    bare = whole and ("?" in stretch.line.text or len(stretch.pieces) <= 2) and not stretch.says("life", "hurt", "is")
    if not (stretch.asks or stretch.has(Cue.TELL, Cue.WANT) or bare) or (who := one_of(stretch)) is None:
        return None
    if not _asks_how_they_are(stretch):
        changes = stretch.has(Cue.HEAL, Cue.SUFFER, Cue.RAISE, Cue.BACK, Cue.WRITE, Cue.CURE)
        ours = who or not stretch.asks or stretch.says("the", "our", "we", "who", "all", "anyone")
        if (
            changes
            or not ours
            or (stretch.says("life") and not stretch.says("much"))
            or not stretch.has(Cue.HP)
            or (stretch.says("do") and not who)
        ):
            return None
    stretch.take(Cue.HP, Cue.ASK, Cue.TELL, Cue.LEFT, Cue.MOST, Cue.TEMPORARY, Cue.DEAL, Cue.ABLE, Cue.AGAIN, Cue.LOWER)
    everyone = ("character", "@everyone") in who and not stretch.says("party")
    return stretch.sense("read_hit_points", () if everyone else who, 1)
