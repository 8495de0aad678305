"""Sets up whatever is missing, then starts Tableside with these arguments: python3 scripts/play.py [chat]"""

import sys

from bootstrap import console, debian, environment


def _uses_sound_devices(words: list[str]) -> bool:
    if {"-h", "--help"} & set(words):
        return False
    return not words or words[0].startswith("-") or words[0] in ("listen", "doctor")


def main(words: list[str]) -> None:
    with console.plain_failures():
        if _uses_sound_devices(words):
            # Without them Tableside still plays by text.
            debian.provide(debian.VOICE, "voice play")
        environment.prepare("play")
        console.become([environment.program("tableside"), *words])


if __name__ == "__main__":
    main(sys.argv[1:])
