"""Trains the learned layer of language/learned. docs/understanding.md has the method."""
