"""Work that can hang or crash is done in a child process, which can always be killed and started again.

Parent and child exchange messages over the child's standard input and output: a kind, a length, and the bytes.
"""

import atexit
import errno
import os
import queue
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO

Message = tuple[bytes, bytes]

_TOP = str(Path(__file__).resolve().parents[2])
_START = """
import runpy, sys
_, top, module, *sys.argv[1:] = sys.argv
if top not in sys.path:
    sys.path.insert(0, top)
runpy.run_module(module, run_name="__main__")
"""


_RUNNING: set[subprocess.Popen[bytes]] = set()
_STARTING = threading.Lock()
_EXITING = threading.Event()


def _end(process: subprocess.Popen[bytes]) -> None:
    process.kill()
    with suppress(subprocess.TimeoutExpired):  # A process that is stuck in a driver cannot die yet.
        process.wait(1)
    _RUNNING.discard(process)


@atexit.register
def _end_all() -> None:
    """Ctrl-C kills the children too, and another thread may be replacing one just as the program ends."""
    with _STARTING:
        _EXITING.set()
    for process in _RUNNING.copy():
        _end(process)


class Gone(Exception):
    """The child has ended."""


def _messages(stream: IO[bytes]) -> Iterator[Message]:
    while len(head := stream.read(5)) == 5:
        length = int.from_bytes(head[1:], "big")
        if len(body := stream.read(length)) < length:
            return
        yield head[:1], body


def _write(stream: IO[bytes], kind: bytes, body: bytes) -> None:
    stream.write(kind + len(body).to_bytes(4, "big") + body)
    stream.flush()


def to_parent() -> tuple[Iterator[Message], Callable[[bytes, bytes], None]]:
    """In the child: what the parent sends, and a way to answer."""
    # Libraries print on standard output, so the answers get a copy of it to themselves.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    return _messages(sys.stdin.buffer), lambda kind, body: _write(answers, kind, body)


class Child:
    """No call waits longer than it is told to, whatever the child does."""

    def __init__(self, module: str, *arguments: str, backlog: int | None = None) -> None:
        """Beyond `backlog` unread messages, the oldest are dropped. Raises OSError."""
        with _STARTING:
            if _EXITING.is_set():
                raise OSError(errno.ECANCELED, "the program is ending")
            self._process = self._start(module, arguments)
            _RUNNING.add(self._process)
        self._outgoing: queue.SimpleQueue[Message | None] = queue.SimpleQueue()
        self._incoming: deque[Message] = deque(maxlen=backlog)
        self._arrived = threading.Condition()
        self._ended = False
        for work in (self._read, self._pass_on):
            threading.Thread(target=work, name=module, daemon=True).start()

    @staticmethod
    def _start(module: str, arguments: tuple[str, ...]) -> subprocess.Popen[bytes]:
        return subprocess.Popen(
            # -P keeps files in the player's current folder from shadowing libraries.
            [sys.executable, "-P", "-c", _START, _TOP, f"{__package__}.{module}", *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )

    def send(self, kind: bytes, body: bytes = b"") -> None:
        self._outgoing.put((kind, body))

    def receive(self, seconds: float) -> Message | None:
        """None if nothing comes in that time. Raises Gone."""
        with self._arrived:
            self._arrived.wait_for(lambda: self._incoming or self._ended, seconds)
            if self._incoming:
                return self._incoming.popleft()
            if self._ended:
                raise Gone
            return None

    def close(self) -> None:
        self._outgoing.put(None)
        _end(self._process)

    def _read(self) -> None:
        assert self._process.stdout
        with self._process.stdout as stream:
            for message in _messages(stream):
                with self._arrived:
                    self._incoming.append(message)
                    self._arrived.notify()
        with self._arrived:
            self._ended = True
            self._arrived.notify()

    def _pass_on(self) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as stream:
            while message := self._outgoing.get():
                _write(stream, *message)
