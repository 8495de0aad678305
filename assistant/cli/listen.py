"""Listen on the microphone, answer aloud, and take typed lines too.

Say "okay oracle, roll with two chance dice". Say "okay oracle, goodnight" or press Ctrl-C to leave.
"""

import argparse
from contextlib import closing

from assistant.cli._hearing import add_hearing_options, plain_errors, waking
from assistant.cli._options import add_play_options, open_conversation


def arguments(parser: argparse.ArgumentParser) -> None:
    add_play_options(parser)
    add_hearing_options(parser, live=True)


def run(args: argparse.Namespace) -> int:
    from assistant import settings
    from assistant.frontends.voice import VoicePlay

    microphone = args.microphone or settings.current().microphone
    with plain_errors(), closing(open_conversation(args)) as conversation:
        VoicePlay(conversation, waking(args), args.json, microphone).run(args.model)
    return 0
