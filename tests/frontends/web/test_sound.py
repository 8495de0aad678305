"""Phones' recordings and spoken replies, with the real engines. The speech is Flite's."""

import json
import ssl
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from assistant.frontends.web import certificate
from assistant.frontends.web.server import Page
from assistant.frontends.web.talk_buttons import TalkButtons
from tests.frontends.web.client import JSON, SOUND, ask, hear, turns
from tests.room import scene


@pytest.mark.usefixtures("loaded")
def test_four_phones_that_speak_at_once_are_each_answered_once(table, vosk_model):
    lines = {
        "a": ("roll with two chance dice",),
        "b": ("roll", 1.6, "with one risk die"),
        "c": ("twist counter",),
        "d": ("roll with chance dice",),
    }
    sounds = {seat: scene(0.3, *parts, 0.1) for seat, parts in lines.items()}
    with Page(table, 0, model=str(vosk_model)) as page, ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda seat: hear(page.address, sounds[seat], seat=seat, id=seat), 2 * [*lines]))
        assert answers[:4] == answers[4:]
        assert table.look(lambda store: sorted((turn.source, turn.text) for turn in store.turns())) == [
            *(("page:a", "roll with two chance dice"), ("page:b", "roll with one risk die")),
            *(("page:c", "twist counter"), ("page:d", "roll with chance dice")),
        ]
        assert "three chance dice" in hear(page.address, scene(0.3, "three", 0.1), seat="d")["reply"]
        silence = hear(page.address, scene(1.5), seat="a")
        assert (silence["turn"], silence["reply"][:16], len(turns(table))) == (None, "I heard no words", 5)


@pytest.mark.parametrize(
    ("path", "body", "headers", "status", "cause"),
    [
        ("/hear?rate=16000", b"", SOUND | {"Content-Length": str(2 * 16_000 * 21)}, 413, "20 seconds"),
        ("/hear?rate=1", b"\0\0", SOUND, 400, "rate"),
        ("/hear?rate=16000", b"\0", SOUND, 400, "two bytes"),
        ("/hear?rate=16000", b"\0\0", JSON, 415, "content type"),
        ("/hear?rate=16000", b"\0\0", SOUND, 503, "no-such-model"),
        ("/speak", json.dumps({"text": "x" * 2_501, "speed": 200}), JSON, 400, "2500"),
    ],
    ids=range(6),
)
def test_bad_sound_is_refused_with_its_cause(table, path, body, headers, status, cause):
    with Page(table, 0, model="no-such-model") as page:
        response = ask(page.address, path, body, headers)
    assert (response.status, cause in response.text, turns(table)) == (status, True, [])


def test_the_room_yields_only_what_a_phone_heard_too():
    buttons, began = TalkButtons(), time.monotonic() - 1
    assert buttons.took(began, began + 60, "roll", called=True) is False
    buttons.pressed("a")
    assert buttons.took(began, began + 60, "roll", called=True) is None
    buttons.released("a", 1)
    buttons.heard("a", "roll with two chance dice")
    assert buttons.took(began, began + 60, "roll with two chance", called=True) is True
    assert buttons.took(began, began + 60, "tick alarm", called=True) is False
    assert buttons.took(began - 9, began - 8, "roll with two chance dice", called=True) is False


def test_a_certificate_is_kept_until_the_address_changes_or_it_is_damaged(tableside_home):
    file, made = tableside_home / "page-certificate.pem", []
    for hosts in (["127.0.0.1"], ["127.0.0.1"], ["127.0.0.1", "192.168.1.20"]):
        certificate.context(hosts)
        made.append(file.read_bytes())
    assert made[0] == made[1] != made[2]
    file.write_bytes(made[2][:-99])
    assert isinstance(certificate.context(["127.0.0.1"]), ssl.SSLContext)
    assert file.read_bytes()[:-99] != made[2][:-99]
