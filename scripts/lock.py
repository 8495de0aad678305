"""Brings locks/ into step with pyproject.toml: python3 scripts/lock.py [--upgrade | --upgrade-package NAME]"""

import importlib.util
import sys
from collections.abc import Sequence
from pathlib import Path

from bootstrap.console import SetupError, attempt, become, plain_failures, say
from bootstrap.environment import CHECKOUT, LOCKS, program

# Each lock and its extras. The widest comes first, and the others take their versions from it.
EXTRAS = {"test": ["test"], "text-test": ["text-test"], "play": []}
_HOW = ("--universal", "--python-version=3.11", "--only-binary=:all:", "--no-header", "--no-annotate")
_HEADING = "# Made from pyproject.toml by: python3 scripts/lock.py\n"


def renew(folder: Path, options: Sequence[str] = ()) -> None:
    """Pins that are in the folder already are kept where they still fit, unless the options for uv say otherwise."""
    for name, extras in EXTRAS.items():
        lock = folder / f"{name}.txt"
        wanted = ["pyproject.toml", "--group=build", *(f"--extra={extra}" for extra in extras)]
        uv = [sys.executable, "-m", "uv", f"--directory={CHECKOUT}", "--quiet"]
        result = attempt([*uv, "pip", "compile", *wanted, *_HOW, f"--output-file={lock}", *options])
        if result.returncode:
            raise SetupError(f"{lock.name} was not renewed.\n{result.stderr.strip()}")
        pins = [line for line in lock.read_text(encoding="utf-8").splitlines() if line and not line.startswith("#")]
        text = _HEADING + "".join(f"{pin}\n" for pin in pins)
        lock.write_text(text, encoding="utf-8", newline="\n")
        if name == "test":
            options = ()
            for other in EXTRAS:
                (folder / f"{other}.txt").write_text(text, encoding="utf-8", newline="\n")


def main(words: list[str]) -> None:
    with plain_failures():
        if not importlib.util.find_spec("uv"):
            if not program("uv").exists():
                raise SetupError("This needs uv, which comes with the tests: run scripts/test.py --version first.")
            become([program("python"), __file__, *words])
        renew(LOCKS, words)
        say("The locks are in step with pyproject.toml.")


if __name__ == "__main__":
    main(sys.argv[1:])
