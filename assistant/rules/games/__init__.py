"""Each game's own mechanics."""
