"""What the server answers: the page's files, its live feed, and sentences to play."""

import asyncio
import io
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec
import segno
from aiohttp import WSCloseCode, web

from assistant.dialogue.conversation import Conversation
from assistant.dialogue.messages import Reply, Utterance
from assistant.dialogue.view import words_of
from assistant.frontends.web.board import Board
from assistant.frontends.web.gate import Allowance, Gate, add_headers

SOURCE = "page:"
"""Each page is a source of its own, with its own pending question."""

_STATIC = Path(__file__).with_name("static")
# Not from mimetypes, which on Windows can call a script plain text.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_LARGEST_BODY = 16_384
_BODY_SECONDS = 10
_MOST_PAGES = 100
_REMEMBERED = 500

_Label = Annotated[str, msgspec.Meta(min_length=1, max_length=200)]


class Line(msgspec.Struct, forbid_unknown_fields=True):
    say: str
    id: _Label | None = None
    seat: _Label = "script"
    speaker: _Label | None = None


class Routes:
    def __init__(self, conversation: Conversation, board: Board, invitation: str | None) -> None:
        self._conversation, self._board, self._invitation = conversation, board, invitation
        self._files = {file.name: file for file in _STATIC.iterdir() if file.suffix in _TYPES}
        self._turns = Allowance(burst=40, rate=10)
        self._one_turn = asyncio.Lock()
        self._answered: dict[str, Reply] = {}
        self._sockets: set[web.WebSocketResponse] = set()

    def application(self, gate: Gate) -> web.Application:
        app = web.Application(middlewares=[gate.admit], client_max_size=_LARGEST_BODY)
        app.on_response_prepare.append(add_headers)
        app.on_shutdown.append(self._hang_up)
        app.router.add_post("/say", self._say)
        app.router.add_get("/live", self._live)
        app.router.add_get("/invitation.svg", self._qr_code)
        app.router.add_get("/", self._file)
        app.router.add_get("/static/{name}", self._file)
        return app

    async def _file(self, request: web.Request) -> web.Response:
        file = self._files.get(request.match_info.get("name", "index.html"))
        if file is None:
            raise web.HTTPNotFound
        return web.Response(body=file.read_bytes(), content_type=_TYPES[file.suffix], charset="utf-8")

    async def _qr_code(self, request: web.Request) -> web.Response:
        if self._invitation is None:
            raise web.HTTPNotFound
        drawing = io.BytesIO()
        segno.make_qr(self._invitation).save(drawing, kind="svg", light="white", omitsize=True)
        return web.Response(body=drawing.getvalue(), content_type=_TYPES[".svg"])

    async def _say(self, request: web.Request) -> web.Response:
        self._turns.spend(request)
        line = await _line_of(request)
        request_id = line.id and SOURCE + line.id
        utterance = Utterance((line.say,), SOURCE + line.seat, line.speaker, request_id)
        # One at a time, so that the board is read between turns and not after a whole queue of them.
        async with self._one_turn:
            # The campaign remembers ids too, but the turn may have moved play to another campaign.
            reply = self._answered.get(request_id or "")
            reply = reply or await asyncio.to_thread(self._conversation.respond, utterance)
            if request_id and reply.turn is not None:
                self._answered[request_id] = reply
                if len(self._answered) > _REMEMBERED:
                    del self._answered[next(iter(self._answered))]
        words = words_of(reply)
        return web.json_response({"status": words.status, "reply": words.reply, "turn": reply.turn})

    async def _live(self, request: web.Request) -> web.WebSocketResponse:
        if self._board.pages >= _MOST_PAGES:
            raise web.HTTPServiceUnavailable(text=f"{_MOST_PAGES} pages are open already.")
        feed = web.WebSocketResponse(heartbeat=20, timeout=0.5, max_msg_size=256, compress=False)
        self._board.pages += 1
        try:
            await feed.prepare(request)
            self._sockets.add(feed)
            sending = asyncio.create_task(self._send(feed))
            try:
                await feed.receive()  # A page sends nothing, so this returns when it goes.
            finally:
                sending.cancel()
        finally:
            self._board.pages -= 1
            self._sockets.discard(feed)
        return feed

    async def _send(self, feed: web.WebSocketResponse) -> None:
        with suppress(ConnectionError):
            async for message in self._board.messages():
                await feed.send_str(message)

    async def _hang_up(self, app: web.Application) -> None:
        closing = (feed.close(code=WSCloseCode.GOING_AWAY, drain=False) for feed in self._sockets)
        await asyncio.gather(*closing, return_exceptions=True)


async def _line_of(request: web.Request) -> Line:
    too_long = web.HTTPRequestEntityTooLarge(_LARGEST_BODY, 0, text="That is too long. Say it in parts.")
    if (request.content_length or 0) > _LARGEST_BODY:
        raise too_long
    if request.content_type != "application/json":
        raise web.HTTPUnsupportedMediaType(text="Send JSON, with the content type application/json.")
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            return msgspec.json.decode(await request.read(), type=Line)
    except web.HTTPRequestEntityTooLarge:
        raise too_long from None
    except TimeoutError:
        raise web.HTTPRequestTimeout(text="The rest of the request never came.") from None
    except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
        raise web.HTTPBadRequest(text=f"That request is malformed: {error}.") from None
