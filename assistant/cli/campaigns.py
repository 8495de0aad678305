"""List, rename, copy, delete and restore campaigns."""

from __future__ import annotations

import argparse
import json
from typing import TYPE_CHECKING

from assistant.cli._options import Failure

if TYPE_CHECKING:
    from assistant.campaign.shelf import Spine


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="list one JSON object a campaign")
    jobs = parser.add_subparsers(dest="job", metavar="JOB")
    listing = jobs.add_parser("list", help="list them, the one used last first (the default)")
    listing.add_argument("--json", action="store_true", default=argparse.SUPPRESS)
    for job, purpose, new_name in (
        ("rename", "give one a new name", 1),
        ("copy", "make a second campaign with the same history", 1),
        ("delete", "put one away; restore brings it back", 0),
        ("restore", "bring back a deleted campaign, or accept the backup of a damaged one", "?"),
    ):
        each = jobs.add_parser(job, help=purpose, description=purpose)
        each.add_argument("name", metavar="NAME")
        if new_name:
            each.add_argument("new_name", metavar="NEW_NAME", nargs="?" if new_name == "?" else None)


def run(args: argparse.Namespace) -> int:
    from assistant.campaign.schema import CampaignError
    from assistant.frontends.terminal import printable

    try:
        lines = _list(args.json) if args.job in (None, "list") else [_change(args)]
    except CampaignError as error:
        raise Failure(str(error)) from error
    for line in lines:
        print(printable(line))
    return 0


def _change(args: argparse.Namespace) -> str:
    import shlex

    from assistant.campaign import shelf

    if args.job == "rename":
        shelf.rename(args.name, args.new_name)
        return f"{args.name} is now called {args.new_name}."
    if args.job == "copy":
        shelf.copy(args.name, args.new_name)
        return f"Copied {args.name} as {args.new_name}."
    if args.job == "delete":
        shelf.delete(args.name)
        return f"Deleted {args.name}. To bring it back, run: tableside campaigns restore {shlex.quote(args.name)}"
    if shelf.restore(args.name, args.new_name) == "backup":
        return f"Restored {args.name} from its backup."
    return f"Restored {args.name}{f' as {args.new_name}' if args.new_name else ''}."


def _list(as_json: bool) -> list[str]:
    from assistant.campaign import shelf
    from assistant.language.words.wording import summed_up

    kept, gone = shelf.spines(), shelf.deleted()
    if as_json:
        return [
            json.dumps(
                {"name": s.name, "turns": s.turns, "played": s.played, "trouble": s.trouble, "deleted": s in gone}
            )
            for s in kept + gone
        ]
    lines = [_line(spine) for spine in kept] or ["There are no campaigns yet."]
    if gone:
        lines.append(f"Restore can bring back {summed_up((spine.name for spine in gone), 'deleted campaign')}.")
    return lines


def _line(spine: Spine) -> str:
    from assistant.campaign.backup import told_time

    played = f"{spine.turns:,} turn{'s' * (spine.turns != 1)}, last on {told_time(spine.played)}"
    return f"{spine.name}: {spine.trouble or (played if spine.turns else 'not played yet')}."
