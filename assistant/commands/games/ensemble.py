"""Ensemble 2e: an Action Die, and a pool of Chance or Risk dice."""

from assistant.commands.asking import Ask, Question
from assistant.commands.common import COMMON
from assistant.commands.kit import Game, Kit
from assistant.commands.oracle import rolls, twist
from assistant.commands.oracle.engine import Engine
from assistant.commands.play import FACE, Play
from assistant.language.wording import counted, spelt
from assistant.rules.games import ensemble


def _pool_words(chance: int, risk: int) -> str:
    if chance == risk:
        return "as chance and risk cancel out" if chance else ""
    left = counted(abs(chance - risk), "chance die" if chance > risk else "risk die")
    return f"with {left}{' left' if chance and risk else ''}"


def _take_faces(play: Play) -> None:
    details = play.details
    extra = len(details.numbers(FACE, "What did you roll?")) - 1
    if extra > 0 and rolls.counts(play) == (0, 0):
        if "extra" not in details:
            raise Question(Ask("Was that with chance or risk?", "extra", "choice", ("chance", "risk")))
        details.set(details.word("extra"), extra)


KIT = Kit("games/ensemble")
KIT.offer(Engine(ensemble.pool, ensemble.answer, ensemble.odds, _pool_words, lambda a: spelt(a.kept[0]), _take_faces))

GAME = Game(
    "ensemble",
    "Ensemble",
    (*COMMON, rolls.KIT, twist.KIT, KIT),
    tips=("roll with two chance dice", "is the door locked", "twist counter"),
)
