"""A child process that holds the microphone or the speaker.

PortAudio lists the devices only once, and hangs when a sound server does. A new process is the one sure way to look
again. It loads no NumPy, so that it starts quickly and stays small.
"""

import json
import os
import queue
import struct
import sys
import threading
import time
from array import array
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from assistant.speech.child import Message, to_parent

# From the child.
READY, FAILED, HEARD, PLAYING, DONE = b"R", b"F", b"H", b"P", b"D"
# To the speaker.
BEGIN, SOUND, END, STOP, CHECK = b"b", b"s", b"e", b"x", b"c"

BLOCK_SECONDS = 0.05
STAMP = struct.Struct("dQ")
"""Before each block that is heard: when it began, and its number."""

_CHUNK_SECONDS = 0.02
_BUFFER_SECONDS = 0.08

Answer = Callable[[bytes, bytes], None]


class _Trouble(Exception):
    """Its message names the cause and the cure."""


def _portaudio() -> Any:
    try:
        import sounddevice
    except ImportError as error:
        raise _Trouble("The sounddevice library is missing: run pip install sounddevice.") from error
    except OSError as error:
        cure = "install the package libportaudio2" if sys.platform == "linux" else "reinstall sounddevice with pip"
        raise _Trouble(f"PortAudio is missing, so I can neither listen nor speak: {cure}.") from error
    except Exception as error:  # Its own PortAudioError, which cannot be named when the import fails.
        raise _Trouble("The sound system does not answer: restart it.") from error
    return sounddevice


def _find(sounddevice: Any, kind: str, name: str) -> Any:
    """The default; or the device with this name, or else the only one whose name holds all these words."""
    way = "input" if kind == "microphone" else "output"
    devices = [device for device in sounddevice.query_devices() if device[f"max_{way}_channels"] > 0]
    if not (name and devices):
        try:
            return sounddevice.query_devices(kind=way)
        except (sounddevice.PortAudioError, ValueError) as error:
            raise _Trouble(f"I found no {kind}: plug one in.") from error
    words = name.casefold().split()
    fits = [device for device in devices if device["name"].casefold().split() == words] or [
        device for device in devices if all(word in device["name"].casefold() for word in words)
    ]
    # Windows lists each device once for each of its sound systems.
    fits = [device for device in fits if device["hostapi"] == fits[0]["hostapi"]]
    if len(fits) == 1:
        return fits[0]
    names = "; ".join(dict.fromkeys(device["name"] for device in fits or devices))
    raise _Trouble(f'{"More than one" if fits else "No"} {kind} is called "{name}". Choose from: {names}.')


def _announce(answer: Answer, device: Any, channels: int) -> None:
    answer(
        READY, json.dumps({"name": device["name"], "rate": device["default_samplerate"], "channels": channels}).encode()
    )


def _listen(sounddevice: Any, device: Any, messages: Iterator[Message], answer: Answer) -> None:
    blocks: queue.SimpleQueue[tuple[float, bytes]] = queue.SimpleQueue()

    def capture(frames: Any, _count: int, _time: object, _status: object) -> None:
        """Runs on PortAudio's thread, so it must never wait."""
        blocks.put((time.monotonic() - BLOCK_SECONDS, bytes(frames)))

    # Many USB microphones refuse any rate but their own.
    rate, most = device["default_samplerate"], device["max_input_channels"]
    # A sound server claims dozens of channels that it does not have; some arrays open only with all of theirs.
    for channels in dict.fromkeys((min(2, most), 1, most)):
        with suppress(sounddevice.PortAudioError):
            stream = sounddevice.RawInputStream(
                rate, round(rate * BLOCK_SECONDS), device["index"], channels, "float32", callback=capture
            )
            stream.start()
            break
    else:
        raise _Trouble("The microphone will not open: close any program that holds it.")
    _announce(answer, device, channels)
    _follow(messages, lambda _: None)
    number = 0
    while stream.active:
        with suppress(queue.Empty):
            began, frames = blocks.get(timeout=4 * BLOCK_SECONDS)
            number += 1
            answer(HEARD, STAMP.pack(began, number) + frames)


def _follow(messages: Iterator[Message], take: Callable[[Message], None]) -> None:
    def read() -> None:
        for message in messages:
            take(message)
        os._exit(0)  # The parent has gone.

    threading.Thread(target=read, daemon=True).start()


def _speak(sounddevice: Any, device: Any, messages: Iterator[Message], answer: Answer) -> None:
    waiting: queue.SimpleQueue[Message] = queue.SimpleQueue()
    stopped = threading.Event()
    form = {
        "device": device["index"],
        "samplerate": device["default_samplerate"],
        "channels": min(2, device["max_output_channels"]),
        "dtype": "float32",
    }

    def take(message: Message) -> None:
        if message[0] == BEGIN:
            stopped.clear()
        elif message[0] == STOP:
            stopped.set()
            return
        waiting.put(message)

    sounddevice.check_output_settings(**form)
    _announce(answer, device, form["channels"])
    _follow(messages, take)
    while True:
        if waiting.get()[0] == CHECK:
            sounddevice.check_output_settings(**form)
        else:
            # Opened afresh each time, so that it follows the system to another speaker.
            stream = sounddevice.RawOutputStream(**form, latency=_BUFFER_SECONDS)
            _play(stream, waiting, stopped, answer)
            stream.close()
        answer(DONE, b"")


def _play(stream: Any, waiting: queue.SimpleQueue[Message], stopped: threading.Event, answer: Answer) -> None:
    """Up to END. Silence fills the time that the next sentence takes to render."""
    size = round(_CHUNK_SECONDS * stream.samplerate) * stream.channels * array("f").itemsize
    stream.start()
    kind = SOUND
    while kind != END and not stopped.is_set():
        kind, sound = (SOUND, bytes(size)) if waiting.empty() else waiting.get()
        if kind == END:
            # Silence pushes the last word out of the device's buffer, which not every system drains.
            sound = bytes(size * round(stream.latency / _CHUNK_SECONDS))
        for at in range(0, len(sound), size):
            if stopped.is_set():
                break
            stream.write(sound[at : at + size])
            answer(PLAYING, b"")
    if stopped.is_set():
        stream.abort()
    else:
        stream.stop()
    while kind != END:
        kind = waiting.get()[0]


def main(kind: str, name: str) -> None:
    messages, answer = to_parent()
    try:
        sounddevice = _portaudio()
        (_listen if kind == "microphone" else _speak)(sounddevice, _find(sounddevice, kind, name), messages, answer)
    except _Trouble as trouble:
        answer(FAILED, str(trouble).encode(errors="replace"))
    finally:
        os._exit(0)  # PortAudio's own tidying-up can hang on a device that has gone.


if __name__ == "__main__":
    main(*sys.argv[1:])
