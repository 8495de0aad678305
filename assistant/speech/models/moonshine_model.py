"""Finds and fetches Moonshine, the model for open speech. Loading it is the recogniser's job."""

import hashlib
import importlib.util
import json
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from assistant import paths, settings
from assistant.speech import SpeechError, cures
from assistant.speech.models.staging import move_in, staged

NAME = "moonshine-base"
ENCODER, MEMORY, STEP, PIECES = FILES = ("encoder.onnx", "memory.onnx", "step.onnx", "pieces.json")
HEADS, HEAD_SIZE = 8, 52
FETCH = "tableside models fetch dictation"

_REPOSITORY, _REVISION = "onnx-community/moonshine-base-ONNX", "b1e9b6aae3c3c7298f10c3798393fdf38e8fbbad"
_MEGABYTES = 67
_SHA256 = {
    "tokenizer.json": "7b913404bdd039af4756783218af4440bc07fb7d6d8258d677e34f95b3ec416f",
    "onnx/encoder_model_quantized.onnx": "1dd9ab0a7f987113d30affcba5a068d11c8f90fa0223caa3e491ade431ad9751",
    "onnx/decoder_model_merged_quantized.onnx": "cc9f3cd6698a369c6008b41aa60aa3fb3322e7f03c9bdf19d8e6b7200afca4f3",
}
_PACKAGES = ("onnxruntime", "onnx", "huggingface_hub")
_TRIED = f".{NAME}-tried"


def shared_folder() -> Path:
    """It is searched wherever TABLESIDE_HOME points."""
    return paths.usual_home() / "models"


def locate() -> Path | None:
    checkout = paths.checkout()
    folders = (paths.home() / "models", shared_folder(), *([checkout / "models"] if checkout else []))
    return next((folder / NAME for folder in folders if is_model(folder / NAME)), None)


def is_model(folder: Path) -> bool:
    return all(os.path.isfile(folder / name) for name in FILES)  # noqa: PTH113 (Path.is_file raises if forbidden)


def lack() -> str | None:
    """What to do if the packages are missing, as they are on macOS, where onnxruntime needs a recent system."""
    missing = [package for package in _PACKAGES if importlib.util.find_spec(package) is None]
    return f"The dictation model needs more packages. Run: {cures.to_add(' '.join(missing))}" if missing else None


def fetch_once(tell: Callable[[str], None], note: Callable[[str], None]) -> Path | None:
    """For a first voice run. After one failure it is left to the player, so that no offline evening waits for it."""
    folder = paths.home() / "models"
    # Whoever has named other addresses, or none, does not want the hub asked.
    if "TABLESIDE_MODEL_URLS" in os.environ or os.path.exists(folder / _TRIED):  # noqa: PTH110
        return None
    try:
        if not lack():
            tell("Fetching the dictation model, this once.")
        return fetch(note, folder)
    except SpeechError as error:
        note(str(error))
        tell("I will manage without the dictation model, but I will hear your own words less well.")
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        (folder / _TRIED).touch()
    return None


def fetch(report: Callable[[str], None], into: Path) -> Path:
    """Installs it whole or not at all."""
    if cure := lack():
        raise SpeechError(cure)
    from assistant.speech.models.moonshine_graphs import copy_encoder, split_decoder

    report(f"Downloading the dictation model, {_MEGABYTES} megabytes, from huggingface.co.")
    with staged(into) as staging:
        tokenizer, encoder, decoder = (_download(name, staging / "published") for name in _SHA256)
        (model := staging / NAME).mkdir()
        copy_encoder(encoder, model / ENCODER)
        split_decoder(decoder, model / MEMORY, model / STEP)
        ids = json.loads(tokenizer.read_bytes())["model"]["vocab"]
        (model / PIECES).write_text(json.dumps(sorted(ids, key=ids.get)), encoding="utf-8")
        installed = move_in(model, NAME, staging)
    report("The dictation model is installed.")
    return installed


def _download(name: str, folder: Path) -> Path:
    from huggingface_hub import hf_hub_download
    from huggingface_hub.utils.tqdm import disable_progress_bars

    # A screen reader would read out every redrawing of the bar.
    if settings.current().screen_reader or not sys.stderr.isatty():
        disable_progress_bars()
    try:
        file = Path(hf_hub_download(_REPOSITORY, name, revision=_REVISION, local_dir=folder, token=False))
    except Exception as error:  # The hub's errors and the network's share no narrower class.
        raise SpeechError(
            f"The dictation model was not downloaded; check the network and free space, then run: {FETCH}"
        ) from error
    with file.open("rb") as stored:
        if hashlib.file_digest(stored, "sha256").hexdigest() != _SHA256[name]:
            raise SpeechError(f"The dictation model came damaged, so it was not kept; run: {FETCH}")
    return file
