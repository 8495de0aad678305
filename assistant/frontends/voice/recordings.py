"""Play from recordings: the microphone's pipeline, as fast as it can go, with nothing spoken."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from assistant.frontends.terminal import printable
from assistant.frontends.voice.hearing import Hearing, show_heard
from assistant.frontends.voice.trial import Trial
from assistant.speech.audio import recordings
from assistant.speech.hearing.listener import Listener
from assistant.speech.hearing.verdicts import Heard


def play(hearing: Hearing, file: str, as_json: bool) -> None:
    def act(heard: Heard, place: dict[str, Any]) -> None:
        if reply := hearing.answer(heard):
            show_heard(reply, as_json, **place)

    _hear(hearing.listener, file, act)


def try_out(trial: Trial, file: str, as_json: bool) -> None:
    def act(heard: Heard, place: dict[str, Any]) -> None:
        for match in trial.matches(heard):
            slots = "".join(f"; {name}: {value}" for name, value in match["slots"].items())
            line = f"{file}: {match['heard']}. Intent: {match['intent']}{slots}."
            print(json.dumps(match | place) if as_json else printable(line), flush=True)

    _hear(trial.listener, file, act)


def _hear(listener: Listener, file: str, act: Callable[[Heard, dict[str, Any]], None]) -> None:
    """A command never runs on from one file into the next, but a question may be answered there."""
    start = listener.now

    def placed(heard: Heard) -> None:
        end, decided = round(heard.speech_end - start, 3), round(heard.decided_at - start, 3)
        act(heard, {"file": file, "speech_end": end, "decided_at": decided})

    for samples in recordings.read(Path(file)):
        listener.feed(samples, placed)
    listener.flush(placed)
