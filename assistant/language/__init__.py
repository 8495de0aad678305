"""Private: text in, ranked requests out."""
