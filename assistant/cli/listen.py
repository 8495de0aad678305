"""Listen on the microphone, answer aloud, and take typed lines too.

Say "okay oracle, roll with two chance dice". Any key silences it.
Say "okay oracle, goodnight" or press Ctrl-C to leave.
"""

import argparse
import os
import sys
from contextlib import closing
from pathlib import Path

from assistant.cli._hearing import add_hearing_options, waking
from assistant.cli._options import add_play_options, open_conversation
from assistant.cli._page import add_page_options, page_beside_voice


def arguments(parser: argparse.ArgumentParser) -> None:
    add_play_options(parser)
    add_hearing_options(parser, live=True)
    parser.add_argument("--speaker", metavar="NAME", help="all or part of its name (default: the system's)")
    parser.add_argument("--screen-reader", action="store_true", help="listen and print, and let a screen reader talk")
    add_page_options(parser, beside_voice=True)


def run(args: argparse.Namespace) -> int:
    from assistant import settings
    from assistant.frontends.voice.voice_play import Options, VoicePlay
    from assistant.speech.devices.opening import native_logs_hidden

    # Voice play needs no keyboard.
    sys.stdin = sys.stdin or Path(os.devnull).open(encoding="utf-8")  # noqa: SIM115
    chosen = settings.current()
    options = Options(
        waking(args),
        args.json,
        args.model,
        args.dictation,
        args.microphone or chosen.microphone,
        args.speaker or chosen.speaker,
        args.screen_reader,
    )
    with (
        native_logs_hidden(),
        closing(open_conversation(args)) as conversation,
        page_beside_voice(conversation, args) as page,
    ):
        return 0 if VoicePlay(conversation, options, page).run() else 1
