"""Replies go through the real Prism, and a real session bus, to a stand-in for Orca."""

import io
import sys
from contextlib import closing

import pytest

from assistant import settings
from assistant.frontends.voice import doctor, voice_play, windows_console
from assistant.speech.speaking.screen_reader import ScreenReader
from tests.room import wait_until
from tests.speech.orca import STOPPED, Orca, session_bus


@pytest.fixture
def bus(monkeypatch):
    with session_bus() as address:
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", address)
        yield address


def test_each_reply_is_handed_over_once_and_printed_and_stop_silences_the_reader(bus, room, play):
    with Orca(bus) as orca:
        with play("--screen-reader") as tableside:
            room.say("okay oracle, twist counter")
            orca.await_told("Twist counter zero.")
            before = len(orca.told) - 1
            tableside.type("stop")
            wait_until(lambda: orca.told[-1] is STOPPED, lambda: orca.told)
            tableside.type("goodnight")
            assert tableside.await_exit() == 0
        assert orca.told[before:] == ["Twist counter zero.", STOPPED, tableside.out[-1]]
    assert "Twist counter zero." in tableside.out
    assert tableside.err == []


def test_a_reader_that_is_not_running_is_told_once_and_found_when_it_starts(bus):
    news = []
    with closing(ScreenReader(news.append)) as reader:
        reader.say("Yes.", "Yes.")
        wait_until(lambda: news, lambda: "Nothing was reported.")
        with Orca(bus) as orca:
            reader.say("No,\0but.", "No,\0but.")
            orca.await_told("No, but.")
        reader.say("Gone.", "Gone.")
        reader.say("Still gone.", "Still gone.")
        wait_until(lambda: len(news) == 3, lambda: news)
    assert orca.told == ["No, but."]
    assert news[0].startswith("I found no running Orca")
    assert news[1:] == ["Replies go straight to Orca.", news[0]]


def test_a_reader_that_hangs_is_reported_and_gets_no_stale_replies_afterwards(bus):
    news = []
    with Orca(bus) as orca, closing(ScreenReader(news.append)) as reader:
        reader.say("One.", "One.")
        orca.await_told("One.")
        orca.hung, patience, reader._deadline = True, reader._deadline, 0.3
        reader.say("Two.", "Two.")
        reader.say("Three.", "Three.")
        wait_until(lambda: news, lambda: "Nothing was reported.")
        orca.hung, reader._deadline = False, patience
        reader.say("Four.", "Four.")
        orca.await_told("Four.")
    assert orca.told == ["One.", "Four."]
    assert "does not answer" in news[0]


def test_the_doctor_says_what_it_found(bus, tmp_path, monkeypatch):
    findings = [doctor._screen_reader()]
    with Orca(bus) as orca:
        findings.append(doctor._screen_reader())
        (tmp_path / "prism.py").write_text("raise ImportError('No module named prism')")
        monkeypatch.setenv("PYTHONPATH", str(tmp_path))
        findings.append(doctor._screen_reader())
    assert [finding.status for finding in findings] == ["warning", "ok", "warning"]
    for finding, words in zip(findings, ("no running Orca", "straight to Orca", "pip install prismatoid"), strict=True):
        assert words in finding.message
    assert orca.told == []


@pytest.mark.parametrize(
    ("choice", "terminal", "focused", "sent"),
    [
        ("auto", True, True, False),
        ("auto", True, False, True),
        ("auto", False, True, True),
        ("always", True, True, True),
        ("never", True, False, False),
    ],
)
def test_on_windows_what_the_reader_reads_by_itself_is_not_sent_too(monkeypatch, choice, terminal, focused, sent):
    settings.change("send_to_reader", choice)
    output = io.StringIO()
    output.isatty = lambda: terminal
    monkeypatch.setattr(windows_console, "in_front", lambda: focused)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        decided = voice_play._sent_to_reader(output)
    assert decided == sent
