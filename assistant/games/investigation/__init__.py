"""Investigation: a hidden Truth, a question with tags in its way, and events that run down meanwhile."""

from pathlib import Path

CONTENT = Path(__file__).parent / "content"
