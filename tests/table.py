"""A conversation to play tests on."""

from pathlib import Path

from assistant.dialogue.conversation import Conversation
from assistant.dialogue.messages import Utterance

GAMES = Path(__file__).parent / "games"


class Player(Conversation):
    def say(self, text, *dice, **more):
        return self.respond(Utterance((text,), dice=dice, **more))

    def play(self, *lines):
        """Set-up lines, each of which must be carried out. Faces go in brackets: "roll [4]"."""
        for line in lines:
            text, dice = split_dice(line)
            reply = self.say(text, *dice)
            assert reply.status == "done", (line, reply.written)
        return self

    def saved(self):
        """The whole stored state, read from the file."""
        return self._store._db.execute("SELECT * FROM state ORDER BY section, key").fetchall()


def split_dice(line):
    text, bracket, faces = line.rpartition(" [")
    if bracket and faces.removesuffix("]").replace(" ", "").isdigit():
        return text, tuple(map(int, faces.removesuffix("]").split()))
    return line, ()


def furnished(game, campaign="furnished"):
    """A table with the names that the game's examples use, from the common furniture.list and its own."""
    lists = (path for path in (GAMES / "furniture.list", GAMES / game / "furniture.list") if path.exists())
    return Player(campaign, game, seed=1).play(*(line for path in lists for line in path.read_text().splitlines()))
