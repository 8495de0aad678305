"""A child process that holds the microphone or the speaker.

PortAudio lists the devices only once, and hangs when a sound server does. A new process is the one sure way to look
again. It loads no NumPy, so that it starts quickly and stays small.
"""

import os
import queue
import threading
import time
from array import array
from collections.abc import Callable, Iterator
from contextlib import suppress
from enum import Enum
from typing import Any, NamedTuple

from assistant.speech import SpeechError, cures
from assistant.speech.child import Answer

BLOCK_SECONDS = 0.05
_CHUNK_SECONDS = 0.02
_BUFFER_SECONDS = 0.08
# PortAudio's names for three sound systems.
_MME, _KERNEL_STREAMING, _CORE_AUDIO = "MME", "Windows WDM-KS", "Core Audio"

Order = Enum("Order", "BEGIN END STOP CHECK")
"""To the speaker. Between BEGIN and END, sound is sent as bytes."""
Progress = Enum("Progress", "PLAYING DONE")


class Device(NamedTuple):
    name: str
    rate: float
    channels: int


class Captured(NamedTuple):
    began: float
    number: int
    frames: bytes


def _portaudio() -> Any:
    try:
        import sounddevice
    except ImportError as error:
        raise SpeechError(f"The sounddevice library is missing: {cures.REINSTALL}.") from error
    except OSError as error:
        raise SpeechError(f"PortAudio is missing, so I can neither listen nor speak: {cures.NO_PORTAUDIO}.") from error
    except Exception as error:  # Its own PortAudioError, which cannot be named when the import fails.
        raise SpeechError(f"The sound system does not answer: {cures.NO_SOUND_SYSTEM}.") from error
    return sounddevice


def _system(sounddevice: Any, device: Any) -> str:
    return str(sounddevice.query_hostapis(device["hostapi"])["name"])


def _default(sounddevice: Any, way: str, devices: list[Any]) -> Any:
    """None if it is not among the devices."""
    try:
        default = sounddevice.query_devices(kind=way)
    except (sounddevice.PortAudioError, ValueError):
        return None
    fellows = [device for device in devices if device["hostapi"] == default["hostapi"]]
    if fellows and _system(sounddevice, default) == _MME:
        # The first is Windows' Sound Mapper, which stands for whichever device is the default at the time.
        return fellows[0] | {"name": default["name"]}
    return default if fellows else None


def _find(sounddevice: Any, kind: str, name: str) -> Any:
    """The default; or the device with this name, or else the only one whose name holds all these words."""
    way = "input" if kind == "microphone" else "output"
    devices = [device for device in sounddevice.query_devices() if device[f"max_{way}_channels"] > 0]
    # Kernel streaming goes behind Windows' back: it lists unplugged devices, and shuts a screen reader out of the rest.
    devices = [device for device in devices if _system(sounddevice, device) != _KERNEL_STREAMING]
    if not (name and devices):
        if default := _default(sounddevice, way, devices):
            return default
        raise SpeechError(f"I found no {kind}: plug one in.")
    words = name.casefold().split()
    fits = [device for device in devices if device["name"].casefold().split() == words] or [
        device for device in devices if all(word in device["name"].casefold() for word in words)
    ]
    # Windows lists each device once for each of its sound systems.
    fits = [device for device in fits if device["hostapi"] == fits[0]["hostapi"]]
    if len(fits) == 1:
        return fits[0]
    names = "; ".join(dict.fromkeys(device["name"] for device in fits or devices))
    raise SpeechError(f'{"More than one" if fits else "No"} {kind} is called "{name}". Choose from: {names}.')


def _listen(sounddevice: Any, name: str, messages: Iterator[Order | bytes], answer: Answer) -> None:
    device = _find(sounddevice, "microphone", name)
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
        raise SpeechError(cures.WILL_NOT_OPEN)
    answer(Device(device["name"], rate, channels))
    _follow(messages, lambda _: None)
    number = 0
    while stream.active:
        with suppress(queue.Empty):
            began, frames = blocks.get(timeout=4 * BLOCK_SECONDS)
            number += 1
            answer(Captured(began, number, frames))


def _follow(messages: Iterator[Order | bytes], take: Callable[[Order | bytes], None]) -> None:
    def read() -> None:
        for message in messages:
            take(message)
        os._exit(0)  # The parent has gone.

    threading.Thread(target=read, daemon=True).start()


def _offer(sounddevice: Any, device: Any, answer: Answer) -> dict[str, Any]:
    """Checks the speaker, and tells the parent of it. Returns how to open it."""
    form = {
        "device": device["index"],
        "samplerate": device["default_samplerate"],
        "channels": min(2, device["max_output_channels"]),
        "dtype": "float32",
    }
    sounddevice.check_output_settings(**form)
    answer(Device(device["name"], form["samplerate"], form["channels"]))
    return form


def _speak(sounddevice: Any, name: str, messages: Iterator[Order | bytes], answer: Answer) -> None:
    waiting: queue.SimpleQueue[Order | bytes] = queue.SimpleQueue()
    stopped = threading.Event()

    def take(message: Order | bytes) -> None:
        if message is Order.BEGIN:
            stopped.clear()
        elif message is Order.STOP:
            stopped.set()
            return
        waiting.put(message)

    device = _find(sounddevice, "speaker", name)
    form = _offer(sounddevice, device, answer)
    _follow(messages, take)
    while True:
        if waiting.get() is Order.CHECK:
            if _system(sounddevice, device) == _CORE_AUDIO:
                # macOS has no device that stands for the default, and PortAudio asks which it is only as it starts.
                sounddevice._terminate()
                sounddevice._initialize()
                device = _find(sounddevice, "speaker", name)
            form = _offer(sounddevice, device, answer)
        else:
            # Opened afresh each time, so that a device that stands for the default follows it to another speaker.
            stream = sounddevice.RawOutputStream(**form, latency=_BUFFER_SECONDS)
            _play(stream, waiting, stopped, answer)
            stream.close()
            answer(Progress.DONE)


def _play(stream: Any, waiting: queue.SimpleQueue[Order | bytes], stopped: threading.Event, answer: Answer) -> None:
    """Up to END. Silence fills the time that the next sentence takes to render."""
    size = round(_CHUNK_SECONDS * stream.samplerate) * stream.channels * array("f").itemsize
    stream.start()
    piece: Order | bytes = b""
    while piece is not Order.END and not stopped.is_set():
        piece = bytes(size) if waiting.empty() else waiting.get()
        # At the end, silence pushes the last word out of the device's buffer, which not every system drains.
        sound = piece if isinstance(piece, bytes) else bytes(size * round(stream.latency / _CHUNK_SECONDS))
        for at in range(0, len(sound), size):
            if stopped.is_set():
                break
            stream.write(sound[at : at + size])
            answer(Progress.PLAYING)
    if stopped.is_set():
        stream.abort()
    else:
        stream.stop()
    while piece is not Order.END:
        piece = waiting.get()


def main(messages: Iterator[Order | bytes], answer: Answer, kind: str, name: str) -> None:
    try:
        (_listen if kind == "microphone" else _speak)(_portaudio(), name, messages, answer)
    except SpeechError as trouble:
        answer(trouble)
    finally:
        os._exit(0)  # PortAudio's own tidying-up can hang on a device that has gone.
