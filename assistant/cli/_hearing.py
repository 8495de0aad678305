"""What the subcommands that listen have in common."""

import argparse
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from assistant.speech.hearing.listener import Waking

_WAKE = "okay oracle"


def add_hearing_options(parser: argparse.ArgumentParser, live: bool = False) -> None:
    modes = parser.add_mutually_exclusive_group()
    modes.add_argument("--wake", metavar="PHRASE", help=f"the wake phrase (default: the setting, or {_WAKE})")
    modes.add_argument("--no-wake", action="store_true", help="treat all speech as addressed to the assistant")
    if live:
        modes.add_argument(
            "--push-to-talk", action="store_true", help="listen only after Enter, or a pedal that sends it"
        )
        parser.add_argument("--microphone", metavar="NAME", help="all or part of its name (default: the system's)")
    parser.add_argument("--dictation", metavar="MODEL", help="a Whisper model in place of Moonshine, or none")
    parser.add_argument("--model", metavar="DIR", help="a Vosk model folder (default: TABLESIDE_MODEL, or installed)")


def waking(args: argparse.Namespace) -> "Waking":
    from assistant import settings
    from assistant.speech.hearing.listener import Mode, Waking

    phrase = settings.current().wake.strip() or None if args.wake is None else args.wake
    mode = Mode.OPEN if args.no_wake or phrase is None else Mode.WAKE
    return Waking(_WAKE if phrase is None else phrase, Mode.PUSH if getattr(args, "push_to_talk", False) else mode)
