"""Play by text. Needs no model, sound library or network."""

import argparse
import gc
import sys

from assistant.cli._options import Failure, add_play_options, open_conversation


def arguments(parser: argparse.ArgumentParser) -> None:
    add_play_options(parser)


def run(args: argparse.Namespace) -> int:
    if sys.stdin is None:
        raise Failure(
            "Standard input is closed, so there is nothing to read. Start it in a terminal, or pipe lines in."
        )
    gc.disable()  # Until the grammars are built.
    from assistant.frontends import text

    try:
        with open_conversation(args) as conversation:
            (text.chat_json if args.json else text.chat)(conversation)
    finally:
        gc.enable()
    return 0
