"""Beside the grammar: a small network that parts a line into clauses, and proposes what each means."""
