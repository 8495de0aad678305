"""The table page: the game at a glance, and chat from any phone."""
