import subprocess
from contextlib import contextmanager

import pytest

from assistant import settings
from tests.room import Room, Tableside
from tests.table import Player


@pytest.fixture
def room():
    with Room() as built:
        yield built


@pytest.fixture
def play(room, vosk_model):
    """Starts the main job in the room, for a player who has been here before unless it is the `first` run."""

    @contextmanager
    def started(*options, env=None, stdin=subprocess.PIPE, first=False, speed=450):
        settings.change("speed", speed)
        if not first:
            with Player() as player:
                player.say("help")
        env = {**room.env, **(env or {})}
        with Tableside("--model", vosk_model, "--seed", 1, *options, env=env, stdin=stdin) as tableside:
            if stdin == subprocess.PIPE and not first:
                tableside.type("")  # Enter skips the greeting.
            tableside.await_line("Listening.")
            yield tableside
        assert "Traceback" not in tableside.printed()

    return started
