"""Load an adventure from a file into a campaign."""

import argparse
from pathlib import Path

from assistant.cli._options import Failure, add_play_options, open_conversation


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    add_play_options(parser)


def run(args: argparse.Namespace) -> int:
    from assistant.files import adventure
    from assistant.files.text import FileFault, read_text
    from assistant.frontends.text import show
    from assistant.language.parser import Request

    try:
        text = read_text(args.file)
        adventure.parse(text)
    except FileFault as fault:
        raise Failure(f"{args.file}: {fault} Nothing was imported.") from fault
    with open_conversation(args) as conversation:
        request = Request("import_adventure", (("file", text), ("title", args.file.stem)))
        reply = conversation.carry_out(f"import {args.file.name}", request)
    if reply.status != "done":
        raise Failure(f"{args.file}: {reply.written} Nothing was imported.")
    show(reply, args.json)
    return 0
