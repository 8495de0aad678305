"""List the speech models, install one from a zip or folder, or fetch the standard one."""

import argparse
from pathlib import Path

from assistant.speech.models import vosk_models


def arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", title="actions")
    actions.add_parser("list", help="list the models and say which is used (the default)")
    install = actions.add_parser("install", help="copy in a Vosk model and use it from now on")
    install.add_argument("source", type=Path, metavar="PATH", help="the model's zip file or folder")
    actions.add_parser("fetch", help=f"download {vosk_models.STANDARD}")


def run(args: argparse.Namespace) -> int:
    if args.action == "install":
        print(f"Installed {_describe(vosk_models.install(args.source))}")
    elif args.action == "fetch":
        vosk_models.fetch(lambda line: print(line, flush=True))
    else:
        _list()
    return 0


def _list() -> None:
    used = vosk_models.locate(None)
    if used is None:
        from assistant.speech.recognizers import sphinx_recognizer

        fallback = "uses the built-in PocketSphinx model, which hears worse"
        print(
            f"No Vosk model is installed, so voice play {fallback if sphinx_recognizer.present() else 'cannot hear'}."
        )
        print("To download one, run: tableside models fetch")
        print("To install one from a zip file or folder, run: tableside models install PATH")
        return
    print(f"In use: {_describe(used)}")
    for model in vosk_models.installed():
        if not model.samefile(used):
            print(f"Also installed: {_describe(model)}")


def _describe(model: Path) -> str:
    model = model.absolute()
    caution = (
        "" if vosk_models.takes_phrase_list(model) else " It takes no phrase list, so a small model will hear better."
    )
    return f"{model.name}, in {model.parent}.{caution}"
