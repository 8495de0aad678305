"""Piper's voices: which are installed, and fetching one."""

import importlib.util
import os
import tempfile
from collections.abc import Callable
from pathlib import Path

from assistant import paths
from assistant.speech import SpeechError, cures

PREFIX = "natural "
INSTALL = f"To get natural voices, first run: {cures.to_add('piper-tts')}"

_ADDRESS = "https://huggingface.co/rhasspy/piper-voices/resolve/main"
# Each voice's path there, and the size and SHA-256 of its description and of its model.
KNOWN = {
    "ljspeech": (
        "en/en_US/ljspeech/medium/en_US-ljspeech-medium",
        (4_972, "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860"),
        (63_531_379, "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22"),
    ),
    "john": (
        "en/en_US/john/medium/en_US-john-medium",
        (4_965, "af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a"),
        (63_531_379, "789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988"),
    ),
    "cori": (
        "en/en_GB/cori/high/en_GB-cori-high",
        (4_963, "9e7fb5b5671612c22f3c81cbe46c1ae87b031a4632bcb509e499dad6f1e2adec"),
        (114_219_352, "470b4dd634c98f8a4850d7626ffc3dfc90774628eeef6605a6dd8f88f30a5903"),
    ),
}


def folder() -> Path:
    return paths.home() / "voices"


def engine_present() -> bool:
    return importlib.util.find_spec("piper") is not None


def installed() -> dict[str, Path]:
    """By spoken name: en_US-john-medium.onnx is "natural john"."""
    models = (path for path in sorted(folder().glob("*.onnx")) if path.with_suffix(".onnx.json").exists())
    return {PREFIX + path.stem.split("-")[:2][-1].replace("_", " "): path for path in models}


def fetch(name: str, report: Callable[[str], None]) -> str:
    """Downloads one of the KNOWN, and returns its spoken name."""
    from assistant.speech.models.download import DownloadError, download

    if PREFIX + name in installed():
        return PREFIX + name
    place, description, model = KNOWN[name]
    address = f"{os.environ.get('TABLESIDE_VOICES_URL', _ADDRESS)}/{place}"
    report(f"Fetching the voice {name}, {round(model[0] / 1e6)} megabytes.")
    try:
        folder().mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".partial-", dir=folder()) as staging:
            stem = Path(staging, place.rpartition("/")[2])
            download(f"{address}.onnx.json", Path(f"{stem}.onnx.json"), *description, lambda _: None)
            download(f"{address}.onnx", Path(f"{stem}.onnx"), *model, report)
            for file in list(stem.parent.iterdir()):
                file.replace(folder() / file.name)
    except DownloadError as error:
        raise SpeechError(
            f"The voices' site {error}. You can also put a Piper voice's two files in {folder()}."
        ) from error
    except OSError as error:
        raise SpeechError(f"I cannot save the voice in {folder()}: {error.strerror}.") from error
    return PREFIX + name
