"""A child process that hands text to a screen reader with Prism, whose calls wait for as long as the reader does."""

from collections.abc import Iterator
from contextlib import suppress
from enum import Enum
from typing import Any, NamedTuple

from assistant.speech.child import Answer

Order = Enum("Order", "FIND STOP")
State = Enum("State", "REACHED NOT_RUNNING NO_LIBRARY FAILED")

# Never Prism's own choice, which falls back to a plain system voice. Its VoiceOver needs a window, and we have none.
_READERS = ("NVDA", "JAWS", "ORCA")


class Say(NamedTuple):
    spoken: str
    written: str


def _running(prism: Any, context: Any) -> Any:
    for name in _READERS:
        with suppress(prism.PrismError, ValueError):
            return context.create(prism.BackendId[name])
    return None


def _obey(prism: Any, reader: Any, order: Order | Say) -> State:
    try:
        if order is Order.STOP:
            reader.stop()
        elif isinstance(order, Say):
            reader.speak(order.spoken)
            with suppress(prism.PrismError):  # Orca has no separate call for braille.
                reader.braille(order.written)
    except prism.PrismError:
        return State.FAILED
    return State.REACHED


def main(orders: Iterator[Order | Say], answer: Answer) -> None:
    """Answers each order with a State and the reader's name."""
    try:
        import prism

        context = prism.Context()
    except (ImportError, OSError, RuntimeError):
        for _ in orders:
            answer((State.NO_LIBRARY, ""))
        return
    for order in orders:
        # Looked for each time, since people restart their screen readers, and change between them.
        reader = _running(prism, context)
        answer((_obey(prism, reader, order), reader.name) if reader else (State.NOT_RUNNING, ""))
