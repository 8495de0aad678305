"""Private: the table's state, its turns, and their store."""
