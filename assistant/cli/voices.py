"""List the voices, or fetch a natural one and use it."""

import argparse
from contextlib import closing

from assistant.cli._options import Failure
from assistant.speech.models import natural_voices


def arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", title="actions", metavar="ACTION")
    actions.add_parser("list", help="list the voices (the default)")
    fetch = actions.add_parser("fetch", help="download one of Piper's voices, and use it from now on")
    names = list(natural_voices.KNOWN)
    fetch.add_argument("name", nargs="?", default=names[0], choices=names, metavar="NAME", help=", ".join(names))


def run(args: argparse.Namespace) -> int:
    from assistant import settings
    from assistant.speech.speaking.synthesis import Synthesizer

    if args.action != "fetch":
        with closing(Synthesizer()) as synthesizer:
            voices = synthesizer.voices()
        print(
            f"{len(voices)} voice{'s' * (len(voices) > 1)}. In use: {settings.current().voice or voices[0]}.",
            *voices,
            sep="\n",
        )
        print('To change it, say "another voice". For a natural one, run: tableside voices fetch')
        return 0
    if not natural_voices.engine_present():
        raise Failure(natural_voices.INSTALL)
    voice = natural_voices.fetch(args.name, lambda line: print(line, flush=True))
    try:
        settings.change("voice", voice)
    except settings.SettingsError as error:
        raise Failure(str(error)) from error
    print(f'From now on the voice is {voice}. To go back, say "use the usual voice".')
    return 0
