"""Voice play, live and from recordings."""
