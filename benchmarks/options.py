"""The options that the benchmarks of speech share."""

import argparse
import sys
from pathlib import Path

from assistant.speech.models import vosk_models


def parsed(parser: argparse.ArgumentParser) -> tuple[argparse.Namespace, Path]:
    """With the Vosk model to use."""
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.add_argument("--model", metavar="DIR")
    args = parser.parse_args()
    return args, vosk_models.locate(args.model) or sys.exit("There is no Vosk model: run tableside models fetch.")
