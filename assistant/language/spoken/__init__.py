"""For speech: what a recogniser listens for, and which of its guesses makes sense."""
