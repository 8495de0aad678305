"""Talks to the person at the terminal, and runs other programs without their chatter."""

import contextlib
import os
import signal
import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NoReturn

Command = Sequence[str | Path]


class SetupError(Exception):
    """One sentence naming cause and cure."""


def say(line: str) -> None:
    # Standard output belongs to the program being started, which may be printing JSON.
    print(line, file=sys.stderr, flush=True)


def in_ci() -> bool:
    return os.environ.get("CI", "").lower() not in ("", "0", "false")


def agrees(question: str) -> bool:
    """Asks at the terminal. Piped input is meant for the game, so it is left unread and counts as no."""
    if not (sys.stdin and sys.stdin.isatty()):
        return False
    say(f"{question} Type yes or no.")
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def attempt(command: Command) -> subprocess.CompletedProcess[str]:
    """Runs a command and keeps its output, since redrawn progress bars flood a screen reader."""
    try:
        return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace")
    except OSError as error:
        return subprocess.CompletedProcess(command, 127, "", f"{command[0]}: {error.strerror}")


def complaint(failed: subprocess.CompletedProcess[str]) -> str:
    """The line of a failed command's output that most likely says why."""
    lines = [line.strip() for line in (failed.stderr.strip() or failed.stdout).splitlines() if line.strip()]
    errors = [line for line in lines if line.lower().startswith(("error", "e:"))]
    return (errors or lines or [f"exit status {failed.returncode}"])[-1].rstrip(".")


@contextlib.contextmanager
def plain_failures() -> Iterator[None]:
    """Ends the program with a sentence where there would be a traceback."""
    try:
        yield
    except SetupError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"Set-up stopped ({error}); check free space and that you may write to this checkout.")
    except KeyboardInterrupt:
        say("Set-up stopped; run the same command again to finish it.")
        sys.exit(130)


def become(command: Command) -> NoReturn:
    """Hands the terminal, Ctrl-C and the exit status over to the command."""
    if sys.platform == "win32":
        # There, exec returns to the shell at once. Ctrl-C reaches both processes, and is the child's to handle.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(command[0], [str(word) for word in command])
