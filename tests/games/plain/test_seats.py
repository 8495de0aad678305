"""Any seat may give a missing bonus, but "mine" and "my" are the speaker's own."""

from assistant.engine.seats import NAMED
from tests.table import Player


def test_mine_and_my_belong_to_the_seat_that_says_them() -> None:
    player = Player("seats", "plain", seed=1)

    def say(seat: str, line: str) -> str:
        return str(player.say(line, source=NAMED + seat).written)

    say("Ana", "I'm playing Brenna, 28 hp")
    say("Sue", "I'm playing Isolde, 17 hp")
    say("DM", "everybody give me a perception check")
    assert say("Sue", "Mine is +2").endswith("What is Brenna's perception bonus?")
    assert say("Ana", "Mine is +1") == "What is Isolde's perception bonus?"
    assert "plus two" in say("Sue", "Mine is +2").partition("Isolde's perception")[2]

    say("Sue", "my spell save DC is 13")
    say("DM", "add two bandits with 11 hit points")
    say("Sue", "the bandits make con saves against my DC")
    saves = say("DM", "They both have +1")
    assert saves.count("against thirteen") == saves.count("plus one") == 2
