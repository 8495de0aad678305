"""Sets up whatever is missing, then runs the tests: python3 scripts/test.py [--text] [pytest arguments]"""

import os
import subprocess
import sys
from pathlib import Path

from bootstrap import console, debian, environment


def provide_packages() -> None:
    debian.provide(debian.TESTS, "the audio tests")
    if not os.environ.get("TABLESIDE_TEST_BROWSER"):
        debian.provide(debian.BROWSER, "the page's tests")


def prepare_for_all() -> Path:
    # If the packages or the model cannot be had, the tests that need them fail and the rest still run.
    python = environment.program("python")
    models = [python, environment.CHECKOUT / "scripts" / "provide_model.py"]
    environment.prepare("test", meanwhile=provide_packages, then=lambda: subprocess.call(models))
    return python


def prepare_for_text() -> Path:
    """Each Python has its own environment, so that trying another leaves .venv alone."""
    venv = environment.CHECKOUT / f".venv-3.{sys.version_info.minor}"
    environment.prepare("text-test", venv)
    return environment.program("python", venv)


def main(words: list[str]) -> None:
    # Tests start the product again and again, and the install compiles nothing ahead.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # Every core is busy already, so more threads only spin. And glibc need not hand back memory after each array.
    os.environ.update(OMP_NUM_THREADS="1", MALLOC_TOP_PAD_=str(2**26), MALLOC_TRIM_THRESHOLD_=str(2**30))
    os.environ.update(MALLOC_MMAP_THRESHOLD_=str(2**25))
    with console.plain_failures():
        python = prepare_for_text() if "--text" in words else prepare_for_all()
        if words in ([], ["--text"]):
            # Paths among the arguments are relative to where the user stands.
            os.chdir(environment.CHECKOUT)
            # More workers than two cores have, since the voice tests mostly wait on real-time sound.
            words = [*words, "--numprocesses", "3", "--dist", "worksteal"]
        console.become([python, "-m", "pytest", *words])


if __name__ == "__main__":
    main(sys.argv[1:])
