"""Private: what a command, a kit and a turn are. It knows no command and no game."""
