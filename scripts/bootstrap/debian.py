"""Installs Debian and Ubuntu packages, with consent."""

import os
import platform
import shutil
import sys
from collections.abc import Sequence
from functools import cache

from .console import agrees, attempt, complaint, in_ci, say


def _is_debian() -> bool:
    try:
        return platform.freedesktop_os_release()["ID"] == "debian"
    except OSError:
        return False


VOICE = (
    "libportaudio2",  # microphone and speaker
    "espeak-ng",  # the voice
)
TESTS = (
    *VOICE,
    "pulseaudio",  # the virtual microphone and speaker
    "pulseaudio-utils",
    "libasound2-plugins",  # lets PortAudio reach PulseAudio
    "flite",  # speaks the test commands
    "dbus-daemon",  # carries speech to a stand-in for Orca
)
BROWSER = (
    # Opens the table page. The shell is the lighter by half, but Ubuntu lacks it.
    "chromium-headless-shell" if _is_debian() else "chromium",
    "fonts-dejavu-core",  # without a font, text has no size
)
WINE = ("wine", "wine64", "gcc-mingw-w64-x86-64-win32", "flite")


def provide(packages: Sequence[str], purpose: str) -> bool:
    """Installs those that are missing. If it may not or cannot, it says how to, and returns False.

    On systems without apt it does nothing: macOS and Windows need no packages, and elsewhere their names differ.
    """
    if sys.platform != "linux" or not (shutil.which("apt-get") and shutil.which("dpkg-query")):
        return True
    if not (missing := [package for package in packages if not _installed(package)]):
        return True
    if obstacle := _install(missing, purpose):
        say(f"{obstacle}; for {purpose}, run as root: apt-get install {' '.join(missing)}")
    return obstacle is None


def _installed(package: str) -> bool:
    # One line for each architecture. A removed package is still known, as "config-files".
    return (
        "installed" in attempt(["dpkg-query", "--show", "--showformat=${db:Status-Status}\n", package]).stdout.split()
    )


def _is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


@cache
def _update_once(*apt: str) -> None:
    # One dead third-party source fails the update, and the install may work all the same.
    attempt([*apt, "update"])


def _install(packages: Sequence[str], purpose: str) -> str | None:
    """Returns what stood in the way, if anything did."""
    names = ", ".join(packages)
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-o", "DPkg::Lock::Timeout=60"]
    if not _is_root():
        if not shutil.which("sudo"):
            return "System packages are missing and there is no sudo"
        if not (in_ci() or agrees(f"Install these system packages for {purpose}, using sudo: {names}?")):
            return "Going on without some system packages"
        apt = ["sudo", *(["--non-interactive"] if in_ci() else []), *apt]
    say(f"Installing system packages: {names}.")
    _update_once(*apt)
    # Without --no-remove, asking for pulseaudio can take a desktop's PipeWire away.
    result = attempt([*apt, "install", "--yes", "--no-remove", "--no-install-recommends", *packages])
    return f"The system packages were not installed ({complaint(result)})" if result.returncode else None
