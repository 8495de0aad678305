"""Real processes, killed at random moments and run side by side."""

import json
import os
import random
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from assistant.campaign import backup, shelf
from assistant.dialogue.conversation import Conversation

# One warm process forks each victim, since a hundred cold starts would take a minute.
VICTIMS = """
import os, sys
from assistant.campaign import store
from assistant.dialogue.conversation import Conversation
with Conversation("warm") as warm:
    warm.respond("add a thread: life 0 turn 0")
store._BACKUP_TURNS = 2
for line in sys.stdin:
    campaign, life = line.split()
    if not os.fork():
        os.write(1, f"{os.getpid()}\\n".encode())
        for turn in range(10_000):
            if turn % 3 == 0:
                turn and game.close()
                game = Conversation(campaign)
            reply = game.respond(f"add a thread: life {life} turn {turn}")
            os.write(1, f"{reply.status} life {life} turn {turn}\\n".encode())
        os._exit(1)
    os.write(1, f"ended {os.waitstatus_to_exitcode(os.wait()[1])}\\n".encode())
"""


def threads_in(path):
    """Each turn adds one thread, so the log and the state must tell the same story."""
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        logged = [text.partition(": ")[2] for (text,) in db.execute("SELECT text FROM turns ORDER BY id")]
        held = db.execute("SELECT value FROM state WHERE section = 'threads' ORDER BY 0 + key")
        assert [json.loads(value) for (value,) in held] == logged
    return logged


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_hundred_kills_lose_no_answered_turn_and_leave_no_half_turn():
    chance, answered = random.Random(8), {}
    command = [sys.executable, "-c", VICTIMS]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as nursery:
        for life in range(100):
            campaign = f"c{life // 5}"
            print(campaign, life, file=nursery.stdin, flush=True)
            victim = int(nursery.stdout.readline())
            # With no answer to wait for, the kill falls while the campaign is being created or opened.
            lines = [nursery.stdout.readline() for _ in range(chance.randrange(3))]
            time.sleep(chance.uniform(0, 0.03))
            os.kill(victim, signal.SIGKILL)
            while not (line := nursery.stdout.readline()).startswith("ended"):
                lines.append(line)
            assert (line, {each.split()[0] for each in lines} - {"done"}) == ("ended -9\n", set())
            answered.setdefault(campaign, []).extend(each.removeprefix("done ").strip() for each in lines)
    assert sum(map(len, answered.values())) > 80
    for campaign, texts in answered.items():
        with Conversation(campaign) as game:
            assert game.respond("add a thread: after").status == "done"
        saved = threads_in(shelf.path_of(campaign))
        assert [text for text in saved if text in texts] == texts
        assert len(saved) <= len(texts) + 6
        assert threads_in(backup.path_of(shelf.path_of(campaign))) == saved
    assert not (shelf.folder() / "damaged").exists()


def test_two_programs_on_one_new_campaign_keep_every_turn():
    command = [sys.executable, "-m", "assistant", "chat", "--json", "--campaign", "Shared"]
    texts = {who: [f"{who} asks {turn}" for turn in range(40)] for who in ("Ann", "Bo")}
    programs = [subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) for _ in texts]
    for program, own in zip(programs, texts.values(), strict=True):
        print(*(f"add a thread: {text}" for text in own), sep="\n", file=program.stdin, flush=True)
    for program in programs:
        assert [json.loads(line)["status"] for line in program.communicate()[0].splitlines()] == ["done"] * 40
    saved = threads_in(shelf.path_of("Shared"))
    assert sorted(saved) == sorted(texts["Ann"] + texts["Bo"])
    assert threads_in(backup.path_of(shelf.path_of("Shared"))) == saved
