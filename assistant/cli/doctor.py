"""Check the microphone, speaker, voice and speech model, and say how to mend each."""

import argparse


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--model", metavar="DIR", help="a Vosk model folder (default: TABLESIDE_MODEL, or installed)")
    parser.add_argument("--microphone", metavar="NAME", help="all or part of its name (default: the system's)")
    parser.add_argument("--speaker", metavar="NAME", help="all or part of its name (default: the system's)")
    parser.add_argument("--screen-reader", action="store_true", help="look for a screen reader, and speak nothing")
    parser.add_argument("--json", action="store_true", help="print one JSON object for each part")
    parser.add_argument(
        "--seat",
        action=argparse.BooleanOptionalAction,
        help="have you say three sentences from your seat (default: yes, unless --json)",
    )


def run(args: argparse.Namespace) -> int:
    from assistant.frontends.voice.doctor import examine
    from assistant.speech.devices.opening import native_logs_hidden

    seat = not args.json if args.seat is None else args.seat
    with native_logs_hidden():
        return 0 if examine(args.model, args.microphone, args.speaker, args.screen_reader, args.json, seat) else 1
