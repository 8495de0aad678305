"""Which sounds may cut the assistant short. The speech is synthesized; the recogniser is the real one."""

from contextlib import closing

import numpy as np
import pytest
import soxr

from assistant.speech.devices.microphone import Block
from assistant.speech.speaking.interruptions import Interruption, Interruptions
from assistant.speech.speaking.speaker import Span
from assistant.speech.speaking.synthesis import Synthesizer
from tests.room import RATE, scene

STEP = RATE // 20


@pytest.fixture(scope="module")
def overhear(vosk):
    def run(sound):
        ears, span = Interruptions(vosk, ("okay", "oracle")), Span(0, 99, 0)
        blocks = (Block(sound[at : at + STEP], at / RATE, False) for at in range(0, len(sound), STEP))
        return next(filter(None, (ears.overhear(block, span) for block in blocks)), None), ears.lag

    return run


@pytest.mark.parametrize("voice", ["slt", "awb"])
@pytest.mark.parametrize(
    ("words", "taken"),
    [("stop", Interruption.STOP), ("okay oracle", Interruption.CALL), ("start the car", None), ("top marks", None)],
)
def test_on_a_headset(overhear, voice, words, taken):
    assert overhear(scene(1, words, 0.6, voice=voice))[0] is taken


@pytest.mark.parametrize("voice", ["slt", "rms"])
@pytest.mark.parametrize("lead", [0.6, 0.93, 1.5])
def test_other_talk_on_a_headset_does_not_drown_the_stop_after_it(overhear, voice, lead):
    assert overhear(scene(lead, "pass the salt", 0.9, "stop", 0.6, voice=voice))[0] is Interruption.STOP


@pytest.mark.parametrize("lag", [0.05, 0.6])
def test_its_own_stop_and_wake_phrase_never_interrupt_it_and_their_lag_is_learnt(overhear, lag):
    with closing(Synthesizer(deadline=30)) as synthesizer:
        own = synthesizer.render("Here are some things that you can say to me. Stop. Okay oracle, stop. Stop.")
    echo = np.pad(soxr.resample(own.samples, own.rate, RATE) * 20_000, (round(lag * RATE), RATE))
    assert overhear(echo.astype(np.int16)) == (None, pytest.approx(lag, abs=0.1))
