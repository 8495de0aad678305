"""Imports Vosk."""

import importlib.util
import sys
from types import ModuleType
from typing import Any


def load() -> Any:
    """Raises ImportError or OSError."""
    # Vosk imports srt, but uses it only to write subtitles. srt has no wheel, so the locks leave it out.
    lacking = "srt" not in sys.modules and not importlib.util.find_spec("srt")
    if lacking:
        sys.modules["srt"] = ModuleType("srt")
    try:
        import vosk
    finally:
        if lacking:
            sys.modules.pop("srt", None)
    vosk.SetLogLevel(-1)
    return vosk
