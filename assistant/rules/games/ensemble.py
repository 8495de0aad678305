"""Ensemble's oracle."""

from assistant.games.ensemble.rules import answer, odds, pool

__all__ = ["answer", "odds", "pool"]
