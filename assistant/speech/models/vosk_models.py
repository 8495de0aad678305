"""Finds, installs and fetches Vosk models. Loading one is the recogniser's job."""

import contextlib
import os
import shutil
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path, PureWindowsPath
from urllib.parse import urlsplit

from assistant import paths
from assistant.speech import SpeechError
from assistant.speech.models.staging import STAGING_PREFIX, move_in, staged

STANDARD = "vosk-model-small-en-us-0.15"
ADDRESSES = (
    f"https://alphacephei.com/vosk/models/{STANDARD}.zip",
    f"https://huggingface.co/rhasspy/vosk-models/resolve/main/en/{STANDARD}.zip",
)
_SIZE = 41_205_931
_SHA256 = "30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498"

_WHERE_TO_GET = "get one with: tableside models fetch"


def is_model(folder: Path) -> bool:
    """Whether the folder has the files without which Vosk cannot start."""
    if not _has(folder, "am/final.mdl", "conf/mfcc.conf", "conf/model.conf"):
        return False
    return takes_phrase_list(folder) or _has(folder, "graph/HCLG.fst")


def takes_phrase_list(model: Path) -> bool:
    """The big models have a fixed graph: they ignore a phrase list, with only a log line to say so."""
    return _has(model, "graph/HCLr.fst", "graph/Gr.fst")


def installed() -> list[Path]:
    """Every model in the data folder, then in the checkout; within each, the last installed comes first."""
    checkout = paths.checkout()
    folders = dict.fromkeys([_own_folder(), *([checkout / "models"] if checkout else [])])
    return [model for folder in folders for model in _models_in(folder)]


def locate(chosen: str | None) -> Path | None:
    """The model to listen with: `chosen`, else TABLESIDE_MODEL, else the first installed, else None.

    A choice is a folder or the name of an installed model. A bad one raises SpeechError.
    """
    if chosen:
        return _chosen(chosen, "--model")
    if chosen := os.environ.get("TABLESIDE_MODEL"):
        return _chosen(chosen, "TABLESIDE_MODEL")
    return next(iter(installed()), None)


def addresses() -> list[str]:
    """Where `fetch` looks, in order. Empty when downloads are turned off."""
    chosen = os.environ.get("TABLESIDE_MODEL_URLS")
    return list(ADDRESSES) if chosen is None else chosen.split()


def fetch(report: Callable[[str], None], into: Path | None = None) -> Path:
    """Downloads and installs the standard model, passing lines of progress to `report`."""
    # Importing requests takes a tenth of a second, which an ordinary start should not pay.
    from assistant.speech.models.download import DownloadError, download

    by_hand = f"get {STANDARD}.zip another way and run: tableside models install FILE"
    if not (urls := addresses()):
        raise SpeechError(f"Downloads are off because TABLESIDE_MODEL_URLS is empty; unset it, or {by_hand}")
    failures = []
    with staged(into or _own_folder()) as staging:
        archive = staging / f"{STANDARD}.zip"
        for url in urls:
            report(f"Downloading the speech model, {round(_SIZE / 1e6)} megabytes, from {_host(url)}.")
            try:
                download(url, archive, _SIZE, _SHA256, report)
            except DownloadError as error:
                failures.append(f"{_host(url)} {error}")
                continue
            model = move_in(_unzip(archive, staging), STANDARD, staging)
            report("The speech model is installed.")
            return model
    raise SpeechError(
        f"The speech model was not downloaded because {' and '.join(failures)}; try again later, or {by_hand}"
    )


def install(source: Path, into: Path | None = None, name: str | None = None) -> Path:
    """Copies a model in from a zip or a folder, whole or not at all. It replaces one of the same name."""
    if not os.path.exists(source):  # noqa: PTH110 (Path.exists raises on a forbidden or overlong path)
        raise SpeechError(f"There is nothing at {source}; name a Vosk model's zip file or folder.")
    with staged(into or _own_folder()) as staging:
        model = _copy(source, staging) if source.is_dir() else _unzip(source, staging)
        return move_in(model, name or model.name, staging)


def _own_folder() -> Path:
    return paths.home() / "models"


def _has(folder: Path, *names: str) -> bool:
    try:
        return all((folder / name).stat().st_size > 0 for name in names)
    except OSError:
        return False


def _models_in(folder: Path) -> list[Path]:
    try:
        found = [child for child in folder.iterdir() if not child.name.startswith(".") and is_model(child)]
        return sorted(found, key=lambda model: (-model.stat().st_mtime_ns, model.name))
    except OSError:
        return []


def _model_at(folder: Path) -> Path | None:
    # Unzipping by hand often leaves the model inside a second folder of the same name.
    inside = [folder] if is_model(folder) else _models_in(folder)
    return inside[0] if len(inside) == 1 else None


def _chosen(choice: str, setting: str) -> Path:
    path = Path(os.path.expanduser(choice))  # noqa: PTH111 (Path.expanduser raises on an unknown user)
    if model := _model_at(path) or next((each for each in installed() if each.name == choice), None):
        return model
    if zipfile.is_zipfile(path):
        raise SpeechError(f"{setting} names a zip file; leave it out, and first run: tableside models install {path}")
    problem = "is not a whole Vosk model" if os.path.exists(path) else "does not exist"  # noqa: PTH110
    raise SpeechError(f"{setting} names {path}, which {problem}; name a folder that holds am, conf and graph.")


def _host(url: str) -> str:
    with contextlib.suppress(ValueError):
        return urlsplit(url).hostname or url
    return url


def _copy(source: Path, staging: Path) -> Path:
    if not (model := _model_at(source)):
        raise SpeechError(f"{source} is not a whole Vosk model; name a folder that holds am, conf and graph.")
    copy = staging / "new" / model.resolve().name
    shutil.copytree(model, copy, ignore=shutil.ignore_patterns(f"{STAGING_PREFIX}*"))
    copy.chmod(0o755)  # A read-only folder, as copied from a disc, cannot be moved.
    return copy


def _unzip(source: Path, staging: Path) -> Path:
    top = staging / "new" / (source.stem.strip(".") or "model")
    try:
        with zipfile.ZipFile(source) as archive:
            if any(_escapes(name) for name in archive.namelist()):
                raise SpeechError(f"{source.name} would write outside its own folder, so it is unsafe; {_WHERE_TO_GET}")
            if sum(member.file_size for member in archive.infolist()) > shutil.disk_usage(staging).free:
                raise SpeechError(f"{source.name} unpacks to more than the free disk space; make room and try again.")
            archive.extractall(top)
    # zipfile raises RuntimeError for a password or an unknown kind of compression.
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise SpeechError(f"{source.name} is damaged, locked or not a zip file; {_WHERE_TO_GET}") from error
    found = [file.parent.parent for file in top.rglob("am/final.mdl") if is_model(file.parent.parent)]
    if len(found) > 1:
        raise SpeechError(f"{source.name} holds several models; unzip it and install one of its folders.")
    if not found:
        raise SpeechError(f"{source.name} holds no whole Vosk model; {_WHERE_TO_GET}")
    return found[0]


def _escapes(name: str) -> bool:
    # Windows rules are the wider ones: they know both slashes, and drives.
    path = PureWindowsPath(name)
    return bool(path.anchor) or ".." in path.parts
