"""Hands replies to a running screen reader, in order, without making the caller wait."""

import queue
import sys
import threading
from collections.abc import Callable
from dataclasses import dataclass

from assistant.speech import cures
from assistant.speech.child import Worker
from assistant.speech.speaking import reader_child
from assistant.speech.speaking.plain import plain
from assistant.speech.speaking.reader_child import Order, Say, State
from assistant.speech.speaking.tuning import SPEAKING

_PRINTED = "Replies are printed, for a screen reader to read from the terminal."


@dataclass(frozen=True)
class Contact:
    """How the last try went."""

    state: State
    name: str = ""

    def __str__(self) -> str:
        if self.state is State.REACHED:
            return f"Replies go straight to {self.name}."
        if self.state is State.FAILED:
            return f"{self.name or 'The screen reader'} does not answer: restart it. Replies are still printed."
        if sys.platform == "darwin":
            return "Replies are printed, for VoiceOver to read from the terminal."
        windows = sys.platform == "win32"
        if self.state is State.NOT_RUNNING:
            return f"I found no running {'NVDA or JAWS' if windows else 'Orca, version 49 or newer'}. {_PRINTED}"
        if windows:
            return f"{_PRINTED} To send them straight to NVDA or JAWS, {cures.REINSTALL}."
        return f"{_PRINTED} To send them straight to Orca, run: {cures.to_add('prismatoid')}"


class ScreenReader:
    """No process is started until there is something to say."""

    def __init__(self, report: Callable[[str], None] = lambda _: None) -> None:
        """`report` is told, on another thread, when the reader cannot be reached and when it can again."""
        self._report, self._deadline = report, SPEAKING.reader_deadline
        self._worker = Worker(reader_child.main)
        self._waiting: queue.SimpleQueue[tuple[int, Order | Say] | None] = queue.SimpleQueue()
        self._stops = 0
        self._used = False
        self._sender = threading.Thread(target=self._send_all, name="screen reader", daemon=True)
        self._sender.start()

    def find(self) -> Contact:
        """Waits for the answer. Not for use beside `say`."""
        return self._ask(Order.FIND)

    def say(self, spoken: str, written: str) -> None:
        """`written` is for a braille display."""
        if spoken := plain(spoken):
            self._used = True
            self._waiting.put((self._stops, Say(spoken, plain(written))))

    def stop(self) -> None:
        """Silences the reader, and drops what was waiting."""
        if self._used:
            self._stops += 1
            self._waiting.put((self._stops, Order.STOP))

    def close(self) -> None:
        """The last words are handed over first."""
        self._waiting.put(None)
        self._sender.join(SPEAKING.parting)
        self._worker.close()

    def _send_all(self) -> None:
        # Neither is news at the start: the one is heard, and the other is how most systems are installed.
        known = {State.REACHED, State.NO_LIBRARY}
        while job := self._waiting.get():
            stops, order = job
            if stops == self._stops:
                contact = self._ask(order)
                if isinstance(order, Say):
                    if contact.state not in known:
                        self._report(str(contact))
                    known = {contact.state}

    def _ask(self, order: Order | Say) -> Contact:
        try:
            return Contact(*self._worker.ask(order, self._deadline))
        except OSError:
            self._stops += 1  # What waited behind a reader that hung is stale by now.
            return Contact(State.FAILED)
