"""Listen on the microphone, answer aloud, and take typed lines too.

Say "okay oracle, roll with two chance dice". Say "okay oracle, goodnight" or press Ctrl-C to leave.
"""

import argparse
from contextlib import closing

from assistant.cli._hearing import add_hearing_options, plain_errors, wake_phrase
from assistant.cli._options import add_play_options, open_conversation


def arguments(parser: argparse.ArgumentParser) -> None:
    add_play_options(parser)
    add_hearing_options(parser)


def run(args: argparse.Namespace) -> int:
    from assistant.frontends.voice import VoicePlay

    with plain_errors(), closing(open_conversation(args)) as conversation:
        VoicePlay(conversation, wake_phrase(args), args.json).run(args.model)
    return 0
