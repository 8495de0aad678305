import pytest

from assistant.commands.common import COMMON
from assistant.engine.kit import Game, Kit
from tests.table import Player


def test_two_commands_for_one_intent_are_an_error_unless_one_overrides():
    for overrides in (True, False):
        kit = Kit("commands/common")
        kit.handles("undo", overrides=overrides)(print)
        if overrides:
            assert Game("dare", "Dare", (*COMMON, kit), ()).commands["undo"].run is print
        else:
            with pytest.raises(ValueError, match="Two commands handle undo"):
                Game("dare", "Dare", (*COMMON, kit), ())


@pytest.mark.parametrize(
    ("lines", "recalled"),
    [
        (["add a clock called Alarm", "tick Alarm", "no, I meant roll [5]"], "The last roll: Yes."),
        (["add a clock called Alarm", "tick Alarm, then is the door locked? [2]"], "door locked? The answer: No."),
    ],
)
def test_a_rolls_answer_is_recalled_whatever_else_its_reply_said(lines, recalled):
    with Player().play(*lines) as player:
        assert recalled in player.say("recap").written
