"""Private: the command line. Each subcommand is a module here with `arguments(parser)` and `run(args)`."""

import argparse
import importlib
import os
import pkgutil
import sys
from collections.abc import Sequence
from types import ModuleType

from assistant.cli._options import Failure

_MAIN_JOB = "listen"


def _subcommands() -> list[str]:
    # A trailing underscore keeps a module's name from being a keyword.
    return sorted(found.name.rstrip("_") for found in pkgutil.iter_modules(__path__) if found.name[0] != "_")


def _module(name: str) -> ModuleType:
    return importlib.import_module(f"{__name__}.{name}{'_' if name == 'import' else ''}")


def _overview(names: Sequence[str]) -> str:
    lines = [f"  {name}: {(_module(name).__doc__ or '').splitlines()[0]}" for name in names if name != _MAIN_JOB]
    return "\n".join(["other commands, each with its own --help:", *lines])


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    names = _subcommands()
    name = words.pop(0) if words and not words[0].startswith("-") else _MAIN_JOB
    if name not in names:
        print(f"tableside has no command {name!r}. It has: {', '.join(names)}.", file=sys.stderr)
        return 2
    try:
        # Only the chosen subcommand is imported, so that chat starts without the audio stack.
        module = _module(name)
        parser = argparse.ArgumentParser(
            prog="tableside" if name == _MAIN_JOB else f"tableside {name}",
            description=module.__doc__,
            epilog=_overview(names) if name == _MAIN_JOB and {"-h", "--help"} & set(words) else None,
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        parser.color = False  # type: ignore[attr-defined,unused-ignore]  # From Python 3.14 it is on.
        module.arguments(parser)
        return int(module.run(parser.parse_args(words)))
    except Failure as failure:
        print(failure, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return 130
    except BrokenPipeError:
        # The reader has gone; without this, Python complains again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except Exception as error:
        from assistant.frontends.faults import recorded

        print(recorded(error), file=sys.stderr)
        return 1
