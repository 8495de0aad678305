"""A child process that turns text into sound with pyttsx3, which can hang or crash, and so is kept at arm's length.

Each input line is a JSON string to say. Each answer is a sound file's length in four bytes, then the file.
"""

import json
import os
import sys
import threading
from pathlib import Path


def main() -> None:
    # pyttsx3 prints on standard output, so the answers get a copy of it to themselves.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    import pyttsx3

    engine = pyttsx3.init()
    finished = threading.Event()
    engine.connect("finished-utterance", lambda **_: finished.set())
    sound_file = Path(sys.argv[1], "reply.aiff" if sys.platform == "darwin" else "reply.wav")
    for line in sys.stdin:
        finished.clear()
        engine.save_to_file(json.loads(line), str(sound_file))
        engine.runAndWait()
        if not finished.wait(timeout=30):  # runAndWait can return before the file is whole.
            return
        sound = sound_file.read_bytes()
        sound_file.unlink()
        answers.write(len(sound).to_bytes(4, "big") + sound)
        answers.flush()
    sound_file.parent.rmdir()  # Input ends only if the parent died before it could tidy up.


if __name__ == "__main__":
    main()
