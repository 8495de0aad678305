"""Sets up conda-forge's Windows Python under Wine, in the checkout's .venv-wine."""

import os
import shutil
from pathlib import Path

from . import debian
from .console import Command, SetupError, attempt, complaint, say
from .environment import CHECKOUT, LOCKS, program

_TOP = CHECKOUT / ".venv-wine"
_PYTHON = _TOP / "python"
_VERSION = "3.12"
_COMPILER = "x86_64-w64-mingw32-gcc"
# Wine 8 lacks the C functions that NumPy 2 calls.
_NUMPY = "numpy==1.26.4"
# Nor has it this function, from which every Rust wheel takes its random numbers.
_RANDOM = """
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return SystemFunction036(data, size); }
"""


def path(file: Path) -> str:
    return "Z:" + str(file).replace("/", "\\")


def command(*words: str) -> Command:
    return ["wine", _PYTHON / "python.exe", *words]


def prepare() -> None:
    debian.provide(debian.WINE, "Windows Python")
    if missing := [name for name in ("wine", "micromamba", _COMPILER) if not shutil.which(name)]:
        raise SetupError(f"Windows Python needs {' and '.join(missing)} on PATH; see docs/platforms.md.")
    os.environ.update(
        WINEPREFIX=str(_TOP / "prefix"),
        WINEDEBUG="-all",
        WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=",
        WINEPATH=path(_PYTHON / "Library" / "bin"),
        LC_ALL="C.UTF-8",
    )
    if not (_PYTHON / "bcryptprimitives.dll").exists():
        _create()
    packages, pins = _PYTHON / "Lib" / "site-packages", _TOP / "pins.txt"
    locked = (LOCKS / "text-test.txt").read_text(encoding="utf-8").splitlines()
    pins.write_text("\n".join(_NUMPY if pin.startswith("numpy==") else pin for pin in locked), encoding="utf-8")
    _run(
        *(program("uv"), "pip", "install", "--no-deps", "--only-binary=:all:", "--python", program("python")),
        *("--python-platform=windows", f"--python-version={_VERSION}", "--target", packages, "--requirements", pins),
    )
    # Wine 8 aborts on CopyFile2, and shutil manages without.
    start = f"import _winapi, sys; vars(_winapi).pop('CopyFile2', None); sys.path.append({path(CHECKOUT)!a})"
    (packages / "tableside.pth").write_text(start, encoding="ascii")
    # Without this, Wine's first words about its new folder would be taken for the product's.
    _run("wineboot")


def _create() -> None:
    say(f"Installing Windows Python into {_TOP.name}.")
    shutil.rmtree(_PYTHON, ignore_errors=True)
    _run(
        *("micromamba", "create", "--yes", "--platform=win-64", "--override-channels", "--channel=conda-forge"),
        *("--prefix", _PYTHON, f"python={_VERSION}"),
    )
    # It puts pip under lib/, and Wine would then not know which of the two Lib means.
    shutil.rmtree(_PYTHON / "lib", ignore_errors=True)
    # The platform module would crash on Wine's WMI, and manages without.
    (_PYTHON / "DLLs" / "_wmi.pyd").unlink()
    source = _TOP / "random.c"
    source.write_text(_RANDOM, encoding="ascii")
    _run(_COMPILER, "-shared", source, "-ladvapi32", "-o", _PYTHON / "bcryptprimitives.dll")


def _run(*words: str | Path) -> None:
    if (result := attempt(words)).returncode:
        raise SetupError(f"Windows Python was not set up: {Path(words[0]).name} said, {complaint(result)}.")
