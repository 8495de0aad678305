"""Choosing among a recogniser's guesses, with the game's real grammar."""

import pytest

from assistant.frontends.voice.hearing import SOURCE
from assistant.frontends.voice.judging import Judge
from tests.table import Player


@pytest.fixture
def weigh():
    with Player() as player:
        player.play("add a six box clock called Alarm")
        judge = Judge(
            lambda: player.setting(SOURCE), lambda: player.phrases(SOURCE), lambda said: player.reading(said, SOURCE)
        )
        yield lambda *guesses: judge.rescorer().weigh(guesses)


def test_an_article_makes_no_rival_but_a_number_does(weigh):
    assert weigh(("roll a d ten", 0), ("roll d ten", 0.5)).reading.sure
    assert weigh(("flip a coin", 0), ("flip the coin", 0)).reading.sure
    assert not weigh(("roll two d ten", 0), ("roll three d ten", 0)).reading.sure


def test_a_mended_request_is_frail_though_it_only_reads(weigh):
    assert [weigh((words, -3)).frail for words in ("read alarm", "the alarm")] == [False, True]
