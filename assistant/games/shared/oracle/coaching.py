"""What the tutorial and the solo guide need to know of the oracle."""

from assistant.engine.offers import Oracle

_MEANINGS = {
    ("roll", "yes-and"): "Tell what else goes your way",
    ("roll", "yes"): "Tell what happens next",
    ("roll", "yes-but"): "Tell what the catch is",
    ("roll", "no-but"): "Tell what softens it",
    ("roll", "no"): "Tell what you do instead",
    ("roll", "no-and"): "Tell how it gets worse",
    ("end_scene", "dramatic"): "Something moves against you",
    ("end_scene", "quiet"): "You have room to recover or plan",
}


def oracle(with_an_edge: str) -> Oracle:
    return Oracle(with_an_edge, "inspire", "make_adventure", _MEANINGS, ("ally_question",), ("starter_adventure",))
