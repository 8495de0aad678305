"""Private: the ways to reach a conversation."""
