"""Listen to recordings as if they came from the microphone, and print the replies."""

import argparse
from contextlib import closing
from pathlib import Path

from assistant.cli._hearing import add_hearing_options, waking
from assistant.cli._options import Failure, add_play_options, open_conversation


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="WAV or FLAC, of any rate and channel count")
    parser.add_argument("--grammar", metavar="FILE", help="listen with this grammar alone, and only print its matches")
    add_play_options(parser)
    add_hearing_options(parser)


def run(args: argparse.Namespace) -> int:
    from assistant.speech.audio import recordings
    from assistant.speech.devices.opening import native_logs_hidden

    with native_logs_hidden():
        # All of them first: after a mistyped name, running the command again must not repeat any turn.
        for file in args.files:
            recordings.check(Path(file))
        (_try_out if args.grammar else _play)(args)
    return 0


def _play(args: argparse.Namespace) -> None:
    from assistant.frontends.voice.hearing import Hearing, notice
    from assistant.frontends.voice.recordings import play
    from assistant.speech.recognizers.engines import load_open_recognizer, load_recognizer

    recognizer = load_recognizer(args.model, notice, notice)
    with closing(open_conversation(args)) as conversation:
        hearing = Hearing(conversation, recognizer, waking(args), load_open_recognizer(args.dictation, notice, notice))
        if warning := hearing.warning():
            notice(warning)
        for file in args.files:
            play(hearing, file, args.json)


def _try_out(args: argparse.Namespace) -> None:
    from assistant.frontends.voice.hearing import notice
    from assistant.frontends.voice.recordings import try_out
    from assistant.frontends.voice.trial import Trial
    from assistant.language.grammar import user_file
    from assistant.language.grammar.template import GrammarError
    from assistant.speech.recognizers.engines import load_open_recognizer, load_recognizer

    try:
        grammar = user_file.load(Path(args.grammar))
    except GrammarError as error:
        raise Failure(str(error)) from error
    trial = Trial(
        grammar,
        load_recognizer(args.model, notice, notice),
        waking(args),
        load_open_recognizer(args.dictation, notice, notice),
    )
    for file in args.files:
        try_out(trial, file, args.json)
