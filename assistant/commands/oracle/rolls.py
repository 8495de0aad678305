"""Asking the oracle."""

from assistant.commands.kit import Kit
from assistant.commands.oracle import twist
from assistant.commands.oracle.engine import ANSWERS, engine_of
from assistant.commands.play import Play

KIT = Kit("oracle/rolls")


def counts(play: Play) -> tuple[int, int]:
    chance = sum(play.details.numbers("chance", "How many chance dice?"))
    risk = sum(play.details.numbers("risk", "How many risk dice?"))
    edge = play.details.word("edge")
    return chance + (edge == "advantage"), risk + (edge == "disadvantage")


@KIT.handles("roll")
def roll(play: Play) -> None:
    engine = engine_of(play)
    engine.take_faces(play)
    chance, risk = counts(play)
    faces = play.throw([(role, 6) for role in engine.pool(chance, risk)])
    answer = engine.answer(faces, chance, risk)
    play.doing.outcome = answer.outcome
    play.say(
        ANSWERS[answer.outcome], ", ".join(filter(None, (engine.kept_words(answer), engine.pool_words(chance, risk))))
    )
    if answer.adds_twist:
        twist.add_point(play)
