"""Private: the command line. Each subcommand is a module here with `arguments(parser)` and `run(args)`."""

import argparse
import errno
import gc
import importlib
import os
import pkgutil
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from types import ModuleType

from assistant.cli._ending import output_fails, unwinding_on_signals
from assistant.cli._options import Failure
from assistant.frontends.terminal import warn
from assistant.speech import SpeechError

_MAIN_JOB = "listen"

_COLLECT_AFTER = (30_000, 10, 20)


def _subcommands() -> list[str]:
    # A trailing underscore keeps a module's name from being a keyword.
    return sorted(found.name.rstrip("_") for found in pkgutil.iter_modules(__path__) if found.name[0] != "_")


def _module(name: str) -> ModuleType:
    return importlib.import_module(f"{__name__}.{name}{'_' if name == 'import' else ''}")


def _overview(names: Sequence[str]) -> str:
    lines = [f"  {name}: {(_module(name).__doc__ or '').splitlines()[0]}" for name in names if name != _MAIN_JOB]
    return "\n".join(["other commands, each with its own --help:", *lines])


def main(argv: Sequence[str] | None = None) -> int:
    # Without this, what is meant for a closed standard error would go to standard output.
    sys.stderr = sys.stderr or Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
    if sys.stdout is None:
        warn("Standard output is closed, so I have nowhere to answer.")
        return 1
    # The grammars are many small objects, which the collector would walk again and again as they are built.
    gc.set_threshold(*map(max, gc.get_threshold(), _COLLECT_AFTER))
    try:
        with unwinding_on_signals():
            status = _run(list(sys.argv[1:] if argv is None else argv))
            sys.stdout.flush()
            return status
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return 130
    except Exception as error:
        unwritten = output_fails()
        # With a broken pipe, the reader has gone of its own accord.
        with suppress(OSError):
            warn("" if isinstance(error, BrokenPipeError) else _cause(error, unwritten))
        return 1


def _cause(error: Exception, unwritten: bool) -> str:
    from assistant.campaign import disk
    from assistant.frontends.faults import recorded

    if isinstance(error, Failure | SpeechError):
        return str(error)
    if isinstance(error, OSError) and error.errno:
        # Whatever else writes to a disk reports its own faults.
        place = error.filename or ("standard output" if unwritten or error.errno == errno.ENOSPC else "")
        place = place and f"{place}: "
        return f"I had to stop: {place}{disk.cause(error)}. Every turn so far is saved."
    return recorded(error)


def _run(words: list[str]) -> int:
    names = _subcommands()
    name = words.pop(0) if words and not words[0].startswith("-") else _MAIN_JOB
    if name not in names:
        warn(f"tableside has no command {name!r}. It has: {', '.join(names)}.")
        return 2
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
