"""What the subcommands that listen have in common."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager

from assistant.cli._options import Failure

_WAKE = "okay oracle"


def add_hearing_options(parser: argparse.ArgumentParser) -> None:
    waking = parser.add_mutually_exclusive_group()
    waking.add_argument("--wake", metavar="PHRASE", default=_WAKE, help=f"the wake phrase (default: {_WAKE})")
    waking.add_argument("--no-wake", action="store_true", help="treat all speech as addressed to the assistant")
    parser.add_argument("--model", metavar="DIR", help="a Vosk model folder (default: TABLESIDE_MODEL, or installed)")


def wake_phrase(args: argparse.Namespace) -> str | None:
    return None if args.no_wake else str(args.wake)


@contextmanager
def plain_errors() -> Iterator[None]:
    """The audio libraries print nothing, and their failures come out as one sentence."""
    from assistant.speech.audio import SpeechError
    from assistant.speech.devices import native_logs_hidden

    try:
        with native_logs_hidden():
            yield
    except SpeechError as error:
        raise Failure(str(error)) from error
