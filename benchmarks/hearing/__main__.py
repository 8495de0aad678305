"""How well and how fast Tableside hears, beside stock Vosk. docs/measurements.md describes the data."""

import argparse
import sys
import tempfile
from pathlib import Path

from assistant.speech.devices.opening import native_logs_hidden
from assistant.speech.recognizers.engines import load_open_recognizer
from benchmarks.hearing.answers import answers
from benchmarks.hearing.bench import PLACES, Bench
from benchmarks.hearing.everyday import everyday, narration
from benchmarks.hearing.free_text import free_text
from benchmarks.hearing.measures import MEASURES as COMPARED
from benchmarks.hearing.memory import memory
from benchmarks.hearing.sounds import Voices
from benchmarks.options import parsed

MEASURES = COMPARED | {each.__name__: each for each in (everyday, narration, free_text, answers, memory)}


def main() -> None:
    listing = "\n".join(f"  {name}: {measure.__doc__}" for name, measure in MEASURES.items())
    parser = argparse.ArgumentParser(description=__doc__, epilog=f"measures:\n{listing}")
    parser.add_argument("data", type=Path, help="the folder with orders, talk, wake, digits, noise and table-talk.txt")
    parser.add_argument("measures", nargs="+", choices=list(MEASURES), metavar="MEASURE")
    parser.add_argument("--part", choices=("tune", "report"), default="report", help="which half of the data")
    parser.add_argument("--most", type=int, metavar="N", help="this many clips only")
    parser.add_argument("--places", nargs="+", choices=PLACES, default=PLACES, help="for everyday and narration")
    parser.add_argument("--piper", type=Path, metavar="DIR", help="Piper voices to add to Flite's; needs piper-tts")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="keep synthesized speech here for the next run")
    parser.add_argument("--alone", action="store_true", help="leave stock Vosk out")
    parser.add_argument("--faults", action="store_true", help="print each clip that was not right")
    parser.add_argument("--dictation", metavar="MODEL", help="a Whisper model in place of Moonshine, or none")
    args, model = parsed(parser)
    with tempfile.TemporaryDirectory() as home, native_logs_hidden():
        voices = Voices(args.keep or Path(home, "speech"), args.piper)
        bench = Bench(args.data, model, Path(home), voices, args.part, args.most, not args.alone, args.faults)
        bench.other = load_open_recognizer(args.dictation, sys.exit, print)
        bench.places = args.places
        for name in args.measures:
            MEASURES[name](bench)


if __name__ == "__main__":
    main()
