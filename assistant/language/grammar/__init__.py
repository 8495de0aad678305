"""Second stage: grammar files, as a graph of sentences."""
