"""A room with no hardware in it: a private PulseAudio server, a synthetic player, and Tableside as a real process."""

import json
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path

import numpy as np
import soundfile
import soxr

RATE = 16_000
PATIENCE = 40
"""Seconds to wait for anything. Only a failing test waits this long."""
TALK = "So we walk back to the tavern, and I ask the keeper whether he has seen the old man who sold us the map"
_RAW = ["--raw", "--format=s16le", f"--rate={RATE}", "--channels=1"]


@cache
def speech(text, voice="slt"):
    """One of Flite's voices saying `text`, without the silence that it leaves at both ends."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "speech.wav")
        subprocess.run(["flite", "-voice", voice, "-t", text, "-o", file], check=True)
        samples, rate = soundfile.read(file, dtype="int16")
    samples = soxr.resample(samples, rate, RATE)
    loud = np.flatnonzero(np.abs(samples.astype(int)) > 300)
    return samples[max(0, loud[0] - RATE // 20) : loud[-1] + RATE // 50]


def scene(*parts, voice="slt"):
    """Texts are spoken and numbers are seconds of pause, all over the faint hiss of a real microphone."""
    pieces = [speech(p, voice) if isinstance(p, str) else np.zeros(round(p * RATE), np.int16) for p in parts]
    joined = np.concatenate(pieces)
    return (joined * 0.9 + np.random.default_rng(0).normal(0, 5, len(joined))).astype(np.int16)


def over_talk(sound, voice, decibels=10):
    """With someone else talking throughout, this much more softly."""
    talk = np.resize(speech(TALK, voice), len(sound)).astype(float)
    return (sound + talk * np.std(sound[np.abs(sound) > 30]) / talk.std() / 10 ** (decibels / 20)).astype(np.int16)


def across_a_room(sound, echo=0.45):
    """As from a metre away. `echo` is the seconds that it takes to die away by 60 dB."""
    times = np.arange(round(echo * RATE)) / RATE
    response = np.random.default_rng(0).normal(size=len(times)) * 10 ** (-3 * times / echo) * (times > 0.005)
    response[0] = np.sqrt((response**2).sum())
    heard = np.fft.irfft(np.fft.rfft(sound, size := len(sound) + len(times)) * np.fft.rfft(response, size), size)
    return (heard[: len(sound)] * np.abs(sound).max() / np.abs(heard).max()).astype(np.int16)


def wait_until(condition, failure):
    """Returns the first true value of `condition`. `failure` is called for the message if there is none."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, failure()
        time.sleep(0.02)
    return value


@contextmanager
def _running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.kill()


