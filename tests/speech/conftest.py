import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from assistant import settings
from tests.room import Room, Tableside
from tests.table import Player


@pytest.fixture(autouse=True)
def _no_session_bus(monkeypatch, tableside_home):
    """Keeps the tests away from the screen reader of whoever runs them."""
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", f"unix:path={tableside_home}/no-bus")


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


@pytest.fixture
def stand_in(monkeypatch):
    """Puts one of the folders in systems/ in the place of a system's own libraries, for every child process."""

    def use(*names):
        systems = Path(__file__).parent / "systems"
        folders = [systems.parents[2], systems, *(systems / name for name in names)]
        monkeypatch.setenv("PYTHONPATH", os.pathsep.join(map(str, folders)))
        monkeypatch.setenv("PATH", "")  # So that the espeak-ng program cannot hide a failure.

    return use
