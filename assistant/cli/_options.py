"""Options that several subcommands share."""

from __future__ import annotations

import argparse
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from assistant.dialogue.conversation import Conversation


class Failure(Exception):
    """Ends the program with this message and no traceback."""


def add_play_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--campaign", metavar="NAME", help="open or create it (default: the one used last)")
    parser.add_argument("--game", metavar="ID", help="the game to play (default: the campaign's, or ensemble)")
    parser.add_argument("--json", action="store_true", help="print one JSON object a turn, and nothing else")
    parser.add_argument("--seed", type=int, metavar="N", help="repeatable dice")


def open_conversation(args: argparse.Namespace) -> Conversation:
    from assistant.dialogue.conversation import CampaignError, Conversation

    try:
        return Conversation(campaign=args.campaign, game=args.game, seed=args.seed)
    except CampaignError as error:
        raise Failure(str(error)) from error
