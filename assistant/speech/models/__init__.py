"""Finding and fetching models and voices."""
