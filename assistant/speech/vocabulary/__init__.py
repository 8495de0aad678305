"""The words that a recogniser listens for."""
