"""Keeps a virtual environment in the checkout in step with a lock."""

import hashlib
import importlib.util
import re
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from . import debian, diagnosis
from .console import Command, SetupError, attempt, complaint, say

CHECKOUT = Path(__file__).resolve().parents[2]
LOCKS = CHECKOUT / "locks"
VENV = CHECKOUT / ".venv"


def program(name: str, venv: Path = VENV) -> Path:
    return venv / "Scripts" / f"{name}.exe" if sys.platform == "win32" else venv / "bin" / name


def prepare(
    lock: str,
    venv: Path = VENV,
    meanwhile: Callable[[], object] = lambda: None,
    then: Callable[[], object] = lambda: None,
) -> None:
    """Installs exactly what the lock names, and Tableside in editable form. Instant when nothing has changed.

    `meanwhile` is always done, beside the install if there is one. `then` waits only for the install.
    """
    if program("python", venv).exists() and _is_current(lock, venv):
        meanwhile()
        then()
        return
    if not _works(venv):
        _create(venv)
    say(f"Installing Python packages into {venv.name}. This can take a minute.")
    # Every lock holds all that play needs.
    served = {lock, "play"}
    # An install that stops halfway must not look finished.
    for name in served:
        _stamp(name, venv).unlink(missing_ok=True)

    def install() -> None:
        _install(lock, venv)
        for name in served:
            _stamp(name, venv).write_bytes(_fingerprint(name, venv))
        then()

    with ThreadPoolExecutor() as pool:
        installing = pool.submit(install)
        meanwhile()
    installing.result()


def _install(lock: str, venv: Path) -> None:
    python, log = program("python", venv), venv / "install.log"
    # Most modules are never imported, so compiling is left to the first import.
    pip: Command = [python, "-m", "pip", "install", "--disable-pip-version-check", "--no-deps", "--no-compile"]
    locked = ["--only-binary=:all:", "--requirement", str(LOCKS / f"{lock}.txt")]
    printed = ""
    # Where the lock has uv anyway, it does the work in a fifth of the time. pip mends or explains whatever it leaves.
    if pin := re.search(r"^uv==\S+", (LOCKS / f"{lock}.txt").read_text(encoding="utf-8"), re.MULTILINE):
        attempt([*pip, "--only-binary=:all:", pin[0]])
        printed = attempt([python, "-m", "uv", "pip", "install", "--python", python, "--no-deps", *locked]).stderr
    for what in (locked, ["--no-build-isolation", "--editable", str(CHECKOUT)]):
        result = attempt([*pip, *what])
        printed += result.stdout + result.stderr
        log.write_text(printed, encoding="utf-8")
        if result.returncode:
            raise SetupError(f"The Python packages were not installed: {_cause(result, python)}. See {log}.")


def _cause(failed: subprocess.CompletedProcess[str], python: Path) -> str:
    # The environment may have been made by another Python than this one.
    ask = "import platform, sysconfig; print('Python', platform.python_version(), 'on', sysconfig.get_platform())"
    return diagnosis.of_pip(failed, attempt([python, "-c", ask]).stdout.strip())


def _stamp(lock: str, venv: Path) -> Path:
    return venv / f"ready-to-{lock}"


def _fingerprint(lock: str, venv: Path) -> bytes:
    # Moving the checkout or upgrading the system's Python breaks an install, as new dependencies do.
    places = bytes(CHECKOUT) + bytes(program("python", venv).resolve())
    wanted = (CHECKOUT / "pyproject.toml").read_bytes() + (LOCKS / f"{lock}.txt").read_bytes()
    return hashlib.sha256(places + wanted).hexdigest().encode()


def _is_current(lock: str, venv: Path) -> bool:
    return _stamp(lock, venv).is_file() and _stamp(lock, venv).read_bytes() == _fingerprint(lock, venv)


def _works(venv: Path) -> bool:
    python = program("python", venv)
    if attempt([python, "-c", "import sys; sys.exit(sys.version_info < (3, 11))"]).returncode:
        return False
    # Other tools make environments that are sound but have no pip; those are mended, not replaced.
    return any(attempt([python, "-m", *ask]).returncode == 0 for ask in (["pip", "-V"], ["ensurepip"]))


def _create(venv: Path) -> None:
    say(f"Making a Python environment in {venv.name}.")
    make = [sys.executable, "-m", "venv", "--clear", str(venv)]
    package = f"python3.{sys.version_info.minor}-venv"
    # Debian keeps ensurepip in a package of its own. Borrowing the system's pip spares a password.
    if not importlib.util.find_spec("ensurepip"):
        borrow = [sys.executable, "-m", "pip", "--python", str(program("python", venv)), "install", "pip"]
        if attempt([*make, "--without-pip"]).returncode == 0 and attempt(borrow).returncode == 0:
            return
        if not debian.provide([package], "a Python environment"):
            raise SetupError(f"Tableside cannot start without {package}; install it and run this again.")
    if (result := attempt(make)).returncode:
        raise SetupError(
            f"{venv.name} was not made ({complaint(result)}); "
            "check that you may write to this checkout and that Python's venv module is installed."
        )
