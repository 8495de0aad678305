"""Lots: Checks that a comparison decides and two dice colour, and Portents that rewrite them."""

from pathlib import Path

CONTENT = Path(__file__).parent / "content"
