"""The public names of games' rules, which live in each game's own folder."""
