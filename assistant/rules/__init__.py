"""The rules core: pure functions, with the dice passed in."""
