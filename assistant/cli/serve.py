"""Serve the table page: the game at a glance, and chat from a browser. Ctrl-C stops it."""

import argparse
import queue
import signal
from contextlib import suppress

from assistant.cli._options import add_play_options, open_conversation
from assistant.cli._page import add_page_options, serving


def arguments(parser: argparse.ArgumentParser) -> None:
    add_play_options(parser)
    add_page_options(parser)


def run(args: argparse.Namespace) -> int:
    from assistant.dialogue.messages import Reply
    from assistant.frontends import text

    replies: queue.SimpleQueue[Reply] = queue.SimpleQueue()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with (
        suppress(KeyboardInterrupt),
        open_conversation(args) as conversation,
        conversation.watched(lambda _, reply: replies.put(reply)),
        serving(conversation, args),
    ):
        while True:
            # On Windows, a wait with no timeout ignores Ctrl-C.
            with suppress(queue.Empty):
                reply = replies.get(timeout=1)
                if args.json:
                    text.show(reply, as_json=True)
    return 0
