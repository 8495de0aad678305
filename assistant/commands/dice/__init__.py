"""Plain dice, and random tables."""
