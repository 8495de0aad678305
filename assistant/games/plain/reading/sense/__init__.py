"""Reads a clause that fits no sentence, by what its words point to."""
