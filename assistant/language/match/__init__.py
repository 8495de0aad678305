"""Third stage: a line aligned with the grammar, and how sure that is."""
