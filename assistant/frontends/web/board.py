"""What every open page shows, kept up to date. Everything here runs on the server's event loop."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Literal

import msgspec

from assistant.campaign.turn import Turn
from assistant.dialogue.conversation import Conversation
from assistant.dialogue.messages import Reply
from assistant.dialogue.view import RECENT, ShownTurn, Words, shown, view_of, with_watched

Microphone = Literal["listening", "speaking", "asleep", "off"]

# Another program may play in the same campaign, and cannot tell this one.
_LOOK_SECONDS = 1.0
_BEAT_SECONDS = 3.0
BEAT = "{}"
"""Sent when nothing has changed, so that a page can tell silence from a lost connection."""


class Board:
    def __init__(self, conversation: Conversation, invitation: str | None) -> None:
        self.pages = 0
        self._conversation = conversation
        self._invitation = invitation
        self._microphone: Microphone | None = None
        self._heard: Words | None = None
        self._watched: deque[ShownTurn] = deque(maxlen=RECENT)
        self._message = ""
        self._stale = asyncio.Event()
        self._changed = asyncio.Event()

    def played(self, turn: Turn, reply: Reply) -> None:
        self._watched.append(shown(turn, reply))
        self._stale.set()

    def hear(self, words: Words) -> None:
        self._heard = words
        self._stale.set()

    def set_microphone(self, state: Microphone) -> None:
        self._microphone = state
        self._stale.set()

    async def keep_fresh(self) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(_LOOK_SECONDS):
                    await self._stale.wait()
            self._stale.clear()
            message = await self._read() if self.pages else ""
            if message != self._message:
                self._message = message
                changed, self._changed = self._changed, asyncio.Event()
                changed.set()

    async def _read(self) -> str:
        try:
            view = await asyncio.to_thread(self._conversation.look, view_of)
        except Exception as error:  # Otherwise every page would look live and never change again.
            trouble = f"I cannot read the campaign ({type(error).__name__}). What you see may be out of date."
            return msgspec.json.encode({"trouble": trouble}).decode()
        heard = self._heard and ("something for the GM" if self._heard.withheld else self._heard.text)
        beside = {"microphone": self._microphone, "heard": heard, "invitation": self._invitation}
        return msgspec.json.encode({"view": with_watched(view, self._watched), **beside}).decode()

    async def messages(self) -> AsyncIterator[str]:
        """For one page. Each message is the whole board, so a slow page skips ahead and holds up no other."""
        sent = ""
        self._stale.set()
        while True:
            if self._message not in (sent, ""):
                sent = self._message
                yield sent
                continue
            try:
                async with asyncio.timeout(_BEAT_SECONDS):
                    await self._changed.wait()
            except TimeoutError:
                yield BEAT
