"""Play from recordings: the microphone's pipeline, as fast as it can go, with nothing spoken."""

from pathlib import Path

from assistant.dialogue.conversation import Conversation
from assistant.frontends.hearing import answer, show_heard
from assistant.speech import recordings
from assistant.speech.listener import Heard, Listener


def hear(conversation: Conversation, listener: Listener, file: str, as_json: bool) -> None:
    """A command never runs on from one file into the next, but a question may be answered there."""
    start = listener.now

    def act(heard: Heard) -> None:
        show_heard(
            answer(conversation, listener, heard),
            as_json,
            file=file,
            speech_end=round(heard.speech_end - start, 3),
            decided_at=round(heard.decided_at - start, 3),
        )

    for samples in recordings.read(Path(file)):
        listener.feed(samples, act)
    listener.flush(act)
