"""The network that follows one voice, with its real weights and on voices that it was not trained on."""

import numpy as np
import pytest

from assistant.speech.audio.buffer import SoundBuffer
from assistant.speech.audio.voicing import has_talk
from assistant.speech.hearing.isolation import Isolated, Isolator
from tests.room import RATE, TALK, over_talk, scene, speech

COMMAND = "okay oracle, roll with one chance die and three risk dice"
BEGINS = 0.8


def level(sound):
    buffer = SoundBuffer()
    buffer.add(sound)
    return buffer.peak(BEGINS, BEGINS + 0.9)


def decibels(sound, beside):
    return 20 * np.log10(np.std(sound) / np.std(beside))


@pytest.mark.parametrize(("voice", "other"), [("slt", "rms"), ("awb", "slt"), ("rms", "awb")])
def test_other_talk_is_turned_down_and_the_voice_is_kept(voice, other):
    alone = scene(BEGINS, COMMAND, 2, voice=voice)
    mixed = over_talk(alone, other)
    followed = Isolator(level(mixed)).follow(mixed, last=True)
    ends = round(BEGINS * RATE) + len(speech(COMMAND, voice))
    during, after = slice(round(BEGINS * RATE), ends), slice(ends + RATE // 4, None)
    assert decibels(followed[after], mixed[after]) < -10
    assert decibels(followed[during], alone[during]) > -2
    assert decibels((followed - alone)[during], (mixed - alone)[during]) < 0


@pytest.mark.parametrize("gain", [0.03, 1])
def test_a_voice_on_its_own_is_left_as_it_is(gain):
    alone = (scene(BEGINS, COMMAND, 0.5) * gain).astype(np.int16)
    assert decibels(Isolator(level(alone)).follow(alone, last=True) - alone, alone) < -18


@pytest.mark.parametrize("size", [137, 800, 9_000])
def test_sound_comes_out_the_same_in_pieces_of_any_size(size):
    mixed = over_talk(scene(BEGINS, "okay oracle, undo", 0.5), "rms")
    whole, isolator = Isolator(level(mixed)).follow(mixed, last=True), Isolator(level(mixed))
    pieces = [isolator.follow(mixed[at : at + size]) for at in range(0, len(mixed), size)]
    joined = np.concatenate((*pieces, isolator.follow(mixed[:0], last=True)))
    assert len(whole) == len(joined) == len(mixed)
    assert np.abs(whole - joined).max() <= 1


def test_an_isolated_buffer_keeps_the_room_s_times():
    room = SoundBuffer()
    room.add(scene(3, "okay oracle", 1))
    isolated = Isolated(room, 2.5, room.peak(3, 4))
    isolated.catch_up()
    assert 0 < room.now - isolated.now < 0.15
    isolated.catch_up(last=True)
    assert isolated.now == pytest.approx(room.now)
    assert decibels(isolated.sound(3, 4) - room.sound(3, 4), room.sound(3, 4)) < -18


def test_a_voice_that_was_already_speaking_is_not_turned_down():
    room = SoundBuffer()
    room.add(scene(TALK, 0.4, COMMAND, 1))
    begins = len(speech(TALK, "slt")) / RATE + 0.4
    isolated = Isolated(room, begins - 0.3, room.peak(begins, begins + 0.9), run_up=0.7)
    isolated.catch_up(last=True)
    assert decibels(isolated.sound(begins, begins + 1), room.sound(begins, begins + 1)) > -1


def test_talk_is_told_from_other_noise():
    random, times = np.random.default_rng(0), np.arange(2 * RATE) / RATE
    hiss = random.normal(0, 100, len(times))
    hum = sum(np.sin(2 * np.pi * 100 * harmonic * times) for harmonic in range(1, 8)) * 300
    clatter = random.normal(0, 4000, len(times)) * np.exp(-30 * (times % 0.3))
    ringing = np.sin(2 * np.pi * 2400 * times) * 8000 * np.exp(-8 * (times % 0.7))
    for noise in (hiss, hiss + hum, hiss + clatter, hiss + ringing):
        assert not has_talk(noise.astype(np.int16))
    for voice in ("slt", "rms"):
        assert has_talk((speech(TALK, voice)[: len(times)] // 2 + hiss + clatter / 2).astype(np.int16))
    assert not has_talk(np.zeros(0, np.int16))


def test_exact_silence_and_no_sound_at_all_come_through():
    assert not Isolator(0).follow(np.zeros(RATE, np.int16), last=True).any()
    assert len(Isolator(60).follow(np.zeros(0, np.int16), last=True)) == 0


def test_an_isolated_buffer_ends_only_once():
    """A recording's last command and what follows it are heard from the same buffer."""
    room = SoundBuffer()
    room.add(scene("okay oracle", 1))
    isolated = Isolated(room, 0, room.peak(0, 1))
    isolated.catch_up(last=True)
    isolated.catch_up(last=True)
    assert isolated.now == pytest.approx(room.now)
