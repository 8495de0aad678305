"""Installs a model's folder whole or not at all."""

import contextlib
import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from assistant.speech import SpeechError

STAGING_PREFIX = ".partial-"
_ABANDONED_SECONDS = 24 * 60 * 60


@contextlib.contextmanager
def staged(folder: Path) -> Iterator[Path]:
    """A hidden scratch folder beside the installed models, so that moving one in is a single rename."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        _sweep(folder)
        with tempfile.TemporaryDirectory(prefix=STAGING_PREFIX, dir=folder, ignore_cleanup_errors=True) as staging:
            yield Path(staging)
    except OSError as error:
        raise SpeechError(
            f"The model could not be installed in {folder} ({error.strerror or 'a file could not be copied'}); "
            "check free space and permissions, or set TABLESIDE_HOME to another folder."
        ) from error


def _sweep(folder: Path) -> None:
    # Only a killed process leaves its scratch folder behind. A recent one may belong to a download still running.
    for leftover in folder.glob(f"{STAGING_PREFIX}*"):
        with contextlib.suppress(OSError):
            if time.time() - leftover.stat().st_mtime > _ABANDONED_SECONDS:
                shutil.rmtree(leftover)


def move_in(model: Path, name: str, staging: Path) -> Path:
    target = staging.parent / (name.lstrip(".") or "model")
    replaced = staging / "replaced"
    now = time.time_ns()
    os.utime(model, ns=(now, now))  # The last one installed is the one used.
    try:
        with contextlib.suppress(FileNotFoundError):
            target.rename(replaced)
        model.rename(target)
    finally:
        if replaced.exists() and not target.exists():
            replaced.rename(target)
    return target
