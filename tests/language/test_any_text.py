import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from assistant.engine import catalog
from tests.table import furnished

SIGNS = [
    "0",
    "1",
    "3",
    "1000001",
    "d6",
    "2d",
    "-",
    "+",
    ",",
    ":",
    "?",
    '"',
    "'",
    "@it",
    "[unk]",
    "n't",
    "{x}",
    "Varik",
    "Alarm",
]


@pytest.mark.parametrize("game", catalog.game_ids())
def test_no_text_crashes_or_changes_anything_unless_done(game):
    grammar = catalog.game(game).parser.grammar
    # These would leave the campaign, or write files.
    local = [intent for intent in grammar.intents.values() if intent.topic not in ("campaigns", "speech", "files")]
    examples = st.sampled_from([example for intent in local for example in intent.examples])
    piece = st.one_of(
        st.text(max_size=6), st.sampled_from(SIGNS), st.sampled_from(sorted(catalog.game(game).parser.vocabulary.words))
    )

    @st.composite
    def garbled(draw):
        words = draw(examples).split()
        for _ in range(draw(st.integers(0, 2))):
            at = draw(st.integers(0, len(words)))
            words[at : at + draw(st.integers(0, 1))] = [draw(piece)]
        return " ".join(words)

    with furnished(game) as player:

        @settings(
            derandomize=True, database=None, max_examples=90, deadline=None, suppress_health_check=list(HealthCheck)
        )
        @given(st.one_of(st.text(st.characters()), st.lists(piece, max_size=9).map(" ".join), garbled()))
        def check(text):
            player.open(game=game)
            before = player.saved()
            reply = player.say(text)
            assert reply.written
            if reply.status != "done":
                assert (player.saved(), reply.dice) == (before, ())

        check()
