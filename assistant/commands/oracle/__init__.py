"""The commands that Ensemble and Loner share. Only their dice differ."""
