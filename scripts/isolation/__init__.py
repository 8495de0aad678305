"""Trains the focus: see docs/hearing.md."""
