"""List your imported random tables, show one as it was read, or remove one."""

import argparse

from assistant.cli._options import Failure


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", metavar="NAME", help="show this table's rows")
    parser.add_argument("--remove", action="store_true", help="remove it instead")


def run(args: argparse.Namespace) -> int:
    from assistant.campaign import library
    from assistant.frontends.terminal import printable, warn
    from assistant.rules.dice import RuleError

    if args.remove and not args.name:
        raise Failure("Give the name of the table to remove.")
    try:
        lines = _lines(args.name, args.remove)
    except RuleError as error:
        raise Failure(str(error)) from error
    warn(" ".join(library.take_news()))
    print("\n".join(map(printable, lines)))
    return 0


def _lines(name: str | None, remove: bool) -> list[str]:
    from assistant.campaign import library
    from assistant.rules.random_table import fold, index

    headings = library.headings()
    if name is None:
        return [f"{heading.name}: {heading.dice}" for heading in headings] or ["No tables are imported yet."]
    heading = index(headings).get(fold(name))
    if heading is None:
        raise Failure(f"There is no imported table called {name}. To list them, run: tableside tables")
    if remove:
        library.remove(heading)
        return [f"Removed {heading.name}. Importing its file brings it back."]
    lines = [f"{heading.name}: {heading.dice}"]
    for row in library.whole(heading).rows:
        span = "-".join(map(heading.dice.label, dict.fromkeys((row.low, row.high))))
        lines.append(", then ".join([f"{span}: {row.text}", *row.then, *["again"] * row.again]))
    return lines