class Room(ExitStack):
    """Programs started with `env` have `mic` as their only microphone and `speaker` as their only speaker."""

    def __enter__(self):
        super().__enter__()
        try:
            self._build()
        except BaseException:
            self.close()
            raise
        return self

    def _build(self):
        # Not pytest's folder: a socket's path must be short.
        self._folder = folder = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="room-")))
        (folder / "alsa.conf").write_text("pcm.!default { type pulse }\nctl.!default { type pulse }\n")
        self.env = {
            "ALSA_CONFIG_PATH": str(folder / "alsa.conf"),
            "PULSE_SERVER": f"unix:{folder}/socket",
            "PULSE_COOKIE": str(folder / "cookie"),
            "PULSE_SINK": "speaker",
            "PULSE_SOURCE": "mic.monitor",
        }
        self._tools_env = {**os.environ, **self.env, "HOME": str(folder), "XDG_RUNTIME_DIR": str(folder)}
        # A null sink that may rewind holds back seconds of sound.
        (folder / "room.pa").write_text(
            f"load-module module-native-protocol-unix socket={folder}/socket auth-anonymous=1\n"
            + "".join(
                f"load-module module-null-sink sink_name={name} rate={RATE} channels=1 norewinds=1\n"
                for name in ("mic", "speaker")
            )
        )
        self._log = self.enter_context((folder / "log").open("w"))
        self._tape = self.enter_context((folder / "tape").open("ab"))
        # A real microphone is never exactly silent.
        self._hiss = np.random.default_rng(0).integers(-8, 9, RATE, np.int16).tobytes()
        self.plug_in()

    def plug_in(self):
        """Starts the sound server, as at first."""
        log, recorded = self._log, len(self.tape())
        options = [
            "-n",
            "-F",
            self._folder / "room.pa",
            "--exit-idle-time=-1",
            "--use-pid-file=no",
            "--disable-shm=yes",
        ]
        self._server = self._start(["pulseaudio", "--daemonize=no", *options], stdout=log, stderr=log)
        wait_until(lambda: b"speaker" in self._pactl("list", "short", "sinks").stdout, (self._folder / "log").read_text)
        self._start(["parec", "-d", "speaker.monitor", "--latency-msec=30", *_RAW], stdout=self._tape, stderr=log)
        hiss = self._start(
            ["pacat", "-d", "mic", "--latency-msec=200", *_RAW], stdin=subprocess.PIPE, stderr=log, bufsize=0
        )
        threading.Thread(target=self._keep_hissing, args=(hiss.stdin,), daemon=True).start()
        wait_until(lambda: len(self.tape()) > recorded, lambda: "The speaker is not being recorded.")

    def _keep_hissing(self, pipe):
        with suppress(OSError, ValueError):
            while True:
                pipe.write(self._hiss)

    def _start(self, command, stdin=subprocess.DEVNULL, **options):
        return self.enter_context(_running(command, env=self._tools_env, stdin=stdin, **options))

    def _pactl(self, *words):
        return subprocess.run(["pactl", *words], env=self._tools_env, capture_output=True, timeout=PATIENCE)

    def say(self, *parts, voice="slt"):
        """Speaks into the microphone, and returns when that is over."""
        # From a file, since pacat spins on a pipe that has been closed.
        scene(0.3, *parts, 0.1, voice=voice).tofile(file := self._folder / "said")
        command = ["pacat", "-d", "mic", "--latency-msec=200", *_RAW, file]
        subprocess.run(command, env=self._tools_env, check=True, timeout=PATIENCE)

    def tape(self):
        """All that the speaker has played."""
        sound = (self._folder / "tape").read_bytes()
        return np.frombuffer(sound, np.int16, len(sound) // 2)

    @contextmanager
    def recording_microphone(self):
        """Gives a function that returns all that the microphone has picked up since."""
        file, command = self._folder / "heard", ["parec", "-d", "mic.monitor", "--latency-msec=30", *_RAW]
        with file.open("wb") as out, _running(command, env=self._tools_env, stdout=out):
            yield lambda: np.fromfile(file, np.int16)

    def await_sound(self, since):
        wait_until(lambda: np.any(np.abs(self.tape()[since:]) > 500), lambda: "The speaker stayed silent.")

    def await_quiet(self, seconds=0.8):
        wait_until(lambda: not np.any(self.tape()[-round(seconds * RATE) :]), lambda: "The speaker never stopped.")

    def spoken_since(self, since):
        """Waits for the speaker to say something after that point of the tape, and returns it."""
        self.await_sound(since)
        self.await_quiet()
        return self.tape()[since:]

    def let_pass(self, seconds):
        """Waits by the room's own clock, which a busy machine slows as much as it slows the sound."""
        until = len(self.tape()) + seconds * RATE
        wait_until(lambda: len(self.tape()) >= until, lambda: "The room has stopped.")

    def echo(self, milliseconds=30):
        """From now on the microphone hears the speaker at full strength."""
        self._pactl(
            "load-module", "module-loopback", "source=speaker.monitor", "sink=mic", f"latency_msec={milliseconds}"
        ).check_returncode()

    def unplug(self):
        self._server.kill()
        self._server.wait()

    @contextmanager
    def frozen(self):
        """The sound server hangs."""
        self._server.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self._server.send_signal(signal.SIGCONT)

    def mute(self, muted=True):
        self._pactl("set-source-mute", "mic.monitor", str(int(muted))).check_returncode()


class Tableside:
    """The main job, running, with what it has printed so far in `out` and `err`."""

    def __init__(self, *options, env=None, stdin=subprocess.PIPE):
        self.process = subprocess.Popen(
            [sys.executable, "-m", "assistant", *map(str, options)],
            env={**os.environ, **(env or {})},
            stdin=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
            # A shell's background jobs inherit a deaf ear for Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        self.out, self.err = [], []
        pipes = ((self.process.stdout, self.out), (self.process.stderr, self.err))
        self._readers = [threading.Thread(target=self._collect, args=pipe, daemon=True) for pipe in pipes]
        for reader in self._readers:
            reader.start()

    @staticmethod
    def _collect(pipe, lines):
        for line in pipe:
            lines.append(line.rstrip("\n"))

    def __enter__(self):
        return self

    def __exit__(self, _kind, error, _trace):
        if error:
            error.add_note(f"Tableside printed:\n{self.printed()}")
        with self.process:
            if self.process.poll() is None:
                self.press_ctrl_c()
            try:
                self.await_exit()
            finally:
                self.process.kill()

    def printed(self):
        return "\n".join([*self.out, *self.err])

    def await_line(self, words):
        wait_until(lambda: words in self.printed(), lambda: f"No {words!r} in:\n{self.printed()}")

    def await_turn(self, number):
        """With --json: that turn, counting from one."""
        wait_until(lambda: len(self.out) >= number, lambda: f"No turn {number} in:\n{self.printed()}")
        return json.loads(self.out[number - 1])

    def type(self, line):
        print(line, file=self.process.stdin, flush=True)

    def press_ctrl_c(self):
        os.killpg(self.process.pid, signal.SIGINT)  # A terminal signals the children too.

    def await_exit(self):
        status = self.process.wait(PATIENCE)
        for reader in self._readers:
            reader.join(PATIENCE)
        return status
