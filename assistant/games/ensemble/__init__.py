"""Ensemble 2e: an Action Die, and a pool of Chance or Risk dice."""

from pathlib import Path

CONTENT = Path(__file__).parent / "content"
