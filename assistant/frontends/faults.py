"""Our own bugs. A screen reader would read out every line of a traceback, so that goes to a file."""

import time
import traceback

from assistant import paths


def recorded(error: Exception) -> str:
    """What to tell the player."""
    told = f"Something went wrong inside Tableside: {type(error).__name__}. Every turn that was answered is saved."
    log = paths.home() / "faults.log"
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("a", encoding="utf-8", errors="replace") as file:
            print(time.ctime(), *traceback.format_exception(error), sep="\n", file=file)
    except OSError:
        return f"{told} The cause: {error}"
    return f"{told} The details are in {log.name}, in the data folder."
