"""Private: one folder a game. `shared` holds what some of them have in common."""
