"""WorldKeeper: Challenges that Heroes meet together, consequence tokens, and Escalation."""

from pathlib import Path

CONTENT = Path(__file__).parent / "content"
