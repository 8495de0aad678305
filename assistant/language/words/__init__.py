"""First stage: words, numbers and names."""
