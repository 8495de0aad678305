"""One module a game, each with one GAME value."""
