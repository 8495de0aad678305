"""Loner 4e: Ensemble's solo twin, with a Chance Die against a Risk Die."""

from pathlib import Path

CONTENT = Path(__file__).parent / "content"
