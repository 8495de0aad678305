"""The steps that mend sound, which differ from one system to the next."""

import sys
from pathlib import Path

_WINDOWS, _MAC = sys.platform == "win32", sys.platform == "darwin"
_CLONE = Path(__file__).resolve().parents[2]

REINSTALL = "reinstall Tableside with pip"
if (_CLONE / "scripts" / "play.py").exists() and Path(sys.prefix) == _CLONE / ".venv":
    REINSTALL = "delete the folder .venv, then run " + (
        r"py scripts\play.py" if _WINDOWS else "python3 scripts/play.py"
    )

if _WINDOWS:
    _ALLOW = "let desktop apps use it in Settings, under Privacy, Microphone"
    # Windows refuses to open a blocked microphone.
    WILL_NOT_OPEN = f"The microphone will not open: {_ALLOW}, or close any program that holds it."
    MUTED = f"The microphone gives only silence: unmute it, or {_ALLOW}."
    NO_VOICE = f"add one in Settings, under Time and Language, Speech. If you have one, {REINSTALL}"
elif _MAC:
    _ALLOW = "let your terminal use it in System Settings, under Privacy and Security, Microphone"
    WILL_NOT_OPEN = f"The microphone will not open: {_ALLOW}, or close any program that holds it."
    # macOS opens a blocked microphone, and fills it with zeros.
    MUTED = f"The microphone gives only silence: {_ALLOW}, and restart the terminal. Or else unmute it."
    NO_VOICE = f"add one in System Settings, under Accessibility, Spoken Content. If you have one, {REINSTALL}"
else:
    WILL_NOT_OPEN = "The microphone will not open: close any program that holds it."
    MUTED = "The microphone gives only silence: unmute it."
    NO_VOICE = "install the package espeak-ng"

# The wheels for Windows and macOS hold PortAudio, and neither system has a sound server to restart.
NO_PORTAUDIO = REINSTALL if _WINDOWS or _MAC else "install the package libportaudio2, or portaudio"
NO_SOUND_SYSTEM = "restart the computer" if _WINDOWS or _MAC else "restart it"


def to_add(package: str) -> str:
    """A bare `pip` would belong to another Python than the one that Tableside runs on."""
    python = Path(sys.executable)
    if python.is_relative_to(Path.cwd()) and python.parent != Path.cwd():
        python = python.relative_to(Path.cwd())
    command = f'"{python}"' if " " in str(python) else python
    return f"{command} -m pip install {package}"
