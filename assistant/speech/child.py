"""Work that can hang or crash is done in a child process, which can always be killed and started again.

Messages are pickled over the child's standard input and output. `multiprocessing` is no help here: it would run the
caller's main module again in each child, and let the child's libraries print on the terminal.
"""

import atexit
import errno
import importlib
import os
import pickle
import queue
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen, TimeoutExpired
from typing import IO, Any

Answer = Callable[[object], None]

_TOP = str(Path(__file__).resolve().parents[2])
_START = """
import sys
if sys.argv[1] not in sys.path:
    sys.path.insert(0, sys.argv[1])
from assistant.speech.child import serve
serve(*sys.argv[2:])
"""

_RUNNING: set[Popen[bytes]] = set()
_STARTING = threading.Lock()
_EXITING = threading.Event()


def _end(process: Popen[bytes]) -> None:
    process.kill()
    with suppress(TimeoutExpired):  # A process that is stuck in a driver cannot die yet.
        process.wait(1)
    _RUNNING.discard(process)


@atexit.register
def _end_all() -> None:
    """Ctrl-C kills the children too, and another thread may be replacing one just as the program ends."""
    with _STARTING:
        _EXITING.set()
    for process in _RUNNING.copy():
        _end(process)


def _messages(stream: IO[bytes]) -> Iterator[Any]:
    with suppress(EOFError, pickle.UnpicklingError):  # The other end may die in the middle of a message.
        while True:
            yield pickle.load(stream)


def _write(stream: IO[bytes], message: object) -> None:
    pickle.dump(message, stream)
    stream.flush()


def serve(module: str, name: str, *arguments: str) -> None:
    # Libraries print on standard output, so the answers get a copy of it to themselves.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    getattr(importlib.import_module(module), name)(_messages(sys.stdin.buffer), partial(_write, answers), *arguments)


class Child:
    """No call waits longer than it is told to, whatever the child does."""

    def __init__(self, main: Callable[..., None], *arguments: str, backlog: int | None = None) -> None:
        """`main` gets the messages, an Answer and the arguments. Only `backlog` answers are kept. Raises OSError."""
        # -P keeps files in the player's current folder from shadowing libraries.
        command = [sys.executable, "-P", "-c", _START, _TOP, main.__module__, main.__name__, *arguments]
        with _STARTING:
            if _EXITING.is_set():
                raise OSError(errno.ECANCELED, "the program is ending")
            self._process = Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL)
            _RUNNING.add(self._process)
        self._outgoing: queue.SimpleQueue[object] = queue.SimpleQueue()
        self._incoming: deque[object] = deque(maxlen=backlog)
        self._arrived = threading.Condition()
        self._ended = False
        for work in (self._read, self._pass_on):
            threading.Thread(target=work, name=main.__module__, daemon=True).start()

    def send(self, message: object) -> None:
        self._outgoing.put(message)

    def receive(self, seconds: float) -> Any:
        """Raises TimeoutError if nothing comes in that time, and ChildProcessError if the child has ended."""
        with self._arrived:
            self._arrived.wait_for(lambda: self._incoming or self._ended, seconds)
            if not self._incoming:
                raise ChildProcessError if self._ended else TimeoutError
            return self._incoming.popleft()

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
            for message in iter(self._outgoing.get, None):
                _write(stream, message)


class Worker:
    """A child that answers each request. It is started when needed, and killed when it fails."""

    def __init__(self, main: Callable[..., None], *arguments: str) -> None:
        self._start = partial(Child, main, *arguments)
        self.child: Child | None = None

    def ask(self, request: object, seconds: float) -> Any:
        """Raises TimeoutError, or another OSError if the child is lost."""
        try:
            child = self.child = self.child or self._start()
            child.send(request)
            return child.receive(seconds)
        except OSError:
            self.close()
            raise

    def close(self) -> None:
        child, self.child = self.child, None
        if child:
            child.close()
