"""Serves the page from a thread of its own, beside whatever else talks to the conversation."""

import asyncio
import logging
import sys
import threading
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import ExitStack
from types import TracebackType
from typing import Self

from aiohttp import web
from aiohttp.http import HttpProcessingError

from assistant.campaign.turn import Turn
from assistant.dialogue.conversation import Conversation
from assistant.dialogue.messages import Reply
from assistant.dialogue.view import words_of
from assistant.frontends.web import addresses
from assistant.frontends.web.board import Board, Microphone
from assistant.frontends.web.gate import Gate
from assistant.frontends.web.routes import SOURCE, Routes

_MOST_UNTOLD = 20


class _OneLine(logging.Handler):
    """The server's faults, with no traceback. A caller's bad request or hang-up is no fault."""

    def emit(self, record: logging.LogRecord) -> None:
        error = record.exc_info[1] if record.exc_info else None
        if error and not isinstance(error, (HttpProcessingError, web.RequestPayloadError, ConnectionError)):
            print(f"The table page could not answer a request: {error!r}.", file=sys.stderr, flush=True)


_LOG = logging.getLogger(__name__)
_LOG.addHandler(_OneLine())
_LOG.propagate = False


class Page:
    """Serves while it is entered. Every method may be called from any thread. Raises PageError."""

    def __init__(self, conversation: Conversation, port: int | None = None, lan: bool = False) -> None:
        self._conversation = conversation
        self._socket = addresses.listen(port, lan)
        self.port: int = self._socket.getsockname()[1]
        self._gate = Gate(self.port, lan)
        self.address = self._address(addresses.LOOPBACK)
        self.invitations = [self._address(host) for host in addresses.network_hosts()] if lan else []
        """The addresses for other devices, likeliest first."""
        self._invitation = next(iter(self.invitations), None)
        self._board = Board(conversation, self._invitation)
        self._microphone: Microphone | None = None
        self._untold: deque[Reply] = deque(maxlen=_MOST_UNTOLD)
        self._stop = asyncio.Event()
        self._stack = ExitStack()

    def _address(self, host: str) -> str:
        return f"http://{host}:{self.port}/?key={self._gate.key}"

    def __enter__(self) -> Self:
        started: Future[asyncio.AbstractEventLoop] = Future()
        thread = threading.Thread(target=self._run, args=(started,), name="page", daemon=True)
        thread.start()
        self._loop = started.result()
        self._stack.callback(self._gate.evening_pass.renew)
        self._stack.callback(thread.join)
        self._stack.callback(self._loop.call_soon_threadsafe, self._stop.set)
        self._stack.enter_context(self._conversation.watched(self._played))
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        self._stack.close()

    def microphone(self, state: Microphone) -> None:
        if state != self._microphone:
            self._microphone = state
            self._loop.call_soon_threadsafe(self._board.set_microphone, state)

    def heard(self, reply: Reply) -> None:
        """Only for speech that was addressed to the assistant."""
        self._loop.call_soon_threadsafe(self._board.hear, words_of(reply))

    def replies(self) -> Iterator[Reply]:
        """Those not yet taken, to turns on pages that rolled or changed something. Never a secret."""
        while self._untold:
            yield self._untold.popleft()

    def _played(self, turn: Turn, reply: Reply) -> None:
        moved = turn.standing == "played" or any(step.intent in ("undo", "redo") for step in turn.steps)
        if turn.source.startswith(SOURCE) and moved and not turn.secret:
            self._untold.append(reply)
        self._loop.call_soon_threadsafe(self._board.played, turn, reply)

    def _run(self, started: Future[asyncio.AbstractEventLoop]) -> None:
        # Windows' usual loop closes its listener for good when one caller hangs up before being accepted.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(self._serve(started))

    async def _serve(self, started: Future[asyncio.AbstractEventLoop]) -> None:
        try:
            app = Routes(self._conversation, self._board, self._invitation).application(self._gate)
            runner = web.AppRunner(app, access_log=None, logger=_LOG, shutdown_timeout=1, auto_decompress=False)
            await runner.setup()
            await web.SockSite(runner, self._socket).start()
        except Exception as error:
            self._socket.close()
            started.set_exception(addresses.PageError(f"I cannot serve the page: {error}."))
            return
        refreshing = asyncio.create_task(self._board.keep_fresh())
        started.set_result(asyncio.get_running_loop())
        await self._stop.wait()
        refreshing.cancel()
        await runner.cleanup()
