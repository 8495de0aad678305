"""A child process that hands text to a screen reader with Prism, whose calls wait for as long as the reader does."""

import json
from contextlib import suppress
from typing import Any

from assistant.speech.child import to_parent

# To the child.
FIND, SAY, STOP = b"f", b"s", b"x"
# From it. The first and the last come with the reader's name.
REACHED, NOT_RUNNING, NO_LIBRARY, FAILED = b"R", b"N", b"L", b"F"

# Never Prism's own choice, which falls back to a plain system voice. Its VoiceOver needs a window, and we have none.
_READERS = ("NVDA", "JAWS", "ORCA")


def _running(prism: Any, context: Any) -> Any:
    for name in _READERS:
        with suppress(prism.PrismError, ValueError):
            return context.create(prism.BackendId[name])
    return None


def _obey(prism: Any, reader: Any, kind: bytes, body: bytes) -> bytes:
    try:
        if kind == STOP:
            reader.stop()
        elif kind == SAY:
            spoken, written = json.loads(body)
            reader.speak(spoken)
            with suppress(prism.PrismError):  # Orca has no separate call for braille.
                reader.braille(written)
    except prism.PrismError:
        return FAILED
    return REACHED


def main() -> None:
    messages, answer = to_parent()
    try:
        import prism

        context = prism.Context()
    except (ImportError, OSError, RuntimeError):
        for _ in messages:
            answer(NO_LIBRARY, b"")
        return
    for kind, body in messages:
        # Looked for each time, since people restart their screen readers, and change between them.
        if reader := _running(prism, context):
            answer(_obey(prism, reader, kind, body), reader.name.encode())
        else:
            answer(NOT_RUNNING, b"")


if __name__ == "__main__":
    main()
