"""Listen to recordings as if they came from the microphone, and print the replies."""

import argparse
from contextlib import closing
from pathlib import Path

from assistant.cli._hearing import add_hearing_options, plain_errors, wake_phrase
from assistant.cli._options import add_play_options, open_conversation


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="WAV or FLAC, of any rate and channel count")
    add_play_options(parser)
    add_hearing_options(parser)


def run(args: argparse.Namespace) -> int:
    from assistant.frontends.hearing import listener_for, load_recognizer, notice
    from assistant.frontends.recordings import hear
    from assistant.speech import recordings

    with plain_errors():
        # All of them first: after a mistyped name, running the command again must not repeat any turn.
        for file in args.files:
            recordings.check(Path(file))
        recognizer = load_recognizer(args.model, notice)
        with closing(open_conversation(args)) as conversation:
            listener = listener_for(conversation, recognizer, wake_phrase(args))
            for file in args.files:
                hear(conversation, listener, file, args.json)
    return 0
