"""Trains the isolator: see docs/hearing.md."""
