"""Tally, compatible with Tag & Tally: scenes with a level, an intent and stakes, and one d20."""

from pathlib import Path

CONTENT = Path(__file__).parent / "content"
