"""Sets up whatever is missing, then runs the tests: python3 scripts/test.py [pytest arguments]"""

import os
import subprocess
import sys

from bootstrap import console, debian, environment


def provide_packages() -> None:
    debian.provide(debian.TESTS, "the audio tests")
    if not os.environ.get("TABLESIDE_TEST_BROWSER"):
        debian.provide(debian.BROWSER, "the page's tests")


def main(words: list[str]) -> None:
    with console.plain_failures():
        # If the packages or the model cannot be had, the tests that need them fail and the rest still run.
        environment.prepare(tests=True, meanwhile=provide_packages)
        python = environment.program("python")
        subprocess.call([python, environment.CHECKOUT / "scripts" / "provide_model.py"])
        # Tests start the product again and again, and Python may be set to keep no bytecode of its own accord.
        subprocess.call([python, "-m", "compileall", "-qq", environment.CHECKOUT / "assistant"])
        if not words:
            # Paths among the arguments are relative to where the user stands.
            os.chdir(environment.CHECKOUT)
            # More workers than two cores have, since the voice tests mostly wait on real-time sound.
            words = ["--numprocesses", "3", "--dist", "worksteal"]
        console.become([python, "-m", "pytest", *words])


if __name__ == "__main__":
    main(sys.argv[1:])
