"""Keeps the checkout's .venv in step with pyproject.toml."""

import hashlib
import importlib.util
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from . import debian
from .console import Command, SetupError, attempt, complaint, say

CHECKOUT = Path(__file__).resolve().parents[2]
_VENV = CHECKOUT / ".venv"
_LOG = _VENV / "install.log"


def program(name: str) -> Path:
    return _VENV / "Scripts" / f"{name}.exe" if sys.platform == "win32" else _VENV / "bin" / name


def prepare(*, tests: bool, meanwhile: Callable[[], object] = lambda: None) -> None:
    """Installs Tableside in editable form, with the test tools if asked. Instant when nothing has changed.

    `meanwhile` is always done, beside the install if there is one.
    """
    stamps = [_VENV / "ready-to-play", *([_VENV / "ready-to-test"] if tests else [])]
    if program("python").exists() and all(_is_current(stamp) for stamp in stamps):
        meanwhile()
        return
    if not _works():
        _create()
    say("Installing Python packages into .venv. This can take a minute or two.")
    # An install that stops halfway must not look finished.
    for stamp in stamps:
        stamp.unlink(missing_ok=True)
    target = f"{CHECKOUT}[test]" if tests else str(CHECKOUT)
    install: Command = [program("python"), "-m", "pip", "install", "--disable-pip-version-check", "--editable", target]
    with ThreadPoolExecutor() as pool:
        installing = pool.submit(attempt, install)
        meanwhile()
    result = installing.result()
    _LOG.write_text(result.stdout + result.stderr, encoding="utf-8")
    if result.returncode:
        raise SetupError(
            f"The Python packages were not installed ({complaint(result)}); "
            f"check the network and run this again, or read {_LOG}."
        )
    for stamp in stamps:
        stamp.write_bytes(_fingerprint())


def _fingerprint() -> bytes:
    # Moving the checkout or upgrading the system's Python breaks an install, as new dependencies do.
    places = bytes(CHECKOUT) + bytes(program("python").resolve())
    return hashlib.sha256(places + (CHECKOUT / "pyproject.toml").read_bytes()).hexdigest().encode()


def _is_current(stamp: Path) -> bool:
    return stamp.is_file() and stamp.read_bytes() == _fingerprint()


def _works() -> bool:
    if attempt([program("python"), "-c", "import sys; sys.exit(sys.version_info < (3, 11))"]).returncode:
        return False
    # Other tools make environments that are sound but have no pip; those are mended, not replaced.
    return any(attempt([program("python"), "-m", *ask]).returncode == 0 for ask in (["pip", "-V"], ["ensurepip"]))


def _create() -> None:
    say("Making a Python environment in .venv.")
    make = [sys.executable, "-m", "venv", "--clear", str(_VENV)]
    package = f"python3.{sys.version_info.minor}-venv"
    # Debian keeps ensurepip in a package of its own. Borrowing the system's pip spares a password.
    if not importlib.util.find_spec("ensurepip"):
        borrow = [sys.executable, "-m", "pip", "--python", str(program("python")), "install", "pip"]
        if attempt([*make, "--without-pip"]).returncode == 0 and attempt(borrow).returncode == 0:
            return
        if not debian.provide([package], "a Python environment"):
            raise SetupError(f"Tableside cannot start without {package}; install it and run this again.")
    if (result := attempt(make)).returncode:
        raise SetupError(
            f".venv was not made ({complaint(result)}); "
            "check that you may write to this checkout and that Python's venv module is installed."
        )
