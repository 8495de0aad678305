"""Play by text. Needs no model, sound library or network."""

import argparse

from assistant.cli._options import add_play_options, open_conversation


def arguments(parser: argparse.ArgumentParser) -> None:
    add_play_options(parser)


def run(args: argparse.Namespace) -> int:
    from assistant.frontends import text

    with open_conversation(args) as conversation:
        (text.chat_json if args.json else text.chat)(conversation)
    return 0
