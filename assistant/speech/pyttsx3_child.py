"""A child process that turns text into sound with pyttsx3, which can hang or crash, and so is kept at arm's length."""

import json
import re
import sys
import threading
import time
from pathlib import Path
from typing import Any

from assistant.speech.child import to_parent

SAY, LIST = b"s", b"l"


def _voices(engine: Any) -> dict[str, str]:
    """The English ones, by a name that can be said, with the system's own first."""
    own, every = engine.getProperty("voice"), engine.getProperty("voices")
    english = [voice for voice in every if re.search(r"(?i)\ben([-_]|\b)|english", f"{voice.languages} {voice.name}")]
    english.sort(key=lambda voice: voice.id != own)
    return {" ".join(re.findall(r"\w+", voice.name)): voice.id for voice in english}


def _let_espeak_settle() -> None:
    """eSpeak takes orders on a thread of its own, and pyttsx3 cancels whatever that is doing when it next speaks."""
    if espeak := sys.modules.get("pyttsx3.drivers._espeak"):
        while espeak.IsPlaying():
            time.sleep(0.001)


def main(folder: str) -> None:
    messages, answer = to_parent()
    import pyttsx3

    engine = pyttsx3.init()
    own = engine.getProperty("voice")
    finished = threading.Event()
    engine.connect("finished-utterance", lambda **_: finished.set())
    sound_file = Path(folder, "reply.aiff" if sys.platform == "darwin" else "reply.wav")
    chosen = ""
    for kind, body in messages:
        if kind == LIST:
            answer(kind, json.dumps(list(_voices(engine))).encode())
            continue
        text, speed, voice = json.loads(body)
        if voice != chosen:
            engine.setProperty("voice", _voices(engine).get(voice, own))
            chosen = voice
        engine.setProperty("rate", speed)
        _let_espeak_settle()
        finished.clear()
        engine.save_to_file(text, str(sound_file))
        engine.runAndWait()
        if not finished.wait(timeout=30):  # runAndWait can return before the file is whole.
            return
        sound = sound_file.read_bytes()
        sound_file.unlink()
        answer(kind, sound)
    sound_file.parent.rmdir()  # Input ends only if the parent died before it could tidy up.


if __name__ == "__main__":
    main(*sys.argv[1:])
