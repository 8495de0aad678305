"""Say how a sentence would be read, and why. Nothing changes."""

import argparse

from assistant.cli._options import Failure


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("words", nargs="+", metavar="SENTENCE")
    parser.add_argument("--campaign", metavar="NAME", help="whose names to read it with (default: the one used last)")
    parser.add_argument("--game", metavar="ID", help="default: the campaign's")


def run(args: argparse.Namespace) -> int:
    from assistant.dialogue.rehearsal import CampaignError, Rehearsal
    from assistant.frontends.terminal import printable, warn

    try:
        with Rehearsal(args.campaign, args.game) as rehearsal:
            warn("\n".join(rehearsal.notices()))
            print(*map(printable, rehearsal.explained(" ".join(args.words))), sep="\n")
    except CampaignError as error:
        raise Failure(str(error)) from error
    return 0
