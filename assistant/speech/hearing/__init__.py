"""Fourth stage: which sound was a command, and where it ended."""
