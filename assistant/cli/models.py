"""List the speech models, install one from a zip or folder, or fetch the standard ones."""

import argparse
from functools import partial
from pathlib import Path

from assistant.speech.models import moonshine_model, vosk_models

_KINDS = ("speech", "language", "dictation")


def arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", title="actions")
    actions.add_parser("list", help="list the models and say which is used (the default)")
    install = actions.add_parser("install", help="copy in a Vosk model and use it from now on")
    install.add_argument("source", type=Path, metavar="PATH", help="the model's zip file or folder")
    fetch = actions.add_parser("fetch", help="download models")
    fetch.add_argument(
        "kinds",
        nargs="*",
        type=_kind,
        metavar="KIND",
        help=f"speech ({vosk_models.STANDARD}, the default), dictation ({moonshine_model.NAME}) or language",
    )


def _kind(name: str) -> str:
    # Before Python 3.12, argparse refuses an empty list where there are `choices`.
    if name not in _KINDS:
        raise argparse.ArgumentTypeError(f"{name!r} is not one of {', '.join(_KINDS)}")
    return name


def run(args: argparse.Namespace) -> int:
    if args.action == "install":
        print(f"Installed {_describe(vosk_models.install(args.source))}")
    elif args.action == "fetch":
        for kind in dict.fromkeys(args.kinds or ["speech"]):
            _fetch(kind)
    else:
        _list()
        _list_dictation()
    return 0


def _fetch(kind: str) -> None:
    report, shared = partial(print, flush=True), moonshine_model.shared_folder()
    if kind == "speech":
        vosk_models.fetch(report)
    elif kind == "language":
        report("The language model comes with Tableside, so there is nothing to fetch.")
    elif moonshine_model.is_model(shared / moonshine_model.NAME):
        report(f"The dictation model is already in {shared}.")
    else:
        moonshine_model.fetch(report, shared)


def _list_dictation() -> None:
    if model := moonshine_model.locate():
        print(f"For dictation: {model.name}, in {model.absolute().parent}.")
    else:
        print(f"No dictation model is installed. To hear your own words better, run: {moonshine_model.FETCH}")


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
