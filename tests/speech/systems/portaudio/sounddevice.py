"""PortAudio as it is on Windows and macOS, over the hardware that is described in the file named by HARDWARE.

Like the real one, it lists the devices and notes the default only as it starts.
"""

import json
import os
import struct
import threading
import time
from pathlib import Path

_FILE = Path(os.environ["HARDWARE"])
_MAPPER = "Microsoft Sound Mapper"
_devices, _systems = [], []


class PortAudioError(Exception):
    pass


def _hardware():
    return json.loads(_FILE.read_text())


def _initialize():
    hardware = _hardware()
    for system, names in hardware["systems"].items():
        for name in [_MAPPER] * bool(system == "MME" and names) + names:
            _devices.append(
                {
                    "index": len(_devices),
                    "name": name,
                    "hostapi": len(_systems),
                    "max_input_channels": 1,
                    "max_output_channels": 1,
                    "default_samplerate": 16_000.0 if name == "Headset" else 44_100.0,
                    "default": name == hardware["default"],
                }
            )
        _systems.append({"name": system})


def _terminate():
    _devices.clear()
    _systems.clear()


def query_hostapis(index):
    return _systems[index]


def query_devices(kind=None):
    if kind is None:
        return _devices
    for device in _devices:
        if device["default"]:
            return device
    raise PortAudioError("Error querying device -1")


def check_output_settings(**_):
    pass


class RawOutputStream:
    def __init__(self, device, samplerate, channels, dtype, latency):
        self.samplerate, self.channels, self.latency = samplerate, channels, latency
        name = _devices[device]["name"]
        _FILE.with_name("played").write_text(_hardware()["default"] if name == _MAPPER else name)

    def write(self, _sound=None):
        pass

    start = stop = abort = close = write


class RawInputStream:
    def __init__(self, _rate, frames, _device, _channels, _dtype, callback):
        hardware = _hardware()
        if hardware.get("access") == "refused":
            raise PortAudioError("Unanticipated host error [MME error 1]")
        if hardware.get("access") == "asking":
            time.sleep(600)
        block = struct.pack("f", 0 if hardware.get("access") == "zeros" else 0.01) * frames
        self.active = True

        def run():
            for _ in range(hardware.get("blocks", 1000)):
                callback(block, frames, None, None)
                time.sleep(0.002)
            time.sleep(0.05)
            self.active = False

        self.start = threading.Thread(target=run, daemon=True).start


_initialize()
