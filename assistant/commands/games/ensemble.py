"""Ensemble 2e: an Action Die, and a pool of Chance or Risk dice."""

from assistant.commands.asking import Ask, Question
from assistant.commands.kit import Game, Kit
from assistant.commands.oracle import blows, pool
from assistant.commands.oracle.engine import Engine
from assistant.commands.oracle.kits import ORACLE
from assistant.commands.play import FACE, Play
from assistant.commands.rulebook import Glossary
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
    if extra > 0 and pool.counts(play) == (0, 0) and not _boosted(play):
        if "extra" not in details:
            raise Question(Ask("Was that with chance or risk?", "extra", "choice", ("chance", "risk")))
        details.set(details.word("extra"), extra)


def _boosted(play: Play) -> bool:
    return bool(pool.waiting(play)) or any(slot in play.details for slot in ("leverage", "supporter", "carried"))


def _instructions(chance: int, risk: int) -> str:
    if chance == risk:
        return "Roll the action die alone."
    left = counted(abs(chance - risk), "chance die" if chance > risk else "risk die")
    return f"Roll the action die and {left}, and keep the {'highest' if chance > risk else 'lowest'}."


KIT = Kit("games/ensemble", {"carry": blows.carry})
KIT.offer(
    Engine(
        ensemble.pool,
        ensemble.answer,
        ensemble.odds,
        _pool_words,
        lambda a: spelt(a.kept[0]),
        _instructions,
        _take_faces,
    )
)
Glossary("ensemble_glossary.yaml").install(KIT)

GAME = Game(
    "ensemble", "Ensemble", (*ORACLE, KIT), tips=("roll with two chance dice", "is the door locked", "twist counter")
)
