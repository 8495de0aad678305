"""The oracle that Ensemble and Loner share."""

from pathlib import Path

CONTENT = Path(__file__).parent / "content"
