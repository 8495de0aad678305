"""The microphone and the speaker on their own. Each runs in a child, which has the room for its sound system."""

import os
import subprocess
import sys
import textwrap

import pytest

from tests.room import PATIENCE, RATE


def run(room, program):
    command = [sys.executable, "-c", textwrap.dedent(program)]
    result = subprocess.run(command, env={**os.environ, **room.env}, capture_output=True, text=True, timeout=PATIENCE)
    assert result.returncode == 0, result.stderr
    return result.stdout.split()


def test_the_speaker_stops_drops_what_was_waiting_and_speaks_again(room):
    troubles = run(
        room,
        """
        import time
        from assistant.speech.speaking.speaker import Speaker

        speaker = Speaker(print)
        speaker.say("This goes on and on. " * 20)
        speaker.say("And so does this. " * 20)
        while not speaker.span_at(0, time.monotonic()):
            time.sleep(0.01)
        speaker.stop()
        speaker.say("Yes, but. Four.")
        while speaker.busy:
            time.sleep(0.01)
        speaker.close()
        """,
    )
    sounding = room.spoken_since(0).nonzero()[0]
    assert troubles == []
    assert 0.5 < len(sounding) / RATE < 5


def test_an_unread_microphone_drops_its_oldest_sound_and_says_so(room):
    gaps = run(
        room,
        """
        import time
        from assistant.speech.devices import microphone

        microphone.DEVICES = type(microphone.DEVICES)(backlog=0.5)
        unread = microphone.Microphone()
        while unread.read() is None:
            pass
        time.sleep(1.5)
        print(unread.read().after_gap)
        unread.close()
        """,
    )
    assert gaps == ["True"]


def test_a_microphone_is_opened_at_its_own_rate_and_heard_at_the_true_pitch(room):
    rate, pitch = run(
        room,
        """
        import subprocess
        import numpy as np
        from assistant.speech.devices.microphone import Microphone

        microphone = Microphone()
        while microphone.read() is None:
            continue
        tone = (8000 * np.sin(2 * np.pi * 440 * np.arange(16_000) / 16_000)).astype(np.int16)
        subprocess.run(["pacat", "-d", "mic", "--rate=16000", "--channels=1"], input=tone.tobytes(), check=True)
        loud = []
        while len(loud) < 8_000:
            if (block := microphone.read()) and block.samples.max(initial=0) > 1000:
                loud += list(block.samples)
        print(round(microphone.device.rate), 2 * np.abs(np.fft.rfft(loud[:8_000])).argmax())
        microphone.close()
        """,
    )
    assert int(rate) > RATE
    assert int(pitch) == pytest.approx(440, abs=10)


def test_speech_follows_the_sound_servers_default_speaker(room):
    del room.env["PULSE_SINK"]
    troubles = run(
        room,
        """
        import subprocess
        import time
        from assistant.speech.speaking.speaker import Speaker

        speaker = Speaker(print)
        for default, text in (("mic", ""), ("speaker", "Yes.")):
            subprocess.run(["pactl", "set-default-sink", default], check=True)
            speaker.say(text, "done")
            while speaker.busy:
                time.sleep(0.01)
        speaker.close()
        """,
    )
    room.await_sound(0)
    assert troubles == []
